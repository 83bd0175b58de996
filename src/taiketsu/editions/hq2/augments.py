"""Augments: what one is worth, and giving it."""

from taiketsu.core import moves
from taiketsu.core.contest import Contest
from taiketsu.core.events import Augmented, Played
from taiketsu.core.opposed import OpposedRoll
from taiketsu.editions.hq2 import numbers


def augment_bonus(roll: OpposedRoll) -> int:
    bonuses = numbers.AUGMENT_VICTORY if roll.winner == 0 else numbers.AUGMENT_DEFEAT
    return bonuses.get(roll.degree, 0)


def augment(contest: Contest, action: moves.Augment, bonus: int) -> Played:
    if contest.begun:
        contest = contest.noting(acted=(action.name,))
    contest = contest.with_standing(action.ally, augment=bonus)
    return Played(contest, (Augmented(action.ally, bonus),))
