"""What a campaign remembers from one contest to the next."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign.sheets import Sheet, check_sheet
from taiketsu.refusals import Ambiguous, NotFound, OverLimit, Reason
from taiketsu.rules.framing import check_name
from taiketsu.rules.terms import Adversity, Degree, Side


class Effect(Struct, frozen=True, omit_defaults=True):
    """A state of adversity or a modifier, which lingers on a character or on their `follower`.

    It touches the `abilities` named, or every one if none is. It does nothing while `proposed`.
    """

    id: str
    cause: str = ""
    adversity: Adversity | None = None
    bonus: int = 0
    abilities: tuple[str, ...] = ()
    earned_by: tuple[str, ...] = ()
    follower: str = ""
    proposed: bool = False


class Billing(StrEnum):
    """A player's hero, or one of the Narrator's own cast, whose sheet may be hidden."""

    HERO = auto()
    CAST = auto()
    HIDDEN = auto()


class Character(Struct, frozen=True, omit_defaults=True):
    """`raised` is how far each ability has been raised in this game session. Each of `catch_ups`
    is the rating whose new mastery earned one.
    """

    id: str
    sheet: Sheet
    seat: str = ""
    kind: Billing = Billing.HERO
    effects: tuple[Effect, ...] = ()
    raised: Mapping[str, int] = {}
    catch_ups: tuple[int, ...] = ()
    revision: int = 0

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def hidden(self) -> bool:
        return self.kind is Billing.HIDDEN

    def bearer_of(self, effect: Effect) -> str:
        return effect.follower or self.name

    def effect(self, effect_id: str) -> Effect:
        for effect in self.effects:
            if effect.id == effect_id:
                return effect
        raise NotFound(Reason.NO_EFFECT, name=self.name)

    def with_sheet(self, **changes: object) -> "Character":
        return replace(self, sheet=replace(self.sheet, **changes), revision=self.revision + 1)


class Campaign(Struct, frozen=True, omit_defaults=True):
    """`results` are the last two, for the pass/fail cycle.

    `ended` has each finished game session's number, and that of the log entry that ended it.
    """

    session: int = 1
    characters: tuple[Character, ...] = ()
    results: tuple[tuple[Side | None, Degree], ...] = ()
    ended: tuple[tuple[int, int], ...] = ()

    @property
    def proposals(self) -> list[tuple[Character, Effect]]:
        return [(c, effect) for c in self.characters for effect in c.effects if effect.proposed]

    def character(self, character_id: str) -> Character:
        for character in self.characters:
            if character.id == character_id:
                return character
        raise NotFound(Reason.NO_CHARACTER)

    def housing(self, name: str) -> Character | None:
        """The character of this name, or the one who has a follower of this name."""
        return next((c for c in self.characters if name in c.sheet.household), None)

    def holding(self, character: Character) -> "Campaign":
        """With this character added, or in place of their earlier self."""
        check_character(character)
        by_id = {other.id: other for other in self.characters}
        for name in character.sheet.household:
            if (other := self.housing(name)) and other.id != character.id:
                raise Ambiguous(Reason.NAME_TAKEN, name=name)
        by_id[character.id] = character
        if len(by_id) > limits.CHARACTERS:
            raise OverLimit(Reason.TOO_MANY_CHARACTERS, limit=limits.CHARACTERS)
        return replace(self, characters=tuple(by_id.values()))


def check_character(character: Character) -> None:
    check_name(character.name)
    check_sheet(character.sheet)
    if sum(not effect.proposed for effect in character.effects) > limits.EFFECTS:
        raise OverLimit(Reason.TOO_MANY_EFFECTS, limit=limits.EFFECTS)
