"""An actor from either of Foundry VTT's QuestWorlds systems. They differ item by item."""

from collections.abc import Iterator
from html.parser import HTMLParser

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign.sheets import Breakout, Follower, Sheet, Trait, check_sheet
from taiketsu.core.abilities import Modifier
from taiketsu.core.framing import check_name
from taiketsu.core.ratings import MASTERY, within_limit
from taiketsu.formats import values
from taiketsu.formats.sheets.reading import Reading
from taiketsu.formats.values import one_line
from taiketsu.refusals import Reason, Unreadable

_BLOCKS = ("p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")


class _Rated(Struct, rename="camel", kw_only=True):
    """An item's data, or one of the lines nested in it."""

    name: str = ""
    type: str = ""
    rating: int | None = None
    masteries: int | None = None
    description: str | None = None
    variant: str = ""
    embeds: list["_Rated"] = []
    ability_type: str = ""
    keyword_id: str | None = None
    breakout_bonus: int = 0
    bonus: int | None = None
    penalty: int | None = None

    @property
    def value(self) -> int:
        """The sign of a modifier may be on either part."""
        rating, masteries = self.rating or 0, self.masteries or 0
        size = abs(rating) + MASTERY * abs(masteries)
        return within_limit(-size if min(rating, masteries) < 0 else size)


class _Item(Struct):
    name: str
    type: str
    id: str | None = field(name="_id", default=None)
    system: _Rated | None = None
    data: _Rated | None = None


class _Points(Struct):
    hero: int | None = None
    value: int | None = None


class _System(Struct, rename="camel"):
    points: _Points | None = None
    story_points: _Points | None = None
    concept: str | None = None
    description: str | None = None
    biography: str | None = None
    reputation: str | None = None
    notes: str | None = None


class _Actor(Struct):
    name: str
    items: list[_Item]
    system: _System | None = None
    data: _System | None = None


def read_actor(text: str) -> Reading:
    try:
        return _Importer(msgspec.json.decode(text, type=_Actor, strict=False)).reading()
    except (ValueError, RecursionError) as error:
        raise Unreadable(Reason.NOT_AN_ACTOR, detail=str(error)[:200]) from None


class _Importer:
    def __init__(self, actor: _Actor) -> None:
        self.actor = actor
        self.notes: list[str] = []
        self.unread: list[str] = []
        self.items = [
            (item, replace(item.system or item.data or _Rated(), name=item.name, type=item.type))
            for item in actor.items
        ]

    def reading(self) -> Reading:
        system = self.actor.system or self.actor.data or _System()
        for html in (
            system.concept,
            system.description,
            system.biography,
            system.reputation,
            system.notes,
        ):
            self.notes += _text_of(html or "")
        abilities: list[Trait] = []
        flaws: list[Trait] = []
        followers, lingering = [], []
        for line in self._nested():
            if line.type in ("benefit", "consequence"):
                value = next((v for v in (line.bonus, line.penalty) if v is not None), line.value)
                lingering += self._lingering(line, value)
            elif line.variant == "sidekick":
                followers.append(Follower(one_line(line.name), tuple(self._traits(line))))
            else:
                (flaws if line.type == "flaw" else abilities).extend(self._traits(line))
        counter = system.points or system.story_points or _Points()
        points = counter.value if counter.hero is None else counter.hero
        lists = tuple(abilities), tuple(flaws), tuple(followers)
        sheet = Sheet(one_line(self.actor.name), *lists, points or 0, tuple(self.notes))
        check_sheet(sheet)
        return Reading(sheet, tuple(self.unread), tuple(lingering), points is not None)

    def _nested(self) -> Iterator[_Rated]:
        """The items, with breakouts that point at their keyword moved inside it."""
        keywords = {
            item.id: line
            for item, line in self.items
            if item.id and line.ability_type != "breakout"
        }
        for _, line in self.items:
            if line.ability_type == "breakout" and (keyword := keywords.get(line.keyword_id or "")):
                keyword.embeds.append(replace(line, type="breakout", rating=line.breakout_bonus))
        yield from (
            line
            for _, line in self.items
            if line.ability_type != "breakout" or line.keyword_id not in keywords
        )

    def _traits(self, line: _Rated) -> Iterator[Trait]:
        """The line as a trait, then any that are nested in it."""
        name = self._noted(line)
        is_rated = line.type in ("ability", "keyword", "flaw") and line.value > 0
        own = [
            e
            for e in line.embeds
            if e.type == "breakout" and e.rating is not None and is_rated and line.type != "flaw"
        ]
        if is_rated:
            breakouts = tuple(Breakout(self._noted(embed), embed.value) for embed in own)
            is_keyword = "keyword" in (line.type, line.variant, line.ability_type)
            yield Trait(name, line.value, breakouts, is_keyword or bool(breakouts))
        elif line.type == "info":
            self.notes += filter(None, [name])
        elif line.variant != "sidekick":
            self.unread.append(f"{name} ({one_line(line.type)} {line.value})")
        for embed in line.embeds:
            for nested in embed.embeds if embed in own else [embed]:
                yield from self._traits(nested)

    def _lingering(self, line: _Rated, value: int) -> list[Modifier]:
        check_name(name := self._noted(line))
        if not value:
            self.unread.append(f"{name} ({line.type})")
        return [Modifier(within_limit(value), name)] if value else []

    def _noted(self, line: _Rated) -> str:
        """The line's name. Its description goes into the sheet's notes."""
        name = one_line(line.name)
        self.notes += (
            f"{name[: limits.NAME_LENGTH]}: {text}" for text in _text_of(line.description or "")
        )
        return name


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append("\n" if tag in _BLOCKS else "")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def _text_of(html: str) -> list[str]:
    parser = _Text()
    try:
        parser.feed(values.prose(html, limits.NOTES_LENGTH))
        parser.close()
    except AssertionError:  # How it meets a broken declaration; the source is text too.
        return [one_line(html)]
    return list(filter(None, map(one_line, "".join(parser.parts).splitlines())))
