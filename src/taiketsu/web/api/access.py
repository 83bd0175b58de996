"""The two ways to show a seat's token: a header from a program, a cookie from our own pages."""

from django.http import HttpRequest
from ninja.security import APIKeyCookie, HttpBearer
from ninja.utils import check_csrf

from taiketsu.refusals import Forbidden, Reason
from taiketsu.web.visits import API_COOKIE, Visit


class Seated(HttpRequest):
    auth: Visit


class SeatToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Visit:
        return _visit(request, token)


class SeatCookie(APIKeyCookie):
    param_name = API_COOKIE

    def authenticate(self, request: HttpRequest, key: str | None) -> Visit:
        if not key:
            raise Forbidden(Reason.BAD_TOKEN)
        if check_csrf(request):
            raise Forbidden(Reason.CSRF)
        return _visit(request, key)


def _visit(request: HttpRequest, token: str) -> Visit:
    assert request.resolver_match
    return Visit(request.resolver_match.kwargs["table"], token)
