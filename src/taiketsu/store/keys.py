"""The secrets that open a table. Only their digests are stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.refusals import Forbidden, Reason

_TOKEN_BYTES = 24


class Keys(Struct, frozen=True):
    """The invitation is made from the Narrator's token and `salt`, so it can be shown again."""

    seats: dict[str, str] = {}
    salt: str = ""
    invitation: str = ""

    def seat_for(self, token: str) -> str:
        wanted = digest(token)
        for seat, key in self.seats.items():
            if hmac.compare_digest(key, wanted):
                return seat
        raise Forbidden(Reason.BAD_TOKEN)

    def check_invitation(self, token: str) -> None:
        if not hmac.compare_digest(self.invitation, digest(token)):
            raise Forbidden(Reason.BAD_TOKEN)

    def invitation_of(self, narrators_token: str) -> str:
        made = hmac.digest(narrators_token.encode(), self.salt.encode(), "sha256")
        return urlsafe_b64encode(made[:_TOKEN_BYTES]).decode()

    def with_seat(self, seat: str, token: str) -> "Keys":
        return replace(self, seats={**self.seats, seat: digest(token)})

    def only_for(self, seats: Iterable[str]) -> "Keys":
        return replace(self, seats={seat: self.seats[seat] for seat in seats if seat in self.seats})

    def with_new_invitation(self, narrators_token: str) -> "Keys":
        salted = replace(self, salt=new_token())
        return replace(salted, invitation=digest(salted.invitation_of(narrators_token)))


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def digest(text: str) -> str:
    """A plain hash is enough: tokens are random, so there is no list of guesses to slow down."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
