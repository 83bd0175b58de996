"""Styles and scripts, all from this server, under an address that changes when they do."""

import hashlib
from importlib.resources import files
from pathlib import PurePath

from django.http import HttpRequest, HttpResponse

from taiketsu.refusals import NotFound, Reason

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {
    file.name: file.read_bytes()
    for file in (
        *sorted((files("taiketsu.web") / "static").iterdir(), key=str),
        files("django_htmx") / "static" / "django_htmx" / "htmx-4.min.js",
    )
    if PurePath(file.name).suffix in _TYPES
}
_VERSION = hashlib.sha256(b"".join(_FILES.values())).hexdigest()[:12]


def static(name: str) -> str:
    return f"/static/{_VERSION}/{name}"


def asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    if name not in _FILES:
        raise NotFound(Reason.NO_PAGE)
    kind = f"{_TYPES[PurePath(name).suffix]}; charset=utf-8"
    return HttpResponse(
        _FILES[name], kind, headers={"Cache-Control": "max-age=31536000, immutable"}
    )
