"""HQ2's exact odds, best play and forecasts."""
