"""A table at one moment, drawn as the parts of a page. What viewers share is drawn once."""

from collections.abc import Callable, Hashable

from markupsafe import Markup
from msgspec import Raw
from msgspec.structs import replace

from taiketsu.refusals import Refusal
from taiketsu.store import entries
from taiketsu.store.tables import Stored
from taiketsu.table.log import Logged
from taiketsu.table.secrecy import confidant, may_know_odds
from taiketsu.table.state import Seat, Table
from taiketsu.table.view import View, Views
from taiketsu.text.language import current_language, speaking
from taiketsu.web.api.replies import table_reply
from taiketsu.web.live.wire import Viewer
from taiketsu.web.pages.log import log_html
from taiketsu.web.pages.rendering import render

CHANCES, LOG, DATA = "chances", "log", "table"
_IMPERSONAL = ("title", "heading", "pairings", "roster")
_OF_THE_ROLL = ("pairings", "moves", "sheet", LOG)
PAGE_PARTS = (
    *_IMPERSONAL,
    "tools",
    "seats",
    "moves",
    "characters",
    "sheet",
    "session",
    CHANCES,
    LOG,
)


class Moment:
    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        self._views = Views(stored.table)
        self._seen: dict[str, View] = {}
        self._drawn: dict[tuple[str, Hashable, str], Markup] = {}
        self._logged: dict[int, list[Logged]] = {}

    def then(self, stored: Stored) -> "Moment":
        """A later moment. Most are steps of one roll, which leave most parts as they were."""
        if stored.seq == self.stored.seq:
            return self
        later = Moment(stored)
        if _without_the_roll(stored.table) == _without_the_roll(self.stored.table):
            later._drawn = {k: v for k, v in self._drawn.items() if k[0] not in _OF_THE_ROLL}
        return later

    def view(self, seat: Seat) -> View:
        if seat.id not in self._seen:
            self._seen[seat.id] = self._views.of(seat)
        return self._seen[seat.id]

    def part(self, name: str, seat: Seat, subject: str = "") -> Markup:
        """`subject` is the character whose page it is on."""
        return self._once(
            name,
            (self._audience(name, seat), subject),
            lambda: render(
                f"parts/{name}.html",
                view=self.view(seat),
                table_id=self.stored.id,
                subject=subject,
                position=self.stored.played_seq,
            ),
        )

    def log(self, seat: Seat, after: int = 0) -> Markup:
        logged = self._logged_after(after)
        has_own_secret = any(confidant(one.entry) == seat.id for one in logged)
        return self._once(
            LOG,
            (after, seat.id if has_own_secret else seat.narrator),
            lambda: log_html(self.stored.id, logged, seat),
        )

    def news_for(self, viewer: Viewer) -> dict[str, object] | None:
        """The viewer's parts, or None if their token no longer opens a seat."""
        try:
            seat = self.stored.seat_for(viewer.token)
        except Refusal:
            return None
        parts: dict[str, object] = {}
        with speaking(viewer.language):
            for name in viewer.parts:
                if name == DATA:
                    parts[name] = Raw(table_reply(self.stored, self.view(seat)).model_dump_json())
                elif name == LOG:
                    parts |= self._log_news(viewer, seat)
                elif name != CHANCES:
                    parts[name] = str(self.part(name, seat, viewer.subject))
        return parts

    def shows_chances_to(self, viewer: Viewer, number: int) -> bool:
        table = self.stored.table
        if not table.game or table.game.number != number or table.game.contest.finished:
            return False
        return may_know_odds(table.game, narrator=viewer.seat_id == table.narrator.id)

    def _audience(self, name: str, seat: Seat) -> Hashable:
        """The same for all seats that would be shown the same part."""
        game = self.stored.table.game
        if name in _IMPERSONAL:
            return seat.narrator and bool(game and game.has_secrets)
        takes_part = game and name == "moves" and seat.id in game.players.values()
        return seat.id if takes_part or name == "sheet" else seat.narrator

    def _log_news(self, viewer: Viewer, seat: Seat) -> dict[str, object]:
        after, viewer.log_seq = viewer.log_seq, self.stored.seq
        if not after or len(self._logged_after(after)) == entries.PAGE:
            return {LOG: str(self.log(seat))}
        return {"log_more": str(self.log(seat, after))} if self._logged_after(after) else {}

    def _logged_after(self, after: int) -> list[Logged]:
        if after not in self._logged:
            self._logged[after] = entries.page(self.stored.id, self.stored.seq + 1, after)
        return self._logged[after]

    def _once(self, name: str, audience: Hashable, draw: Callable[[], Markup]) -> Markup:
        key = name, audience, current_language()
        if key not in self._drawn:
            self._drawn[key] = draw()
        return self._drawn[key]


def _without_the_roll(table: Table) -> Table:
    if not (game := table.game):
        return table
    contest = replace(game.contest, open_roll=None)
    return replace(table, game=replace(game, contest=contest, ready=(), typed_dice=False))
