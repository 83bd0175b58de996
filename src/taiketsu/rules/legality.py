"""Who may do what now. Each check returns quietly or raises the rule that forbids the move."""

from taiketsu import limits
from taiketsu.refusals import Ambiguous, Illegal, OverLimit, Reason
from taiketsu.rules import moves, tables
from taiketsu.rules.abilities import check_ability, check_modifiers, check_rating
from taiketsu.rules.contest import Contest, Pairing, Standing
from taiketsu.rules.framing import check_entry, check_room
from taiketsu.rules.moves import PLAINLY, Approach
from taiketsu.rules.terms import Adversity, Aim, Kind, Role, Side, Tactic


def check(contest: Contest, move: moves.Action | moves.Direct) -> None:
    """Refuse a move that would not be legal between rolls."""
    _check_timing(contest, move)
    match move:
        case moves.Exchange():
            _check_exchange(contest, move)
        case moves.Assist():
            _check_assist(contest, move)
        case moves.Augment():
            _check_augment(contest, move)
        case moves.UnrelatedAction():
            _check_free(contest, _character(contest, move.name), move.approach)
        case moves.Rally():
            _check_rally(contest, move)
        case moves.RemoveFollower():
            _check_removal(contest, move)
        case moves.PartingShot():
            _check_parting_shot(contest, move)
        case moves.Engage():
            _check_engage(contest, move)
        case moves.Separate():
            _due_pairing(contest, move.name, move.against)
        case moves.Join():
            check_room(move.contestant.name, contest.standings)
            check_entry(move.contestant, {n: s.contestant for n, s in contest.standings.items()})
        case moves.Boost():
            _check_boost(contest, move)
        case moves.Succeed():
            _check_success(contest, move)
        case moves.EndRound() if contest.round.number >= limits.ROUNDS:
            raise OverLimit(Reason.TOO_MANY_ROUNDS, limit=limits.ROUNDS)
    if isinstance(move, moves.Action):
        _check_approaches(contest, move)


def check_pairable(contest: Contest, name: str, against: str) -> None:
    """Refuse two who cannot have a new open pairing, whoever opens it."""
    for standing in _opposed(contest, name, against):
        _check_contestant(standing)
    pairing = contest.pairing(name, against)
    if pairing and pairing.open:
        raise Illegal(Reason.ALREADY_PAIRED, name=name, other=against)
    if pairing is None and len(contest.pairings) >= limits.PAIRINGS:
        raise OverLimit(Reason.TOO_MANY_PAIRINGS, limit=limits.PAIRINGS)


def can_start_actions(standing: Standing) -> bool:
    return _hindrance(standing, PLAINLY) is None


