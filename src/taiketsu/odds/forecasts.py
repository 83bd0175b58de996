"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.forecasts import forecast

__all__ = ["forecast"]
