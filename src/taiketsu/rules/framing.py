"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from collections.abc import Mapping

from taiketsu.core import framing
from taiketsu.core.framing import Contestant, Framing, check_name, check_room, unknown_name
from taiketsu.core.rules import DEFAULT_RULES

__all__ = ["Contestant", "Framing", "check_entry", "check_name", "check_room", "unknown_name"]


def check_entry(contestant: Contestant, present: Mapping[str, Contestant]) -> None:
    framing.check_entry(contestant, present, DEFAULT_RULES.edition)
