"""How a contest may end, as chances."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct

from taiketsu.rules.contest import Contest
from taiketsu.rules.outcomes import Outcome, worst
from taiketsu.rules.terms import Adversity, Degree, Side

Key = TypeVar("Key")
Result = tuple[Side | None, Degree]
Risks = Mapping[Adversity | None, Fraction]


class Forecast(Struct, frozen=True):
    """The chance of each winner and degree, and of each character's worst state (None: unharmed).

    They are exact if `play_outs` is 0. Otherwise they are shares of that many play-outs, and
    `margin` is the half-width of a 95% interval wide enough for any of them. `exchanges` is the
    number still expected in an extended contest.
    """

    results: Mapping[Result, Fraction]
    risks: Mapping[str, Risks]
    exchanges: Fraction | None = None
    play_outs: int = 0
    margin: float = 0

    def chance(self, winner: Side | None) -> Fraction:
        """A side's chance of victory, or with None the chance that neither wins."""
        return sum((p for (side, _), p in self.results.items() if side is winner), Fraction())


def summed(chances: Iterable[tuple[Key, Fraction]]) -> dict[Key, Fraction]:
    totals: dict[Key, Fraction] = defaultdict(Fraction)
    for key, chance in chances:
        if chance:
            totals[key] += chance
    return dict(totals)


def characters(contest: Contest) -> list[str]:
    return [name for name, s in contest.standings.items() if s.contestant.character]


def from_outcomes(
    contest: Contest, outcomes: list[tuple[Outcome, Fraction]], exchanges: Fraction | None = None
) -> Forecast:
    risks = {
        name: summed((worst(ending.fates[name].adversity), p) for ending, p in outcomes)
        for name in characters(contest)
    }
    return Forecast(summed(((o.winner, o.degree), p) for o, p in outcomes), risks, exchanges)
