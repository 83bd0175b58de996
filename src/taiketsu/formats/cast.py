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
from taiketsu.core.terms import Adversity, Role, Side
from taiketsu.formats import values
from taiketsu.formats.tree import Fields, Node
from taiketsu.refusals import Ambiguous, Reason, at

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

    def described(self, name: str, fields: Fields, rating: int | None = None) -> Ability:
        label = fields.get("ability", _label, "")
        if rating is not None:
            ability = Ability(rating, label)
        elif "rating" in fields or not label:
            ability = fields["rating"].read(partial(values.rated, name=label))
        elif found := fields["ability"].read(partial(on_sheet, self.people.get(name))):
            ability = found
        elif values.is_class(label[-4:]):
            raise fields.node.refusal(Reason.MISSING_KEY, key="rating")
        else:
            ability = fields["ability"].read(values.ability)
        state = partial(values.keyword, kind=Adversity)
        return replace(
            ability,
            modifiers=(*ability.modifiers, *self.modifiers(fields.each("modifiers"))),
            adversity=tuple(node.read(state) for node in fields.each("adversity")),
            stretch=fields.get("stretch", values.yes_or_no, False),
        )

    def using(self, name: str, node: Node) -> Ability:
        """Another ability for one roll. The character's adversity follows unless it is restated."""
        adversity = self.members[name].ability.adversity
        if not node.is_mapping:
            return replace(
                node.read(partial(ability_of, self.people.get(name))), adversity=adversity
            )
        fields = Fields(node, ABILITY_KEYS)
        ability = self.described(name, fields)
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
        rating = None
        if "resistance" in fields:
            rating = resistance(fields["resistance"].read(values.difficulty), self.base, self.rules)
        return Contestant(
            name,
            side,
            self.described(name, fields, rating),
            hero_points=fields.get("hero_points", values.hero_points, 0),
            role=fields.get("role", partial(values.keyword, kind=Role), Role.CONTESTANT),
            character=rating is None,
            pyrrhic=fields.get("pyrrhic", values.yes_or_no, False),
        )

    def modifiers(self, nodes: tuple[Node, ...]) -> tuple[Modifier, ...]:
        return tuple(map(self._modifier, nodes))

    def _modifier(self, node: Node) -> Modifier:
        if not node.is_mapping:
            return node.read(values.modifier)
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
    return on_sheet(person, text) or values.ability(text)


def on_sheet(person: Person | None, text: str) -> Ability | None:
    """Find the ability that this names on the person's sheet. Text with a rating names none."""
    if person is None:
        return None
    text = text.strip()
    if values.is_class(text) or any(is_named(pick.name, text) for pick in picks(person.abilities)):
        return Ability(rating_of(person.name, person.abilities, text), text)
    return None
