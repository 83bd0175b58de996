"""The one source of chance."""

import random
from collections.abc import Callable
from functools import partial

from taiketsu.core.opposed import DIE


def cast(sides: int) -> int:
    """Roll a fair die with so many sides."""
    return random.SystemRandom().randint(1, sides)


def d20(seed: int | None = None) -> Callable[[], int]:
    """Make a fair d20 from the system's entropy or, given a seed, one that repeats itself."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return partial(source.choice, DIE)
