"""Reading a table's log."""

from collections.abc import Iterable

from taiketsu.formats.records import decode
from taiketsu.store.models import EntryRow
from taiketsu.table.log import Entry, Logged

PAGE = 40


def page(table_id: str, before: int, after: int = 0) -> list[Logged]:
    """The last listed entries between two numbers, oldest first."""
    rows = EntryRow.objects.filter(table_id=table_id, listed=True, seq__gt=after, seq__lt=before)
    return _read(rows.order_by("-seq")[:PAGE])[::-1]


def of_contest(table_id: str, number: int) -> list[Logged]:
    """The listed entries of one contest that still stand."""
    rows = EntryRow.objects.filter(table_id=table_id, contest=number, listed=True, undone_by=None)
    return sorted(_read(rows), key=lambda logged: logged.seq)


def _read(rows: Iterable[EntryRow]) -> list[Logged]:
    return [
        Logged(row.seq, row.at, decode(row.body, Entry, row.format), row.undone_by) for row in rows
    ]
