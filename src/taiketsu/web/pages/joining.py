"""The ways in: opening a table, taking a seat, and the links that lead there."""

from urllib.parse import urlsplit

import segno
from django.http import HttpRequest, HttpResponse, JsonResponse
from markupsafe import Markup
from msgspec import Struct

from taiketsu.refusals import Forbidden, Reason, Refusal, Stale
from taiketsu.service import seating, visits
from taiketsu.table.rights import Right
from taiketsu.table.state import Seat
from taiketsu.web import rates
from taiketsu.web.config import LOOPBACK
from taiketsu.web.cookies import link, remember, visit_by_cookie
from taiketsu.web.pages.seated import posted, table_page
from taiketsu.web.rendering import page


class _SeatLink(Struct):
    token: str = ""
    replace: bool = False


def home(request: HttpRequest) -> HttpResponse:
    return page(request, "home.html")


def health(request: HttpRequest) -> HttpResponse:
    try:
        visits.check_database()
    except Refusal as refusal:
        return JsonResponse({"ok": False, "reason": refusal.reason}, status=503)
    return JsonResponse({"ok": True})


def join(request: HttpRequest, table_id: str) -> HttpResponse:
    return page(request, "join.html", table_id=table_id, held=_seat_held(request, table_id))


def seat(request: HttpRequest, table_id: str) -> HttpResponse:
    """A link's page sends the token from its fragment, and gets the seat as a cookie."""
    if request.method != "POST":
        return page(request, "seat.html", table_id=table_id)
    followed = posted(request, _SeatLink)
    visit = visits.visit(rates.counted(visits.Credentials(table_id, followed.token)))
    held = _seat_held(request, table_id)
    if held and held != visit.seat and not followed.replace:
        raise Stale(Reason.OTHER_SEAT, name=held.name)  # That cookie may be their only key.
    return remember(visit.credentials, JsonResponse({}))


def seats(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_by_cookie(request, table_id)
    invitation, code = "", ""
    if Right.MANAGE_SEATS in visit.view.table().rights:
        invitation = link(request, table_id, "join", seating.invitation(visit))
        code = segno.make(invitation).svg_inline(omitsize=True, light="#fff")
    return table_page(
        request,
        visit,
        "seats",
        ("seats",),
        own_link=link(request, table_id, "seat", visit.token),
        invitation=invitation,
        code=Markup(code),
        is_local=urlsplit(invitation).hostname in LOOPBACK,
        form=visit.view.rules_form(),
    )


def _seat_held(request: HttpRequest, table_id: str) -> Seat | None:
    try:
        return visit_by_cookie(request, table_id).seat
    except Forbidden:
        return None
