"""What a seat can do from a character's sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from taiketsu.campaign import improvement, lingering
from taiketsu.campaign.sheets import Pick, Trait, picks
from taiketsu.campaign.state import Character, Effect
from taiketsu.refusals import Refusal
from taiketsu.rules import moves
from taiketsu.rules.ratings import format_rating
from taiketsu.rules.terms import Adversity
from taiketsu.table.view import View
from taiketsu.web.pages.menu import steps

_HELPLESS = {Adversity.DYING, Adversity.DEAD}


class Ware(NamedTuple):
    """A line that could be raised by 1. `cost` is None once it has risen as far as it may."""

    place: improvement.Place
    name: str
    value: str
    cost: int | None


def typed(pick: Pick | Trait) -> str:
    return f"{pick.name} {format_rating(pick.rating)}"


def rollers(view: View) -> Iterator[tuple[Character, str, list[Pick]]]:
    """Everyone on the sheets that this seat keeps, with what they are fit to roll."""
    for character in filter(view.keeps, view.campaign.characters):
        for name, traits in character.sheet.household.items():
            fit = [
                p
                for p in picks(traits)
                if _HELPLESS.isdisjoint(lingering.states_on(character, name, p.name))
            ]
            if fit:
                yield character, name, fit


def picks_of(view: View, name: str) -> list[Pick]:
    character = view.campaign.housing(name)
    return list(picks(character.sheet.household[name])) if character else []


def touchable(character: Character, effect: Effect) -> list[str]:
    traits = character.sheet.household[character.bearer_of(effect)]
    return list(dict.fromkeys((*(pick.name for pick in picks(traits)), *effect.abilities)))


def injured(character: Character, effect: Effect) -> list[Pick]:
    """The abilities that this injury keeps from acting."""
    name = character.bearer_of(effect)
    every = picks(character.sheet.household[name]) if effect.adversity is Adversity.INJURED else ()
    return [pick for pick in every if effect in lingering.touching(character, name, pick.name)]


def offered(view: View, character: Character, kind: str) -> list[moves.Move]:
    """The legal moves of one kind for this character and their followers."""
    return [
        offer.move
        for offer in steps(view, kind)
        if not offer.refusal and getattr(offer.move, "name", "") in character.sheet.household
    ]


def wares(character: Character) -> Iterator[Ware]:
    for place, line in improvement.lines(character):
        try:
            cost = improvement.price(character, improvement.Purchase(place))
        except Refusal:
            cost = None
        value = format_rating(line.rating) if isinstance(line, Trait) else f"{line.bonus:+}"
        yield Ware(place, line.name, value, cost)
