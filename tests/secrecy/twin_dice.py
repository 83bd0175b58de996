"""Dice that differ between the tables, yet come to the same as far as a player may see."""

from collections import defaultdict
from itertools import product

from twins import Either

# By the first roller's lead in levels, and how their die compares with the other.
WANTS = {
    "any": lambda lead, order: True,
    "rout": lambda lead, order: lead >= 3,
    "win": lambda lead, order: lead == 1,
    "scrape": lambda lead, order: lead == 0 and order < 0,
    "tie": lambda lead, order: lead == 0 and order == 0,
    "lose": lambda lead, order: lead == -1,
}


def matched(random, rolls, concealed, want="any"):
    """Dice for the open roll at each table, or None if no two would look alike."""
    first, second = (_by_appearance(_values(roll), concealed) for roll in rolls)
    alike = [look for look in first if look in second]
    if not alike:
        return None
    look = random.choice([look for look in alike if WANTS[want](*look[0])] or alike)
    dice = random.choice(first[look])
    return Either(dice, random.choice([d for d in second[look] if d != dice] or [dice]))


def giving(random, roll, want):
    """Dice for one table alone."""
    looks = _by_appearance(_values(roll), (True, True))
    fitting = [dice for look in looks if WANTS[want](*look[0]) for dice in looks[look]]
    return random.choice(fitting or [(2, 19)])


def _values(roll):
    return [throw["value"] for throw in roll["throws"]]


def _by_appearance(values, concealed):
    masteries = [(max(value, 1) - 1) // 20 for value in values]
    bumps = [count - min(masteries) if min(values) > 0 else 0 for count in masteries]
    looks = defaultdict(list)
    for dice in product(range(1, 21), repeat=2):
        levels = tuple(_level(dice[n], values[n]) + bumps[n] for n in (0, 1))
        result = levels[0] - levels[1], (dice[0] > dice[1]) - (dice[0] < dice[1])
        shown = tuple(None if concealed[n] else (dice[n], bumps[n]) for n in (0, 1))
        looks[result, levels, shown, values[0] > 0, values[1] > 0].append(dice)
    return looks


def _level(die, value):
    """From 0 for a fumble to 3 for a critical."""
    if die in (1, 20):
        return 3 if die == 1 else 0
    return 2 if value > 0 and die <= (value - 1) % 20 + 1 else 1
