"""What someone at a table can ask for."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.campaign.improvement import Purchase
from taiketsu.campaign.sheets import Sheet
from taiketsu.campaign.state import Billing, Effect
from taiketsu.rules.abilities import Ability, Modifier
from taiketsu.rules.framing import Framing
from taiketsu.rules.moves import Move
from taiketsu.rules.presets import Rules
from taiketsu.table.log import QuickRoll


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
    """Name the table, choose the rules of its later contests, and number this game session."""

    name: str
    rules: Rules
    session: int


class Say(Struct, frozen=True):
    text: str
    roll: QuickRoll | None = None
    secret: bool = False


class Unseat(Struct, frozen=True):
    seat: str


class Undo(Struct, frozen=True):
    pass


class Write(Struct, frozen=True):
    """Make a character, or change the one whose sheet was at `revision`. None leaves as it is."""

    sheet: Sheet | None
    character: str | None = None
    revision: int | None = None
    seat: str | None = None
    kind: Billing | None = None
    lingering: tuple[Modifier, ...] = ()


class Retire(Struct, frozen=True):
    character: str


class Affect(Struct, frozen=True):
    """For each character's id and effect's id, the effect to put in force, or None to end it."""

    rulings: tuple[tuple[str, str, Effect | None], ...]


class Improve(Struct, frozen=True):
    character: str
    purchase: Purchase
    free: bool = False


class CatchUp(Struct, frozen=True):
    character: str
    abilities: tuple[int, ...]


class EndSession(Struct, frozen=True):
    """`keep` has the ids of the hurts that do not lapse."""

    session: int
    arc_ends: bool = False
    keep: tuple[str, ...] = ()


class _Errand(Struct, frozen=True):
    """`name` rolls `ability`. `obstacle` and `prize` are what the log will call the rest."""

    name: str
    ability: Ability
    obstacle: str
    prize: str


class Heal(_Errand, frozen=True):
    character: str
    effect: str


class Rally(_Errand, frozen=True):
    """An injured character's contest to act, between contests."""


OnSheets = Write | Retire | Affect | Improve | CatchUp | EndSession
Decidable = Frame | Play | Abandon | Assign | Arrange | Say | Unseat | Heal | Rally | OnSheets
Command = Decidable | Undo

# These answer a position, so they are stale once the play has moved on.
InPlay = Frame | Play | Abandon | Undo | Heal | Rally
