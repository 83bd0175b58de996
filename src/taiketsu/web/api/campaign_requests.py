"""The commands that keep a campaign."""

from typing import Annotated, Any, Literal

from msgspec.structs import replace
from pydantic import Field

from taiketsu import limits
from taiketsu.campaign.improvement import Place, Purchase
from taiketsu.campaign.sheets import Sheet, is_named, picks
from taiketsu.campaign.state import Billing, Character, Effect
from taiketsu.formats import values
from taiketsu.formats.cast import Cast
from taiketsu.formats.sheets.data import read_sheet, read_sheet_data
from taiketsu.formats.sheets.reading import Reading
from taiketsu.formats.tree import from_data
from taiketsu.refusals import Ambiguous, Reason, Stale, Unreadable, nearest
from taiketsu.rules import tables
from taiketsu.rules.abilities import Ability
from taiketsu.rules.framing import unknown_name
from taiketsu.rules.ratings import parse_modifier
from taiketsu.rules.terms import Adversity
from taiketsu.table import commands
from taiketsu.table.state import Table
from taiketsu.text.language import _
from taiketsu.text.terms import term
from taiketsu.web.api.requests import Order, Sent

Line = Annotated[int, Field(ge=0, description="Its place on the sheet, from 0.")]


class Write(Order):
    """Make a character, or with `character` change one. What is left out stays as it is."""

    do: Literal["write"]
    character: str | None = None
    revision: int | None = Field(
        default=None, description="The character's, to change their sheet."
    )
    sheet: dict[str, Any] | None = Field(default=None, description="As `/campaign` gives it.")
    text: str | None = Field(default=None, description="A typed sheet or a Foundry actor, instead.")
    name: str = Field(default="", description="In place of the name in `text`.")
    seat: str | None = Field(default=None, description="Their player's seat; empty for none.")
    kind: Billing | None = Field(
        None, description="The cast are the Narrator's own; players never see a `hidden` sheet."
    )

    def command(self, table: Table) -> commands.Write:
        if self.sheet is not None and self.text is not None:
            raise Ambiguous(Reason.CONFLICTING_KEYS, key="sheet", other="text")
        command = commands.Write(None, self.character, self.revision, self.seat, self.kind)
        if self.text is not None:
            reading = read_sheet(self.text)
            sheet = self.completed(reading, table)
            return replace(command, sheet=sheet, lingering=reading.lingering)
        if self.sheet is not None:
            return replace(command, sheet=read_sheet_data(from_data(self.sheet)))
        return command

    def completed(self, reading: Reading, table: Table) -> Sheet:
        """Lines that were not understood are kept as notes, so that nothing is lost."""
        sheet = reading.sheet
        if not (sheet.abilities or sheet.followers):
            raise Unreadable(Reason.EMPTY_SHEET)
        earlier = Sheet(
            hero_points=tables.HERO_POINTS_AWARD if self.kind in (None, Billing.HERO) else 0
        )
        if self.character is not None:
            earlier = table.campaign.character(self.character).sheet
        return replace(
            sheet,
            name=values.one_line(self.name) or sheet.name or earlier.name,
            hero_points=(sheet if reading.gives_points else earlier).hero_points,
            notes=(*sheet.notes, *map(values.one_line, reading.unread)),
        )


class Retire(Order):
    do: Literal["retire"]
    character: str

    def command(self, table: Table) -> commands.Retire:
        return commands.Retire(self.character)


