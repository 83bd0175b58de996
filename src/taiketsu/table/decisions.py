"""A table and a command go in, and the next table and its log entry come out."""

from typing import NamedTuple

from msgspec.structs import replace

from taiketsu.core.open_roll import Die
from taiketsu.refusals import Illegal, Reason, Stale
from taiketsu.table import commands, log, playing, recovery, seating, sessions, sheet_edits, undo
from taiketsu.table.consequences import changes
from taiketsu.table.entrants import in_step_with_sheets
from taiketsu.table.rights import Right, require
from taiketsu.table.state import Seat, Table


class Decision(NamedTuple):
    table: Table
    entry: log.Entry
    step: undo.Step | None = None  # How to take it back. Seats and talk never are.


def decide(
    table: Table,
    seat: Seat,
    command: commands.InContests | commands.InTheCampaign | commands.Say | commands.Unseat,
    seq: int,
    die: Die,
) -> Decision:
    """Carry out a command. `seq` numbers its entry, and also whatever the command creates."""
    if isinstance(command, commands.Say):
        said = log.Said(command.text, command.roll, seat.id)
        return Decision(table, log.Entry(seat.name, said, secret=command.secret))
    if isinstance(command, commands.Unseat):
        return Decision(*seating.unseat(table, seat, command))
    after, entry = _carried_out(table, seat, command, seq, die)
    after = in_step_with_sheets(after)
    entry = replace(entry, changes=tuple(changes(table, after)))
    return Decision(after, entry, undo.step_between(table, after, seq, entry.contest))


def decide_undo(
    table: Table, seat: Seat, last: tuple[undo.Step, log.Entry] | None, seen: int, seq: int
) -> Decision:
    """Take back the `last` step, which the store keeps beside its log entry."""
    require(seat, Right.UNDO)
    if last is None:
        raise Illegal(Reason.NOTHING_TO_UNDO)
    step, entry = last
    if step.seq > seen:
        raise Stale(Reason.STALE)
    after = in_step_with_sheets(undo.taken_back(table, step, seq))
    return Decision(after, log.Entry(seat.name, log.Undid(step.seq, entry)))


def _carried_out(
    table: Table,
    seat: Seat,
    command: commands.InContests | commands.InTheCampaign,
    seq: int,
    die: Die,
) -> tuple[Table, log.Entry]:
    match command:
        case commands.Frame():
            return playing.frame(table, seat, command, seq)
        case commands.Play():
            return playing.move(table, seat, command, seq, die)
        case commands.Assign():
            return playing.assign(table, seat, command, seq)
        case commands.Abandon():
            return playing.abandon(table, seat, command, seq)
        case commands.Heal():
            return recovery.heal(table, seat, command, seq)
        case commands.Rally():
            return recovery.rally(table, seat, command, seq)
        case commands.Write():
            return sheet_edits.write(table, seat, command, seq)
        case commands.Retire():
            return sheet_edits.retire(table, seat, command)
        case commands.Improve():
            return sheet_edits.improve(table, seat, command, seq)
        case commands.CatchUp():
            return sheet_edits.catch_up(table, seat, command)
        case commands.Affect():
            return sheet_edits.affect(table, seat, command, seq)
        case commands.Arrange():
            return sessions.arrange(table, seat, command)
        case commands.EndSession():
            return sessions.end_session(table, seat, command, seq)
