"""Opening a table, and giving out its links."""

import secrets
from typing import NamedTuple

from django.db import transaction

from taiketsu.store import changes
from taiketsu.store.keys import Keys, new_token
from taiketsu.store.tables import Stored, changing, create, record
from taiketsu.table import decisions, log
from taiketsu.table.rights import check_narrator
from taiketsu.table.state import Seat, Table

_ID_BYTES = 6


class Pass(NamedTuple):
    """A seat's token, at the one moment when the server knows it."""

    table_id: str
    seat: Seat
    token: str


def open_table(name: str, narrator: str) -> Pass:
    decision = decisions.opened(name, narrator, seq=1)
    with changes.turn(), transaction.atomic():
        stored, ticket = found(decision.table, seq=0)
        record(stored, decision)
    return ticket


def found(table: Table, seq: int) -> tuple[Stored, Pass]:
    """A new row for this table, which only its Narrator can open."""
    token = new_token()
    keys = Keys().with_seat(table.narrator.id, token).with_new_invitation(token)
    stored = Stored(secrets.token_hex(_ID_BYTES), seq, seq, table, keys)
    create(stored)
    return stored, Pass(stored.id, table.narrator, token)


def take_seat(table_id: str, invitation: str, name: str) -> Pass:
    with changing(table_id) as stored:
        stored.keys.check_invitation(invitation)
        decision = decisions.seated(stored.table, name, stored.seq + 1)
        seat, token = decision.table.seats[-1], new_token()
        record(stored._replace(keys=stored.keys.with_seat(seat.id, token)), decision)
    return Pass(table_id, seat, token)


def renew_link(table_id: str, token: str, seat_id: str) -> Pass:
    """A new token for a seat; the old one is dead. The Narrator's takes the invitation with it."""
    with changing(table_id) as stored:
        check_narrator(stored.seat_for(token))
        seat, fresh = stored.table.seat(seat_id), new_token()
        keys = stored.keys.with_seat(seat.id, fresh)
        _record_renewal(stored, keys.with_new_invitation(fresh) if seat.narrator else keys, seat)
    return Pass(table_id, seat, fresh)


def renew_invitation(table_id: str, token: str) -> str:
    with changing(table_id) as stored:
        check_narrator(stored.seat_for(token))
        keys = stored.keys.with_new_invitation(token)
        _record_renewal(stored, keys, None)
    return keys.invitation_of(token)


def _record_renewal(stored: Stored, keys: Keys, seat: Seat | None) -> None:
    entry = log.Entry(stored.table.narrator.name, log.Renewed(seat.name if seat else ""))
    record(stored._replace(keys=keys), decisions.Decision(stored.table, entry))
