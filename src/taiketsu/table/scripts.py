"""A contest's log entries as a script that replays it."""

from msgspec.structs import replace

from taiketsu.core import events, moves
from taiketsu.core.contest import Contest
from taiketsu.core.framing import Contestant
from taiketsu.core.renaming import renamed
from taiketsu.core.scripts import Script, script_of
from taiketsu.table import log
from taiketsu.table.state import Table


def script_in(table: Table, entries: list[log.Entry]) -> Script:
    """The script of the contest whose entries these are, with everyone under their last name."""
    first = entries[0]
    assert isinstance(first.deed, log.Framed), "a contest's entries start with its framing"
    contest, names = _last_state(table, entries)

    def renamings(entry: log.Entry) -> dict[str, str]:
        return {name: names[key] for key, name in entry.names.items()}

    def with_points(contestant: Contestant) -> Contestant:
        """Hero points may have come or gone outside this contest while it ran."""
        brought = contest.standings[contestant.name].contestant.hero_points
        return replace(contestant, hero_points=brought)

    framing = renamed(first.deed.framing, renamings(first))
    happened: list[events.Event] = []
    for entry in entries:
        if isinstance(entry.deed, log.MovePlayed):
            for event in entry.deed.events:
                event = renamed(event, renamings(entry))
                if isinstance(event, events.Moved) and isinstance(event.move, moves.Join):
                    event = events.Moved(moves.Join(with_points(event.move.contestant)))
                happened.append(event)
    contestants = tuple(map(with_points, framing.contestants))
    return script_of(replace(framing, contestants=contestants), happened)


def _last_state(table: Table, entries: list[log.Entry]) -> tuple[Contest, dict[str, str]]:
    """The contest as it ended or as it stands, and its entrants' names by id."""
    for entry in entries:
        if isinstance(entry.deed, log.Abandoned):
            return entry.deed.contest, dict(entry.names)
        if isinstance(entry.deed, log.MovePlayed) and entry.deed.closed:
            return entry.deed.closed, dict(entry.names)
    played = table.contest(entries[0].contest)
    return played.contest, {entrant.id: entrant.name for entrant in played.entrants}
