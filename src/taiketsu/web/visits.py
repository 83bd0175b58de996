"""Who is asking: a token, and the seat that it opens."""

from functools import cached_property

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from taiketsu.store import tables
from taiketsu.store.keys import digest
from taiketsu.table.state import Seat
from taiketsu.table.view import View, Views
from taiketsu.web import rates

PAGE_COOKIE, API_COOKIE = "seat", "api_seat"

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.


class Visit:
    """Nothing is loaded until it is asked for, since a command loads the table under its lock."""

    def __init__(self, table_id: str, token: str) -> None:
        rates.BY_SEAT.spend(digest(table_id + token))
        self.table_id, self.token = table_id, token

    @classmethod
    def by_cookie(cls, request: HttpRequest, table_id: str) -> "Visit":
        return cls(table_id, request.COOKIES.get(PAGE_COOKIE, ""))

    @cached_property
    def _admitted(self) -> tuple[tables.Stored, Seat]:
        stored = tables.load(self.table_id)
        return stored, stored.seat_for(self.token)

    def check(self) -> None:
        """Refuse a token that opens no seat, for a route that asks nothing else of it."""
        self.stored.seat_for(self.token)

    @property
    def stored(self) -> tables.Stored:
        return self._admitted[0]

    @property
    def seat(self) -> Seat:
        return self._admitted[1]

    @cached_property
    def view(self) -> View:
        return Views(self.stored.table).of(self.seat)

    def remember(self, response: HttpResponse) -> HttpResponse:
        """Keep the seat in this browser. The paths keep it from every other table and route."""
        paths = {PAGE_COOKIE: f"/t/{self.table_id}/", API_COOKIE: f"/api/tables/{self.table_id}"}
        for name, path in paths.items():
            response.set_cookie(
                *(name, self.token, _COOKIE_SECONDS),
                path=path,
                secure=settings.CSRF_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def link(request: HttpRequest, table_id: str, door: str, token: str) -> str:
    """The token rides in the fragment, which reaches no server, proxy or log."""
    origin = settings.CONFIG.origin or request.build_absolute_uri("/").removesuffix("/")
    return f"{origin}/t/{table_id}/{door}#{token}"
