"""Whom an open roll waits for."""

from taiketsu.core import moves
from taiketsu.core.legal_moves import legal_moves
from taiketsu.table.rights import movers
from taiketsu.table.state import Seat, Table, TableContest


def waiting_for(table: Table, played: TableContest) -> list[Seat]:
    """The seats that still have a choice to make in this step of the open roll."""
    pending = played.contest.open_roll
    if pending is None:
        return []
    if pending.result:
        choosing = {_chooser(table, played, move) for move in _choices_after_the_dice(played)}
    elif has_tactics(played):
        choosing = {played.seat_of(effort.name) for effort in pending.efforts}
    else:
        return []
    return [seat for seat in table.seats if seat.id in choosing and seat.id not in played.ready]


def has_tactics(played: TableContest) -> bool:
    """Whether each side of the open roll has a tactic and a goal to choose."""
    contest = played.contest
    is_exchange = contest.open_roll and isinstance(contest.open_roll.action, moves.Exchange)
    return bool(is_exchange) and contest.kind.has_tactics


def _choices_after_the_dice(played: TableContest) -> list[moves.Move]:
    """Concealed hero points are left out, since waiting for them would show that they exist."""
    contest, payer_for = played.contest, played.contest.edition.payer_for
    return [
        move
        for move in legal_moves(contest)
        if not isinstance(move, moves.Settle)
        if not (isinstance(move, moves.Spend) and payer_for(contest, move.name) in played.concealed)
    ]


def _chooser(table: Table, played: TableContest, move: moves.Move) -> str:
    names = movers(played, move)
    return (played.seat_of(names[0]) if names else "") or table.narrator.id
