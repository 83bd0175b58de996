"""Which moves are open now. The engine itself is asked, so the list cannot disagree with it."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from taiketsu.refusals import Refusal
from taiketsu.rules import moves, tables
from taiketsu.rules.contest import Contest, OpenRoll, Standing
from taiketsu.rules.engine import play
from taiketsu.rules.legality import boost_cost
from taiketsu.rules.open_roll import shiftable_blow
from taiketsu.rules.terms import Aim, Side, Tactic


def legal_moves(contest: Contest) -> list[moves.Move]:
    """Every move that `play` would accept, each in its plain form.

    What the table makes up is left out: newcomers, other abilities, modifiers, resistances
    and other ways to share a boost's cost.
    """
    return [move for move in candidates(contest) if why_not(contest, move) is None]


def why_not(contest: Contest, move: moves.Move) -> Refusal | None:
    """The refusal that this move would meet, or None if it is legal."""
    try:
        play(contest, move, die=lambda: tables.DIE[0])
    except Refusal as refusal:
        return refusal.with_traceback(None)  # Its frames would be garbage in a cycle.
    return None


def moves_of(contest: Contest, standing: Standing) -> Iterator[moves.Action | moves.Direct]:
    """What one contestant might try between rolls, legal or not."""
    name = standing.name
    for foe in contest.members(standing.side.other):
        pairing = contest.pairing(name, foe.name)
        if pairing and pairing.open:
            yield moves.Exchange(name, foe.name)
            yield moves.Separate(name, foe.name)
        elif foe.fall:
            yield moves.PartingShot(name, foe.name)
        else:
            yield moves.Engage(name, foe.name)
        if foe.contestant.follower_of:
            yield moves.RemoveFollower(name, foe.name)
    for ally in contest.members(standing.side):
        for against in contest.opponents(ally.name):
            yield moves.Assist(name, ally.name, against)
        yield moves.Augment(name, ally.name)
    yield moves.UnrelatedAction(name)
    yield moves.Rally(name)
    yield moves.Succeed(name)
    yield moves.Succeed(name, hero_point=True)


def candidates(contest: Contest) -> Iterator[moves.Move]:
    """What might be tried now, legal or not."""
    if contest.open_roll:
        yield from _steps(contest, contest.open_roll)
        return
    for standing in contest.standings.values():
        yield from moves_of(contest, standing)
    yield from _boosts(contest)
    yield moves.EndRound()
    yield moves.Close()


def _boosts(contest: Contest) -> Iterator[moves.Boost]:
    """For each hero with a point, the boost that they pay as much of as they can."""
    cost = boost_cost(contest)
    heroes = [hero for hero in contest.members(Side.HEROES) if hero.hero_points]
    for first in heroes:
        in_turn = [first, *(hero for hero in heroes if hero is not first)]
        points = [hero.name for hero in in_turn for _ in range(min(hero.hero_points, cost))]
        yield moves.Boost(tuple(points[:cost]))


def _steps(contest: Contest, pending: OpenRoll) -> Iterator[moves.RollStep]:
    action = pending.action
    if pending.result is None:
        if isinstance(action, moves.Exchange):
            for name, now in ((action.name, action.approach), (action.against, action.answer)):
                for tactic, aim in product(Tactic, Aim):
                    if (tactic, aim) != (now.tactic, now.aim):
                        yield moves.Choose(name, replace(now, tactic=tactic, aim=aim))
        yield moves.Roll()
        yield moves.Retract()
        return
    for effort in pending.efforts:
        if effort.name:
            yield moves.Spend(effort.name)
    if blow := shiftable_blow(contest):
        for follower in contest.secondaries(blow.name):
            now_shifted = sum(shift.rp for shift in pending.shifts if shift.to == follower.name)
            for rp in range(blow.total + 1):
                if rp != now_shifted:
                    yield moves.Shift(follower.name, rp)
    yield moves.AwardTie()
    yield moves.Settle()
