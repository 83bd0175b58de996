"""The few threads on which Django runs. Each keeps its database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections

T = TypeVar("T")

# Commands and drawing are short and all Python, so side by side they only fight for the
# interpreter. They take turns on one thread, and whatever may be slow keeps out of their way.
PLAY = ThreadPoolExecutor(max_workers=1, thread_name_prefix="play")
OTHER = ThreadPoolExecutor(max_workers=6, thread_name_prefix="other")


async def in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    def run() -> T:
        close_old_connections()
        return work()

    return await asyncio.get_running_loop().run_in_executor(threads, run)
