"""Routes for characters, game sessions, dice and the campaign as a file."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import BaseModel, Field

from taiketsu.campaign import state
from taiketsu.campaign.creation import departures
from taiketsu.formats.campaign_file import read_campaign, write_campaign
from taiketsu.formats.files import decoded
from taiketsu.formats.sheets.data import read_sheet, reading_data, sheet_data
from taiketsu.formats.sheets.writing import write_cocofolia, write_text
from taiketsu.refusals import NotFound, Reason
from taiketsu.rules.resistance import augment_base_in, pass_fail_cycle
from taiketsu.rules.terms import Adversity, Difficulty
from taiketsu.store import archive, entries
from taiketsu.table.rights import check_narrator
from taiketsu.table.secrecy import entry_for
from taiketsu.text.campaign import departure_told
from taiketsu.text.log import recap
from taiketsu.text.passages import Passage, as_markdown
from taiketsu.web.api import replies
from taiketsu.web.api.access import Seated
from taiketsu.web.api.contests import download
from taiketsu.web.api.requests import Sent
from taiketsu.web.api.tables import Number, admit_newcomer, answers, seat_link, sends
from taiketsu.web.visits import Visit

router = Router()

_A_FILE = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


class Effect(BaseModel):
    id: str
    cause: str
    adversity: Adversity | None
    bonus: int
    abilities: list[str] = Field(description="Empty if it touches every ability.")
    follower: str = Field(description="Empty if it is the character's own.")
    proposed: bool


class Character(BaseModel):
    id: str
    revision: int
    kind: state.Billing
    seat: str | None
    sheet: dict[str, Any]
    effects: list[Effect]
    catch_ups: int


class Campaign(BaseModel):
    session: int
    base: int
    augment_base: int
    suggested: Difficulty | None = Field(description="By the pass/fail cycle, for the Narrator.")
    characters: list[Character]
    recaps: list[int] = Field(description="The game sessions that have ended.")


class Pasted(Sent):
    text: str


@router.get("/tables/{table}/campaign", response=answers(Campaign))
def see_campaign(request: Seated, table: str) -> Campaign:
    view = request.auth.view
    campaign = view.campaign
    return Campaign(
        session=campaign.session,
        base=view.base,
        augment_base=augment_base_in(campaign.session),
        suggested=pass_fail_cycle(campaign.results) if view.seat.narrator else None,
        characters=list(map(_character, campaign.characters)),
        recaps=list(dict(campaign.ended)),
    )


@router.post("/tables/{table}/reading", response=answers(dict[str, Any]))
def preview_sheet(request: Seated, table: str, body: Pasted) -> dict[str, Any]:
    """As `taiketsu sheet read --json` prints it, with `warnings` for a new character."""
    request.auth.check()
    reading = read_sheet(body.text)
    return reading_data(reading) | {
        "warnings": list(map(departure_told, departures(reading.sheet)))
    }


@router.get(
    "/tables/{table}/characters/{character}.txt",
    response=answers(None),
    openapi_extra=sends("text/plain"),
)
def export_sheet(request: Seated, table: str, character: str) -> HttpResponse:
    sheet = request.auth.view.campaign.character(character).sheet
    return download(write_text(sheet), f"{sheet.name}.txt", "text/plain")


@router.get("/tables/{table}/characters/{character}/cocofolia", response=answers(dict[str, Any]))
def export_for_cocofolia(request: Seated, table: str, character: str) -> HttpResponse:
    sheet = request.auth.view.campaign.character(character).sheet
    return HttpResponse(write_cocofolia(sheet), content_type="application/json")


@router.get(
    "/tables/{table}/recaps/{int:number}.md",
    response=answers(None),
    openapi_extra=sends("text/markdown"),
)
def export_recap(request: Seated, table: str, number: Number) -> HttpResponse:
    """A game session as its players saw it, whoever asks, since it is made to be shared."""
    text = as_markdown(recap_of(request.auth, number)) + "\n"
    return download(text, f"session-{number}.md", "text/markdown")


@router.get("/tables/{table}/dice", response=answers(dict[str, list[int]]))
def see_dice(request: Seated, table: str) -> dict[str, list[int]]:
    """By seat, every d20 that the server has rolled, oldest first."""
    return dice_of(request.auth)


@router.get("/tables/{table}/campaign.json", response=answers(dict[str, Any]))
def export_campaign(request: Seated, table: str) -> HttpResponse:
    """Everything, the Narrator's secrets included, and no token."""
    check_narrator(request.auth.seat)
    saved = archive.take_out(table)
    return download(write_campaign(saved), f"{saved.table.name}.json", "application/json")


@router.post("/campaigns", auth=None, response=answers(replies.Link), openapi_extra=_A_FILE)
def import_campaign(request: HttpRequest) -> replies.Link:
    """Open a new table from a campaign file. The reply is its Narrator's link."""
    admit_newcomer(request)
    return seat_link(request, archive.put_in(read_campaign(decoded(request.body))))


def recap_of(visit: Visit, session: int) -> list[Passage]:
    table = visit.stored.table
    if (last := dict(table.campaign.ended).get(session)) is None:
        raise NotFound(Reason.NO_RECAP)
    after = max((seq for _, seq in table.campaign.ended if seq < last), default=0)
    logged = entries.standing(visit.stored.id, after, last)
    return recap(table.name, [entry_for(one.entry, narrator=False) for one in logged])


def dice_of(visit: Visit) -> dict[str, list[int]]:
    return {
        seat.id: entries.dice(visit.stored.id, seat.id, with_secrets=visit.seat.narrator)
        for seat in visit.stored.table.seats
    }


def _character(character: state.Character) -> Character:
    return Character(
        id=character.id,
        revision=character.revision,
        kind=character.kind,
        seat=character.seat or None,
        sheet=sheet_data(character.sheet),
        effects=[Effect.model_validate(one, from_attributes=True) for one in character.effects],
        catch_ups=len(character.catch_ups),
    )
