"""Telling every worker that a table has changed, once the change is committed."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from django.db import connection, transaction

from taiketsu.store import sql

_CHANNEL = "taiketsu"
_RETRY_SECONDS = 1

# Hears a table's id, or None when any table may have changed unheard.
Listener = Callable[[str | None], object]

_listeners: list[Listener] = []


def announce(table_id: str) -> None:
    if sql.is_postgresql():
        sql.run("SELECT pg_notify(%s, %s)", _CHANNEL, table_id)  # It is delivered on commit.
    else:
        for listener in _listeners:
            transaction.on_commit(partial(listener, table_id))


def listen(listener: Listener) -> None:
    if sql.is_postgresql():
        threading.Thread(target=_listen_to_postgresql, args=(listener,), daemon=True).start()
    else:
        _listeners.append(listener)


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
