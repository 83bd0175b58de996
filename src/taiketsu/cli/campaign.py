"""`taiketsu campaign`: the tables of a database, each as one file."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from taiketsu import limits
from taiketsu.cli import flags
from taiketsu.cli.output import show, show_json
from taiketsu.formats.files import read_text, write_whole
from taiketsu.refusals import at
from taiketsu.service import campaign_files
from taiketsu.store.database import opened
from taiketsu.store.location import Location
from taiketsu.text.language import N_, _
from taiketsu.text.passages import Passage


def list_(
    *, data: flags.Data = None, database: flags.Database = None, json: flags.Json = False
) -> None:
    with opened(Location.of(data, database)):
        names = campaign_files.table_names()
    if json:
        show_json(*({"table": key, "name": name} for key, name in names.items()))
    else:
        show([Passage(_("Tables"), rows=tuple(names.items()))])


def export(
    table: Annotated[str, Parameter(help=N_("The table's id, which follows /t/ in its address."))],
    /,
    *,
    output: flags.Output,
    data: flags.Data = None,
    database: flags.Database = None,
) -> None:
    with opened(Location.of(data, database)):
        write_whole(output, campaign_files.export_as_host(table))


def import_(
    file: Annotated[Path, Parameter(help=N_("A campaign file."))],
    /,
    *,
    data: flags.Data = None,
    database: flags.Database = None,
    encoding: flags.Encoding = "utf-8",
    json: flags.Json = False,
) -> None:
    with at(file=str(file)):
        saved = campaign_files.read(read_text(file, encoding, limits.LOCAL_IMPORT_BYTES))
    with opened(Location.of(data, database), to_write=True):
        table, _seat, token = campaign_files.open_as_new_table(saved)
    path = f"/t/{table}/seat#{token}"
    if json:
        show_json({"table": table, "token": token, "path": path})
    else:
        told = _("The Narrator's link is the server's address, followed by:")
        show([Passage(saved.table.name, lines=(told, path))])
