"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.forecasts import Forecast

__all__ = ["Forecast"]
