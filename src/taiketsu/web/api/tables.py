"""Routes for tables, seats, commands and the log."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import Body, Router
from pydantic import Field

from taiketsu.refusals import Forbidden, Reason
from taiketsu.store import commits, entries, seats
from taiketsu.table.rights import check_narrator
from taiketsu.text.language import _, current_language
from taiketsu.web import rates
from taiketsu.web.api import replies, requests
from taiketsu.web.api.access import Seated
from taiketsu.web.api.campaign_requests import InTheCampaign
from taiketsu.web.live.moment import DATA
from taiketsu.web.live.wire import Stream, Viewer
from taiketsu.web.visits import API_COOKIE, Visit, link

router = Router()

AnyOrder = Annotated[requests.AtTheTable | InTheCampaign, Field(discriminator="do")]
Number = Annotated[int, Field(ge=0, lt=2**63)]


def answers(reply: object) -> dict[object, object]:
    return {200: reply, frozenset((400, 401, 403, 404, 409, 413, 422, 429)): replies.Refused}


def sends(media_type: str) -> dict[str, Any]:
    return {"responses": {200: {"content": {media_type: {"schema": {"type": "string"}}}}}}


@router.post("/tables", auth=None, response=answers(replies.Link))
def open_table(request: HttpRequest, body: requests.NewTable) -> replies.Link:
    """The reply is the Narrator's private link. It cannot be asked for again."""
    admit_newcomer(request)
    name, narrator = body.name.strip() or _("Our table"), body.narrator.strip() or _("Narrator")
    ticket = seats.open_table(name, narrator)
    if body.example:
        send(Visit(ticket.table_id, ticket.token), requests.Example(do="example", seq=1))
    return seat_link(request, ticket)


@router.post("/tables/{table}/seats", auth=None, response=answers(replies.Link))
def take_seat(request: HttpRequest, table: str, body: requests.NewSeat) -> replies.Link:
    visit = Visit(table, body.invitation)
    return seat_link(request, seats.take_seat(visit.table_id, visit.token, body.name.strip()))


@router.get("/tables/{table}", response=answers(replies.Table))
def see_table(request: Seated, table: str) -> replies.Table:
    """The table as this seat may see it, with the moves open to it."""
    return replies.table_reply(request.auth.stored, request.auth.view)


@router.post("/tables/{table}/commands", response=answers(replies.Done))
def send_command(request: Seated, table: str, body: Body[AnyOrder]) -> replies.Done:
    """Answers once the command is committed. 409 means that the play had moved on."""
    return send(request.auth, body)


@router.get("/tables/{table}/log", response=answers(list[replies.Entry]))
def read_log(request: Seated, table: str, before: Number = 0) -> list[replies.Entry]:
    """The last 40 entries, or the 40 before that `seq`; oldest first."""
    visit = request.auth
    logged = entries.page(visit.stored.id, before or visit.stored.seq + 1)
    return [replies.entry_reply(one, visit.seat) for one in logged]


@router.get(
    "/tables/{table}/events", response=answers(None), openapi_extra=sends("text/event-stream")
)
def follow_table(request: Seated, table: str) -> HttpResponse:
    """Server-sent events: `{seq, table}` at once, and again after every change."""
    visit = request.auth
    return Stream(Viewer(table, visit.seat.id, visit.token, current_language(), (DATA,)))


@router.get("/tables/{table}/invitation", response=answers(replies.Link))
def see_invitation(request: Seated, table: str) -> replies.Link:
    visit = request.auth
    check_narrator(visit.seat)
    return invitation_link(request, table, visit.stored.keys.invitation_of(visit.token))


@router.post("/tables/{table}/invitation", response=answers(replies.Link))
def renew_invitation(request: Seated, table: str) -> replies.Link:
    """The old invitation stops working. Those already seated stay."""
    return invitation_link(request, table, seats.renew_invitation(table, request.auth.token))


@router.post("/tables/{table}/seats/{seat}/link", response=answers(replies.Link))
def renew_link(request: Seated, table: str, seat: str, response: HttpResponse) -> replies.Link:
    """The seat's old link stops working. Renewing the Narrator's renews the invitation too."""
    ticket = seats.renew_link(table, request.auth.token, seat)
    if ticket.seat.narrator and API_COOKIE in request.COOKIES:  # Their only key has just died.
        Visit(table, ticket.token).remember(response)
    return seat_link(request, ticket)


def send(visit: Visit, order: requests.Order) -> replies.Done:
    sent = order.model_dump_json()
    return replies.Done(
        seq=commits.commit(visit.table_id, visit.token, order.seq, sent, order.command)
    )


def admit_newcomer(request: HttpRequest) -> None:
    """Making a table needs no token, so another site's page must not be able to ask for one."""
    if request.content_type != "application/json":  # Such a request needs our leave first.
        raise Forbidden(Reason.JSON_ONLY)
    rates.BY_ADDRESS.spend(request.META.get("REMOTE_ADDR", ""))


def seat_link(request: HttpRequest, ticket: seats.Pass) -> replies.Link:
    table, seat, token = ticket
    return replies.Link(
        table=table, seat=seat.id, token=token, link=link(request, table, "seat", token)
    )


def invitation_link(request: HttpRequest, table: str, token: str) -> replies.Link:
    return replies.Link(
        table=table, seat=None, token=token, link=link(request, table, "join", token)
    )
