"""The moves to put before a seat: the legal ones, what they would do, and why others are not."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.refusals import Reason, Refusal
from taiketsu.rules import moves
from taiketsu.rules.contest import Contest
from taiketsu.rules.engine import play
from taiketsu.rules.events import Event
from taiketsu.rules.legal_moves import candidates, why_not
from taiketsu.table.rights import check_right
from taiketsu.table.secrecy import Veil
from taiketsu.table.state import Game, Seat

# These say only that a move belongs to another kind of contest or character.
_BESIDE_THE_POINT = (
    Reason.EXTENDED_ONLY,
    Reason.AUTOMATIC_ONLY,
    Reason.NO_DICE_IN_AUTOMATIC,
    Reason.GROUP_SIMPLE_ONLY,
    Reason.ONE_ROUND,
    Reason.NO_NEED_TO_RALLY,
    Reason.NOT_A_TIE,
    Reason.ASSIST_SELF,
    Reason.CLOSED,
)


class Offer(Struct, frozen=True):
    """`previews` are the events if the roll settled after this step, and after it again."""

    move: moves.Move
    refusal: Refusal | None = None
    previews: tuple[tuple[Event, ...], ...] = ()


class Offers:
    """Worked out once for a position, and then shared among its viewers."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def to(self, seat: Seat) -> list[Offer]:
        """Each legal move, and one refusal for each kind that a contestant cannot make at all."""
        if seat.narrator:
            return self._all
        if seat.id not in self.game.players.values():
            return []
        veil = Veil(self.game.hidden)
        return [
            replace(offer, previews=tuple(map(veil.events, offer.previews)))
            for offer in self._all
            if self._is_for(seat, offer)
        ]

    def _is_for(self, seat: Seat, offer: Offer) -> bool:
        try:
            check_right(seat, self.game, offer.move)
        except Refusal as refusal:
            return refusal.reason is Reason.NO_HERO_POINTS
        return True

    @cached_property
    def _all(self) -> list[Offer]:
        contest = self.game.contest
        legal: list[Offer] = []
        refused: dict[tuple[type, str], Offer] = {}
        for move in candidates(contest):
            if isinstance(move, moves.Choose):
                continue
            refusal = why_not(contest, move)
            if refusal and refusal.reason is Reason.AUGMENT_TOO_LATE:
                with_leave = replace(move, leave=True)
                if why_not(contest, with_leave) is None:
                    legal.append(Offer(with_leave))
            if refusal is None:
                legal.append(Offer(move, previews=tuple(_previews(contest, move))))
            elif refusal.reason not in _BESIDE_THE_POINT:
                refused.setdefault(_kind(move), Offer(move, refusal))
        possible = {_kind(offer.move) for offer in legal}
        return legal + [offer for kind, offer in refused.items() if kind not in possible]


def _kind(move: moves.Move) -> tuple[type, str]:
    return type(move), getattr(move, "name", "")


def _previews(contest: Contest, move: moves.Move) -> Iterator[tuple[Event, ...]]:
    if isinstance(move, moves.Settle):
        yield play(contest, move).events
    elif isinstance(move, moves.Spend | moves.Shift | moves.AwardTie):
        contest = play(contest, move).contest
        yield play(contest, moves.Settle()).events
        if isinstance(move, moves.Spend) and why_not(contest, move) is None:
            yield from _previews(contest, move)
