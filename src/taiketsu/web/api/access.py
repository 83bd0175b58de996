"""The two ways to show a seat's token: a header from a program, a cookie from our own pages."""

from django.http import HttpRequest
from ninja.security import APIKeyCookie, HttpBearer
from ninja.utils import check_csrf

from taiketsu.refusals import Forbidden, Reason
from taiketsu.service.visits import Credentials
from taiketsu.web import rates
from taiketsu.web.cookies import API_COOKIE


class Seated(HttpRequest):
    auth: Credentials  # The service checks them, a command under its table's lock.


class SeatToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Credentials:
        return _credentials(request, token)


class SeatCookie(APIKeyCookie):
    param_name = API_COOKIE

    def authenticate(self, request: HttpRequest, key: str | None) -> Credentials:
        if not key:
            raise Forbidden(Reason.BAD_TOKEN)
        if check_csrf(request):
            raise Forbidden(Reason.CSRF)
        return _credentials(request, key)


def _credentials(request: HttpRequest, token: str) -> Credentials:
    assert request.resolver_match
    return rates.counted(Credentials(request.resolver_match.kwargs["table"], token))
