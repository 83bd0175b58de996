"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.rules import DEFAULT_RULES
from taiketsu.editions.hq2.hero_points import payer_for

__all__ = ["can_start_actions", "payer_for"]

can_start_actions = DEFAULT_RULES.edition.can_start_actions
