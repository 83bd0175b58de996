"""Contests at a table: framing one, taking each seat's moves, and giving one up."""

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.core import moves
from taiketsu.core.contest import Contest
from taiketsu.core.engine import play, start
from taiketsu.core.events import Played
from taiketsu.core.open_roll import Die
from taiketsu.refusals import Illegal, OverLimit, Reason
from taiketsu.table import commands, consequences, entrants, log
from taiketsu.table.rights import Right, check_move, has, require, within_reach
from taiketsu.table.state import Seat, Table, TableContest
from taiketsu.table.waiting import waiting_for


def frame(table: Table, seat: Seat, command: commands.Frame, seq: int) -> tuple[Table, log.Entry]:
    require(seat, Right.FRAME)
    if not command.beside:
        check_between_contests(table, seat)
    return put_on_table(table, seat, new_contest(table, seat, command, seq))


def check_between_contests(table: Table, seat: Seat) -> None:
    if within_reach(table, seat).open_contests:
        raise Illegal(Reason.CONTEST_IN_PLAY)


def new_contest(table: Table, seat: Seat, command: commands.Frame, number: int) -> TableContest:
    contestants = [
        entrants.from_sheet(table.campaign, seat, c) for c in command.framing.contestants
    ]
    contest = start(replace(command.framing, contestants=tuple(contestants)))
    _check_size(contest)
    played = TableContest(number, contest, hide_ratings=command.hide_ratings, secret=command.secret)
    played = entrants.admitted(table, played, contestants)
    # Masters come first, so that a follower's own seat overrides theirs.
    for name in sorted(command.players, key=lambda name: _is_follower(contest, name)):
        played = entrants.assigned(played, name, table.seat(command.players[name]))
    return entrants.in_step(table.campaign, played)


def put_on_table(table: Table, seat: Seat, played: TableContest) -> tuple[Table, log.Entry]:
    """Add a new contest, and clear away the closed ones whose viewers will see it instead."""
    # Secret contests are counted apart, or a refusal would give them away.
    if sum(other.secret == played.secret for other in table.open_contests) >= limits.OPEN_CONTESTS:
        raise OverLimit(Reason.TOO_MANY_CONTESTS, limit=limits.OPEN_CONTESTS)
    staying = tuple(
        other
        for other in table.contests
        if not other.contest.closed or (played.secret and not other.secret)
    )
    framing = played.contest.framing
    modifiers = {c.name: framing.edition.modifiers_on(c.ability) for c in framing.contestants}
    deed = log.Framed(framing, modifiers, tuple(framing.edition.house_rules(framing.rules)))
    return _recorded(replace(table, contests=staying), seat, played, deed, played.number)


def move(
    table: Table, seat: Seat, command: commands.Play, seq: int, die: Die
) -> tuple[Table, log.Entry]:
    played = within_reach(table, seat).contest(command.number)
    check_move(seat, played, command.move)
    if command.secret:
        require(seat, Right.ROLL_IN_SECRET)
        if not isinstance(command.move, moves.Direct):
            played = replace(played, secret_roll=True)
    played, deed = _moved(table, seat, played, command.move, die)
    table = replace(table, campaign=consequences.after_move(table, played, seq))
    return _recorded(table, seat, played, deed, seq)


def assign(table: Table, seat: Seat, command: commands.Assign, seq: int) -> tuple[Table, log.Entry]:
    require(seat, Right.RUN_CONTEST)
    played, player = table.contest(command.number), table.seat(command.seat)
    played = entrants.assigned(played, command.contestant, player)
    return _recorded(table, seat, played, log.Assigned(command.contestant, player.name), seq)


def abandon(
    table: Table, seat: Seat, command: commands.Abandon, seq: int
) -> tuple[Table, log.Entry]:
    require(seat, Right.RUN_CONTEST)
    played = table.contest(command.number)
    if played.contest.closed:
        raise Illegal(Reason.CLOSED)
    deed = log.Abandoned(replace(played.contest, open_roll=None))
    return table.without_contest(played, seq), _entry(
        seat, replace(played, secret_roll=False), deed
    )


