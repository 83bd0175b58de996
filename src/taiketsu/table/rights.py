"""Who may make which move, and whom an open roll waits for."""

from taiketsu.campaign.state import Character
from taiketsu.refusals import Forbidden, Reason
from taiketsu.rules import moves
from taiketsu.rules.contest import OpenRoll
from taiketsu.rules.legal_moves import legal_moves
from taiketsu.rules.legality import payer_for
from taiketsu.rules.open_roll import shiftable_blow
from taiketsu.rules.terms import Difficulty, Kind
from taiketsu.table.state import Game, Seat, Table


def check_narrator(seat: Seat) -> None:
    if not seat.narrator:
        raise Forbidden(Reason.NARRATOR_ONLY)


def check_owner(seat: Seat, character: Character) -> None:
    if not (seat.narrator or character.seat == seat.id):
        raise Forbidden(Reason.NOT_YOURS, name=character.name)


def check_right(seat: Seat, game: Game, move: moves.Move) -> None:
    """The Narrator may act for anyone; a player, for their own characters."""
    if seat.narrator:
        return
    if game.secret or _is_the_narrators_call(move):
        raise Forbidden(Reason.NARRATOR_ONLY)
    pending = game.contest.open_roll
    if isinstance(move, moves.RollStep) and game.secret_roll:
        raise Forbidden(Reason.NARRATOR_ONLY)
    if isinstance(move, moves.Roll | moves.Settle) and pending:
        if seat.id not in map(game.players.get, _concerned(game, pending)):
            raise Forbidden(Reason.NOT_YOUR_ROLL)
        return
    for name in _movers(game, move):
        if game.players.get(name) != seat.id:
            raise Forbidden(Reason.NOT_YOURS, name=name)
    if isinstance(move, moves.Spend) or (isinstance(move, moves.Succeed) and move.hero_point):
        payer = payer_for(game.contest, move.name)
        if game.players.get(payer) != seat.id:
            raise Forbidden(Reason.NOT_YOURS, name=payer)


def waiting_for(table: Table, game: Game) -> list[Seat]:
    """The seats that still have a choice to make in this step of the open roll."""
    contest, pending = game.contest, game.contest.open_roll
    if pending is None:
        return []
    if pending.result is None:
        action = pending.action
        tactics = isinstance(action, moves.Exchange) and contest.framing.kind is Kind.EXTENDED
        seats = {game.players.get(effort.name) for effort in pending.efforts if tactics}
    else:
        seats = {
            game.players.get(next(iter(_movers(game, move)), ""), table.narrator.id)
            for move in legal_moves(contest)
            if not isinstance(move, moves.Settle)
        }
    return [seat for seat in table.seats if seat.id in seats and seat.id not in game.ready]


def _is_the_narrators_call(move: moves.Move) -> bool:
    match move:
        case moves.Assist():
            return move.resistance is not None
        case moves.UnrelatedAction():
            return move.resistance != Difficulty.MODERATE
        case moves.Augment():
            return move.leave
    return isinstance(move, moves.AwardTie | moves.Join | moves.EndRound | moves.Close)


def _movers(game: Game, move: moves.Move) -> tuple[str, ...]:
    """The contestants whose choice this move is."""
    contest = game.contest
    if isinstance(move, moves.Duel) and move.answer != moves.PLAINLY:
        return move.name, move.against
    match move:
        case moves.Separate():
            return move.name, move.against
        case moves.Boost():
            return move.payers
        case moves.Shift():
            return (contest.standing(move.to).contestant.follower_of or move.to,)
        case moves.Retract():
            return (contest.open_roll.action.name,) if contest.open_roll else ()
    if isinstance(move, moves.Action | moves.Choose | moves.Spend | moves.Engage | moves.Succeed):
        return (move.name,)
    return ()


def _concerned(game: Game, pending: OpenRoll) -> list[str]:
    """Those who roll, and whoever takes the RP."""
    blow = shiftable_blow(game.contest)
    return [effort.name for effort in pending.efforts] + ([blow.name] if blow else [])
