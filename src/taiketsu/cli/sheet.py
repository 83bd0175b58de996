"""`taiketsu sheet`: character sheets read and printed, and the score sheet."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from taiketsu import limits
from taiketsu.campaign.sheets import Sheet
from taiketsu.cli import flags
from taiketsu.cli.output import complain, show, show_json
from taiketsu.formats.files import read_text, write_whole
from taiketsu.formats.sheets.assembling import Reading
from taiketsu.formats.sheets.data import reading_data
from taiketsu.formats.sheets.reading import read_sheet
from taiketsu.formats.sheets.writing import write_cocofolia, write_text
from taiketsu.paper.printing import Paper, character_sheet_pdf, score_sheet_pdf
from taiketsu.refusals import at
from taiketsu.text.campaign import sheet_told
from taiketsu.text.language import N_, _
from taiketsu.text.passages import Passage
from taiketsu.text.terms import modifier


def read(
    file: Annotated[Path, Parameter(help=N_("A sheet as text, or a Foundry actor."))],
    /,
    *,
    encoding: flags.Encoding = "utf-8",
    json: flags.Json = False,
    text: Annotated[bool, Parameter(help=N_("Print text that reads back the same."))] = False,
    cocofolia: Annotated[
        bool, Parameter(help=N_("Print a character to paste into Cocofolia."))
    ] = False,
) -> None:
    flags.check_one_format(json=json, text=text, cocofolia=cocofolia)
    reading = _reading(file, encoding)
    lingering = tuple(map(modifier, reading.lingering))
    rest = {_("Lingering"): lingering, _("Not understood"): reading.unread}
    if json:
        show_json(reading_data(reading))
    elif text or cocofolia:
        written = (write_text if text else write_cocofolia)(reading.sheet)
        print(written.rstrip("\n"))
        _left_out(*lingering, *reading.unread)
    else:
        asides = (Passage(title, lines=lines) for title, lines in rest.items() if lines)
        show([*sheet_told(reading.sheet), *asides])


def print_(
    file: Annotated[Path | None, Parameter(help=N_("A sheet as text, or a Foundry actor."))] = None,
    /,
    *,
    output: flags.Output,
    paper: flags.Paper = "a4",
    encoding: flags.Encoding = "utf-8",
) -> None:
    size = flags.read_choice("--paper", paper, Paper)
    reading = _reading(file, encoding) if file else Reading(Sheet())
    lingering = [(modifier(one), "") for one in reading.lingering]
    write_whole(output, character_sheet_pdf(reading.sheet if file else None, size, lingering))
    _left_out(*reading.unread)


def score(
    *,
    output: flags.Output,
    paper: flags.Paper = "a4",
    rules: flags.Preset = None,
    option: flags.HouseRules = (),
) -> None:
    size = flags.read_choice("--paper", paper, Paper)
    write_whole(output, score_sheet_pdf(flags.read_rules(rules, option), size))


def _reading(file: Path, encoding: str) -> Reading:
    with at(file=str(file)):
        return read_sheet(read_text(file, encoding, limits.SHEET_BYTES))


def _left_out(*lines: str) -> None:
    for line in lines:
        complain(_("Left out: {line}", line=line))
