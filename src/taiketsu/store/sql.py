"""Plain SQL, since the ORM takes longer to build a move's statements than to run them."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import connection, transaction

_sqlite_writer = threading.RLock()


def is_postgresql() -> bool:
    return connection.vendor == "postgresql"


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. SQLite's waiting writers sleep too long, so a lock hands over at once."""
    with nullcontext() if is_postgresql() else _sqlite_writer, transaction.atomic():
        yield


def run(statement: str, *parameters: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def insert(table: str, **columns: object) -> None:
    marks = ", ".join(["%s"] * len(columns))
    run(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", *columns.values())


def update(table: str, row: Mapping[str, object], **columns: object) -> None:
    changes = ", ".join(f"{name} = %s" for name in columns)
    which = " AND ".join(f"{name} = %s" for name in row)
    run(f"UPDATE {table} SET {changes} WHERE {which}", *columns.values(), *row.values())


def for_update() -> str:
    """SQLite needs no such clause: its transactions begin with the write lock."""
    return " FOR UPDATE" if is_postgresql() else ""
