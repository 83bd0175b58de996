"""What the log keeps. Entries hold dice and results, so no later rule can rewrite them."""

from collections.abc import Mapping

from msgspec import Struct

from taiketsu.campaign.improvement import Rise
from taiketsu.campaign.lingering import Change
from taiketsu.campaign.sheets import Sheet
from taiketsu.rules.contest import Contest, OpenRoll
from taiketsu.rules.events import Closed, Event
from taiketsu.rules.framing import Framing
from taiketsu.rules.moves import Move, snake_case
from taiketsu.rules.outcomes import Outcome
from taiketsu.rules.presets import Rules
from taiketsu.rules.turns import Script, script_of


class _Deed(Struct, frozen=True, tag_field="deed", tag=snake_case, omit_defaults=True):
    pass


class Framed(_Deed, frozen=True):
    framing: Framing


class Stepped(_Deed, frozen=True):
    """A move that left a roll open. `seats` own the two dice, if they fell in this step."""

    move: Move
    roll: OpenRoll | None
    typed_dice: bool = False
    seats: tuple[str, ...] = ()


class Happened(_Deed, frozen=True):
    """A move and its events. `closed` is the contest, if that was its last."""

    events: tuple[Event, ...]
    typed_dice: bool = False
    closed: Contest | None = None
    errand: bool = False

    @property
    def outcome(self) -> Outcome | None:
        return next((event.outcome for event in self.events if isinstance(event, Closed)), None)


class Abandoned(_Deed, frozen=True):
    contest: Contest


class Assigned(_Deed, frozen=True):
    contestant: str
    to: str


class Seated(_Deed, frozen=True):
    name: str


class Unseated(_Deed, frozen=True):
    name: str


class Renewed(_Deed, frozen=True):
    """A seat's link was replaced, or with no name the invitation."""

    name: str = ""


class Arranged(_Deed, frozen=True):
    name: str
    rules: Rules
    session: int = 1


class QuickRoll(Struct, frozen=True):
    """A chat command's trace in each language, and the d20s that were rolled for it."""

    traces: Mapping[str, str]
    faces: tuple[int, ...]


class Said(_Deed, frozen=True):
    text: str
    roll: QuickRoll | None = None
    seat: str = ""


class Wrote(_Deed, frozen=True):
    """A sheet that was made, changed or removed."""

    before: Sheet | None
    after: Sheet | None


class Affected(_Deed, frozen=True):
    """The Narrator ruled on consequences; the entry's `changes` say how."""


class Improved(_Deed, frozen=True):
    name: str
    rises: tuple[Rise, ...]
    cost: int = 0
    catch_up: bool = False


class EndedSession(_Deed, frozen=True):
    """`heroes` each got `award` hero points, and `base` is the next game session's."""

    session: int
    heroes: tuple[str, ...]
    award: int
    base: int


class Undid(_Deed, frozen=True):
    seq: int
    entry: "Entry"


class Concealed(_Deed, frozen=True):
    """What a player is shown in place of a secret. It is never stored."""


Deed = (
    Framed
    | Stepped
    | Happened
    | Abandoned
    | Assigned
    | Seated
    | Unseated
    | Renewed
    | Arranged
    | Said
    | Wrote
    | Affected
    | Improved
    | EndedSession
    | Undid
    | Concealed
)


class Entry(Struct, frozen=True, omit_defaults=True):
    """A deed, who did it, what was hidden from players then, and what it left lingering."""

    by: str
    deed: Deed
    contest: int | None = None
    hidden: tuple[str, ...] = ()
    secret: bool = False
    secret_roll: bool = False
    changes: tuple[Change, ...] = ()

    @property
    def listed(self) -> bool:
        """The steps of a roll are kept, but only its settling is read out."""
        return not isinstance(self.deed, Stepped)

    @property
    def kind(self) -> str:
        return str(self.deed.__struct_config__.tag)

    @property
    def dice(self) -> list[tuple[str, int]]:
        """Each die that the server rolled in this entry, with its seat."""
        deed = self.deed
        if isinstance(deed, Said) and deed.roll:
            return [(deed.seat, face) for face in deed.roll.faces]
        if not (isinstance(deed, Stepped) and deed.roll and deed.roll.result) or deed.typed_dice:
            return []
        return [
            (s, throw.die) for s, throw in zip(deed.seats, deed.roll.result.throws, strict=False)
        ]

    @property
    def has_secrets(self) -> bool:
        return self.secret or self.secret_roll or bool(self.hidden)


class Logged(Struct, frozen=True, omit_defaults=True):
    """An entry in its place: its number, its Unix time, and the entry that undid it."""

    seq: int
    at: int
    entry: Entry
    undone_by: int | None = None


def script_in(entries: list[Entry]) -> Script:
    """The script of one contest, from its entries."""
    framed, *later = (entry.deed for entry in entries)
    assert isinstance(framed, Framed), "a contest's entries start with its framing"
    happened = (event for deed in later if isinstance(deed, Happened) for event in deed.events)
    return script_of(framed.framing, happened)
