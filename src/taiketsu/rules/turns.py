"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.scripts import Script, Turn, script_of

__all__ = ["Script", "Turn", "script_of"]
