"""The contestants of a contest file, and the names by which its moves find them."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign.characters import Person, follower_name
from taiketsu.campaign.sheets import is_named, picks, rating_of
from taiketsu.campaign.state import Campaign
from taiketsu.core.abilities import Ability, Modifier
from taiketsu.core.framing import Contestant, check_entry, check_name, check_room, unknown_name
from taiketsu.core.ratings import parse_modifier, parse_rating
from taiketsu.core.resistance import resistance
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Adversity, Difficulty, Role, Side
from taiketsu.formats import values
from taiketsu.formats.modifiers import read_modifiers, split_changes
from taiketsu.formats.tree import Fields, Node
from taiketsu.refusals import Ambiguous, Reason, Unreadable, at

ABILITY_KEYS = ("ability", "rating", "modifiers", "adversity", "stretch")
CONTESTANT_KEYS = (
    *("name", "resistance", "hero_points", "follower_of", "role", "pyrrhic"),
    *ABILITY_KEYS,
)

_label = partial(values.prose, limit=limits.NAME_LENGTH)


class Cast:
    def __init__(self, base: int, rules: Rules, campaign: Campaign | None = None) -> None:
        self.campaign = campaign
        self.base = base
        self.rules = rules
        self.members: dict[str, Contestant] = {}
        self.people: dict[str, Person | None] = {}  # Who each member is on the campaign's sheets.

    def name(self, text: str) -> str:
        """The contestant whom this names; width and letter case matter only between twins."""
        if text in self.members:
            return text
        alike = [name for name in self.members if values.folded(name) == values.folded(text)]
        if len(alike) != 1:
            raise unknown_name(text, self.members)
        return alike[0]

    def pair(self, node: Node) -> tuple[str, str]:
        first, second = node.two()
        return first.read(self.name), second.read(self.name)

    def ability(self, name: str, side: Side, text: str) -> Ability:
        """Read an ability that is on the contestant's sheet, has a rating, or is a class."""
        person = self.people.get(name)
        if typed := _typed_class(person, side, text):
            value = resistance(typed.difficulty, self.base, self.rules)
            return Ability(value, typed.name, typed.modifiers)
        if person is None and side is Side.OPPOSITION and values.is_class(text):
            raise values.unrated(text)
        return ability_of(person, text)

    def described(self, name: str, side: Side, fields: Fields) -> Ability:
        label, read = fields.get("ability", _label, ""), partial(self.ability, name, side)
        if "resistance" in fields:
            ability = fields["resistance"].read(partial(self._resistance, label))
        elif "rating" in fields:
            ability = fields["rating"].read(partial(self._rating, label))
        elif self.campaign is None and not _gives_a_number(side, label):
            raise fields.node.refusal(Reason.MISSING_KEY, key="rating")
        elif label:
            ability = fields["ability"].read(read)
        elif side is Side.OPPOSITION and not self.people.get(name):
            ability = read(Difficulty.MODERATE)
        else:
            raise _no_rating(name)
        state = partial(values.keyword, kind=Adversity)
        return replace(
            ability,
            modifiers=(*ability.modifiers, *self.modifiers(fields.each("modifiers"))),
            adversity=tuple(node.read(state) for node in fields.each("adversity")),
            stretch=fields.get("stretch", values.yes_or_no, False),
        )

    def using(self, name: str, node: Node) -> Ability:
        """Another ability for one roll. The character's adversity follows unless it is restated."""
        side, adversity = self.members[name].side, self.members[name].ability.adversity
        if not node.is_mapping:
            return replace(node.read(partial(self.ability, name, side)), adversity=adversity)
        fields = Fields(node, ABILITY_KEYS)
        ability = self.described(name, side, fields)
        return ability if "adversity" in fields else replace(ability, adversity=adversity)

    def admit(self, entries: list[tuple[Side, Fields]]) -> list[Contestant]:
        """Read contestants, then their masters, since a follower may be listed first."""
        names = []
        typed = Counter(self.members.keys())
        typed.update(fields["name"].read(str.strip) for _, fields in entries)
        for side, fields in entries:
            with at(line=fields.node.line):
                contestant = self._contestant(side, fields, typed)
                check_room(contestant.name, self.members)
            self.members[contestant.name] = contestant
            names.append(contestant.name)
        for name, (_, fields) in zip(names, entries, strict=True):
            master = fields["follower_of"].read(self.name) if "follower_of" in fields else None
            self.members[name] = replace(self.members[name], follower_of=master)
        for name, (_, fields) in zip(names, entries, strict=True):
            with at(line=fields.node.line):
                check_entry(self.members[name], self.members, self.rules.edition)
        return [self.members[name] for name in names]

    def _contestant(self, side: Side, fields: Fields, typed: Counter[str]) -> Contestant:
        name = fields["name"].read(str.strip)
        check_name(name)
        if self.campaign:
            master = fields.get("follower_of", str.strip, None)
            if master and typed[name] > 1:
                name = follower_name(name, master)
            self.people[name] = self.campaign.person_called(name, side, master)
        if "follower_of" in fields and "role" not in fields:
            raise Ambiguous(Reason.ROLE_NEEDED, name=name, choices=tuple(map(str, Role)))
        fields.exclusive("rating", "resistance")
        return Contestant(
            name,
            side,
            self.described(name, side, fields),
            hero_points=fields.get("hero_points", values.hero_points, 0),
            role=fields.get("role", partial(values.keyword, kind=Role), Role.CONTESTANT),
            character=not self._is_resistance(name, side, fields),
            pyrrhic=fields.get("pyrrhic", values.yes_or_no, False),
        )

    def modifiers(self, nodes: tuple[Node, ...]) -> tuple[Modifier, ...]:
        found: list[Modifier] = []
        for node in nodes:
            if node.is_mapping:
                found.append(self._modifier(node))
            else:
                found += node.read(lambda text: read_modifiers(values.prose(text)))
        return tuple(found)

    def _rating(self, label: str, text: str) -> Ability:
        return (
            self._resistance(label, text) if values.typed_class(text) else values.rated(text, label)
        )

    def _resistance(self, label: str, text: str) -> Ability:
        ability = values.opposing(text, self.base, self.rules)
        typed = values.typed_class(text)
        return replace(ability, name=label or (typed.name if typed else ability.name))

    def _is_resistance(self, name: str, side: Side, fields: Fields) -> bool:
        """An opponent who is given only a class is one, unless something marks a character."""
        if "resistance" in fields:
            return True
        marks = ("hero_points", "follower_of", "adversity")
        if side is Side.HEROES or self.people.get(name) or any(key in fields for key in marks):
            return False
        if fields.get("pyrrhic", values.yes_or_no, False):
            return False
        return values.is_class(fields.get("rating", str, "") or fields.get("ability", str, ""))

    def _modifier(self, node: Node) -> Modifier:
        fields = Fields(node, ("name", "value", "flaw"))
        fields.exclusive("value", "flaw")
        name = fields.get("name", _label, "")
        if "flaw" in fields:
            return Modifier(
                self.rules.edition.flaw_penalty(fields["flaw"].read(parse_rating)), name
            )
        return Modifier(fields["value"].read(parse_modifier), name)


