"""Resistance classes, the base that they stand on, and the pass/fail cycle."""

from collections.abc import Sequence

from taiketsu.core.rules import Rules
from taiketsu.core.terms import Degree, Difficulty, Side
from taiketsu.editions.hq2 import numbers


def class_value(difficulty: Difficulty, base: int, rules: Rules) -> int:
    if difficulty == Difficulty.VERY_HIGH:
        return base + rules.very_high
    value = base + numbers.RESISTANCE[difficulty]
    return max(value, numbers.LEAST_VERY_LOW) if difficulty == Difficulty.VERY_LOW else value


def base_in(session: int, rules: Rules) -> int:
    """Return the base resistance in a campaign's game session, counted from 1."""
    return numbers.BASE + (session - 1) // rules.sessions_per_base_step


def augment_base_in(session: int) -> int:
    return numbers.BASE + (session - 1) // numbers.SESSIONS_PER_AUGMENT_STEP


def pass_fail_cycle(results: Sequence[tuple[Side | None, Degree]]) -> Difficulty:
    """Return the class suggested by the last two results, each a winner and a degree."""
    counts: dict[Side | None, int] = {Side.HEROES: 0, Side.OPPOSITION: 0, None: 0}
    for winner, degree in results[-2:]:
        counts[winner] += 2 if degree.rank >= Degree.MAJOR.rank else 1
    victories, defeats, ties = counts.values()
    if victories and defeats:
        return Difficulty.MODERATE
    if defeats >= 2 or ties == 2:
        return Difficulty.VERY_LOW if defeats > 2 else Difficulty.LOW
    if victories >= 2:
        return Difficulty.VERY_HIGH if victories > 2 else Difficulty.HIGH
    return Difficulty.MODERATE
