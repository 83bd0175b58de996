"""Whether a table and a log that came from outside could have been played here.

Besides refusals, these raise ValueError for what only a damaged file could hold.
"""

from itertools import pairwise

import msgspec

from taiketsu import limits
from taiketsu.campaign.state import Campaign
from taiketsu.rules import presets, tables
from taiketsu.rules.contest import Contest
from taiketsu.rules.engine import start
from taiketsu.rules.framing import check_entry, check_name
from taiketsu.rules.ratings import within_limit
from taiketsu.table import log
from taiketsu.table.state import Table
from taiketsu.table.view import Views

_LAST_SEQ = 2**53


def check_table(table: Table) -> None:
    for name in (table.name, *(seat.name for seat in table.seats)):
        check_name(name)
    seats, characters = table.seats, table.campaign.characters
    _need(0 < len(seats) <= limits.SEATS and _are_ids([seat.id for seat in seats]), "seats")
    _need([seat.narrator for seat in seats] == [True] + [False] * len(seats[1:]), "narrator")
    _need(_are_ids([character.id for character in characters]), "characters")
    _need(1 <= table.campaign.session <= limits.SESSIONS, "session")
    _need(all(0 < seq < _LAST_SEQ for _, seq in table.campaign.ended), "ended")
    _check_rules(table.rules)
    campaign = Campaign()
    for character in characters:
        campaign = campaign.holding(character)
        table.seat(character.seat or table.narrator.id)
        for effect in character.effects:
            within_limit(effect.bonus)
            _need(character.bearer_of(effect) in character.sheet.household, "effects")
    if game := table.game:
        _check_contest(game.contest)
        _need(game.sheets.keys() | game.players.keys() <= game.contest.standings.keys(), "names")
        for seat_id in game.players.values():
            table.seat(seat_id)
        for character_id in game.sheets.values() if table.open_game else ():
            campaign.character(character_id)
    views = Views(table)
    for seat in seats:
        views.of(seat)


def check_log(table: Table, logged: list[log.Logged]) -> None:
    numbers = [0, *(one.seq for one in logged), _LAST_SEQ]
    _need(bool(logged) and all(a < b for a, b in pairwise(numbers)), "log")
    framed = set()
    for one in logged:
        entry = one.entry
        _need(all(0 <= (n or 0) < _LAST_SEQ for n in (one.at, one.undone_by, entry.contest)), "log")
        _need((one.undone_by or 0) <= logged[-1].seq, f"entry {one.seq}")
        if isinstance(entry.deed, log.Framed):
            framed.add(entry.contest)
        _need(entry.contest is None or entry.contest in framed, f"entry {one.seq}")
        _need(all(face in tables.DIE and seat.isdigit() for seat, face in entry.dice), "dice")
    _need(table.game is None or table.game.number in framed, "contest")
    ids = [*(seat.id for seat in table.seats), *(one.id for one in table.campaign.characters)]
    _need(max(map(int, ids)) <= logged[-1].seq, "ids")


def _check_contest(contest: Contest) -> None:
    _need(_is_small(msgspec.to_builtins(contest)), "numbers")
    sizes = len(contest.standings), len(contest.framing.contestants)
    _need(max(sizes) <= limits.TABLE_CONTESTANTS, "contestants")
    _check_rules(contest.rules)
    start(contest.framing)
    present = {name: standing.contestant for name, standing in contest.standings.items()}
    for name, standing in contest.standings.items():
        check_entry(standing.contestant, present)
        _need(name == standing.name and min(standing.hero_points, standing.loose_rp) >= 0, name)
    for pairing in contest.pairings:
        _need(set(pairing.names) <= present.keys(), "pairings")
        _need(min(pairing.taken) >= 0, "pairings")


def _is_small(data: object) -> bool:
    """A contest has no large numbers, and listing the moves for one could take for ever."""
    if isinstance(data, dict | list | tuple):
        return all(map(_is_small, data.values() if isinstance(data, dict) else data))
    return not isinstance(data, int) or abs(data) <= 2 * limits.RATING


def _check_rules(rules: presets.Rules) -> None:
    presets.preset(rules.name, **{key: getattr(rules, key) for key in presets.OPTIONS})


def _are_ids(ids: list[str]) -> bool:
    return len(set(ids)) == len(ids) and all(key.isascii() and key.isdigit() for key in ids)


def _need(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"damaged: {what}")
