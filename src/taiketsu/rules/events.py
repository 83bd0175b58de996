"""What happened, with its reasons, so that no medium has to work anything out again."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from taiketsu.rules.contest import Contest, Pairing
from taiketsu.rules.moves import Action, Augment, Direct, Shift, snake_case
from taiketsu.rules.opposed import OpposedRoll
from taiketsu.rules.outcomes import Outcome


class Term(StrEnum):
    """One part of a sum of RP."""

    DEGREE = auto()
    WINNER_RISKY = auto()
    LOSER_RISKY = auto()
    BOTH_RISKY = auto()
    WINNER_DEFENSIVE = auto()
    LOSER_DEFENSIVE = auto()
    OTHER_AIM = auto()
    ASSIST = auto()
    PARTING_SHOT = auto()
    FALLEN_FOLLOWER = auto()


Terms = tuple[tuple[Term, int], ...]


class _Event(Struct, frozen=True, tag_field="event", tag=snake_case):
    pass


class Rolled(_Event, frozen=True):
    """An action's roll was settled. What it caused follows."""

    action: Action
    roll: OpposedRoll
    spent: tuple[str, ...] = ()
    shifts: tuple[Shift, ...] = ()


class Moved(_Event, frozen=True):
    """A move without dice was made. What it caused follows."""

    move: Direct | Augment


class Scored(_Event, frozen=True):
    """The RP that `name` has taken changed by `rp`, to `total`; `against` names the pairing."""

    name: str
    against: str | None
    rp: int
    total: int
    terms: Terms


class Shifted(_Event, frozen=True):
    master: str
    follower: str
    rp: int
    master_total: int
    follower_total: int


class KnockedOut(_Event, frozen=True):
    name: str


class Returned(_Event, frozen=True):
    """A parting shot misfired, and the fallen is back."""

    name: str


class Suspended(_Event, frozen=True):
    names: tuple[str, str]


class Withdrew(_Event, frozen=True):
    name: str


class Augmented(_Event, frozen=True):
    name: str
    bonus: int


class Rallied(_Event, frozen=True):
    name: str
    success: bool


class RoundEnded(_Event, frozen=True):
    number: int
    pairings: tuple[Pairing, ...]


class Closed(_Event, frozen=True):
    outcome: Outcome


Event = (
    Rolled
    | Moved
    | Scored
    | Shifted
    | KnockedOut
    | Returned
    | Suspended
    | Withdrew
    | Augmented
    | Rallied
    | RoundEnded
    | Closed
)


class Played(NamedTuple):
    """The contest after a move, and what happened on the way."""

    contest: Contest
    events: tuple[Event, ...] = ()

    def then(self, following: "Played") -> "Played":
        return Played(following.contest, self.events + following.events)
