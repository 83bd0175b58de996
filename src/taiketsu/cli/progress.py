"""How far long work has come, told on standard error."""

import sys
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from time import monotonic

from taiketsu.cli.output import complain, progress_bar
from taiketsu.core.forecasts import Progress
from taiketsu.text.language import _

# Seconds. The pauses double, so that hours of work leave a short log.
_FIRST_PAUSE = 5
_LONGEST_PAUSE = 600


def progress() -> AbstractContextManager[Progress]:
    """Give `advance(done, total)`: a bar on a terminal, and elsewhere a line now and then."""
    return progress_bar() if sys.stderr.isatty() else nullcontext(_in_lines())


def _in_lines() -> Progress:
    started = monotonic()
    due = float(_FIRST_PAUSE)

    def advance(done: int, total: int) -> None:
        nonlocal due
        spent = monotonic() - started
        if spent < due or done == total:
            return
        due = spent + min(spent, _LONGEST_PAUSE)
        complain(_told(done, total, spent))

    return advance


def _told(done: int, total: int, spent: float) -> str:
    if not done:
        return _("Still working. This will take a while.")
    left = timedelta(seconds=round(spent * (total - done) / done))
    return _("{share}% done, about {time} left.", share=100 * done // total, time=left)
