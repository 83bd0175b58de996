"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.ratings import (
    MASTERY,
    RAISED_AFTER_DIGIT,
    format_rating,
    masteries,
    parse_modifier,
    parse_rating,
    target,
    within_limit,
)
from taiketsu.editions.hq2.efforts import fifth

__all__ = [
    "MASTERY",
    "RAISED_AFTER_DIGIT",
    "fifth",
    "format_rating",
    "masteries",
    "parse_modifier",
    "parse_rating",
    "target",
    "within_limit",
]
