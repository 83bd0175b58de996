"""Sheets on their way in and out: the preview of a paste, and downloads."""

from typing import NamedTuple

from taiketsu.campaign.characters import CharacterKind
from taiketsu.campaign.sheets import Sheet
from taiketsu.formats.sheets.data import read_sheet
from taiketsu.formats.sheets.reading import Reading
from taiketsu.refusals import Refusal
from taiketsu.service.campaign_requests import Write
from taiketsu.service.visits import Visit
from taiketsu.text.campaign import departure_told
from taiketsu.text.refusals import explain


class PastePreview(NamedTuple):
    reading: Reading | None = None
    sheet: Sheet | None = None  # As it would be saved.
    warnings: tuple[str, ...] = ()
    problem: str = ""


def creation_warnings(visit: Visit, sheet: Sheet) -> list[str]:
    return list(map(departure_told, visit.view.known.character_rules.departures(sheet)))


def preview_paste(visit: Visit, text: str, name: str, kind: CharacterKind) -> PastePreview:
    """Show what a new character's pasted text would make, as far as it can be read."""
    if not text:
        return PastePreview()
    reading = None
    try:
        reading = read_sheet(text)
        sheet = Write(do="write", seq=0, name=name, kind=kind).completed(reading, visit.view.known)
    except Refusal as refusal:
        return PastePreview(reading, problem=explain(refusal))
    warnings = creation_warnings(visit, sheet) if kind is CharacterKind.HERO else []
    return PastePreview(reading, sheet, tuple(warnings))
