"""What the API is sent. Contests and moves are spelt as in a contest file."""

from typing import Any, Literal

from msgspec.structs import replace
from pydantic import BaseModel, ConfigDict, Field

from taiketsu import dice, limits
from taiketsu.chat.commands import answer, looks_like_a_command
from taiketsu.formats import values
from taiketsu.formats.contest_reader import read_framing, read_rules
from taiketsu.formats.contest_writer import rules_data
from taiketsu.formats.steps import read_step
from taiketsu.formats.tree import from_data
from taiketsu.refusals import Reason, Unreadable
from taiketsu.rules import tables
from taiketsu.rules.contest import Contest
from taiketsu.rules.terms import Side
from taiketsu.table import commands
from taiketsu.table.log import QuickRoll
from taiketsu.table.playing import framed
from taiketsu.table.state import Table
from taiketsu.text.example import bridge
from taiketsu.text.language import LANGUAGES, speaking


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Sent):
    name: str = ""
    narrator: str = Field("", description="The Narrator's name.")
    example: bool = Field(False, description="Start with the ready-made contest.")


class NewSeat(Sent):
    invitation: str = Field(description="What follows # in the invitation link.")
    name: str


class Order(Sent):
    """A command. Sent again with the same `seq`, it is applied only once."""

    seq: int = Field(ge=0, description="The table's `seq` when you last saw it.")

    def command(self, table: Table) -> commands.Command:
        raise NotImplementedError


class Frame(Order):
    """Start a contest. The table's rules apply unless it names its own."""

    do: Literal["frame"]
    contest: dict[str, Any] = Field(description="A contest file without `rounds`.")
    players: dict[str, str] = Field(
        {}, description="A seat's id for each contestant with a player."
    )
    hide_ratings: bool = False
    secret: bool = False

    def command(self, table: Table) -> commands.Frame:
        rules = {} if "rules" in self.contest else rules_data(table.rules)
        framing = read_framing(from_data(rules | self.contest), table.campaign)
        return commands.Frame(framing, self.players, self.hide_ratings, self.secret)

    def contest_on(self, table: Table) -> Contest:
        """How it would start, whatever is being played now."""
        return framed(replace(table, game=None), self.command(table), 0).contest


class Example(Order):
    """Start the ready-made contest. Its heroes go to the first players seated."""

    do: Literal["example"]

    def command(self, table: Table) -> commands.Frame:
        framing = bridge(table.rules)
        heroes = [c for c in framing.contestants if c.side is Side.HEROES and not c.follower_of]
        seated = zip(heroes, table.seats[1:], strict=False)
        return commands.Frame(framing, {hero.name: seat.id for hero, seat in seated})


class Move(Order):
    """One step of play: any `move` that the table offers, or one with more details."""

    do: Literal["move"]
    move: dict[str, Any] = Field(examples=[{"exchange": ["Signy", "Scout"]}, {"roll": [12, 3]}])
    secret: bool = Field(False, description="Keep this action's roll from the players.")

    def command(self, table: Table) -> commands.Play:
        move = read_step(from_data(self.move), table.in_play.contest, table.campaign)
        return commands.Play(move, self.secret)


class Undo(Order):
    do: Literal["undo"]

    def command(self, table: Table) -> commands.Undo:
        return commands.Undo()


class Abandon(Order):
    do: Literal["abandon"]

    def command(self, table: Table) -> commands.Abandon:
        return commands.Abandon()


class Assign(Order):
    """Give a contestant and their followers to a seat."""

    do: Literal["assign"]
    contestant: str
    seat: str

    def command(self, table: Table) -> commands.Assign:
        return commands.Assign(self.contestant, self.seat)


class Arrange(Order):
    """Name the table, and set the rules of its later contests."""

    do: Literal["arrange"]
    name: str
    rules: str = "hq2"
    options: dict[str, Any] = {}
    session: int | str | None = Field(None, description="The number of this game session.")

    def command(self, table: Table) -> commands.Arrange:
        rules = read_rules(from_data({"rules": self.rules, "options": self.options}))
        session = table.campaign.session if self.session is None else self.session
        number = values.number(str(session), 1, limits.SESSIONS)
        return commands.Arrange(self.name.strip(), rules, number)


class Say(Order):
    """A line for the log. A dice command such as `HQ17v14` is rolled, by the table's rules."""

    do: Literal["say"]
    text: str

    def command(self, table: Table) -> commands.Say:
        if not (text := values.prose(self.text)):
            raise Unreadable(Reason.MISSING_KEY, key="text")
        if not looks_like_a_command(text):
            return commands.Say(text)
        reply, traces = answer(text, dice.cast, table.rules, table.campaign.session), {}
        for language in LANGUAGES:
            with speaking(language):
                traces[language] = reply.text()
        faces = tuple(face for sides, face in reply.dice if sides == len(tables.DIE))
        return commands.Say(text, QuickRoll(traces, faces), reply.secret)


class Unseat(Order):
    do: Literal["unseat"]
    seat: str

    def command(self, table: Table) -> commands.Unseat:
        return commands.Unseat(self.seat)


AtTheTable = Frame | Example | Move | Undo | Abandon | Assign | Arrange | Say | Unseat
