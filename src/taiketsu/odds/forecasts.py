"""The odds of a contest from where it stands: exact where they can be, else played out."""

from collections.abc import Callable

from taiketsu import limits
from taiketsu.odds import exact
from taiketsu.odds.prospects import Forecast
from taiketsu.refusals import OverLimit, Reason
from taiketsu.rules import moves
from taiketsu.rules.contest import Contest
from taiketsu.rules.engine import play
from taiketsu.rules.pairings import pairing_of
from taiketsu.rules.plain_play import plain_move
from taiketsu.rules.terms import Kind, Role

DEFAULT_MARGIN = 0.005


def forecast(
    contest: Contest,
    *,
    seed: int | None = None,
    margin: float = DEFAULT_MARGIN,
    progress: Callable[[int, int], object] | None = None,
) -> Forecast:
    """How plain play would end this contest. `progress` hears the play-outs done, and in all.

    Dice that have fallen stand as they are; an action that still waits for them is left out.
    """
    if not margin >= limits.LEAST_MARGIN:
        raise OverLimit(Reason.MARGIN_TOO_SMALL, limit=f"{limits.LEAST_MARGIN * 100:g}")
    if contest.open_roll and contest.open_roll.result is None:
        contest, _ = play(contest, moves.Retract())
    while contest.open_roll or not contest.finished:
        if contest.framing.kind is Kind.SIMPLE and not contest.open_roll:
            return exact.simple(contest)
        if contest.framing.kind is Kind.GROUP_SIMPLE and not contest.open_roll:
            return exact.group_simple(contest)
        move = plain_move(contest)
        if isinstance(move, moves.Exchange) and _is_one_on_one(contest, move):
            return exact.one_on_one(contest, pairing_of(contest, move.name, move.against))
        if isinstance(move, moves.Action):
            from taiketsu.odds.sampling import sample  # Only play-outs pay for NumPy's import.

            return sample(contest, seed, margin, progress)
        contest, _ = play(contest, move)
    return exact.certain(contest)


def _is_one_on_one(contest: Contest, exchange: moves.Exchange) -> bool:
    left = [s for s in contest.standings.values() if s.still_in]
    two = sum(s.contestant.role is Role.CONTESTANT for s in left) == 2
    return two and not any(map(contest.secondaries, (exchange.name, exchange.against)))
