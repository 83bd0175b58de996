"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.contest import Contest
from taiketsu.core.open_roll import Die
from taiketsu.core.pairings import Blow

__all__ = ["Die", "shiftable_blow"]


def shiftable_blow(contest: Contest) -> Blow | None:
    return contest.kind.shiftable_blow(contest)
