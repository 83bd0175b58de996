"""Forecasts, in a process of their own, so that no move waits behind one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import TypeVar

from taiketsu.core.contest import Contest
from taiketsu.core.forecasts import Forecast, forecast

T = TypeVar("T")

_MARGIN = 0.03
_SEED = 0  # Fixed, so that one position always shows the same figures.


def ask(contest: Contest) -> Future[Forecast]:
    return submit(table_forecast, contest)


def table_forecast(contest: Contest) -> Forecast:
    return forecast(contest, seed=_SEED, margin=_MARGIN)


def submit(work: Callable[[Contest], T], contest: Contest) -> Future[T]:
    """Run a module's function in the worker, such as one that also draws its forecast."""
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
    for stop in (signal.SIGINT, signal.SIGTERM):  # The server hears them too, and dismisses it.
        signal.signal(stop, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