class Ruling(Sent):
    """An effect to confirm, change or end; without `id`, a new one. The rest stays as it is."""

    character: str
    id: str = ""
    waive: bool = False
    follower: str | None = None
    cause: str | None = None
    adversity: Adversity | None = None
    bonus: int | str | None = None
    abilities: list[str] | None = Field(
        default=None, description="An empty list touches every ability."
    )

    def effect(self, character: Character) -> Effect | None:
        effect = character.effect(self.id) if self.id else Effect("")
        if self.waive:
            return None
        if self.adversity or self.bonus is not None:
            bonus = 0 if self.bonus is None else parse_modifier(str(self.bonus))
            effect = replace(effect, adversity=self.adversity, bonus=bonus)
        if bool(effect.adversity) == bool(effect.bonus):
            raise Unreadable(Reason.EFFECT_KIND)
        if self.cause is not None:
            effect = replace(effect, cause=values.prose(self.cause, limits.NAME_LENGTH))
        if self.follower is not None:
            effect = replace(effect, follower=self.follower)
        if (bearer := character.bearer_of(effect)) not in character.sheet.household:
            raise unknown_name(bearer, character.sheet.household)
        if self.abilities is None:
            return effect
        known = [*(p.name for p in picks(character.sheet.household[bearer])), *effect.abilities]
        for name in filter(None, self.abilities):
            if not any(is_named(name, other) for other in known):
                guess = nearest(name, known)
                raise Unreadable(Reason.NO_ABILITY, name=bearer, text=name, nearest=guess)
        return replace(effect, abilities=tuple(dict.fromkeys(filter(None, self.abilities))))


class Affect(Order):
    """Rule on what lingers on characters."""

    do: Literal["affect"]
    effects: list[Ruling] = Field(min_length=1, max_length=500)

    def command(self, table: Table) -> commands.Affect:
        find = table.campaign.character
        return commands.Affect(
            tuple((one.character, one.id, one.effect(find(one.character))) for one in self.effects)
        )


class _ByLine(Order):
    character: str
    revision: int | None = Field(
        default=None, description="If given, it must still be the character's."
    )

    def check_revision(self, table: Table) -> None:
        character = table.campaign.character(self.character)
        if self.revision not in (None, character.revision):
            raise Stale(Reason.SHEET_CHANGED, name=character.name)


class Improve(_ByLine):
    """Raise an ability or breakout. With `new`, add an ability, or a breakout of `ability`."""

    do: Literal["improve"]
    ability: Line | None = None
    breakout: Line | None = None
    follower: Line | None = None
    by: int = Field(1, ge=1, le=max(tables.IMPROVEMENT_COST))
    new: str = ""
    free: bool = Field(False, description="The Narrator's gift.")

    def command(self, table: Table) -> commands.Improve:
        self.check_revision(table)
        if self.ability is None and not self.new.strip():
            raise Unreadable(Reason.MISSING_KEY, key="ability")
        place = Place(self.ability, self.breakout, self.follower)
        purchase = Purchase(place, self.by, values.one_line(self.new))
        return commands.Improve(self.character, purchase, self.free)


class CatchUp(_ByLine):
    do: Literal["catch_up"]
    abilities: list[Line] = Field([], max_length=limits.SHEET_LINES)

    def command(self, table: Table) -> commands.CatchUp:
        self.check_revision(table)
        return commands.CatchUp(self.character, tuple(self.abilities))


class EndSession(Order):
    do: Literal["end_session"]
    session: int = Field(description="Its number, so that it cannot be ended twice.")
    arc_ends: bool = False
    keep: list[str] = Field([], description="The ids of hurts that do not lapse.")

    def command(self, table: Table) -> commands.EndSession:
        return commands.EndSession(self.session, self.arc_ends, tuple(self.keep))


class _Errand(Order):
    name: str = Field(description="Who rolls.")
    ability: str = Field(description="One on their sheet, or a name and a rating.")

    def rolled(self, table: Table) -> Ability:
        return Cast.at(table.campaign).ability(self.name, self.ability)


class Heal(_Errand):
    """Start the contest to heal an effect. Its result is written to the sheet."""

    do: Literal["heal"]
    character: str
    effect: str

    def command(self, table: Table) -> commands.Heal:
        patient = table.campaign.character(self.character)
        wound = patient.effect(self.effect)
        state = term(wound.adversity) if wound.adversity else ""
        prize = _("Heal {name} ({state})", name=patient.bearer_of(wound), state=state)
        roll = self.name, self.rolled(table)
        return commands.Heal(*roll, _("The wound"), prize, patient.id, wound.id)


class Rally(_Errand):
    """Start an injured character's contest to act. In a contest, that is the move `rally`."""

    do: Literal["rally"]

    def command(self, table: Table) -> commands.Rally:
        prize = _("{name} tries to act despite the injury", name=self.name)
        return commands.Rally(self.name, self.rolled(table), _("The wound"), prize)


InTheCampaign = Write | Retire | Affect | Improve | CatchUp | EndSession | Heal | Rally
