"""A seat's command, applied once: authorise, check its number, decide, commit, then tell."""

from collections.abc import Callable

from msgspec.structs import replace

from taiketsu.dice import d20
from taiketsu.formats.records import decode
from taiketsu.refusals import Illegal, Reason, Stale
from taiketsu.store.keys import digest
from taiketsu.store.models import EntryRow, SnapshotRow
from taiketsu.store.tables import Stored, changing, record
from taiketsu.table import commands, decisions, log
from taiketsu.table.rights import check_narrator
from taiketsu.table.secrecy import campaign_for
from taiketsu.table.state import Seat, Table

_DIE = d20()


def commit(
    table_id: str, token: str, seen: int, request: str, read: Callable[[Table], commands.Command]
) -> int:
    """The number of the entry that this request made, now or when it first arrived.

    `seen` is the last entry that the asker knew of, and `request` is what they sent. `read` makes
    the command from it, since names and moves are spelt against the table as it stands.
    """
    with changing(table_id) as stored:
        seat = stored.seat_for(token)
        mark = digest(f"{seat.id} {seen} {request}")
        if seen > stored.seq:
            raise Stale(Reason.STALE)
        if seen < stored.seq:
            repeats = EntryRow.objects.filter(table_id=table_id, request=mark)
            for seq in repeats.values_list("seq", flat=True):
                return seq
        campaign = campaign_for(stored.table.campaign, narrator=seat.narrator)
        command = read(replace(stored.table, campaign=campaign))
        if seen < stored.played_seq and isinstance(command, commands.InPlay):
            raise Stale(Reason.STALE)
        if isinstance(command, commands.Undo):
            decision = _undo(stored, seat, seen)
        else:
            decision = decisions.decide(stored.table, seat, command, stored.seq + 1, _DIE)
        return record(stored, decision, mark).seq


def _undo(stored: Stored, seat: Seat, seen: int) -> decisions.Decision:
    check_narrator(seat)
    last = SnapshotRow.objects.filter(table_id=stored.id).order_by("-seq").first()
    if last is None:
        raise Illegal(Reason.NOTHING_TO_UNDO)
    if last.seq > seen:
        raise Stale(Reason.STALE)
    row = EntryRow.objects.get(table_id=stored.id, seq=last.seq)
    row.undone_by = stored.seq + 1
    row.save(update_fields=["undone_by"])
    before, entry = decode(last.body, Table, last.format), decode(row.body, log.Entry, row.format)
    last.delete()
    return decisions.undone(stored.table, seat, before, entry, row.seq)
