"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.rules import DEFAULT_RULES, Option, Rules
from taiketsu.editions import OPTIONS, PRESETS, preset

__all__ = [
    "DEFAULT_RULES",
    "OPTIONS",
    "PRESETS",
    "Option",
    "Rules",
    "choices_for",
    "house_rules",
    "preset",
]


def choices_for(key: str) -> list[Option]:
    return list(OPTIONS[key])


house_rules = DEFAULT_RULES.edition.house_rules
