"""Telling every worker that a table has changed, once the change is committed."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from django.db import connection, transaction

_CHANNEL = "taiketsu"
_RETRY_SECONDS = 1

# Hears a table's id, or None when any table may have changed unheard.
Listener = Callable[[str | None], object]

_listeners: list[Listener] = []
_writing = threading.Lock()


def turn() -> AbstractContextManager[object]:
    """SQLite has one writer, and its waiters sleep too long. A lock hands over at once."""
    return nullcontext() if _is_shared() else _writing


def announce(table_id: str) -> None:
    if _is_shared():
        with connection.cursor() as cursor:  # PostgreSQL delivers it on commit.
            cursor.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, table_id])
    else:
        for listener in _listeners:
            transaction.on_commit(partial(listener, table_id))


def listen(listener: Listener) -> None:
    if _is_shared():
        threading.Thread(target=_listen_to_postgresql, args=(listener,), daemon=True).start()
    else:
        _listeners.append(listener)


def _is_shared() -> bool:
    return connection.vendor == "postgresql"


def _listen_to_postgresql(listener: Listener) -> None:
    import psycopg

    while True:
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as line:
                line.execute(f"LISTEN {_CHANNEL}")
                listener(None)
                for notice in line.notifies():
                    listener(notice.payload)
        except psycopg.OperationalError as error:
            logging.getLogger(__name__).warning("Listening for changes again after: %s", error)
            time.sleep(_RETRY_SECONDS)
