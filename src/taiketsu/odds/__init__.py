"""Exact odds, best play and forecasts."""
