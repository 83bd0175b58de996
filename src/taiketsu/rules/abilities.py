"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.abilities import Ability, Modifier, Source, check_rating

__all__ = ["Ability", "Modifier", "Source", "check_rating"]
