"""A table as one seat sees it. Pages and the API draw from this alone."""

from functools import cached_property

from msgspec import Struct

from taiketsu.core.outcomes import outcome
from taiketsu.core.rules import Rules
from taiketsu.table.rights import Right, has, require, rights_of
from taiketsu.table.state import Seat, Table, TableContest
from taiketsu.table.waiting import waiting_for
from taiketsu.text.language import current_language
from taiketsu.views.board import Board, Heading, board_of
from taiketsu.views.characters import (
    CharacterView,
    EffectView,
    SessionView,
    character_view,
    proposals,
    session_view,
)
from taiketsu.views.disclosure import known_table
from taiketsu.views.forms import FramingForm, RulesForm, framing_form, rules_form
from taiketsu.views.offers import Candidate, Offer, judged_moves, offers_to
from taiketsu.views.roll import RollView, roll_view
from taiketsu.views.sheet import SheetView, sheet_view
from taiketsu.views.sight import Sight


class TableView(Struct, frozen=True):
    name: str
    rules: Rules
    session: int
    seat: Seat
    seats: tuple[Seat, ...]
    rights: frozenset[Right]


class ContestView(Struct, frozen=True):
    board: Board
    roll: RollView | None
    offers: tuple[Offer, ...]
    moved_at: int
    secret_roll: bool
    knows_odds: bool
    augments_need_ability: bool  # They have no open roll in which to choose one.
    may_run: bool
    may_roll_in_secret: bool


class SharedWork:
    """What the views of one table at one moment have in common, so that it is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.concealed = {played.number: played.concealed for played in table.contests}
        self.boards: dict[tuple[int, Sight, str], Board] = {}
        self.moves: dict[tuple[int, Sight], list[Candidate]] = {}
        self.waiting: dict[int, list[Seat]] = {}


class SeatView:
    """Gives each part of a seat's view when it is asked for."""

    def __init__(self, shared: SharedWork, seat: Seat) -> None:
        self._shared, self.seat = shared, seat
        self._sights = {
            number: Sight.of(seat, concealed, shared.table.contest(number).secret_roll)
            for number, concealed in shared.concealed.items()
        }

    @cached_property
    def known(self) -> Table:
        return known_table(self._shared.table, self.seat)

    def table(self) -> TableView:
        known, seat = self.known, self.seat
        session = known.campaign.session
        return TableView(known.name, known.rules, session, seat, known.seats, rights_of(seat))

    def contests(self) -> list[ContestView]:
        return [self.contest(played.number) for played in self.known.contests]

    def latest(self) -> int | None:
        return self.known.latest.number if self.known.latest else None

    def contest_in_view(self, wanted: int | None) -> int | None:
        """The number of the contest to show: the one wanted, or the latest that is in play."""
        if any(played.number == wanted for played in self.known.contests):
            return wanted
        in_play = [played.number for played in self.known.open_contests]
        return in_play[-1] if in_play and self.latest() not in in_play else self.latest()

    def other_contests(self, number: int | None) -> dict[int, Heading]:
        """The headings of the contests in play beside this one, by their numbers."""
        others = [played.number for played in self.known.open_contests if played.number != number]
        return {other: self.board(other).heading for other in others}

    def board(self, number: int) -> Board:
        known = self.known.contest(number)
        key = number, self._sights[number], current_language()
        if key not in self._shared.boards:
            result = known.outcome or outcome(known.contest)
            self._shared.boards[key] = board_of(
                known, result, self.known.seats, bool(self._shared.concealed[number])
            )
        return self._shared.boards[key]

    def contest(self, number: int) -> ContestView:
        known = self.known.contest(number)
        contest, offers, knows_odds = known.contest, self._offers(known), self.knows_odds(number)
        roll = None
        if contest.open_roll:
            waiting, campaign = self._waiting_for(number), self.known.campaign
            roll = roll_view(
                self.seat, known, contest.open_roll, campaign, offers, waiting, knows_odds
            )
        return ContestView(
            board=self.board(number),
            roll=roll,
            offers=offers,
            moved_at=known.moved_at,
            secret_roll=known.secret_roll,
            knows_odds=knows_odds,
            augments_need_ability=not contest.edition.rolls_augments(contest.rules),
            may_run=has(self.seat, Right.RUN_CONTEST) and not contest.closed,
            may_roll_in_secret=has(self.seat, Right.ROLL_IN_SECRET),
        )

    def knows_odds(self, number: int) -> bool:
        return not self._sights[number].hidden

    def characters(self) -> tuple[CharacterView, ...]:
        known = self.known
        return tuple(character_view(known, one) for one in known.campaign.characters)

    def character(self, character_id: str) -> CharacterView:
        return character_view(self.known, self.known.campaign.character(character_id))

    def sheet(self, character_id: str) -> SheetView:
        character = self.known.campaign.character(character_id)
        offers = {played.number: self._offers(played) for played in self.known.open_contests}
        return sheet_view(self.known, self.seat, character, offers)

    def session(self) -> SessionView:
        return session_view(self.known, self.seat)

    def proposals(self) -> tuple[EffectView, ...]:
        return proposals(self.known)

    def framing_form(self) -> FramingForm:
        require(self.seat, Right.FRAME)
        return framing_form(self.known, self.seat)

    def rules_form(self) -> RulesForm | None:
        return rules_form(self.known) if has(self.seat, Right.ARRANGE) else None

    def _offers(self, known: TableContest) -> tuple[Offer, ...]:
        true = self._shared.table.contest(known.number)
        sight = self._sights[known.number]
        takes_part = any(entrant.seat == self.seat.id for entrant in known.entrants)
        if sight.secret_roll or not (takes_part or has(self.seat, Right.ACT_FOR_ANYONE)):
            return ()
        # Between rolls, moves are judged on what the seat knows. A roll needs its true numbers.
        judged_on, key = (true, Sight()) if true.contest.open_roll else (known, sight)
        if (known.number, key) not in self._shared.moves:
            self._shared.moves[known.number, key] = judged_moves(judged_on.contest)
        return offers_to(self.seat, true, sight, self._shared.moves[known.number, key])

    def _waiting_for(self, number: int) -> list[Seat]:
        shared = self._shared
        if number not in shared.waiting:
            shared.waiting[number] = waiting_for(shared.table, shared.table.contest(number))
        return shared.waiting[number]
