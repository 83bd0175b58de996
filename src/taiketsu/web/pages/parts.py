"""The parts of a page that its stream keeps up to date, and the data that each is drawn from."""

from collections.abc import Callable
from functools import cached_property

from django.http import HttpRequest
from markupsafe import Markup

from taiketsu.refusals import NotFound
from taiketsu.service.history import LogPage
from taiketsu.service.visits import Visit
from taiketsu.table.rights import Right
from taiketsu.views.board import Board
from taiketsu.views.table import ContestView
from taiketsu.web.rendering import Context, RenderCache

CHANCES, LOG = "chances", "log"


def number_in(request: HttpRequest, key: str) -> int | None:
    """Read a number from the address, cut to a length that the database can hold."""
    text = request.GET.get(key, "")[:18]
    return int(text) if text.isdecimal() else None


class Subject:
    """What a page's address says that it is about."""

    def __init__(self, request: HttpRequest) -> None:
        self.character = request.GET.get("id", "")[:20]
        self.contest = number_in(request, "number")


class Parts:
    """Each part gets only the data that it shows, so that viewers with equal data share it."""

    def __init__(self, visit: Visit, subject: Subject, cache: RenderCache) -> None:
        self._table_id, self._view, self._subject = visit.table_id, visit.view, subject
        self._cache = cache
        self._table = visit.view.table()
        self.number = visit.view.contest_in_view(subject.contest)

    def html(self, name: str) -> Markup:
        return self._cache.render(f"parts/{name}.html", _CONTEXTS[name](self))

    def log_html(self, page: LogPage) -> Markup:
        return self._cache.render("parts/log.html", {"table_id": self._table_id, "page": page})

    @cached_property
    def board(self) -> Board | None:
        return None if self.number is None else self._view.board(self.number)

    @cached_property
    def _contest(self) -> ContestView | None:
        return None if self.number is None else self._view.contest(self.number)

    def _title(self) -> Context:
        return {"name": self._table.name}

    def _heading(self) -> Context:
        heading = self.board.heading if self.board else None
        return {"heading": heading, "others": self._view.other_contests(self.number)}

    def _pairings(self) -> Context:
        board = self.board
        pairings = board.pairings if board and board.has_dice else ()
        return {"pairings": pairings, "has_score": bool(board and board.has_score)}

    def _roster(self) -> Context:
        return {"contestants": self.board.contestants if self.board else ()}

    def _moves(self) -> Context:
        proposals = self._view.proposals()
        return {"contest": self._contest, "proposals": proposals, "rights": self._table.rights}

    def _tools(self) -> Context:
        contest = self._contest
        return {
            "table_id": self._table_id,
            "rights": self._table.rights,
            "seats": self._table.seats,
            "number": self.number,
            "pinned": self._subject.contest,
            "knows_odds": bool(contest and contest.knows_odds),
            "may_run": bool(contest and contest.may_run),
            "takes_newcomers": bool(contest and contest.board.heading.has_rounds),
            "names": [one.name for one in contest.board.contestants] if contest else [],
        }

    def _seats(self) -> Context:
        may_manage = Right.MANAGE_SEATS in self._table.rights
        return {"table_id": self._table_id, "seats": self._table.seats, "may_manage": may_manage}

    def _characters(self) -> Context:
        return {"characters": self._view.characters()}

    def _sheet(self) -> Context:
        try:
            sheet = self._view.sheet(self._subject.character)
        except NotFound:  # They were retired or hidden while the page was open.
            sheet = None
        return {"table_id": self._table_id, "seats": self._table.seats, "page": sheet}

    def _session(self) -> Context:
        return {"session": self._view.session()}


_CONTEXTS: dict[str, Callable[[Parts], Context]] = {
    "title": Parts._title,
    "heading": Parts._heading,
    "pairings": Parts._pairings,
    "roster": Parts._roster,
    "tools": Parts._tools,
    "seats": Parts._seats,
    "moves": Parts._moves,
    "characters": Parts._characters,
    "sheet": Parts._sheet,
    "session": Parts._session,
}
NAMES = tuple(_CONTEXTS)
