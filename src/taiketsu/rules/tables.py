"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.opposed import DIE as DIE
from taiketsu.editions.hq2.numbers import *  # noqa: F403
