"""Whether the play has moved on since a command's sender last saw it."""

from taiketsu.refusals import Reason, Stale
from taiketsu.table import commands
from taiketsu.table.rights import within_reach
from taiketsu.table.state import Seat, Table


def check_fresh(table: Table, seat: Seat, command: commands.Command, seen: int) -> None:
    """Refuse a command that answers a position which is gone. `seen` is a log entry's number."""
    if seen < _last_change(within_reach(table, seat), command):
        raise Stale(Reason.STALE)


def _last_change(table: Table, command: commands.Command) -> int:
    """The last log entry that changed what this command answers."""
    moves = {played.number: played.moved_at for played in table.contests}
    removal = max(table.removed_at, table.secret_removed_at)
    match command:
        case commands.Play() | commands.Abandon() if command.number is None:
            # After a removal, "the latest" may mean another contest than the sender saw.
            return max(removal, table.latest.moved_at if table.latest else 0)
        case commands.Play() | commands.Abandon() | commands.Undo() if command.number is not None:
            return moves.get(command.number, 0)
        case commands.Undo():
            return max(removal, table.undone_at, *moves.values())
        case commands.Frame(beside=False) | commands.Heal() | commands.Rally():
            return max([removal, *moves.values()])
    return 0
