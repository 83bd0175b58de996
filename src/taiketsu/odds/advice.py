"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.contest import Contest
from taiketsu.core.forecasts import Hint
from taiketsu.editions.hq2.odds.advice import roll_chances

__all__ = ["Hint", "hint", "roll_chances"]


def hint(contest: Contest, name: str) -> Hint:
    return contest.kind.hint(contest, name)
