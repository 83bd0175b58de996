"""The few threads on which Django runs. Each keeps its database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, close_old_connections, connections
from django.db.backends.base.base import BaseDatabaseWrapper

T = TypeVar("T")

_connections: list[BaseDatabaseWrapper] = []


def _note_connection() -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    connection.inc_thread_sharing()  # So that `finish` may close it.
    _connections.append(connection)


# Commands and drawing are short and all Python, so side by side they only fight for the
# interpreter. They take turns on one thread, and whatever may be slow keeps out of their way.
PLAY = ThreadPoolExecutor(max_workers=1, thread_name_prefix="play", initializer=_note_connection)
OTHER = ThreadPoolExecutor(max_workers=6, thread_name_prefix="other", initializer=_note_connection)


async def in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    def run() -> T:
        close_old_connections()
        return work()

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def finish() -> None:
    """Let the work in hand end, and close the threads' connections."""
    for threads in (PLAY, OTHER):
        threads.shutdown(cancel_futures=True)
    for connection in _connections:
        connection.close()
