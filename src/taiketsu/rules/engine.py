"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.engine import play, start

__all__ = ["play", "start"]
