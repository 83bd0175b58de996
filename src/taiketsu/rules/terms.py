"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.terms import *  # noqa: F403
