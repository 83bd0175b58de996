"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.opposed import Effort, OpposedRoll, Throw

__all__ = ["Effort", "OpposedRoll", "Throw"]
