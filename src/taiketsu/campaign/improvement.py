"""Spending hero points on a sheet, and the catch-ups that a new mastery earns."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign.sheets import Breakout, Trait
from taiketsu.campaign.state import Character
from taiketsu.refusals import Illegal, NotFound, Reason
from taiketsu.rules import tables
from taiketsu.rules.ratings import format_rating, masteries

_MOST_RAISED = max(tables.IMPROVEMENT_COST)


class Place(Struct, frozen=True, omit_defaults=True):
    """A line of a sheet, by its numbers from 0, since names may repeat."""

    ability: int | None = None
    breakout: int | None = None
    follower: int | None = None


class Purchase(Struct, frozen=True):
    """Raise the line at `place`. With `new`, add an ability, or a breakout under that line."""

    place: Place
    by: int = 1
    new: str = ""


class Rise(Struct, frozen=True, omit_defaults=True):
    """A rating, or a breakout's bonus. What is new has no `before`."""

    name: str
    before: int | None
    after: int
    breakout: bool = False


def lines(character: Character) -> Iterator[tuple[Place, Trait | Breakout]]:
    for follower in (None, *range(len(character.sheet.followers))):
        for n, trait in enumerate(_traits(character, follower)):
            yield Place(n, None, follower), trait
            yield from ((Place(n, b, follower), one) for b, one in enumerate(trait.breakouts))


def price(character: Character, purchase: Purchase) -> int:
    """Raising by 1 twice in a game session costs the same as raising by 2."""
    if purchase.new:
        return tables.NEW_ABILITY_COST
    line = _line(character, purchase.place)
    raised = character.raised.get(_key(character, purchase.place), 0)
    if raised + purchase.by > _MOST_RAISED:
        raise Illegal(Reason.RAISED_ENOUGH, limit=_MOST_RAISED)
    cost = tables.IMPROVEMENT_COST[raised + purchase.by] - tables.IMPROVEMENT_COST[raised]
    return cost * (tables.KEYWORD_COST_FACTOR if isinstance(line, Trait) and line.keyword else 1)


def improved(character: Character, purchase: Purchase, cost: int) -> tuple[Character, Rise]:
    points, place = character.sheet.hero_points, purchase.place
    if cost > points:
        raise Illegal(Reason.CANNOT_AFFORD, name=character.name, cost=cost, points=points)
    character = character.with_sheet(hero_points=points - cost)
    if purchase.new:
        return _added(character, place, purchase.new)
    key = _key(character, place)
    character, rise = _raised(character, place, purchase.by)
    if cost:
        raised = {**character.raised, key: character.raised.get(key, 0) + purchase.by}
        character = replace(character, raised=raised)
    own_ability = place.follower is None and not rise.breakout
    if own_ability and masteries(rise.after) > masteries(rise.before or 0):
        character = replace(character, catch_ups=(*character.catch_ups, rise.after))
    return character, rise


def behind(character: Character) -> list[int]:
    """The abilities that the next catch-up could raise."""
    if not character.catch_ups:
        return []
    highest = character.catch_ups[0] - tables.CATCH_UP_GAP
    return [n for n, trait in enumerate(character.sheet.abilities) if trait.rating <= highest]


def caught_up(character: Character, chosen: tuple[int, ...]) -> tuple[Character, list[Rise]]:
    if not character.catch_ups:
        raise Illegal(Reason.NO_CATCH_UP, name=character.name)
    if not chosen and behind(character):
        raise Illegal(Reason.CHOOSE_ABILITIES)
    traits = {n: _trait(character, Place(n)) for n in chosen}
    for number, trait in traits.items():
        if number not in behind(character):
            highest = format_rating(character.catch_ups[0] - tables.CATCH_UP_GAP)
            raise Illegal(Reason.NOT_BEHIND, text=trait.name, rating=highest)
    has_keywords = any(trait.keyword for trait in character.sheet.abilities)
    room = tables.CATCH_UP_WITH_KEYWORDS if has_keywords else tables.CATCH_UP_ABILITIES
    if len(traits) + sum(trait.keyword for trait in traits.values()) > room:
        raise Illegal(Reason.CATCH_UP_TOO_WIDE)
    rises = []
    for number in traits:
        character, rise = _raised(character, Place(number), tables.CATCH_UP)
        rises.append(rise)
    return replace(character, catch_ups=character.catch_ups[1:]), rises


def awarded(character: Character, points: int) -> Character:
    """At the end of a game session, which also starts the count of rises afresh."""
    total = min(character.sheet.hero_points + points, limits.HERO_POINTS)
    return replace(character.with_sheet(hero_points=total), raised={})


def _added(character: Character, place: Place, name: str) -> tuple[Character, Rise]:
    if place.ability is None:
        traits = (*_traits(character, place.follower), Trait(name, tables.NEW_ABILITY))
        return _with_traits(character, place.follower, traits), Rise(name, None, tables.NEW_ABILITY)
    trait = _trait(character, place)
    breakouts = (*trait.breakouts, Breakout(name, tables.NEW_BREAKOUT))
    character = _with_trait(character, place, replace(trait, breakouts=breakouts, keyword=True))
    return character, Rise(name, None, tables.NEW_BREAKOUT, breakout=True)


def _raised(character: Character, place: Place, by: int) -> tuple[Character, Rise]:
    trait, line = _trait(character, place), _line(character, place)
    if isinstance(line, Trait):
        rise = Rise(line.name, line.rating, line.rating + by)
        return _with_trait(character, place, replace(line, rating=rise.after)), rise
    rise = Rise(line.name, line.bonus, line.bonus + by, breakout=True)
    breakouts = tuple(replace(b, bonus=rise.after) if b is line else b for b in trait.breakouts)
    return _with_trait(character, place, replace(trait, breakouts=breakouts)), rise


def _key(character: Character, place: Place) -> str:
    """By names, so that deleting a line above does not move the count to another."""
    owner = "" if place.follower is None else character.sheet.followers[place.follower].name
    breakout = "" if place.breakout is None else _line(character, place).name
    return "\n".join((owner, _trait(character, place).name, breakout))


def _line(character: Character, place: Place) -> Trait | Breakout:
    for candidate, line in lines(character):
        if candidate == place:
            return line
    raise NotFound(Reason.NO_ABILITY, name=character.name, text=f"#{place.ability}")


def _trait(character: Character, place: Place) -> Trait:
    trait = _line(character, replace(place, breakout=None))
    assert isinstance(trait, Trait)
    return trait


def _traits(character: Character, follower: int | None) -> tuple[Trait, ...]:
    if follower is None:
        return character.sheet.abilities
    if follower >= len(character.sheet.followers):
        raise NotFound(Reason.NO_CHARACTER)
    return character.sheet.followers[follower].abilities


def _with_trait(character: Character, place: Place, trait: Trait) -> Character:
    traits = _traits(character, place.follower)
    traits = tuple(trait if n == place.ability else old for n, old in enumerate(traits))
    return _with_traits(character, place.follower, traits)


def _with_traits(
    character: Character, follower: int | None, traits: tuple[Trait, ...]
) -> Character:
    if follower is None:
        return character.with_sheet(abilities=traits)
    followers = list(character.sheet.followers)
    followers[follower] = replace(followers[follower], abilities=traits)
    return character.with_sheet(followers=tuple(followers))
