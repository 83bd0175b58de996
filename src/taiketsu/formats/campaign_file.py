"""A whole campaign as one JSON file: the table and its log, and no token or digest of one."""

from itertools import product
from typing import Literal

import msgspec
from msgspec import Struct

from taiketsu.formats.records import FORMAT, decode
from taiketsu.refusals import Reason, Refusal, Unreadable
from taiketsu.table.log import Logged
from taiketsu.table.soundness import check_log, check_table
from taiketsu.table.state import Table
from taiketsu.text.language import LANGUAGES, speaking
from taiketsu.text.log import entry_told


class _Envelope(Struct, frozen=True):
    taiketsu: Literal["campaign"]
    format: int


class Saved(Struct, frozen=True):
    table: Table
    log: list[Logged]


def write_campaign(saved: Saved) -> bytes:
    """An entry to a line, so that two exports can be compared."""
    head = msgspec.json.encode({"taiketsu": "campaign", "format": FORMAT, "table": saved.table})
    entries = b",\n".join(map(msgspec.json.encode, saved.log))
    return b'%b,"log":[\n%b\n]}\n' % (head.removesuffix(b"}"), entries)


def read_campaign(text: str) -> Saved:
    try:
        saved = decode(text, Saved, msgspec.json.decode(text, type=_Envelope).format)
        check_table(saved.table)
        check_log(saved.table, saved.log)
        for language, logged in product(LANGUAGES, saved.log):
            with speaking(language):
                entry_told(logged.entry)
    except Refusal:
        raise
    except Exception as error:  # Whatever it would break later, it breaks here and is refused.
        detail = str(error) if isinstance(error, ValueError) else repr(error)
        raise Unreadable(Reason.NOT_A_CAMPAIGN, detail=detail[:200]) from None
    return saved
