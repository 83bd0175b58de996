"""What someone at a table can ask for."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.rules.framing import Framing
from taiketsu.rules.moves import Move
from taiketsu.rules.presets import Rules


class Frame(Struct, frozen=True):
    framing: Framing
    players: Mapping[str, str] = {}
    hide_ratings: bool = False
    secret: bool = False


class Play(Struct, frozen=True):
    move: Move
    secret: bool = False


class Abandon(Struct, frozen=True):
    pass


class Assign(Struct, frozen=True):
    """Give a contestant to a seat, with their followers."""

    contestant: str
    seat: str


class Arrange(Struct, frozen=True):
    """Name the table, and choose the rules of its later contests."""

    name: str
    rules: Rules


class Say(Struct, frozen=True):
    text: str


class Unseat(Struct, frozen=True):
    seat: str


class Undo(Struct, frozen=True):
    pass


Decidable = Frame | Play | Abandon | Assign | Arrange | Say | Unseat
Command = Decidable | Undo

# These answer a position, so they are stale once the play has moved on.
InPlay = Frame | Play | Abandon | Undo
