"""The pages between contests: the characters, each one's sheet, and the campaign."""

from django.http import HttpRequest, HttpResponse
from msgspec import Struct

from taiketsu.campaign.creation import departures
from taiketsu.campaign.state import Billing
from taiketsu.formats import values
from taiketsu.formats.sheets.data import read_sheet
from taiketsu.refusals import Refusal
from taiketsu.web.api.campaign_requests import Write
from taiketsu.web.api.campaigns import dice_of, recap_of
from taiketsu.web.pages.dice import history
from taiketsu.web.pages.rendering import fragment
from taiketsu.web.pages.seated import posted, table_page
from taiketsu.web.visits import Visit


class _Pasted(Struct):
    text: str = ""
    name: str = ""
    kind: Billing = Billing.HERO


def characters(request: HttpRequest, table_id: str) -> HttpResponse:
    return table_page(request, Visit.by_cookie(request, table_id), "characters", "characters")


def reading(request: HttpRequest, table_id: str) -> HttpResponse:
    """The sheet that the pasted text would make."""
    table, pasted = Visit.by_cookie(request, table_id).stored.table, posted(request, _Pasted)
    sheet = read = problem = None
    try:
        if pasted.text:
            read = read_sheet(pasted.text)
            sheet = Write(do="write", seq=0, name=pasted.name, kind=pasted.kind).completed(
                read, table
            )
    except Refusal as refusal:
        problem = refusal
    warnings = list(departures(sheet)) if sheet and pasted.kind is Billing.HERO else []
    return fragment(
        "parts/reading.html", read=read, sheet=sheet, problem=problem, warnings=warnings
    )


def sheet(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    visit.view.campaign.character(request.GET.get("id", ""))
    return table_page(request, visit, "sheet", "sheet")


def campaign(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    ended = dict(visit.stored.table.campaign.ended)
    asked = request.GET.get("recap")
    number = values.number(asked, 1, max(ended, default=1)) if asked else max(ended, default=0)
    return table_page(
        *(request, visit, "campaign", "session"),
        recap=recap_of(visit, number) if number else [],
        number=number,
        dice={seat: history(faces) for seat, faces in dice_of(visit).items() if faces},
    )
