"""A table played without a server or a database. Commands are spelt as the API takes them."""

from contextlib import contextmanager

import pytest
from pydantic import TypeAdapter

from taiketsu import Refusal, d20
from taiketsu.formats.sheets.data import sheet_data
from taiketsu.service.campaign_requests import InTheCampaign
from taiketsu.service.requests import AtTheTable
from taiketsu.table import commands, seating
from taiketsu.table.decisions import decide, decide_undo
from taiketsu.table.log import Logged
from taiketsu.table.staleness import check_fresh
from taiketsu.text.passages import as_text
from taiketsu.views.disclosure import known_table
from taiketsu.views.log import entry_view
from taiketsu.views.table import SeatView, SharedWork

REQUESTS = TypeAdapter(AtTheTable | InTheCampaign)
ANN = """Ann
Hero points 9
Sword 17
Spear 15
Sing 13
Follower: Horse
Run 15
Follower: Hound
Bite 14"""
BO = "Bo\nHero points 2\nBow 16\nFollower: Horse\nRun 18"


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason


class Play:
    """A Narrator, and a player who keeps Ann."""

    def __init__(self):
        self.table, entry = seating.open_table("Ours", "Narrator")
        self.table, seated = seating.take_seat(self.table, "Pat", 2)
        self.narrator, self.player = self.table.seats
        self.entries, self.steps, self.die = [entry, seated], [], d20(0)
        self.ann = self.writes(ANN, sender=self.player)

    @property
    def seq(self):
        return len(self.entries)

    def does(self, do, sender=None, seen=None, **details):
        seat, seen = sender or self.narrator, seen or self.seq
        request = REQUESTS.validate_python({"do": do, "seq": seen, **details})
        command = request.command(known_table(self.table, seat))
        check_fresh(self.table, seat, command, seen)
        if isinstance(command, commands.Undo):
            own = [step for step in self.steps if command.number in (None, step.contest)]
            last = (own[-1], self.entries[own[-1].seq - 1]) if own else None
            decision = decide_undo(self.table, seat, last, seen, self.seq + 1)
            self.steps.remove(own[-1])
        else:
            decision = decide(self.table, seat, command, self.seq + 1, self.die)
        self.table = decision.table
        self.entries.append(decision.entry)
        self.steps += [decision.step] if decision.step else []
        return self.seq

    def writes(self, text, **details):
        return str(self.does("write", text=text, **details))

    def sheet(self, character):
        return sheet_data(self.table.campaign.character(character).sheet)

    def saves(self, character, **details):
        revision = self.table.campaign.character(character).revision
        self.does("write", character=character, revision=revision, **details)

    def frames(self, *heroes, kind="extended", foe=None, **details):
        """Each hero is a name and an ability, or a whole entry."""
        entries = [h if isinstance(h, dict) else {"name": h[0], "ability": h[1]} for h in heroes]
        contest = {
            "contest": kind,
            "heroes": entries,
            "opposition": [foe or {"name": "Foe", "rating": 14}],
        }
        return self.does("frame", contest=contest | {"prize": details.pop("prize", "")}, **details)

    def moves(self, *moves, **details):
        for move in moves:
            self.does("move", move=move, **details)

    def rolls(self, name, *dice, against="Foe", **details):
        self.moves({"exchange": [name, against]}, {"roll": dice}, {"settle": True}, **details)

    def suffers(self, character, **effect):
        self.does("affect", effects=[{"character": character, **effect}])

    def confirms(self):
        proposed = self.view().proposals()
        self.does(
            "affect", effects=[{"character": one.character, "id": one.id} for one in proposed]
        )

    def view(self, seat=None):
        return SeatView(SharedWork(self.table), seat or self.narrator)

    def effects(self, character):
        effects = self.view().character(character).effects
        return [(one.bearer, one.adversity or one.bonus, *one.abilities) for one in effects]

    def log(self, seat=None):
        logged = (
            Logged(seq, 0, entry) for seq, entry in enumerate(self.entries, 1) if entry.listed
        )
        return [as_text(entry_view(one, seat or self.narrator).passages) for one in logged]
