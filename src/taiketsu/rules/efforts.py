"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.editions.hq2.efforts import multiple_opponent_penalty

__all__ = ["multiple_opponent_penalty"]
