"""An ability, and what bears on it."""

from enum import StrEnum, auto

from msgspec import Struct

from taiketsu import limits
from taiketsu.refusals import Illegal, OverLimit, Reason, Unreadable
from taiketsu.rules import tables
from taiketsu.rules.ratings import within_limit
from taiketsu.rules.terms import Adversity


class Source(StrEnum):
    """Where a modifier comes from."""

    GIVEN = auto()
    HURT = auto()
    IMPAIRED = auto()
    STRETCH = auto()
    PYRRHIC = auto()
    AUGMENT = auto()
    LINGERING = auto()
    MULTIPLE_OPPONENTS = auto()
    OPPONENT_DISENGAGING = auto()


class Modifier(Struct, frozen=True, omit_defaults=True):
    """A change to a value, with the name that the table knows it by."""

    value: int
    name: str = ""
    source: Source = Source.GIVEN


class Ability(Struct, frozen=True, omit_defaults=True):
    """A rating as it comes into a contest, with the modifiers and earlier adversity on it."""

    rating: int = tables.NO_ABILITY
    name: str = ""
    modifiers: tuple[Modifier, ...] = ()
    adversity: tuple[Adversity, ...] = ()
    stretch: bool = False
    hidden: bool = False  # In a copy made for someone who may not know the numbers.


def modifiers_on(ability: Ability) -> tuple[Modifier, ...]:
    """Those given, then those that its adversity and a stretch bring."""
    found = [
        Modifier(tables.ADVERSITY_PENALTY[state], source=Source(state.value))
        for state in ability.adversity
        if state in tables.ADVERSITY_PENALTY
    ]
    if ability.stretch:
        found.append(Modifier(tables.STRETCH_PENALTY, source=Source.STRETCH))
    return (*ability.modifiers, *found)


def check_rating(rating: int) -> None:
    if within_limit(rating) < 1:
        raise Unreadable(Reason.BAD_RATING, text=str(rating))


def check_ability(owner: str, ability: Ability) -> None:
    check_rating(ability.rating)
    check_modifiers(modifiers_on(ability))
    if Adversity.DYING in ability.adversity or Adversity.DEAD in ability.adversity:
        raise Illegal(Reason.INCAPACITATED, name=owner)


def check_modifiers(modifiers: tuple[Modifier, ...]) -> None:
    if len(modifiers) > limits.MODIFIERS:
        raise OverLimit(Reason.TOO_MANY_MODIFIERS, limit=limits.MODIFIERS)
    for modifier in modifiers:
        within_limit(modifier.value)
