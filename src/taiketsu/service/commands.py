"""A seat's command, applied once: authorise, read, decide, commit, and then tell the viewers."""

from taiketsu.dice import d20
from taiketsu.formats.tree import check_nesting
from taiketsu.refusals import Reason, Stale
from taiketsu.service.requests import Request
from taiketsu.service.visits import Credentials
from taiketsu.store import entries, steps, tables
from taiketsu.store.keys import digest
from taiketsu.table import commands
from taiketsu.table.decisions import decide, decide_undo
from taiketsu.table.staleness import check_fresh
from taiketsu.views.disclosure import known_table

_DIE = d20()


def send(credentials: Credentials, request: Request) -> int:
    """Return the number of the log entry that this request made, now or when it first came."""
    for _, value in request:
        check_nesting(value)
    with tables.changing(credentials.table_id) as stored:
        seat, table, seen = stored.seat_for(credentials.token), stored.table, request.seq
        if seen > stored.seq:
            raise Stale(Reason.STALE)
        mark = digest(f"{seat.id} {seen} {request.fingerprint()}")
        if seen < stored.seq and (earlier := entries.made_by(stored.id, mark)):
            return earlier
        # It is read against what the seat knows, so that no refusal can name a secret.
        command = request.command(known_table(table, seat))
        check_fresh(table, seat, command, seen)
        if isinstance(command, commands.Undo):
            last = steps.last(stored.id, command.number)
            decision = decide_undo(table, seat, last, seen, stored.seq + 1)
        else:
            decision = decide(table, seat, command, stored.seq + 1, _DIE)
        return tables.record(stored, decision, mark)
