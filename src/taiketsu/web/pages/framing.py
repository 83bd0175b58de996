"""The page on which the Narrator frames a contest, and sees its odds while typing."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from taiketsu.refusals import Refusal
from taiketsu.rules.terms import Side
from taiketsu.table.rights import check_narrator
from taiketsu.table.secrecy import campaign_for
from taiketsu.web import oracle
from taiketsu.web.api.tables import send
from taiketsu.web.pages.draft import Draft, lineup_of, order_of
from taiketsu.web.pages.rendering import fragment
from taiketsu.web.pages.seated import posted, table_page
from taiketsu.web.visits import Visit


def frame(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    check_narrator(visit.seat)
    if request.method != "POST":
        return table_page(request, visit, "frame")
    draft, table = posted(request, Draft), visit.stored.table
    done = send(visit, order_of(draft, lineup_of(draft, table), table))
    return JsonResponse(done.model_dump())


def preview(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.by_cookie(request, table_id)
    check_narrator(visit.seat)
    draft, table = posted(request, Draft), visit.stored.table
    lineup = lineup_of(draft, table)
    contest = forecast = problem = None
    try:
        contest = order_of(draft, lineup, table).contest_on(table)
        forecast = oracle.ask(contest)
    except Refusal as refusal:
        problem = refusal
    foes = [lineup.names[key] for key in lineup.rows[Side.OPPOSITION] if draft.hide_ratings]
    open_sheets = campaign_for(table.campaign, narrator=False)
    return fragment(
        "parts/preview.html",
        lineup=lineup,
        contest=contest,
        forecast=forecast,
        problem=problem,
        exposed=list(filter(open_sheets.housing, foes)),
    )
