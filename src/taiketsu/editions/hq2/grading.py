"""One opposed roll in HQ2: the only place where its dice are graded."""

from taiketsu.core.opposed import DIE, Cause, Effort, Ground, OpposedRoll, Throw
from taiketsu.core.ratings import masteries, target
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Degree, Level, TieBreak
from taiketsu.editions.hq2 import numbers


def natural_level(die: int, value: int) -> Level:
    if die == DIE[0]:
        return Level.CRITICAL
    if die == DIE[-1]:
        return Level.FUMBLE
    return Level.SUCCESS if value > 0 and die <= target(value) else Level.FAILURE


def oppose(
    efforts: tuple[Effort, Effort],
    dice: tuple[int, int],
    rules: Rules,
    hero_points: tuple[int, int] = (0, 0),
) -> OpposedRoll:
    """Grade two dice: injuries first, then masteries, then hero points."""
    throws = [
        Throw(effort, die, natural_level(die, effort.value))
        for effort, die in zip(efforts, dice, strict=True)
    ]
    first, second = (effort.value for effort in efforts)
    if first <= 0 or second <= 0:
        return _without_value((throws[0], throws[1]))

    throws = [throw.bumped(Cause.INJURY, -1) if throw.effort.injured else throw for throw in throws]
    spare = masteries(first) - masteries(second)
    owner = 0 if spare > 0 else 1
    for _ in range(abs(spare)):
        if throws[owner].level is not Level.CRITICAL:
            throws[owner] = throws[owner].bumped(Cause.MASTERY, +1)
        elif rules.bump_down:
            throws[1 - owner] = throws[1 - owner].bumped(Cause.OPPOSING_MASTERY, -1)
    for spender, points in enumerate(hero_points):
        for _ in range(points):
            throws[spender] = throws[spender].bumped(Cause.HERO_POINT, +1)
    return _compare((throws[0], throws[1]), rules)


def can_be_raised(roll: OpposedRoll, spender: int) -> bool:
    """Say whether one more hero point would raise this side's level."""
    dice_matter = all(throw.effort.value > 0 for throw in roll.throws)
    return dice_matter and roll.throws[spender].level is not Level.CRITICAL


def _compare(throws: tuple[Throw, Throw], rules: Rules) -> OpposedRoll:
    first, second = throws
    apart = first.level.rank - second.level.rank
    degree = numbers.DEGREE_BY_LEVELS_APART[abs(apart)]
    if apart:
        return _victory(throws, 0 if apart > 0 else 1, degree, Ground.LEVELS)
    if first.level is Level.FUMBLE:
        return OpposedRoll(throws, None, Degree.TIE, Ground.BOTH_FUMBLED)
    if first.die == second.die:
        return OpposedRoll(throws, None, Degree.TIE, Ground.EQUAL_DICE)
    lower = 0 if first.die < second.die else 1
    if rules.tie_break is TieBreak.LOW:
        return _victory(throws, lower, degree, Ground.LOWER_DIE)
    return _victory(throws, 1 - lower, degree, Ground.HIGHER_DIE)


def _without_value(throws: tuple[Throw, Throw]) -> OpposedRoll:
    for winner, throw in enumerate(throws):
        if throw.effort.value > 0:
            return _victory(throws, winner, Degree.COMPLETE, Ground.NO_VALUE)
    return OpposedRoll(throws, None, Degree.TIE, Ground.BOTH_NO_VALUE)


def _victory(
    throws: tuple[Throw, Throw], winner: int, degree: Degree, ground: Ground
) -> OpposedRoll:
    held = throws[winner].effort.stretch and degree.rank > numbers.STRETCH_BEST.rank
    return OpposedRoll(throws, winner, numbers.STRETCH_BEST if held else degree, ground, held)
