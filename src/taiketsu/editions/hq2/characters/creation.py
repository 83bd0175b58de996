"""Where a sheet departs from the rules for a new character. These warn, and never forbid."""

from collections.abc import Iterator

from taiketsu.campaign.rules import Departure, Excess
from taiketsu.campaign.sheets import Sheet, Trait
from taiketsu.editions.hq2 import numbers


def departures(sheet: Sheet) -> Iterator[Departure]:
    yield from _overspending(sheet.name, sheet.abilities, numbers.CREATION_POINTS)
    for follower in sheet.followers:
        yield from _overspending(follower.name, follower.abilities, numbers.SIDEKICK_POINTS)
    if len(sheet.flaws) > numbers.MOST_FLAWS:
        yield Departure(Excess.FLAWS, sheet.name, len(sheet.flaws), numbers.MOST_FLAWS)
    ratings = sorted((trait.rating for trait in sheet.abilities), reverse=True)
    for flaw, due in zip(sheet.flaws, (*ratings[:2], *ratings[-1:]), strict=False):
        if flaw.rating != due:
            yield Departure(Excess.FLAW_RATING, flaw.name, flaw.rating, due)


def _overspending(name: str, abilities: tuple[Trait, ...], points: int) -> Iterator[Departure]:
    total = 0
    for place, trait in enumerate(sorted(abilities, key=lambda trait: -trait.rating)):
        spent = max(trait.rating - (numbers.NEW_ABILITY if place else numbers.FIRST_ABILITY), 0)
        total += spent + sum(breakout.bonus for breakout in trait.breakouts)
        if spent > numbers.MOST_POINTS_ON_ONE:
            yield Departure(Excess.POINTS_ON_ONE, trait.name, spent, numbers.MOST_POINTS_ON_ONE)
    if total > points:
        yield Departure(Excess.POINTS, name, total, points)
