"""Framing: who contests what, under which rules."""

import unicodedata
from collections.abc import Mapping

from msgspec import Struct

from taiketsu import limits
from taiketsu.refusals import Ambiguous, Illegal, OverLimit, Reason, Unreadable, nearest
from taiketsu.rules import tables
from taiketsu.rules.abilities import Ability, check_ability, check_modifiers, modifiers_on
from taiketsu.rules.presets import DEFAULT_RULES, Rules
from taiketsu.rules.ratings import within_limit
from taiketsu.rules.terms import Kind, Role, Scene, Side


class Contestant(Struct, frozen=True, omit_defaults=True):
    """A character or follower, or with `character=False` a resistance such as a storm."""

    name: str
    side: Side
    ability: Ability
    hero_points: int = 0
    follower_of: str | None = None
    role: Role = Role.CONTESTANT
    character: bool = True
    pyrrhic: bool = False

    @property
    def limit(self) -> int:
        """The RP that knock this contestant out."""
        return tables.KNOCK_OUT if self.follower_of is None else tables.FOLLOWER_KNOCK_OUT


class Framing(Struct, frozen=True):
    """A contest before its first move. `pairings` may be None when one side has one contestant."""

    kind: Kind
    contestants: tuple[Contestant, ...]
    pairings: tuple[tuple[str, str], ...] | None = None
    scene: Scene = Scene.RISING
    prize: str = ""
    rules: Rules = DEFAULT_RULES
    base: int = tables.BASE
    augment_base: int = tables.BASE
    own_results: bool = False


def check_name(name: str) -> None:
    if len(name) > limits.NAME_LENGTH:
        raise OverLimit(Reason.TEXT_TOO_LONG, text=name, limit=limits.NAME_LENGTH)
    if not name.strip() or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise Unreadable(Reason.BAD_NAME, text=name)


def check_entry(contestant: Contestant, present: Mapping[str, Contestant]) -> None:
    """Refuse a contestant who could not stand among those present."""
    name = contestant.name
    check_name(name)
    if contestant.character:
        check_ability(name, contestant.ability)
    elif contestant.follower_of or contestant.pyrrhic or contestant.ability.adversity:
        raise Illegal(Reason.NOT_A_CHARACTER, name=name)
    else:  # On a low base, a class may come to 0 or less.
        within_limit(contestant.ability.rating)
        check_modifiers(modifiers_on(contestant.ability))
    if not 0 <= contestant.hero_points <= limits.HERO_POINTS:
        text = str(contestant.hero_points)
        raise Unreadable(Reason.EXPECTED_NUMBER, text=text, low=0, high=limits.HERO_POINTS)
    if contestant.follower_of is None:
        if contestant.role is not Role.CONTESTANT:
            raise Illegal(Reason.MASTER_NEEDED, name=name)
        return
    master = present.get(contestant.follower_of)
    if master is None:
        raise unknown_name(contestant.follower_of, present)
    if master.side is not contestant.side or master.follower_of or not master.character:
        raise Illegal(Reason.BAD_MASTER, name=name, master=master.name)


def check_room(name: str, present: Mapping[str, object]) -> None:
    """Refuse one more name if it is taken or the contest is full."""
    if name in present:
        raise Ambiguous(Reason.NAME_TAKEN, name=name)
    if len(present) >= limits.CONTESTANTS:
        raise OverLimit(Reason.TOO_MANY_CONTESTANTS, limit=limits.CONTESTANTS)


def unknown_name(name: str, present: Mapping[str, object]) -> Unreadable:
    return Unreadable(
        Reason.UNKNOWN_NAME, text=name, nearest=nearest(name, present), choices=tuple(present)
    )


def first_pairings(framing: Framing) -> tuple[tuple[str, str], ...]:
    """The pairings as framed; if left out, the lone contestant against each opponent."""
    heroes, opposition = (
        [c.name for c in framing.contestants if c.side is side and c.role is Role.CONTESTANT]
        for side in Side
    )
    if not heroes:
        raise Illegal(Reason.EMPTY_SIDE, side=Side.HEROES)
    if framing.kind is Kind.AUTOMATIC:
        if len(heroes) > 1 or len(opposition) > 1:
            raise Illegal(Reason.ONE_PAIRING)
    elif not opposition:
        raise Illegal(Reason.EMPTY_SIDE, side=Side.OPPOSITION)

    pairings = framing.pairings
    if pairings is None:
        if len(heroes) > 1 and len(opposition) > 1:
            raise Ambiguous(Reason.PAIRINGS_NEEDED)
        pairings = tuple((hero, foe) for hero in heroes for foe in opposition)
    if framing.kind is Kind.SIMPLE and len(pairings) != 1:
        raise Illegal(Reason.ONE_PAIRING)
    if framing.kind is Kind.GROUP_SIMPLE and not pairings:
        raise Ambiguous(Reason.PAIRINGS_NEEDED)
    return pairings
