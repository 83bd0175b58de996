"""Plain play: the policy that finishes a contest, and that forecasts assume."""

from collections import Counter

from taiketsu.refusals import Illegal, Reason, at
from taiketsu.rules import moves
from taiketsu.rules.contest import Contest, Pairing, Standing
from taiketsu.rules.efforts import effort, efforts_in
from taiketsu.rules.engine import play
from taiketsu.rules.events import Event, Played
from taiketsu.rules.legality import can_start_actions
from taiketsu.rules.open_roll import Die, shiftable_blow
from taiketsu.rules.terms import Adversity, Kind, Role, Side


def finish(contest: Contest, die: Die) -> Played:
    """Play on plainly to the end. Raises a `Refusal` if the contest can never end."""
    events: list[Event] = []
    while contest.open_roll or not contest.finished:
        with at(round=contest.round.number):
            contest, happened = play(contest, plain_move(contest), die)
        events += happened
    return Played(contest, tuple(events))


def plain_move(contest: Contest) -> moves.Move:
    """The next move of plain play: the free engage, the pairings roll, the round ends."""
    if contest.open_roll:
        if contest.open_roll.result is None:
            return moves.Roll()
        return _saving_shift(contest) or moves.Settle()
    if contest.framing.kind is Kind.AUTOMATIC:
        heroes = contest.members(Side.HEROES)
        return moves.Succeed(next(s.name for s in heroes if s.contestant.role is Role.CONTESTANT))
    extended = contest.framing.kind is Kind.EXTENDED
    if extended and (engage := _engagement(contest)):
        return engage
    if not contest.round.acted and extended and _is_deadlocked(contest):
        return _way_out(contest)
    rolled = {*contest.round.exchanges, *contest.round.separated}
    for pairing in contest.pairings:
        if pairing.names not in rolled and (exchange := plain_exchange(contest, pairing)):
            return exchange
    return moves.EndRound() if extended else _way_out(contest)


def plain_exchange(contest: Contest, pairing: Pairing) -> moves.Exchange | None:
    """The pairing's exchange, started by whoever can, the hero first."""
    if pairing.open:
        for name in pairing.names:
            if can_start_actions(contest.standings[name]):
                return moves.Exchange(name, pairing.opponent_of(name))
    return None


def _engagement(contest: Contest) -> moves.Engage | None:
    """The first free contestant takes on the opponent who has the fewest open pairings."""
    load = Counter(name for pairing in contest.pairings if pairing.open for name in pairing.names)
    busy = {*load, *contest.round.acted, *contest.round.lost_opponent}
    left = [
        s for s in contest.standings.values() if s.still_in and s.contestant.role is Role.CONTESTANT
    ]
    for standing in left:
        if standing.name not in busy and can_start_actions(standing):
            foes = [foe.name for foe in left if foe.side is not standing.side]
            return moves.Engage(standing.name, min(foes, key=load.__getitem__))
    return None


def _saving_shift(contest: Contest) -> moves.Shift | None:
    """The least RP that keep the master in, to their first secondary who is still in."""
    blow = shiftable_blow(contest)
    if blow is None or (contest.open_roll and contest.open_roll.shifts):
        return None
    excess = blow.total - contest.standings[blow.name].contestant.limit + 1
    secondaries = contest.secondaries(blow.name) if excess > 0 else []
    return moves.Shift(secondaries[0].name, excess) if secondaries else None


def _way_out(contest: Contest) -> moves.Rally | moves.EndRound:
    """When no exchange could settle anything, the injured try to rally, round after round."""
    injured = [s.name for s in contest.standings.values() if could_rally(contest, s)]
    for name in injured:
        if name not in contest.round.tried_to_rally:
            return moves.Rally(name)
    if injured and contest.framing.kind is Kind.EXTENDED:
        return moves.EndRound()
    raise Illegal(Reason.NEVER_ENDS)


def could_rally(contest: Contest, standing: Standing) -> bool:
    return (
        standing.still_in
        and standing.contestant.role is Role.CONTESTANT
        and not can_start_actions(standing)
        and Adversity.DAZED not in standing.contestant.ability.adversity
        and effort(contest, standing.name).value > 0
    )


def _is_deadlocked(contest: Contest) -> bool:
    """Whether a fresh round could score nothing, so that every later round would be the same."""
    for pairing in contest.pairings:
        if exchange := plain_exchange(contest, pairing):
            if any(effort.value > 0 for effort in efforts_in(contest, exchange)):
                return False
            contest = contest.noting(exchanges=(pairing.names,))
    return True
