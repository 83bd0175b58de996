"""A table as one seat sees it. Pages and the API are drawn from this alone."""

from functools import cached_property

from msgspec import Struct

from taiketsu.campaign.state import Campaign, Character
from taiketsu.rules.outcomes import Outcome, outcome
from taiketsu.rules.presets import Rules
from taiketsu.rules.resistance import base_in
from taiketsu.table.offers import Offer, Offers
from taiketsu.table.rights import waiting_for
from taiketsu.table.secrecy import campaign_for, game_for, may_know_odds
from taiketsu.table.state import Game, Seat, Table


class View(Struct, frozen=True):
    name: str
    rules: Rules
    seat: Seat
    seats: tuple[Seat, ...]
    campaign: Campaign
    game: Game | None = None
    offers: list[Offer] = []
    waiting_for: list[Seat] = []
    knows_odds: bool = False
    outcome: Outcome | None = None  # It may turn on ratings that `game` hides.

    @property
    def base(self) -> int:
        return base_in(self.campaign.session, self.rules)

    def plays(self, name: str) -> bool:
        return self.seat.narrator or bool(self.game and self.game.players.get(name) == self.seat.id)

    def keeps(self, character: Character) -> bool:
        return self.seat.narrator or character.seat == self.seat.id


class Views:
    """The views of one table at one moment, which share their work."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._offers = table.game and Offers(table.game)

    def of(self, seat: Seat) -> View:
        table, true = self.table, self.table.game
        game = true if seat.narrator else self._players_game
        campaign = table.campaign if seat.narrator else self._players_campaign
        if not (game and true and self._offers):
            return View(table.name, table.rules, seat, table.seats, campaign)
        kept_secret = true.secret_roll and not seat.narrator
        return View(
            *(table.name, table.rules, seat, table.seats, campaign, game),
            offers=self._offers.to(seat),
            waiting_for=[] if kept_secret else self._waiting_for,
            knows_odds=may_know_odds(true, narrator=seat.narrator),
            outcome=outcome(true.contest),
        )

    @cached_property
    def _players_game(self) -> Game | None:
        return game_for(self.table.game, narrator=False)

    @cached_property
    def _players_campaign(self) -> Campaign:
        return campaign_for(self.table.campaign, narrator=False)

    @cached_property
    def _waiting_for(self) -> list[Seat]:
        return waiting_for(self.table, self.table.game) if self.table.game else []
