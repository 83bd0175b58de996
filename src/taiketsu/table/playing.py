"""A contest at a table: framing it, and taking each seat's moves."""

from collections.abc import Mapping

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.refusals import Illegal, OverLimit, Reason
from taiketsu.rules import moves
from taiketsu.rules.contest import Contest
from taiketsu.rules.engine import play, start
from taiketsu.rules.events import Played
from taiketsu.rules.framing import Contestant
from taiketsu.rules.open_roll import Die
from taiketsu.rules.terms import Kind
from taiketsu.table import carrying, commands, log
from taiketsu.table.rights import check_narrator, check_right, waiting_for
from taiketsu.table.state import Game, Seat, Table


def framed(table: Table, command: commands.Frame, number: int) -> Game:
    table.check_between_contests()
    contestants = tuple(carrying.entering(table.campaign, c) for c in command.framing.contestants)
    contest = _within_limit(start(replace(command.framing, contestants=contestants)))
    game = Game(number, contest, hide_ratings=command.hide_ratings, secret=command.secret)
    for contestant in sorted(contestants, key=lambda contestant: bool(contestant.follower_of)):
        game = _admitted(table, game, contestant)
    # Masters first, so that a follower's own seat overrides theirs.
    masters_first = sorted(
        command.players, key=lambda name: bool(contest.standing(name).contestant.follower_of)
    )
    for name in masters_first:
        game = assigned(game, name, table.seat(command.players[name]))
    return game


def assigned(game: Game, name: str, seat: Seat) -> Game:
    household = [game.contest.standing(name).name] + [
        s.name for s in game.contest.standings.values() if s.contestant.follower_of == name
    ]
    players: Mapping[str, str] = {**game.players, **dict.fromkeys(household, seat.id)}
    if seat.narrator:
        players = {name: owner for name, owner in players.items() if owner != seat.id}
    return replace(game, players=players)


def moved(
    table: Table, game: Game, seat: Seat, command: commands.Play, die: Die
) -> tuple[Game, log.Deed]:
    """The game after a move. Its `secret_roll` still tells of a roll that has just settled."""
    move = command.move
    check_right(seat, game, move)
    if command.secret:
        check_narrator(seat)
    is_open = game.contest.open_roll is not None
    secret = command.secret and not isinstance(move, moves.Direct)
    game = replace(game, secret_roll=secret or (is_open and game.secret_roll))
    move = carrying.burdened_move(table.campaign, game, move)
    before = _without_a_restated_action(game.contest, move)
    played = play(before, move, die)

    typed = isinstance(move, moves.Roll) and move.dice is not None
    if isinstance(move, moves.Roll | moves.Settle) and not seat.narrator:
        game = replace(game, ready=(*(s for s in game.ready if s != seat.id), seat.id))
        if others := waiting_for(table, game):
            if typed:
                raise Illegal(Reason.STILL_CHOOSING, name=others[0].name)
            return game, log.Stepped(move, before.open_roll)

    contest, events = _closed_if_over(played)
    typed = typed or (is_open and game.typed_dice)
    game = replace(game, contest=_within_limit(contest), ready=(), typed_dice=typed)
    if isinstance(move, moves.Join):
        game = _admitted(table, game, move.contestant)
    if events:
        game = carrying.noting_abilities(game, events)
        return game, log.Happened(
            events, typed, contest if contest.closed else None, bool(game.errand)
        )
    seats: tuple[str, ...] = ()
    if isinstance(move, moves.Roll) and contest.open_roll:
        seats = tuple(
            game.players.get(e.name, table.narrator.id) for e in contest.open_roll.efforts
        )
    return game, log.Stepped(move, contest.open_roll, typed, seats)


def _admitted(table: Table, game: Game, contestant: Contestant) -> Game:
    """With a contestant tied to their sheet, and given to its player or to their master's."""
    seat = game.players.get(contestant.follower_of or "")
    if character := carrying.sheet_of(table.campaign, contestant):
        game = replace(game, sheets={**game.sheets, contestant.name: character.id})
        seat = character.seat or seat
    return assigned(game, contestant.name, table.seat(seat)) if seat else game


def _without_a_restated_action(contest: Contest, move: moves.Move) -> Contest:
    """Before the dice, an action without an opponent may be declared again with other details."""
    pending = contest.open_roll
    if not pending or pending.result or not isinstance(move, moves.Assist | moves.UnrelatedAction):
        return contest
    restated = type(pending.action) is type(move) and pending.action.name == move.name
    return play(contest, moves.Retract()).contest if restated else contest


def _closed_if_over(played: Played) -> Played:
    """Only an extended contest stays open when finished, for its parting shots."""
    contest = played.contest
    if contest.finished and not contest.closed and contest.framing.kind is not Kind.EXTENDED:
        return played.then(play(contest, moves.Close()))
    return played


def _within_limit(contest: Contest) -> Contest:
    if len(contest.standings) > limits.TABLE_CONTESTANTS:
        raise OverLimit(Reason.TOO_MANY_CONTESTANTS, limit=limits.TABLE_CONTESTANTS)
    return contest
