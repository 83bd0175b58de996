"""A table's log."""

from taiketsu.formats.records import FORMAT, decode, encode
from taiketsu.store import sql
from taiketsu.table.log import Entry, Logged

PAGE = 40


def add(table_id: str, logged: Logged, narrator: str, request: str | None = None) -> None:
    entry = logged.entry
    sql.insert(
        "entries",
        table_id=table_id,
        seq=logged.seq,
        at=logged.at,
        format=FORMAT,
        body=encode(entry),
        listed=entry.listed,
        contest=entry.contest,
        undone_by=logged.undone_by,
        request=request,
    )
    for seat, face in entry.dice:
        secret = entry.secret or entry.secret_roll or (bool(entry.hidden) and seat == narrator)
        sql.insert("dice", table_id=table_id, seat=seat, face=face, secret=secret)


def up_to(table_id: str, last: int) -> list[Logged]:
    return _read(table_id, "seq <= %s", last)


def standing(table_id: str, after: int, last: int) -> list[Logged]:
    """The listed entries of a stretch that were not undone."""
    return _read(table_id, "listed AND seq > %s AND seq <= %s AND undone_by IS NULL", after, last)


def dice(table_id: str, seat: str, *, with_secrets: bool) -> list[int]:
    """Every die that the server has rolled for a seat, undone or not, oldest first."""
    query = "SELECT face FROM dice WHERE table_id = %s AND seat = %s AND (%s OR NOT secret)"
    return [face for (face,) in sql.run(f"{query} ORDER BY id", table_id, seat, with_secrets)]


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
