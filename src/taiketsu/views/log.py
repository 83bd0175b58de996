"""The log as one seat reads it."""

from msgspec import Struct

from taiketsu.table import log
from taiketsu.table.rights import Right, has
from taiketsu.table.state import Seat
from taiketsu.text.log import entry_told
from taiketsu.text.passages import Passage
from taiketsu.views.disclosure import known_entry


class EntryView(Struct, frozen=True):
    seq: int
    at: int
    by: str
    kind: str
    contest: int | None
    undone: bool
    undoes: int | None  # The number of the entry that this one took back.
    passages: tuple[Passage, ...]
    may_export_file: bool


def entry_view(logged: log.Logged, seat: Seat) -> EntryView:
    entry = known_entry(logged.entry, seat)
    return EntryView(
        seq=logged.seq,
        at=logged.at,
        by=entry.by,
        kind=entry.kind,
        contest=entry.contest,
        undone=logged.undone_by is not None,
        undoes=entry.deed.seq if isinstance(entry.deed, log.Undid) else None,
        passages=tuple(entry_told(entry)),
        may_export_file=has(seat, Right.KNOW_SECRETS) or not entry.has_secrets,
    )
