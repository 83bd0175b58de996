"""The framing form, as typed. What it leaves out is filled in, to make a `frame` command."""

from collections import Counter
from itertools import count, cycle, islice
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.campaign.characters import follower_name
from taiketsu.core.forecasts import Forecast
from taiketsu.core.terms import Difficulty, Kind, Role, Scene, Side
from taiketsu.formats import values
from taiketsu.formats.cast import ability_of
from taiketsu.refusals import Illegal, Reason, Refusal, at
from taiketsu.service import commands, forecast_worker, odds, requests
from taiketsu.service.visits import Visit
from taiketsu.table.rights import Right, require
from taiketsu.table.state import Table
from taiketsu.text import contests
from taiketsu.text.language import _
from taiketsu.text.refusals import explain
from taiketsu.text.terms import rating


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


class Preview(NamedTuple):
    """What a draft would start. `problem` says why there is no forecast."""

    lineup: Lineup
    exposed: list[str]  # Opponents under hidden ratings whose sheets players can read.
    title: str = ""
    contestants: tuple[tuple[Side, str, str], ...] = ()  # Side, name and what they bring.
    forecast: Forecast | None = None
    problem: str = ""


def start(visit: Visit, draft: Draft) -> int:
    require(visit.seat, Right.FRAME)
    table = visit.view.known
    return commands.send(visit.credentials, _request(draft, _lineup(draft, table), table))


def preview(visit: Visit, draft: Draft) -> Preview:
    require(visit.seat, Right.FRAME)
    table = visit.view.known
    lineup = _lineup(draft, table)
    shown = Preview(lineup, exposed=[])
    try:
        if draft.hide_ratings:
            shown = shown._replace(exposed=_with_open_sheets(lineup, table))
        contest = odds.would_start(visit, _request(draft, lineup, table))
        told = []
        for one in contest.framing.contestants:
            remarks = contests.remarks(one, contest.edition.modifiers_on(one.ability))
            told.append((one.side, one.name, f"{one.ability.name} {rating(one.ability)} {remarks}"))
        shown = shown._replace(title=contests.title(contest.framing), contestants=tuple(told))
        return shown._replace(forecast=forecast_worker.ask(contest).result())
    except Refusal as refusal:
        return shown._replace(problem=explain(refusal))


def _with_open_sheets(lineup: Lineup, table: Table) -> list[str]:
    foes = (
        table.campaign.person_called(lineup.names[key], Side.OPPOSITION, row.follower_of)
        for key, row in lineup.rows[Side.OPPOSITION].items()
    )
    return [foe.name for foe in foes if foe and not foe.character.hidden]


def _lineup(draft: Draft, table: Table) -> Lineup:
    rows = {
        side: {key: row for key, row in typed.items() if row.ability or row.name}
        for side, typed in zip(Side, (draft.heroes, draft.opposition), strict=True)
    }
    if not rows[Side.OPPOSITION] and table.rules.edition.kind(draft.kind).has_dice:
        rows[Side.OPPOSITION] = {"": Row(Difficulty.MODERATE)}
    rows[Side.OPPOSITION] = {key: _named(row) for key, row in rows[Side.OPPOSITION].items()}
    lineup = Lineup(rows, _names(rows, table), [])
    heroes, foes = map(lineup.contestants, Side)
    if draft.paired_by_hand and len(heroes) > 1 and len(foes) > 1:
        pairs = [(h, f) for h in heroes for f in foes if f"{h} {f}" in draft.pairings]
    else:  # Down the two lists, the shorter starting over.
        pairs = list(islice(zip(cycle(heroes), cycle(foes)), max(len(heroes), len(foes))))
    return lineup._replace(pairs=pairs)


def _named(row: Row) -> Row:
    """An opponent that is typed only as `Storm High` is called Storm."""
    typed = None if row.name else values.typed_class(row.ability)
    if not (typed and typed.name):
        return row
    return replace(row, name=typed.name, ability=row.ability.strip().removeprefix(typed.name))


def _request(draft: Draft, lineup: Lineup, table: Table) -> requests.Frame:
    if not lineup.rows[Side.HEROES]:
        raise Illegal(Reason.EMPTY_SIDE, side=Side.HEROES)
    names = lineup.names
    contest: dict[str, Any] = {
        "contest": table.rules.edition.kind(draft.kind).for_pairings(len(lineup.pairs)),
        "scene": draft.scene,
        "prize": draft.prize,
        "own_results": draft.own_results,
        "pairings": [[names[hero], names[foe]] for hero, foe in lineup.pairs],
    }
    if draft.base:
        contest["base"] = draft.base
    players: dict[str, str] = {}
    for side, rows in lineup.rows.items():
        contest[side] = [_entry(names[key], row, side, table) for key, row in rows.items()]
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
    """Namesakes go by their masters, and the nameless by their player or else by their side."""
    named = {key: row for typed in rows.values() for key, row in typed.items() if row.name}
    counts = Counter(row.name for row in named.values())
    names = {
        key: follower_name(row.name, row.follower_of)
        if row.follower_of and counts[row.name] > 1
        else row.name
        for key, row in named.items()
    }
    for side, typed in rows.items():
        for key, row in typed.items():
            if key not in names:
                plain = _("Hero") if side is Side.HEROES else _("Opponent")
                stem = table.seat(row.seat).name if row.seat else plain
                numbered = (f"{stem} {n}" if n > 1 else stem for n in count(1))
                names[key] = next(name for name in numbered if name not in names.values())
    return names


def _entry(name: str, row: Row, side: Side, table: Table) -> dict[str, Any]:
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
    person = table.campaign.person_called(name, side, row.follower_of)
    if values.is_class(row.ability):  # A class, a line of a sheet, or nothing: as in a file.
        return entry | {"ability": row.ability}
    with at(field=name):
        ability = ability_of(person, row.ability)
    faceless = side is Side.OPPOSITION and not (row.name or row.seat or ability.name)
    return entry | {
        "ability": ability.name,
        "resistance" if row.resistance or faceless else "rating": ability.rating,
        "modifiers": [*(change.value for change in ability.modifiers), *row.modifiers],
    }
