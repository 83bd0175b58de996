"""The log, as one seat reads it."""

from markupsafe import Markup

from taiketsu.store.entries import PAGE
from taiketsu.table.log import Logged
from taiketsu.table.secrecy import entry_for
from taiketsu.table.state import Seat
from taiketsu.text.log import entry_told
from taiketsu.web.pages.rendering import render


def log_html(table_id: str, logged: list[Logged], seat: Seat) -> Markup:
    seen = [(one, entry_for(one.entry, narrator=seat.narrator, seat=seat.id)) for one in logged]
    return render(
        "parts/log.html",
        table_id=table_id,
        narrator=seat.narrator,
        earlier=logged[0].seq if len(logged) == PAGE else None,
        told=[(one, entry, entry_told(entry)) for one, entry in seen],
    )
