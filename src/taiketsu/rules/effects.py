"""What a settled roll does, action by action."""

from msgspec.structs import replace

from taiketsu.rules import moves, tables
from taiketsu.rules.contest import Contest, Verdict
from taiketsu.rules.events import Augmented, Played, Rallied, Returned, Rolled, Term
from taiketsu.rules.opposed import OpposedRoll
from taiketsu.rules.pairings import open_pairing, pairing_of, suspend
from taiketsu.rules.scoring import Blow, blow_from, fell_follower, land, record
from taiketsu.rules.terms import Aim, Kind


def take_effect(contest: Contest, rolled: Rolled) -> Played:
    action, roll = rolled.action, rolled.roll
    won = roll.winner == 0
    if isinstance(action, moves.Rally):
        contest = contest.noting(tried_to_rally=(action.name,))
        return Played(contest.with_standing(action.name, rallied=won), (Rallied(action.name, won),))
    if isinstance(action, moves.Augment):
        return augment(contest, action, _augment_bonus(roll))

    contest = replace(contest.noting(acted=(action.name,)), begun=True)
    match action:
        case moves.Exchange():
            return _exchange(contest, action, rolled)
        case moves.Assist():
            attempts = contest.standings[action.ally].assists + 1
            return _land(contest.with_standing(action.ally, assists=attempts), rolled)
        case moves.RemoveFollower() if won:
            return fell_follower(contest, action.against, ((Term.DEGREE, tables.RP[roll.degree]),))
        case moves.PartingShot():
            return _parting_shot(contest, action.against, roll)
    return Played(contest)


def augment(contest: Contest, action: moves.Augment, bonus: int) -> Played:
    if contest.begun:
        contest = contest.noting(acted=(action.name,))
    contest = contest.with_standing(action.ally, augment=bonus)
    return Played(contest, (Augmented(action.ally, bonus),))


def _augment_bonus(roll: OpposedRoll) -> int:
    if roll.winner is None:
        return 0
    return (tables.AUGMENT_VICTORY, tables.AUGMENT_DEFEAT)[roll.winner][roll.degree]


def _land(contest: Contest, rolled: Rolled) -> Played:
    blow = blow_from(contest, rolled.action, rolled.roll)
    return land(contest, blow, rolled.shifts) if blow else Played(contest)


def _exchange(contest: Contest, exchange: moves.Exchange, rolled: Rolled) -> Played:
    names, roll = (exchange.name, exchange.against), rolled.roll
    pairing = pairing_of(contest, *names)
    contest = contest.noting(exchanges=(pairing.names,), acted=(exchange.against,))
    kind = contest.framing.kind
    if kind is not Kind.EXTENDED:
        verdict = Verdict(roll.degree)
        if roll.winner is not None:
            verdict = Verdict(roll.degree, names[roll.winner], names[1 - roll.winner])
        contest = replace(contest, verdicts=(*contest.verdicts, verdict))
        return Played(contest) if kind is Kind.SIMPLE else _land(contest, rolled)
    approaches = exchange.approach, exchange.answer
    if roll.winner is not None and approaches[roll.winner].aim is Aim.DISENGAGE:
        return suspend(contest, *names, leavers=(names[roll.winner],))
    return _land(contest, rolled)


def _parting_shot(contest: Contest, name: str, roll: OpposedRoll) -> Played:
    fallen = contest.standings[name]
    assert fallen.fall and fallen.fall.by, "legality allows a shot only at one who fell to a foe"
    victor = fallen.fall.by
    contest = contest.with_standing(name, fall=replace(fallen.fall, shot_at=True))
    if roll.winner is None:
        return Played(contest)

    pairing = pairing_of(contest, name, victor)
    change = tables.RP[roll.degree] * (1 if roll.winner == 0 else -1)
    blow = Blow(name, pairing, max(change, -pairing.taken_by(name)), ((Term.PARTING_SHOT, change),))
    played = record(contest, blow)
    if blow.total >= fallen.contestant.limit:
        return played
    contest = played.contest.with_standing(name, fall=None).noting(acted=(name,))
    if contest.standings[victor].still_in:
        contest = open_pairing(contest, name, victor)
    return played.then(Played(contest, (Returned(name),)))
