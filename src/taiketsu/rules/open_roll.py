"""A roll from its declaration to its settling: approaches, dice, hero points and shifts."""

from collections.abc import Callable

from msgspec.structs import replace

from taiketsu.refusals import Illegal, Reason, Unreadable
from taiketsu.rules import legality, moves, tables
from taiketsu.rules.contest import Contest, OpenRoll
from taiketsu.rules.effects import take_effect
from taiketsu.rules.efforts import efforts_in
from taiketsu.rules.events import Played, Rolled
from taiketsu.rules.opposed import Ground, OpposedRoll, can_be_raised, oppose
from taiketsu.rules.scoring import Blow, blow_from
from taiketsu.rules.terms import Degree, Kind, Side

Die = Callable[[], int]


def declare(contest: Contest, action: moves.Action) -> Contest:
    return replace(contest, open_roll=OpenRoll(action, efforts_in(contest, action)))


def take_step(contest: Contest, step: moves.RollStep, die: Die | None) -> Played:
    pending = contest.open_roll
    if pending is None:
        raise Illegal(Reason.NO_OPEN_ROLL)
    roll = pending.result
    if isinstance(step, moves.Choose | moves.Retract | moves.Roll):
        if roll is not None:
            raise Illegal(Reason.DICE_HAVE_FALLEN)
        return Played(_before_the_dice(contest, pending, step, die))
    if roll is None:
        raise Illegal(Reason.DICE_NEEDED)

    match step:
        case moves.Spend():
            return Played(_spend(contest, pending, roll, step.name))
        case moves.Shift():
            pending = _shift(contest, pending, step)
        case moves.AwardTie():
            pending = replace(pending, result=_awarded(contest, pending, roll))
        case moves.Settle():
            rolled = Rolled(pending.action, roll, pending.spent, pending.shifts)
            contest = replace(contest, open_roll=None)
            return Played(contest, (rolled,)).then(take_effect(contest, rolled))
    return Played(replace(contest, open_roll=pending))


def shiftable_blow(contest: Contest) -> Blow | None:
    """The blow that the open roll would land, if it is one that followers could share."""
    pending = contest.open_roll
    if contest.framing.kind is not Kind.EXTENDED or not pending or not pending.result:
        return None
    blow = blow_from(contest, pending.action, pending.result)
    return blow if blow and blow.rp > 0 else None


def _before_the_dice(
    contest: Contest,
    pending: OpenRoll,
    step: moves.Choose | moves.Retract | moves.Roll,
    die: Die | None,
) -> Contest:
    if isinstance(step, moves.Retract):
        return replace(contest, open_roll=None)
    if isinstance(step, moves.Choose):
        action = pending.action
        if step.name == action.name:
            action = replace(action, approach=step.approach)
        elif isinstance(action, moves.Duel) and step.name == action.against:
            action = replace(action, answer=step.approach)
        else:
            raise Illegal(Reason.NOT_ROLLING, name=contest.standing(step.name).name)
        legality.check(contest, action)
        return declare(contest, action)

    dice = step.dice or ((die(), die()) if die else None)
    if dice is None:
        raise Illegal(Reason.DICE_NEEDED)
    for face in dice:
        if face not in tables.DIE:
            raise Unreadable(Reason.BAD_DIE, text=str(face))
    result = oppose(pending.efforts, dice, contest.rules)
    return replace(contest, open_roll=replace(pending, result=result))


def _spend(contest: Contest, pending: OpenRoll, roll: OpposedRoll, name: str) -> Contest:
    spender = _roller_for(contest, pending, name)
    points = [throw.hero_points for throw in roll.throws]
    payer = legality.payer_for(contest, name)
    if not can_be_raised(roll, spender):
        raise Illegal(Reason.NOTHING_TO_RAISE, name=pending.efforts[spender].name)
    limit = contest.rules.hero_points_per_exchange
    if limit is not None and points[spender] >= limit:
        raise Illegal(Reason.HERO_POINT_LIMIT, name=name, limit=limit)

    points[spender] += 1
    dice = roll.throws[0].die, roll.throws[1].die
    result = oppose(pending.efforts, dice, contest.rules, (points[0], points[1]))
    # Shifts answered the old result, so they are decided afresh.
    pending = replace(pending, result=result, spent=(*pending.spent, name), shifts=())
    contest = contest.with_standing(payer, hero_points=contest.standings[payer].hero_points - 1)
    return replace(contest, open_roll=pending)


def _roller_for(contest: Contest, pending: OpenRoll, name: str) -> int:
    """Which throw a point from this character raises: their own, or their follower's."""
    contest.standing(name)
    for index, effort in enumerate(pending.efforts):
        roller = contest.standings.get(effort.name)
        if roller and name in (roller.name, roller.contestant.follower_of):
            return index
    raise Illegal(Reason.NOT_ROLLING, name=name)


def _shift(contest: Contest, pending: OpenRoll, shift: moves.Shift) -> OpenRoll:
    follower = contest.standing(shift.to)
    blow = shiftable_blow(contest)
    if contest.framing.kind is not Kind.EXTENDED:
        raise Illegal(Reason.EXTENDED_ONLY)
    if blow is None:
        raise Illegal(Reason.NOTHING_TO_SHIFT)
    if follower.fall:
        raise Illegal(Reason.KNOCKED_OUT, name=shift.to)
    if follower not in contest.secondaries(blow.name):
        raise Illegal(Reason.NOT_THEIR_SECONDARY, name=shift.to, master=blow.name)
    others = tuple(other for other in pending.shifts if other.to != shift.to)
    most = blow.total - sum(other.rp for other in others)
    if not 0 <= shift.rp <= most:
        raise Illegal(Reason.SHIFT_TOO_LARGE, name=blow.name, limit=most)
    return replace(pending, shifts=(*others, shift) if shift.rp else others)


def _awarded(contest: Contest, pending: OpenRoll, roll: OpposedRoll) -> OpposedRoll:
    actor_is_hero = contest.standings[pending.action.name].side is Side.HEROES
    if roll.winner is not None or not (actor_is_hero or isinstance(pending.action, moves.Duel)):
        raise Illegal(Reason.NOT_A_TIE)
    return OpposedRoll(roll.throws, 0 if actor_is_hero else 1, Degree.MARGINAL, Ground.NARRATOR)
