"""What a contest leaves: who won, how well, and who is in what state."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.core.contest import Contest
from taiketsu.core.terms import Adversity, Degree, Side


class Fate(Struct, frozen=True, omit_defaults=True):
    """What one contestant takes away.

    `measure` is the number looked up in an RP table, if one was: the difference in rising
    action, the total in a climax. `narrow_wins` counts the hurts that came from winning.
    """

    adversity: tuple[Adversity, ...] = ()
    benefit: int = 0
    measure: int | None = None
    narrow_wins: int = 0


class Outcome(Struct, frozen=True):
    """A finished contest. `decided_by` names the fallen whose state gave the degree."""

    winner: Side | None
    degree: Degree
    fates: Mapping[str, Fate]
    decided_by: str | None = None


def outcome(contest: Contest) -> Outcome | None:
    """Return the result, or None while the contest is unfinished."""
    return contest.kind.outcome(contest) if contest.finished else None


def worst(states: tuple[Adversity, ...]) -> Adversity | None:
    return max(states, key=lambda state: state.rank, default=None)