def boost_cost(contest: Contest) -> int:
    heroes = [s.contestant for s in contest.members(Side.HEROES)]
    count = sum(hero.character and hero.follower_of is None for hero in heroes)
    return max(-(-count // tables.HEROES_PER_BOOST_POINT), 1)


def payer_for(contest: Contest, name: str) -> str:
    """Whose hero point goes on this character's roll: their own first, then their master's."""
    for payer in (name, contest.standing(name).contestant.follower_of):
        if payer and contest.standings[payer].hero_points:
            return payer
    raise Illegal(Reason.NO_HERO_POINTS, name=name)


def assisted_pairing(contest: Contest, assist: moves.Assist) -> Pairing:
    if assist.against is not None:
        return _open_pairing(contest, assist.ally, assist.against)
    opponents = contest.opponents(assist.ally)
    if len(opponents) != 1:
        raise Ambiguous(Reason.WHICH_PAIRING, name=assist.ally, count=len(opponents))
    return _open_pairing(contest, assist.ally, opponents[0])


_EXTENDED_ONLY = (
    moves.Assist
    | moves.UnrelatedAction
    | moves.RemoveFollower
    | moves.PartingShot
    | moves.Engage
    | moves.Separate
    | moves.Join
)


def _check_timing(contest: Contest, move: moves.Action | moves.Direct) -> None:
    kind = contest.framing.kind
    if isinstance(move, moves.Close):
        if not contest.finished:
            raise Illegal(Reason.NOT_FINISHED)
        return
    if kind is Kind.AUTOMATIC and not isinstance(move, moves.Succeed):
        raise Illegal(Reason.NO_DICE_IN_AUTOMATIC)
    if kind is not Kind.EXTENDED and isinstance(move, moves.EndRound):
        raise Illegal(Reason.ONE_ROUND)
    if kind is not Kind.EXTENDED and isinstance(move, _EXTENDED_ONLY):
        raise Illegal(Reason.EXTENDED_ONLY)
    if contest.finished and not isinstance(move, moves.PartingShot):
        # The round of the last knock-out may still end, since a parting shot needs the next.
        leads_to_a_shot = isinstance(move, moves.EndRound) and contest.round.lost_opponent
        if not leads_to_a_shot:
            raise Illegal(Reason.FINISHED)


def _check_approaches(contest: Contest, action: moves.Action) -> None:
    approaches = [(action.name, action.approach)]
    if isinstance(action, moves.Duel):
        approaches.append((action.against, action.answer))
    for name, approach in approaches:
        check_modifiers(approach.modifiers)
        if approach.using:
            check_ability(name, approach.using)
        if approach.tactic is not Tactic.NORMAL or approach.aim is not Aim.PRIZE:
            if contest.framing.kind is not Kind.EXTENDED:
                raise Illegal(Reason.EXTENDED_ONLY)
            if not isinstance(action, moves.Exchange):
                raise Illegal(Reason.TACTICS_IN_EXCHANGES)
    if isinstance(action, moves.Assist | moves.UnrelatedAction) and isinstance(
        action.resistance, int
    ):
        check_rating(action.resistance)


def _check_exchange(contest: Contest, exchange: moves.Exchange) -> None:
    _due_pairing(contest, exchange.name, exchange.against)
    _check_can_start(contest.standings[exchange.name], exchange.approach)
    if exchange.approach.aim is exchange.answer.aim is Aim.DISENGAGE:
        raise Illegal(Reason.BOTH_WANT_OUT)


def _check_engage(contest: Contest, move: moves.Engage) -> None:
    check_pairable(contest, move.name, move.against)
    _check_still_in(contest.standings[move.against])
    _check_can_start(_not_out(contest.standings[move.name]), PLAINLY)
    if move.name in contest.round.lost_opponent:
        raise Illegal(Reason.OPPONENT_JUST_FELL, name=move.name)
    if move.name in contest.round.acted:
        raise Illegal(Reason.ALREADY_ACTED, name=move.name)


def _check_assist(contest: Contest, assist: moves.Assist) -> None:
    helper = _character(contest, assist.name)
    if assist.name == assist.ally:
        raise Illegal(Reason.ASSIST_SELF, name=assist.name)
    if contest.opponents(assist.name):
        raise Illegal(Reason.ASSIST_WHILE_PAIRED, name=assist.name)
    _check_free(contest, helper, assist.approach)
    _check_ally(helper, contest.standing(assist.ally))
    assisted_pairing(contest, assist)


def _check_augment(contest: Contest, augment: moves.Augment) -> None:
    helper, ally = _character(contest, augment.name), contest.standing(augment.ally)
    _check_ally(helper, ally)
    if ally.augment is not None:
        raise Illegal(Reason.ALREADY_AUGMENTED, name=ally.name)
    _check_can_start(_not_out(helper), augment.approach)
    if contest.begun:
        if not (contest.rules.augment_in_contest or augment.leave):
            raise Illegal(Reason.AUGMENT_TOO_LATE)
        _check_free(contest, helper, augment.approach)


def _check_rally(contest: Contest, rally: moves.Rally) -> None:
    standing = _not_out(contest.standing(rally.name))
    ability = rally.approach.using or standing.contestant.ability
    if standing.rallied or Adversity.INJURED not in ability.adversity:
        raise Illegal(Reason.NO_NEED_TO_RALLY, name=rally.name)
    if rally.name in contest.round.tried_to_rally:
        raise Illegal(Reason.ALREADY_TRIED, name=rally.name)


def _check_removal(contest: Contest, move: moves.RemoveFollower) -> None:
    attacker, follower = _opposed(contest, move.name, move.against)
    _check_contestant(attacker)
    _check_free(contest, attacker, move.approach)
    if follower.contestant.follower_of is None:
        raise Illegal(Reason.NOT_A_FOLLOWER, name=follower.name)
    _check_still_in(follower)


def _check_parting_shot(contest: Contest, move: moves.PartingShot) -> None:
    attacker, fallen = _opposed(contest, move.name, move.against)
    fall = fallen.fall
    if not fall or not fall.by or fall.shot_at or fall.round != contest.round.number - 1:
        raise Illegal(Reason.NO_PARTING_SHOT, name=fallen.name)
    _check_contestant(attacker)
    _check_free(contest, attacker, move.approach)


def _check_boost(contest: Contest, boost: moves.Boost) -> None:
    if contest.framing.kind is not Kind.GROUP_SIMPLE:
        raise Illegal(Reason.GROUP_SIMPLE_ONLY)
    if contest.begun:
        raise Illegal(Reason.BOOST_TOO_LATE)
    if contest.boosts >= tables.MOST_BOOSTS:
        raise Illegal(Reason.BOOST_LIMIT, limit=tables.MOST_BOOSTS)
    payers = [contest.standing(name) for name in boost.payers]
    if len(payers) != boost_cost(contest) or any(s.side is not Side.HEROES for s in payers):
        raise Illegal(Reason.BOOST_COST, cost=boost_cost(contest))
    for payer in payers:
        if payer.hero_points < boost.payers.count(payer.name):
            raise Illegal(Reason.NO_HERO_POINTS, name=payer.name)


def _check_success(contest: Contest, move: moves.Succeed) -> None:
    hero = contest.standing(move.name)
    if contest.framing.kind is not Kind.AUTOMATIC or hero.side is not Side.HEROES:
        raise Illegal(Reason.AUTOMATIC_ONLY)
    _check_contestant(hero)
    if move.hero_point:
        payer_for(contest, move.name)


def _check_free(contest: Contest, standing: Standing, approach: Approach) -> None:
    """An unrelated action is for someone unengaged who has not acted this round."""
    name = _not_out(standing).name
    if standing.contestant.role is Role.SECONDARY:
        raise Illegal(Reason.SECONDARY_DOES_NOT_ROLL, name=name)
    if contest.opponents(name):
        raise Illegal(Reason.ACT_WHILE_PAIRED, name=name)
    if name in contest.round.acted:
        raise Illegal(Reason.ALREADY_ACTED, name=name)
    _check_can_start(standing, approach)


def _hindrance(standing: Standing, approach: Approach) -> Reason | None:
    adversity = (approach.using or standing.contestant.ability).adversity
    if Adversity.DAZED in adversity:
        return Reason.DAZED
    return Reason.MUST_RALLY if Adversity.INJURED in adversity and not standing.rallied else None


def _check_can_start(standing: Standing, approach: Approach) -> None:
    if reason := _hindrance(standing, approach):
        raise Illegal(reason, name=standing.name)


def _open_pairing(contest: Contest, name: str, against: str) -> Pairing:
    for standing in _opposed(contest, name, against):
        _check_contestant(_not_out(standing))
    pairing = contest.pairing(name, against)
    if not pairing or not pairing.open:
        raise Illegal(Reason.NOT_PAIRED, name=name, other=against)
    return pairing


def _due_pairing(contest: Contest, name: str, against: str) -> None:
    if contest.had_exchange(_open_pairing(contest, name, against)):
        raise Illegal(Reason.ALREADY_EXCHANGED, name=name, other=against)


def _opposed(contest: Contest, name: str, against: str) -> tuple[Standing, Standing]:
    one, other = contest.standing(name), contest.standing(against)
    if one.side is other.side:
        raise Illegal(Reason.SAME_SIDE, name=name, other=against)
    return one, other


def _character(contest: Contest, name: str) -> Standing:
    standing = contest.standing(name)
    if not standing.contestant.character:
        raise Illegal(Reason.NOT_A_CHARACTER, name=name)
    return standing


def _check_ally(helper: Standing, ally: Standing) -> None:
    if helper.side is not ally.side:
        raise Illegal(Reason.NOT_AN_ALLY, name=helper.name, other=ally.name)
    _not_out(ally)


def _check_contestant(standing: Standing) -> None:
    if standing.contestant.role is not Role.CONTESTANT:
        raise Illegal(Reason.NOT_A_CONTESTANT, name=standing.name, role=standing.contestant.role)


def _not_out(standing: Standing) -> Standing:
    if standing.fall:
        raise Illegal(Reason.KNOCKED_OUT, name=standing.name)
    return standing


def _check_still_in(standing: Standing) -> None:
    if _not_out(standing).withdrawn:
        raise Illegal(Reason.WITHDRAWN, name=standing.name)
