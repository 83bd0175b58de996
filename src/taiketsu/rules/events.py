"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.events import *  # noqa: F403
