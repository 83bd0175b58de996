"""State and move in, new state and events out."""

from msgspec.structs import replace

from taiketsu.refusals import Illegal, Reason
from taiketsu.rules import legality, moves, tables
from taiketsu.rules.abilities import check_rating
from taiketsu.rules.contest import Contest, Pairing, Round, Standing, Verdict
from taiketsu.rules.effects import augment
from taiketsu.rules.efforts import effort
from taiketsu.rules.events import Closed, Moved, Played, RoundEnded
from taiketsu.rules.framing import Contestant, Framing, check_entry, check_room, first_pairings
from taiketsu.rules.open_roll import Die, declare, take_step
from taiketsu.rules.outcomes import outcome
from taiketsu.rules.pairings import open_pairing, pairing_of, suspend
from taiketsu.rules.ratings import fifth
from taiketsu.rules.terms import Degree


def start(framing: Framing) -> Contest:
    """The contest before its first move. Raises a `Refusal` if it cannot be played."""
    check_rating(framing.base)
    check_rating(framing.augment_base)
    present: dict[str, Contestant] = {}
    for contestant in framing.contestants:
        check_room(contestant.name, present)
        present[contestant.name] = contestant
    for contestant in framing.contestants:
        check_entry(contestant, present)
    contest = Contest(framing, {name: Standing(c, c.hero_points) for name, c in present.items()})
    for name, against in first_pairings(framing):
        legality.check_pairable(contest, name, against)
        contest = open_pairing(contest, name, against)
    return contest


def play(contest: Contest, move: moves.Move, die: Die | None = None) -> Played:
    """Make one move, or raise a `Refusal`. `die` rolls a d20 when a `Roll` brings no dice."""
    if contest.closed:
        raise Illegal(Reason.CLOSED)
    if isinstance(move, moves.RollStep):
        return take_step(contest, move, die)
    if contest.open_roll:
        raise Illegal(Reason.ROLL_IS_OPEN)
    legality.check(contest, move)
    if isinstance(move, moves.Augment) and contest.rules.quick_augments:
        bonus = fifth(effort(contest, move.name, move.approach).value)
        return Played(contest, (Moved(move),)).then(augment(contest, move, bonus))
    if isinstance(move, moves.Action):
        return Played(declare(contest, move))
    return Played(contest, (Moved(move),)).then(_without_dice(contest, move))


def _without_dice(contest: Contest, move: moves.Direct) -> Played:
    match move:
        case moves.Engage():
            return Played(open_pairing(contest, move.name, move.against))
        case moves.Separate():
            names = pairing_of(contest, move.name, move.against).names
            contest = replace(contest.noting(separated=(names,), acted=names), begun=True)
            return suspend(contest, *names, leavers=names)
        case moves.Join(newcomer):
            standing = Standing(newcomer, newcomer.hero_points)
            return Played(
                replace(contest, standings={**contest.standings, newcomer.name: standing})
            )
        case moves.Boost():
            return Played(replace(_paid(contest, move.payers), boosts=contest.boosts + 1))
        case moves.Succeed():
            return Played(_succeed(contest, move))
        case moves.EndRound():
            ended = RoundEnded(contest.round.number, round_scores(contest))
            return Played(replace(contest, round=Round(ended.number + 1)), (ended,))
        case moves.Close():
            result = outcome(contest)
            assert result, "legality closes only a finished contest"
            return Played(replace(contest, closed=True), (Closed(result),))


def round_scores(contest: Contest) -> tuple[Pairing, ...]:
    """The pairings worth reading out: the open ones, and those that rolled this round."""
    return tuple(p for p in contest.pairings if p.open or contest.had_exchange(p))


def _succeed(contest: Contest, move: moves.Succeed) -> Contest:
    degree = tables.AUTOMATIC_SUCCESS
    if move.hero_point:
        contest = _paid(contest, (legality.payer_for(contest, move.name),))
        degree = Degree.COMPLETE
    loser = next(iter(contest.opponents(move.name)), None)
    return replace(contest, verdicts=(Verdict(degree, move.name, loser),), begun=True)


def _paid(contest: Contest, payers: tuple[str, ...]) -> Contest:
    for payer in payers:
        contest = contest.with_standing(payer, hero_points=contest.standings[payer].hero_points - 1)
    return contest
