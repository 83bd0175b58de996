"""`taiketsu sheet read`: a character sheet as Taiketsu understands it."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from taiketsu import limits
from taiketsu.cli import flags
from taiketsu.cli.output import complain, show, show_json
from taiketsu.formats.files import read_text
from taiketsu.formats.sheets.data import read_sheet, reading_data
from taiketsu.formats.sheets.writing import write_cocofolia, write_text
from taiketsu.refusals import at
from taiketsu.text.campaign import sheet_told
from taiketsu.text.language import N_, _
from taiketsu.text.passages import Passage, printable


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
    with at(file=str(file)):
        reading = read_sheet(read_text(file, encoding, limits.SHEET_BYTES))
    lingering = tuple(f"{one.name} {one.value:+}" for one in reading.lingering)
    rest = {_("Lingering"): lingering, _("Not understood"): reading.unread}
    if json:
        show_json(reading_data(reading))
    elif text or cocofolia:
        written = (write_text if text else write_cocofolia)(reading.sheet)
        print(*map(printable, written.splitlines()), sep="\n")
        for line in (*lingering, *reading.unread):
            complain(_("Left out: {line}", line=line))
    else:
        asides = (Passage(title, lines=lines) for title, lines in rest.items() if lines)
        show([*sheet_told(reading.sheet), *asides])
