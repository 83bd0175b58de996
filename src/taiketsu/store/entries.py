"""Reading a table's log."""

from taiketsu.formats.records import decode
from taiketsu.store import sql
from taiketsu.table.log import Entry, Logged

PAGE = 40


def page(table_id: str, before: int, after: int = 0) -> list[Logged]:
    """The last listed entries between two numbers, oldest first."""
    which = "listed AND seq > %s AND seq < %s ORDER BY seq DESC LIMIT %s"
    return _read(table_id, which, after, before, PAGE)


def of_contest(table_id: str, number: int) -> list[Logged]:
    """The listed entries of one contest that still stand."""
    return _read(table_id, "listed AND contest = %s AND undone_by IS NULL", number)


def _read(table_id: str, which: str, *parameters: int) -> list[Logged]:
    query = f"SELECT seq, at, format, body, undone_by FROM entries WHERE table_id = %s AND {which}"
    return [
        Logged(seq, at, decode(body, Entry, version), undone_by)
        for seq, at, version, body, undone_by in sorted(sql.run(query, table_id, *parameters))
    ]
