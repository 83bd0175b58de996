"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.resistance import resistance
from taiketsu.editions.hq2.resistance import augment_base_in, base_in, pass_fail_cycle

__all__ = ["augment_base_in", "base_in", "pass_fail_cycle", "resistance"]
