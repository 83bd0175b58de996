"""The page that a contest is played on, and the rules that it links to."""

from django.http import HttpRequest, HttpResponse

from taiketsu.chat.help import EXAMPLES
from taiketsu.formats import values
from taiketsu.paper.summary import summary
from taiketsu.store import entries
from taiketsu.text import odds
from taiketsu.text.language import _, current_language
from taiketsu.web.api.contests import hint_for
from taiketsu.web.live.moment import CHANCES, LOG, PAGE_PARTS
from taiketsu.web.live.wire import Stream, Viewer
from taiketsu.web.pages.log import log_html
from taiketsu.web.pages.rendering import fragment
from taiketsu.web.pages.seated import table_page
from taiketsu.web.visits import Visit


def table(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    parts = ("heading", "pairings", "roster", "moves", "tools", CHANCES, LOG)
    return table_page(request, visit, "table", *parts)


def live(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    asked = request.GET.get("parts", "").split(",")
    parts = tuple(part for part in PAGE_PARTS if part in asked)
    who = table_id, visit.seat.id, visit.token
    return Stream(Viewer(*who, current_language(), parts, request.GET.get("id", "")[:20]))


def earlier_log(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    before = values.number(request.GET.get("before", ""), 0, visit.stored.seq)
    logged = entries.page(table_id, before)
    return HttpResponse(log_html(table_id, logged, visit.seat))


def hint(request: HttpRequest, table_id: str) -> HttpResponse:
    found = hint_for(Visit.by_cookie(request, table_id).view, request.GET.get("name", ""))
    if found.tactics:
        passage = odds.tactics(found.tactics, max(found.tactics, key=found.tactics.__getitem__))
    else:
        passage = odds.spends(_("Chance of victory by hero points spent now"), found.spends)
    return fragment("parts/hint.html", passage=passage)


def rules(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    table = visit.stored.table
    return table_page(
        request,
        visit,
        "rules",
        commands=EXAMPLES,
        summary=summary(table.rules, table.campaign.session),
    )
