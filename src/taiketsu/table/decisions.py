"""A table and a command in; the next table and its log entry out."""

from typing import NamedTuple

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign import lingering
from taiketsu.campaign.state import Campaign
from taiketsu.refusals import Ambiguous, Illegal, OverLimit, Reason
from taiketsu.rules.framing import check_name
from taiketsu.rules.open_roll import Die
from taiketsu.table import carrying, commands, errands, keeping, log, playing
from taiketsu.table.rights import check_narrator
from taiketsu.table.state import Game, Seat, Table


class Decision(NamedTuple):
    """Undo takes back the `undoable` ones, last first; seats and talk stay as they are."""

    table: Table
    entry: log.Entry
    undoable: bool = False


def opened(name: str, narrator: str, seq: int) -> Decision:
    check_name(name)
    check_name(narrator)
    table = Table(name, (Seat(str(seq), narrator, narrator=True),))
    return Decision(table, log.Entry(narrator, log.Seated(narrator)))


def seated(table: Table, name: str, seq: int) -> Decision:
    check_name(name)
    if any(seat.name == name for seat in table.seats):
        raise Ambiguous(Reason.NAME_TAKEN, name=name)
    if len(table.seats) >= limits.SEATS:
        raise OverLimit(Reason.TOO_MANY_SEATS, limit=limits.SEATS)
    table = replace(table, seats=(*table.seats, Seat(str(seq), name)))
    return Decision(table, log.Entry(name, log.Seated(name)))


def undone(table: Table, seat: Seat, before: Table, entry: log.Entry, seq: int) -> Decision:
    """Back to the table `before` an entry, with today's seats."""
    return Decision(_with_seats(before, table.seats), log.Entry(seat.name, log.Undid(seq, entry)))


def decide(table: Table, seat: Seat, command: commands.Decidable, seq: int, die: Die) -> Decision:
    """`seq` is the number that the entry will have; it also numbers what the command creates."""
    match command:
        case commands.Say(text, roll, secret):
            return Decision(
                table, log.Entry(seat.name, log.Said(text, roll, seat.id), secret=secret)
            )
        case commands.Play():
            game, deed = playing.moved(table, table.in_play, seat, command, die)
            campaign = carrying.after_move(table.campaign, game)
            return _with_campaign(_in_game(table, seat, game, deed), campaign)
        case commands.Heal() | commands.Rally():
            game = errands.started(table, seat, command, seq)
            return _in_game(table, seat, game, log.Framed(game.contest.framing))
    if isinstance(command, commands.OnSheets):
        campaign, deed, secret = keeping.kept(table, seat, command, seq)
        entry = log.Entry(seat.name, deed, secret=secret)
        return _with_campaign(Decision(table, entry, undoable=True), campaign)
    check_narrator(seat)
    match command:
        case commands.Frame():
            game = playing.framed(table, command, seq)
            return _in_game(table, seat, game, log.Framed(game.contest.framing))
        case commands.Abandon():
            game = table.in_play
            if game.contest.closed:
                raise Illegal(Reason.CLOSED)
            entry = _entry(seat, game, log.Abandoned(replace(game.contest, open_roll=None)))
            return Decision(replace(table, game=None), entry, undoable=True)
        case commands.Assign(name, to):
            game = playing.assigned(table.in_play, name, table.seat(to))
            return _in_game(table, seat, game, log.Assigned(name, table.seat(to).name))
        case commands.Arrange(name, rules, session):
            check_name(name)
            entry = log.Entry(seat.name, log.Arranged(name, rules, session))
            campaign = replace(table.campaign, session=session)
            table = replace(table, name=name, rules=rules, campaign=campaign)
            return Decision(table, entry, undoable=True)
        case commands.Unseat():
            if (leaving := table.seat(command.seat)).narrator:
                raise Illegal(Reason.NARRATOR_STAYS)
            table = _with_seats(table, tuple(s for s in table.seats if s is not leaving))
            return Decision(table, log.Entry(seat.name, log.Unseated(leaving.name)))


def _entry(seat: Seat, game: Game, deed: log.Deed) -> log.Entry:
    return log.Entry(seat.name, deed, game.number, game.hidden, game.secret, game.secret_roll)


def _in_game(table: Table, seat: Seat, game: Game, deed: log.Deed) -> Decision:
    entry = _entry(seat, game, deed)
    if game.contest.open_roll is None:
        game = replace(game, secret_roll=False, typed_dice=False)
    return Decision(replace(table, game=game), entry, undoable=True)


def _with_campaign(decision: Decision, campaign: Campaign) -> Decision:
    table, entry, undoable = decision
    entry = replace(entry, changes=tuple(lingering.changes(table.campaign, campaign)))
    return Decision(replace(table, campaign=campaign), entry, undoable)


def _with_seats(table: Table, seats: tuple[Seat, ...]) -> Table:
    """Whatever belonged to a seat that is gone falls to the Narrator."""
    present = {seat.id for seat in seats}
    if game := table.game:
        players = {name: seat for name, seat in game.players.items() if seat in present}
        table = replace(table, game=replace(game, players=players))
    characters = (
        c if c.seat in present else replace(c, seat="") for c in table.campaign.characters
    )
    return replace(table, seats=seats, campaign=replace(table.campaign, characters=(*characters,)))
