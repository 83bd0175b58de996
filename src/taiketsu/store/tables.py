"""Loading a table, and writing its next entry."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from django.db import transaction

from taiketsu import limits
from taiketsu.formats.records import FORMAT, decode, encode
from taiketsu.refusals import Forbidden, OverLimit, Reason
from taiketsu.store import changes, entries, sql
from taiketsu.store.keys import Keys
from taiketsu.table import log
from taiketsu.table.decisions import Decision
from taiketsu.table.state import Seat, Table


class Stored(NamedTuple):
    id: str
    seq: int
    played_seq: int
    table: Table
    keys: Keys

    def seat_for(self, token: str) -> Seat:
        return self.table.seat(self.keys.seat_for(token))


def load(table_id: str, *, lock: bool = False) -> Stored:
    """A table that is not there is refused like a wrong token, so that ids cannot be probed."""
    query = "SELECT seq, played_seq, format, body, keys FROM tables WHERE id = %s"
    rows = (
        sql.run(query + (sql.for_update() if lock else ""), table_id) if table_id.isalnum() else []
    )
    for seq, played_seq, version, body, keys in rows:
        table = decode(body, Table, version)
        return Stored(table_id, seq, played_seq, table, decode(keys, Keys, version))
    raise Forbidden(Reason.BAD_TOKEN)


@contextmanager
def changing(table_id: str) -> Iterator[Stored]:
    """The table, held against other writers. Whatever is recorded commits as the block ends."""
    with changes.turn(), transaction.atomic():
        yield load(table_id, lock=True)


def create(stored: Stored) -> None:
    sql.insert("tables", id=stored.id, **_columns(stored))


def record(stored: Stored, decision: Decision, request: str | None = None) -> Stored:
    seq, table, entry = stored.seq + 1, decision.table, decision.entry
    played = table.game != stored.table.game or isinstance(entry.deed, log.Undid)
    seats = {s.id: stored.keys.seats[s.id] for s in table.seats if s.id in stored.keys.seats}
    keys = msgspec.structs.replace(stored.keys, seats=seats)
    after = Stored(stored.id, seq, seq if played else stored.played_seq, table, keys)
    columns = _columns(after)
    changed = ", ".join(f"{name} = %s" for name in columns)
    sql.run(f"UPDATE tables SET {changed} WHERE id = %s", *columns.values(), stored.id)
    entries.add(stored.id, log.Logged(seq, int(time.time()), entry), table.narrator.id, request)
    if decision.undoable:
        sql.insert(
            "snapshots", table_id=stored.id, seq=seq, format=FORMAT, body=encode(stored.table)
        )
        too_old = seq - limits.UNDO_DEPTH
        sql.run("DELETE FROM snapshots WHERE table_id = %s AND seq <= %s", stored.id, too_old)
    changes.announce(stored.id)
    return after


def _columns(stored: Stored) -> dict[str, object]:
    body = encode(stored.table)
    if len(body.encode()) > limits.TABLE_BYTES:
        raise OverLimit(Reason.TABLE_TOO_LARGE, limit=limits.TABLE_BYTES)
    numbers = {"seq": stored.seq, "played_seq": stored.played_seq, "format": FORMAT}
    return {**numbers, "body": body, "keys": encode(stored.keys)}
