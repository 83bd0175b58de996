"""Plain SQL for the statements of every move, which the ORM takes longer to build than to run."""

from typing import Any

from django.db import connection


def run(statement: str, *parameters: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def insert(table: str, **columns: object) -> None:
    marks = ", ".join(["%s"] * len(columns))
    run(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", *columns.values())


def for_update() -> str:
    """SQLite needs no such clause: its transactions begin with the write lock."""
    return " FOR UPDATE" if connection.features.has_select_for_update else ""