def ability_of(person: Person | None, text: str) -> Ability:
    """Read an ability that is on this person's sheet, or that is typed with its rating."""
    if person is None and values.is_class(text):
        raise _no_rating(text)
    return on_sheet(person, text) or values.ability(text)


def on_sheet(person: Person | None, text: str) -> Ability | None:
    """Find the ability that this names on the person's sheet. Text with a rating names none."""
    if person is None:
        return None
    if _has(person, text.strip()):  # Its name may hold a number, or end like a modifier.
        return Ability(rating_of(person.name, person.abilities, text.strip()), text.strip())
    name, modifiers = split_changes(text)
    if values.is_class(text) or _has(person, name):
        return Ability(rating_of(person.name, person.abilities, name), name, modifiers)
    return None


def _has(person: Person, ability: str) -> bool:
    return any(is_named(pick.name, ability) for pick in picks(person.abilities))


def _typed_class(person: Person | None, side: Side, text: str) -> values.TypedClass | None:
    """A hero's `Aim High` is an ability that lacks its rating, and so is one on a sheet."""
    typed = values.typed_class(text)
    if typed is None or (person and _has(person, split_changes(text)[0])):
        return None
    return None if typed.name and side is Side.HEROES else typed


def _gives_a_number(side: Side, label: str) -> bool:
    return not values.is_class(label) or _typed_class(None, side, label) is not None


def _no_rating(text: str) -> Unreadable:
    return Unreadable(Reason.NO_RATING, text=text)
