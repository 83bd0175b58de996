"""The framing form, as typed. What it leaves out is filled in, to make a `frame` command."""

from itertools import count, cycle, islice
from typing import Any, NamedTuple

from msgspec import Struct

from taiketsu.formats import values
from taiketsu.formats.cast import Cast
from taiketsu.refusals import Illegal, Reason, at
from taiketsu.rules.terms import Difficulty, Kind, Role, Scene, Side
from taiketsu.table.state import Table
from taiketsu.text.language import _
from taiketsu.web.api import requests


class Row(Struct):
    ability: str = ""
    name: str = ""
    seat: str = ""
    hero_points: str = ""
    modifiers: list[str] = []
    follower_of: str = ""
    role: Role = Role.SECONDARY
    adversity: str = ""
    stretch: bool = False
    pyrrhic: bool = False
    resistance: bool = False

    @property
    def is_contestant(self) -> bool:
        return not self.follower_of or self.role is Role.CONTESTANT


class Draft(Struct):
    """Rows go by keys, which outlive renaming. `pairings` count once `paired_by_hand`."""

    seq: int = 0
    kind: Kind = Kind.SIMPLE
    scene: Scene = Scene.RISING
    prize: str = ""
    base: str = ""
    heroes: dict[str, Row] = {}
    opposition: dict[str, Row] = {}
    pairings: list[str] = []
    paired_by_hand: bool = False
    own_results: bool = False
    hide_ratings: bool = False
    secret: bool = False


class Lineup(NamedTuple):
    """The rows that count, with their names, and who faces whom."""

    rows: dict[Side, dict[str, Row]]
    names: dict[str, str]
    pairs: list[tuple[str, str]]

    def contestants(self, side: Side) -> list[str]:
        return [key for key, row in self.rows[side].items() if row.is_contestant]


def lineup_of(draft: Draft, table: Table) -> Lineup:
    rows = {
        side: {key: row for key, row in typed.items() if row.ability or row.name}
        for side, typed in zip(Side, (draft.heroes, draft.opposition), strict=True)
    }
    if not rows[Side.OPPOSITION] and draft.kind is not Kind.AUTOMATIC:
        rows[Side.OPPOSITION] = {"": Row(Difficulty.MODERATE)}
    lineup = Lineup(rows, _names(rows, table), [])
    heroes, foes = map(lineup.contestants, Side)
    if draft.paired_by_hand and len(heroes) > 1 and len(foes) > 1:
        pairs = [(h, f) for h in heroes for f in foes if f"{h} {f}" in draft.pairings]
    else:  # Down the two lists, the shorter starting over.
        pairs = list(islice(zip(cycle(heroes), cycle(foes)), max(len(heroes), len(foes))))
    return lineup._replace(pairs=pairs)


def order_of(draft: Draft, lineup: Lineup, table: Table) -> requests.Frame:
    if not lineup.rows[Side.HEROES]:
        raise Illegal(Reason.EMPTY_SIDE, side=Side.HEROES)
    names, cast = lineup.names, Cast.at(table.campaign)
    several = draft.kind is Kind.SIMPLE and len(lineup.pairs) > 1
    contest: dict[str, Any] = {
        "contest": Kind.GROUP_SIMPLE if several else draft.kind,
        "scene": draft.scene,
        "prize": draft.prize,
        "own_results": draft.own_results,
        "pairings": [[names[hero], names[foe]] for hero, foe in lineup.pairs],
    }
    if draft.base:
        contest["base"] = draft.base
    players: dict[str, str] = {}
    for side, rows in lineup.rows.items():
        contest[side] = [_entry(names[key], row, side, cast) for key, row in rows.items()]
        players |= {names[key]: row.seat for key, row in rows.items() if row.seat}
    return requests.Frame(
        do="frame",
        seq=max(draft.seq, 0),
        contest=contest,
        players=players,
        hide_ratings=draft.hide_ratings,
        secret=draft.secret,
    )


def _names(rows: dict[Side, dict[str, Row]], table: Table) -> dict[str, str]:
    """The nameless go by their player, or by their side and a number."""
    names = {key: row.name for typed in rows.values() for key, row in typed.items() if row.name}
    for side, typed in rows.items():
        for key, row in typed.items():
            if key not in names:
                plain = _("Hero") if side is Side.HEROES else _("Opponent")
                stem = table.seat(row.seat).name if row.seat else plain
                numbered = (f"{stem} {n}" if n > 1 else stem for n in count(1))
                names[key] = next(name for name in numbered if name not in names.values())
    return names


def _entry(name: str, row: Row, side: Side, cast: Cast) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "name": name,
        "modifiers": row.modifiers,
        "hero_points": row.hero_points or None,
        "adversity": row.adversity or None,
        "stretch": row.stretch,
        "pyrrhic": row.pyrrhic,
    }
    if row.follower_of:
        entry |= {"follower_of": row.follower_of, "role": row.role}
    with at(field=name):
        is_class = side is Side.OPPOSITION and row.ability and values.is_class(row.ability)
        if is_class and not cast.from_sheet(name, row.ability):
            return entry | {"resistance": values.keyword(row.ability, Difficulty)}
        ability = cast.ability(name, row.ability)
    faceless = side is Side.OPPOSITION and not (row.name or row.seat or ability.name)
    return entry | {
        "ability": ability.name,
        "resistance" if row.resistance or faceless else "rating": ability.rating,
        "modifiers": [*(change.value for change in ability.modifiers), *row.modifiers],
    }
