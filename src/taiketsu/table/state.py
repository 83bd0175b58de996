"""Who sits at a table, and what is being played on it."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.campaign.state import Campaign
from taiketsu.refusals import Illegal, NotFound, Reason
from taiketsu.rules.contest import Contest
from taiketsu.rules.presets import DEFAULT_RULES, Rules
from taiketsu.rules.terms import Side


class Seat(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    narrator: bool = False


class Errand(Struct, frozen=True):
    """A contest from a sheet, which leaves no consequences. With an `effect`, it heals that."""

    character: str
    effect: str = ""


class Game(Struct, frozen=True, omit_defaults=True):
    """The contest on the table. `players` gives a contestant's seat; the rest are the Narrator's.

    `ready` lists the seats that have had their say in this step of the open roll. `sheets` gives
    the character whose sheet a contestant is on, and `used` the abilities of their exchanges.
    """

    number: int
    contest: Contest
    players: Mapping[str, str] = {}
    hide_ratings: bool = False
    secret: bool = False
    secret_roll: bool = False
    typed_dice: bool = False
    ready: tuple[str, ...] = ()
    sheets: Mapping[str, str] = {}
    used: Mapping[str, tuple[str, ...]] = {}
    errand: Errand | None = None

    @property
    def hidden(self) -> tuple[str, ...]:
        """The contestants whose ratings players may not know."""
        opposition = self.contest.members(Side.OPPOSITION) if self.hide_ratings else []
        return tuple(s.name for s in opposition if s.name not in self.players)

    @property
    def has_secrets(self) -> bool:
        return self.secret or self.secret_roll or bool(self.hidden)


class Table(Struct, frozen=True):
    name: str
    seats: tuple[Seat, ...]
    rules: Rules = DEFAULT_RULES
    game: Game | None = None
    campaign: Campaign = Campaign()

    @property
    def narrator(self) -> Seat:
        return self.seats[0]

    @property
    def in_play(self) -> Game:
        if self.game is None:
            raise NotFound(Reason.NO_CONTEST)
        return self.game

    @property
    def open_game(self) -> Game | None:
        return self.game if self.game and not self.game.contest.closed else None

    def check_between_contests(self) -> None:
        if self.open_game:
            raise Illegal(Reason.CONTEST_IN_PLAY)

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFound(Reason.NO_SEAT)
