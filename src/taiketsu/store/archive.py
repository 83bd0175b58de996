"""Whole tables, out of a database and into one."""

from django.db import transaction

from taiketsu.formats.campaign_file import Saved
from taiketsu.store import changes, entries, seats, sql, tables


def names() -> dict[str, str]:
    ids = sql.run("SELECT id FROM tables ORDER BY id")
    return {table_id: tables.load(table_id).table.name for (table_id,) in ids}


def take_out(table_id: str) -> Saved:
    """Play may go on meanwhile, and an undo between the two reads calls for another try."""
    stored = tables.load(table_id)
    log = entries.up_to(table_id, stored.seq)
    late = [one for one in log if (one.undone_by or 0) > stored.seq]
    return take_out(table_id) if late else Saved(stored.table, log)


def put_in(saved: Saved) -> seats.Pass:
    """As a new table. Its players' seats are kept, and open once their links are renewed."""
    with changes.turn(), transaction.atomic():
        _, ticket = seats.found(saved.table, saved.log[-1].seq)
        for logged in saved.log:
            entries.add(ticket.table_id, logged, ticket.seat.id)
    return ticket
