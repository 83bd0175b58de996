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
from taiketsu.store import changes
from taiketsu.store.keys import Keys
from taiketsu.store.models import EntryRow, SnapshotRow, TableRow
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
    rows = TableRow.objects.select_for_update() if lock else TableRow.objects.all()
    for row in rows.filter(id=table_id) if table_id.isalnum() else ():
        table = decode(row.body, Table, row.format)
        return Stored(row.id, row.seq, row.played_seq, table, decode(row.keys, Keys, row.format))
    raise Forbidden(Reason.BAD_TOKEN)


@contextmanager
def changing(table_id: str) -> Iterator[Stored]:
    """The table, held against other writers. Whatever is recorded commits as the block ends."""
    with changes.turn(), transaction.atomic():
        yield load(table_id, lock=True)


def create(stored: Stored) -> None:
    TableRow.objects.create(id=stored.id, **_columns(stored))


def record(stored: Stored, decision: Decision, request: str | None = None) -> Stored:
    seq, table, entry = stored.seq + 1, decision.table, decision.entry
    played = table.game != stored.table.game or isinstance(entry.deed, log.Undid)
    seats = {s.id: stored.keys.seats[s.id] for s in table.seats if s.id in stored.keys.seats}
    keys = msgspec.structs.replace(stored.keys, seats=seats)
    after = Stored(stored.id, seq, seq if played else stored.played_seq, table, keys)
    TableRow.objects.filter(id=stored.id).update(**_columns(after))
    entry_row(stored.id, seq, entry, at=int(time.time()), request=request).save(force_insert=True)
    if decision.undoable:
        body = encode(stored.table)
        SnapshotRow.objects.create(table_id=stored.id, seq=seq, format=FORMAT, body=body)
        SnapshotRow.objects.filter(table_id=stored.id, seq__lte=seq - limits.UNDO_DEPTH).delete()
    changes.announce(stored.id)
    return after


def entry_row(table_id: str, seq: int, entry: log.Entry, **columns: object) -> EntryRow:
    return EntryRow(
        table_id=table_id,
        seq=seq,
        format=FORMAT,
        body=encode(entry),
        listed=entry.listed,
        contest=entry.contest,
        **columns,
    )


def _columns(stored: Stored) -> dict[str, object]:
    body = encode(stored.table)
    if len(body.encode()) > limits.TABLE_BYTES:
        raise OverLimit(Reason.TABLE_TOO_LARGE, limit=limits.TABLE_BYTES)
    numbers = {"seq": stored.seq, "played_seq": stored.played_seq, "format": FORMAT}
    return {**numbers, "body": body, "keys": encode(stored.keys)}
