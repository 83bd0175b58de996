"""Routes for PDFs, under the table's rules and in the asker's language."""

from django.http import HttpResponse
from ninja import Router

from taiketsu.paper.printing import Paper, character_sheet_pdf, score_sheet_pdf, summary_pdf
from taiketsu.table.view import View
from taiketsu.text.campaign import effect_name, reach
from taiketsu.web import rates
from taiketsu.web.api.access import Seated
from taiketsu.web.api.contests import download
from taiketsu.web.api.tables import answers, sends

router = Router()

_PDF = "application/pdf"


@router.get("/tables/{table}/summary.pdf", response=answers(None), openapi_extra=sends(_PDF))
def print_summary(request: Seated, table: str, paper: Paper = Paper.A4) -> HttpResponse:
    view = _at_the_printer(request)
    return download(summary_pdf(view.rules, paper, view.campaign.session), "summary.pdf", _PDF)


@router.get("/tables/{table}/score-sheet.pdf", response=answers(None), openapi_extra=sends(_PDF))
def print_score_sheet(request: Seated, table: str, paper: Paper = Paper.A4) -> HttpResponse:
    return download(score_sheet_pdf(_at_the_printer(request).rules, paper), "score-sheet.pdf", _PDF)


@router.get("/tables/{table}/sheet.pdf", response=answers(None), openapi_extra=sends(_PDF))
def print_sheet(
    request: Seated, table: str, character: str = "", paper: Paper = Paper.A4
) -> HttpResponse:
    """Without `character`, a blank one."""
    campaign = _at_the_printer(request).campaign
    if not character:
        return download(character_sheet_pdf(None, paper, []), "sheet.pdf", _PDF)
    found = campaign.character(character)
    lingering = [
        (f"{effect.follower} {effect_name(effect)}".strip(), reach(effect))
        for effect in found.effects
        if not effect.proposed
    ]
    return download(character_sheet_pdf(found.sheet, paper, lingering), f"{found.name}.pdf", _PDF)


def _at_the_printer(request: Seated) -> View:
    view = request.auth.view
    rates.PRINTING.spend(f"{request.auth.table_id} {view.seat.id}")
    return view
