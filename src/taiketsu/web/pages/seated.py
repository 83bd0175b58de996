"""What every page at a table has around it."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse

from taiketsu.refusals import Reason, Unreadable
from taiketsu.web.live.moment import CHANCES, LOG, Moment
from taiketsu.web.pages.rendering import page
from taiketsu.web.visits import Visit

T = TypeVar("T")


def table_page(
    request: HttpRequest, visit: Visit, name: str, *parts: str, **context: object
) -> HttpResponse:
    """The page `name`, with the parts that its stream will keep up to date."""
    moment, seat = Moment(visit.stored), visit.seat
    drawn = {
        part: moment.log(seat)
        if part == LOG
        else moment.part(part, seat, request.GET.get("id", ""))
        for part in ("title", *parts)
        if part != CHANCES
    }
    response = page(
        request,
        f"{name}.html",
        here=name,
        table_id=visit.table_id,
        seq=visit.stored.seq,
        view=moment.view(seat),
        parts=drawn,
        live=",".join(("title", *parts)),
        **context,
    )
    return visit.remember(response)


def posted(request: HttpRequest, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body, type=kind, strict=False)
    except (ValueError, RecursionError) as error:
        raise Unreadable(Reason.BAD_REQUEST, detail=str(error)[:300]) from None
