"""Forecasts, in a process of their own, so that no move waits behind one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from taiketsu.odds.forecasts import forecast
from taiketsu.odds.prospects import Forecast
from taiketsu.refusals import Refusal
from taiketsu.rules.contest import Contest
from taiketsu.text.language import LANGUAGES, speaking
from taiketsu.web.pages.rendering import render

T = TypeVar("T")

_MARGIN = 0.03
_SEED = 0  # Fixed, so that one position always shows the same figures.


def ask(contest: Contest) -> Forecast:
    return _submit(_forecast, contest).result()


def ask_drawn(contest: Contest) -> Future[dict[str, str]]:
    """The chances as a part of a page, in each language."""
    return _submit(_drawn, contest)


def _forecast(contest: Contest) -> Forecast:
    """The chances as they stood before any roll that is open."""
    return forecast(replace(contest, open_roll=None), seed=_SEED, margin=_MARGIN)


def _drawn(contest: Contest) -> dict[str, str]:
    drawn = dict.fromkeys(LANGUAGES, "")
    with suppress(Refusal):  # A contest that can never end has none.
        chances = _forecast(contest)
        for language in LANGUAGES:
            with speaking(language):
                drawn[language] = str(render("parts/chances.html", forecast=chances))
    return drawn


def _submit(work: Callable[[Contest], T], contest: Contest) -> Future[T]:
    try:
        return _pool().submit(work, contest)
    except BrokenProcessPool:
        _pool.cache_clear()
        return _pool().submit(work, contest)


def dismiss() -> None:
    if _pool.cache_info().currsize:
        _pool().shutdown(cancel_futures=True)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _keep_in_the_background)


def _keep_in_the_background() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
