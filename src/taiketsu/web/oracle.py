"""Forecasts, in a process of their own, so that no move waits behind one."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from msgspec.structs import replace

from taiketsu.odds.forecasts import forecast
from taiketsu.odds.prospects import Forecast
from taiketsu.rules.contest import Contest

_MARGIN = 0.03
_SEED = 0  # Fixed, so that one position always shows the same figures.


def ask(contest: Contest) -> Future[Forecast]:
    """The chances as they stood before any roll that is open."""
    position = replace(contest, open_roll=None)
    try:
        return _pool().submit(forecast, position, seed=_SEED, margin=_MARGIN)
    except BrokenProcessPool:
        _pool.cache_clear()
        return _pool().submit(forecast, position, seed=_SEED, margin=_MARGIN)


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
