"""The odds of an extended contest from where it stands: exact between two, else played out."""

from taiketsu.core import moves
from taiketsu.core.contest import Contest
from taiketsu.core.engine import play
from taiketsu.core.forecasts import Forecast, Progress
from taiketsu.core.pairings import pairing_of
from taiketsu.core.plain_play import plain_move
from taiketsu.core.terms import Role
from taiketsu.editions.hq2.odds import exact


def extended(
    contest: Contest, seed: int | None, margin: float, progress: Progress | None
) -> Forecast:
    """Forecast an unfinished contest that stands between rolls."""
    move = plain_move(contest)
    while not isinstance(move, moves.Action):
        contest, _ = play(contest, move)
        move = plain_move(contest)
    if isinstance(move, moves.Exchange) and _is_one_on_one(contest, move):
        return exact.one_on_one(contest, pairing_of(contest, move.name, move.against))
    # Only play-outs pay for NumPy's import.
    from taiketsu.editions.hq2.odds.sampling import sample

    return sample(contest, seed, margin, progress)


def _is_one_on_one(contest: Contest, exchange: moves.Exchange) -> bool:
    left = [s for s in contest.standings.values() if s.still_in]
    two = sum(s.contestant.role is Role.CONTESTANT for s in left) == 2
    return two and not any(map(contest.secondaries, (exchange.name, exchange.against)))