def _moved(
    table: Table, seat: Seat, played: TableContest, move: moves.Move, die: Die
) -> tuple[TableContest, log.Deed]:
    if isinstance(move, moves.Join):
        move = moves.Join(entrants.from_sheet(table.campaign, seat, move.contestant))
    move = entrants.with_effects(table.campaign, played, move)
    before = _without_a_restated_action(played.contest, move)
    contest, events = _closed_if_over(play(before, move, die))
    _check_size(contest)
    typed = isinstance(move, moves.Roll) and move.dice is not None
    if isinstance(move, moves.Roll | moves.Settle) and not has(seat, Right.ACT_FOR_ANYONE):
        played = replace(played, ready=tuple(dict.fromkeys((*played.ready, seat.id))))
        if others := waiting_for(table, played):
            if typed:
                raise Illegal(Reason.STILL_CHOOSING, name=others[0].name)
            return played, log.RollAdvanced(move, before.open_roll)
    played = replace(played, contest=contest, ready=(), typed_dice=typed or played.typed_dice)
    if isinstance(move, moves.Join):
        played = entrants.admitted(table, played, [move.contestant])
    if not events:
        owners = _owners_of_the_dice(table, played) if isinstance(move, moves.Roll) else ()
        return played, log.RollAdvanced(move, contest.open_roll, played.typed_dice, owners)
    closed = contest if contest.closed else None
    deed = log.MovePlayed(events, played.typed_dice, closed, recovery=bool(played.recovery))
    played = consequences.with_abilities_used(table.campaign, played, events)
    return replace(played, outcome=deed.outcome), deed


def _recorded(
    table: Table, seat: Seat, played: TableContest, deed: log.Deed, seq: int
) -> tuple[Table, log.Entry]:
    entry = _entry(seat, played, deed)
    if played.contest.open_roll is None:
        played = replace(played, secret_roll=False, typed_dice=False)
    return table.with_contest(replace(played, moved_at=seq)), entry


def _entry(seat: Seat, played: TableContest, deed: log.Deed) -> log.Entry:
    names = {entrant.id: entrant.name for entrant in played.entrants}
    return log.Entry(
        seat.name,
        deed,
        played.number,
        names={} if isinstance(deed, log.RollAdvanced) else names,
        concealed=played.concealed,
        secret=played.secret,
        secret_roll=played.secret_roll and not isinstance(deed, log.Assigned),
    )


def _owners_of_the_dice(table: Table, played: TableContest) -> tuple[str, ...]:
    efforts = played.contest.open_roll.efforts if played.contest.open_roll else ()
    return tuple(played.seat_of(effort.name) or table.narrator.id for effort in efforts)


def _without_a_restated_action(contest: Contest, move: moves.Move) -> Contest:
    """Before the dice, an action without an opponent may be declared again with other details."""
    pending = contest.open_roll
    if not pending or pending.result or not isinstance(move, moves.Assist | moves.UnrelatedAction):
        return contest
    restated = type(pending.action) is type(move) and pending.action.name == move.name
    return play(contest, moves.Retract()).contest if restated else contest


def _closed_if_over(result: Played) -> Played:
    """Close a finished contest, unless its kind still allows a move such as a parting shot."""
    contest = result.contest
    if contest.finished and not contest.closed and contest.kind.closes_itself:
        return result.then(play(contest, moves.Close()))
    return result


def _is_follower(contest: Contest, name: str) -> bool:
    return contest.standing(name).contestant.follower_of is not None


def _check_size(contest: Contest) -> None:
    if len(contest.standings) > limits.TABLE_CONTESTANTS:
        raise OverLimit(Reason.TOO_MANY_CONTESTANTS, limit=limits.TABLE_CONTESTANTS)
