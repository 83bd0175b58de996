"""Temporary: forwards to `core` and `editions` until its importers have moved."""
