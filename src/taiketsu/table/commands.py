"""What someone at a table can ask for. A contest's `number` may be None, for the latest."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.campaign.characters import CharacterKind, Effect
from taiketsu.campaign.improvement import Purchase
from taiketsu.campaign.sheets import Sheet
from taiketsu.core.abilities import Ability, Modifier
from taiketsu.core.framing import Framing
from taiketsu.core.moves import Move
from taiketsu.core.rules import Rules
from taiketsu.table.log import QuickRoll


class Frame(Struct, frozen=True):
    framing: Framing
    players: Mapping[str, str] = {}  # A seat's id, by the name of the contestant.
    hide_ratings: bool = False
    secret: bool = False
    beside: bool = False  # Other contests may be in play.


class Play(Struct, frozen=True):
    move: Move
    secret: bool = False
    number: int | None = None


class Abandon(Struct, frozen=True):
    number: int | None = None


class Assign(Struct, frozen=True):
    """Give a contestant to a seat, with their followers."""

    contestant: str
    seat: str
    number: int | None = None


class Heal(Struct, frozen=True):
    """Start a contest in which `name` rolls `ability` against a character's effect."""

    name: str
    ability: Ability
    obstacle: str  # What the log will call the resistance.
    prize: str
    character: str
    effect: str


class Rally(Struct, frozen=True):
    """Start an injured character's contest to act."""

    name: str
    ability: Ability
    obstacle: str
    prize: str


class Write(Struct, frozen=True):
    """Make a character, or change the one whose sheet was at `revision`. None changes nothing."""

    sheet: Sheet | None
    character: str | None = None
    revision: int | None = None
    seat: str | None = None
    kind: CharacterKind | None = None
    lingering: tuple[Modifier, ...] = ()


class Retire(Struct, frozen=True):
    character: str


class Improve(Struct, frozen=True):
    character: str
    purchase: Purchase
    free: bool = False


class CatchUp(Struct, frozen=True):
    character: str
    abilities: tuple[int, ...]


class Ruling(Struct, frozen=True):
    """Put an effect in force in place of the one with `id`, or with None end that one."""

    character: str
    id: str  # Empty for a new effect.
    effect: Effect | None


class Affect(Struct, frozen=True):
    rulings: tuple[Ruling, ...]


class EndSession(Struct, frozen=True):
    session: int
    arc_ends: bool = False
    keep: tuple[str, ...] = ()  # The ids of the effects that do not lapse.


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
    """Take back a contest's last step, or without a number the table's."""

    number: int | None = None


InContests = Frame | Play | Abandon | Assign | Heal | Rally
InTheCampaign = Write | Retire | Improve | CatchUp | Affect | EndSession | Arrange
Command = InContests | InTheCampaign | Say | Unseat | Undo
