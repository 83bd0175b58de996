"""How a browser holds a seat: in a link, and then in a cookie."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from taiketsu.service.visits import Credentials, Visit, visit
from taiketsu.web import rates

PAGE_COOKIE, API_COOKIE = "seat", "api_seat"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.


def visit_by_cookie(request: HttpRequest, table_id: str) -> Visit:
    return visit(rates.counted(Credentials(table_id, request.COOKIES.get(PAGE_COOKIE, ""))))


def remember(credentials: Credentials, response: HttpResponse) -> HttpResponse:
    """Keep the seat in this browser. The paths keep it from every other table and route."""
    table_id = credentials.table_id
    paths = {PAGE_COOKIE: f"/t/{table_id}/", API_COOKIE: f"/api/tables/{table_id}"}
    for name, path in paths.items():
        response.set_cookie(
            name,
            credentials.token,
            max_age=_COOKIE_SECONDS,
            path=path,
            secure=settings.CSRF_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


def link(request: HttpRequest, table_id: str, page: str, token: str) -> str:
    """The token rides in the fragment, which reaches no server, proxy or log."""
    origin = settings.CONFIG.origin or request.build_absolute_uri("/").removesuffix("/")
    return f"{origin}/t/{table_id}/{page}#{token}"
