"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.contest import Contest
from taiketsu.core.outcomes import Fate, Outcome, outcome

__all__ = ["Fate", "Outcome", "fates_so_far", "outcome"]


def fates_so_far(contest: Contest) -> dict[str, Fate]:
    return contest.kind.fates_so_far(contest)
