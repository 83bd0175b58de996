"""Routes for a contest's odds and its exports."""

from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from ninja import Router
from pydantic import BaseModel, Field

from taiketsu.formats.contest_writer import write_contest
from taiketsu.formats.odds_data import forecast_data, with_fractions_as
from taiketsu.odds.advice import Hint, hint
from taiketsu.refusals import Forbidden, NotFound, Reason
from taiketsu.rules.contest import Contest
from taiketsu.rules.terms import Tactic
from taiketsu.store import entries
from taiketsu.table import log
from taiketsu.table.rights import check_narrator
from taiketsu.table.secrecy import entry_for
from taiketsu.table.view import View
from taiketsu.text.log import transcript
from taiketsu.text.passages import as_markdown
from taiketsu.web import oracle
from taiketsu.web.api import requests
from taiketsu.web.api.access import Seated
from taiketsu.web.api.tables import Number, answers, sends
from taiketsu.web.visits import Visit

router = Router()


class Advice(BaseModel):
    """The chance of winning the pairing, as exact fractions."""

    tactics: dict[Tactic, str] = Field(description="Before the dice, for each tactic.")
    spends: list[str] = Field(description="After them, for 0, 1, 2... more hero points.")


@router.get("/tables/{table}/forecast", response=answers(dict[str, Any]))
def forecast_contest(request: Seated, table: str) -> dict[str, Any]:
    """As `taiketsu forecast --json` prints it, from before any roll that is open."""
    return _forecast(_with_known_odds(request.auth.view))


@router.post("/tables/{table}/forecast", response=answers(dict[str, Any]))
def forecast_framing(request: Seated, table: str, body: requests.Frame) -> dict[str, Any]:
    """The same for a `frame` command, which is not carried out."""
    check_narrator(request.auth.seat)
    return _forecast(body.contest_on(request.auth.stored.table))


@router.get("/tables/{table}/hint", response=answers(Advice))
def ask_for_hint(request: Seated, table: str, name: str) -> Advice:
    """Best play for one of this seat's contestants in the open exchange."""
    found = hint_for(request.auth.view, name)
    tactics = {tactic: str(chance) for tactic, chance in found.tactics.items()}
    return Advice(tactics=tactics, spends=list(map(str, found.spends)))


@router.get(
    "/tables/{table}/contests/{int:number}.yaml",
    response=answers(None),
    openapi_extra=sends("application/yaml"),
)
def export_contest_file(request: Seated, table: str, number: Number) -> HttpResponse:
    """The contest's settled moves, for `taiketsu run`."""
    visit = request.auth
    found = _entries(visit, number)
    if not visit.seat.narrator and any(entry.has_secrets for entry in found):
        raise Forbidden(Reason.EXPORT_HIDDEN)
    return download(
        write_contest(log.script_in(found)), f"contest-{number}.yaml", "application/yaml"
    )


@router.get(
    "/tables/{table}/contests/{int:number}.md",
    response=answers(None),
    openapi_extra=sends("text/markdown"),
)
def export_markdown(request: Seated, table: str, number: Number) -> HttpResponse:
    """The contest's story as this seat saw it."""
    visit = request.auth
    seen = [entry_for(entry, narrator=visit.seat.narrator) for entry in _entries(visit, number)]
    text = as_markdown(transcript(seen)) + "\n"
    return download(text, f"contest-{number}.md", "text/markdown")


def hint_for(view: View, name: str) -> Hint:
    contest = _with_known_odds(view)
    if not view.plays(name):
        raise Forbidden(Reason.NOT_YOURS, name=name)
    return hint(contest, name)


def download(content: str | bytes, name: str, media_type: str) -> HttpResponse:
    kind = f"{media_type}; charset=utf-8" if isinstance(content, str) else media_type
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=kind, headers=headers)


def _forecast(contest: Contest) -> dict[str, Any]:
    return dict(with_fractions_as(float, forecast_data(oracle.ask(contest))))


def _with_known_odds(view: View) -> Contest:
    if view.game is None:
        raise NotFound(Reason.NO_CONTEST)
    if not view.knows_odds:
        raise Forbidden(Reason.ODDS_HIDDEN)
    return view.game.contest


def _entries(visit: Visit, number: int) -> list[log.Entry]:
    found = [logged.entry for logged in entries.of_contest(visit.stored.id, number)]
    if not found or (found[0].secret and not visit.seat.narrator):
        raise NotFound(Reason.NO_CONTEST)
    return found
