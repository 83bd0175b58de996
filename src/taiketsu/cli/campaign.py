"""`taiketsu campaign`: the tables of a database, each as one file."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from taiketsu import limits
from taiketsu.cli import flags
from taiketsu.cli.output import show, show_json
from taiketsu.formats.campaign_file import read_campaign, write_campaign
from taiketsu.formats.files import read_text, write_whole
from taiketsu.refusals import Reason, Unreadable, at, nearest
from taiketsu.text.language import N_, _
from taiketsu.text.passages import Passage
from taiketsu.web.config import Config
from taiketsu.web.database import prepare


def list_(
    *, data: flags.Data = None, database: flags.Database = None, json: flags.Json = False
) -> None:
    prepare(Config.of(data, database))
    from taiketsu.store import archive  # The store can be imported only once Django has started.

    names = archive.names()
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
    prepare(Config.of(data, database))
    from taiketsu.store import archive

    if table not in (names := archive.names()):
        raise Unreadable(Reason.NO_TABLE, text=table, nearest=nearest(table, names))
    write_whole(output, write_campaign(archive.take_out(table)))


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
        saved = read_campaign(read_text(file, encoding, limits.LOCAL_IMPORT_BYTES))
    prepare(Config.of(data, database))
    from taiketsu.store import archive

    table, _seat, token = archive.put_in(saved)
    path = f"/t/{table}/seat#{token}"
    if json:
        show_json({"table": table, "token": token, "path": path})
    else:
        told = _("The Narrator's link is the server's address, followed by:")
        show([Passage(saved.table.name, lines=(told, path))])
