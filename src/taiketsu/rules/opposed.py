"""One opposed roll: the only place where dice are graded."""

from enum import StrEnum, auto

from msgspec import Struct

from taiketsu.rules import tables
from taiketsu.rules.abilities import Modifier
from taiketsu.rules.presets import Rules
from taiketsu.rules.ratings import masteries, target
from taiketsu.rules.terms import Degree, Level, TieBreak


class Effort(Struct, frozen=True, omit_defaults=True):
    """What one side brings to a roll. A resistance that is nobody's has no `name`."""

    rating: int
    name: str = ""
    ability: str = ""
    modifiers: tuple[Modifier, ...] = ()
    injured: bool = False
    stretch: bool = False
    hidden: bool = False  # As in `Ability`.

    @property
    def value(self) -> int:
        value = self.rating
        for modifier in self.modifiers:
            value += modifier.value
        return value


class Cause(StrEnum):
    """What moved a level."""

    INJURY = auto()
    MASTERY = auto()
    OPPOSING_MASTERY = auto()
    HERO_POINT = auto()


class Bump(Struct, frozen=True):
    cause: Cause
    to: Level


class Throw(Struct, frozen=True):
    """One side's die, and every step from its natural level to its final one."""

    effort: Effort
    die: int
    natural: Level
    bumps: tuple[Bump, ...] = ()

    @property
    def level(self) -> Level:
        return self.bumps[-1].to if self.bumps else self.natural

    @property
    def hero_points(self) -> int:
        return sum(bump.cause is Cause.HERO_POINT for bump in self.bumps)

    def bumped(self, cause: Cause, step: int) -> "Throw":
        """This throw a step up or down; the same throw if there is no such level."""
        level = self.level.stepped(step)
        if level is self.level:
            return self
        return Throw(self.effort, self.die, self.natural, (*self.bumps, Bump(cause, level)))


class Ground(StrEnum):
    """What decided a roll."""

    LEVELS = auto()
    LOWER_DIE = auto()
    HIGHER_DIE = auto()
    EQUAL_DICE = auto()
    BOTH_FUMBLED = auto()
    NO_VALUE = auto()
    BOTH_NO_VALUE = auto()
    NARRATOR = auto()


class OpposedRoll(Struct, frozen=True, omit_defaults=True):
    """Two throws and their result. `winner` indexes `throws`, and is None on a tie."""

    throws: tuple[Throw, Throw]
    winner: int | None
    degree: Degree
    ground: Ground
    held_by_stretch: bool = False


def natural_level(die: int, value: int) -> Level:
    if die == tables.DIE[0]:
        return Level.CRITICAL
    if die == tables.DIE[-1]:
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
    """Whether one more hero point would raise this side's level."""
    dice_matter = all(throw.effort.value > 0 for throw in roll.throws)
    return dice_matter and roll.throws[spender].level is not Level.CRITICAL


def _compare(throws: tuple[Throw, Throw], rules: Rules) -> OpposedRoll:
    first, second = throws
    apart = first.level.rank - second.level.rank
    degree = tables.DEGREE_BY_LEVELS_APART[abs(apart)]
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
    held = throws[winner].effort.stretch and degree.rank > tables.STRETCH_BEST.rank
    return OpposedRoll(throws, winner, tables.STRETCH_BEST if held else degree, ground, held)
