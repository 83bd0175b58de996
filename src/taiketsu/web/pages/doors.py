"""The ways in: opening a table, taking a seat, and the links that lead there."""

from urllib.parse import urlsplit

import segno
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from markupsafe import Markup
from msgspec import Struct

from taiketsu.refusals import Forbidden, Reason, Stale
from taiketsu.rules import presets
from taiketsu.table.state import Seat
from taiketsu.web.config import LOOPBACK
from taiketsu.web.pages.rendering import page
from taiketsu.web.pages.seated import posted, table_page
from taiketsu.web.visits import Visit, link


class _Knock(Struct):
    token: str = ""
    replace: bool = False


def home(request: HttpRequest) -> HttpResponse:
    return page(request, "home.html")


def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"ok": True})


def join(request: HttpRequest, table_id: str) -> HttpResponse:
    return page(request, "join.html", table_id=table_id, held=_seat_held(request, table_id))


def seat(request: HttpRequest, table_id: str) -> HttpResponse:
    """A link's page sends the token from its fragment, and gets the seat as a cookie."""
    if request.method != "POST":
        return page(request, "seat.html", table_id=table_id)
    knock = posted(request, _Knock)
    visit, held = Visit(table_id, knock.token), _seat_held(request, table_id)
    if visit.seat != held and held and not knock.replace:
        raise Stale(Reason.OTHER_SEAT, name=held.name)  # That cookie may be their only key.
    return visit.remember(JsonResponse({}))


def seats(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    invitation, code = "", ""
    if visit.seat.narrator:
        invitation = link(request, table_id, "join", visit.stored.keys.invitation_of(visit.token))
        code = segno.make(invitation).svg_inline(omitsize=True, light="#fff")
    return table_page(
        *(request, visit, "seats", "seats"),
        own_link=link(request, table_id, "seat", visit.token),
        invitation=invitation,
        code=Markup(code),
        is_local=urlsplit(invitation).hostname in LOOPBACK,
        presets=presets,
    )


def _seat_held(request: HttpRequest, table_id: str) -> Seat | None:
    try:
        return Visit.by_cookie(request, table_id).seat
    except Forbidden:
        return None
