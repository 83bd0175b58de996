"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.contest import Contest, OpenRoll, Pairing, Standing

__all__ = ["Contest", "OpenRoll", "Pairing", "Standing"]
