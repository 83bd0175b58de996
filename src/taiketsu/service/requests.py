"""Commands as they are sent, and how each is read. Contests and moves are spelt as in a file."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from taiketsu import dice, limits
from taiketsu.chat.commands import answer, looks_like_a_command
from taiketsu.core.opposed import DIE
from taiketsu.core.terms import Side
from taiketsu.formats import values
from taiketsu.formats.contest_reader import read_framing, read_rules
from taiketsu.formats.contest_writer import rules_data
from taiketsu.formats.steps import read_step
from taiketsu.formats.tree import from_data
from taiketsu.refusals import Reason, Unreadable
from taiketsu.table import commands
from taiketsu.table.log import QuickRoll
from taiketsu.table.state import Table
from taiketsu.text.example import bridge
from taiketsu.text.language import LANGUAGES, speaking

ContestNumber = Annotated[
    int | None, Field(ge=0, lt=2**63, description="The contest's; the latest if left out.")
]

_ADDED_SINCE_FORMAT_1 = ("number", "beside", "moved")


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Request(Sent):
    """A command. Sent again with the same `seq`, it is applied only once."""

    seq: int = Field(ge=0, description="The table's `seq` when you last saw it.")

    def command(self, table: Table) -> commands.Command:
        """Read the request against the table as its sender knows it."""
        raise NotImplementedError

    def fingerprint(self) -> str:
        """The same for every retry of this request, even one that an upgrade came between."""
        unused = {key for key in _ADDED_SINCE_FORMAT_1 if not getattr(self, key, None)}
        return self.model_dump_json(exclude=unused)


class Frame(Request):
    """Start a contest. The table's rules apply unless it names its own."""

    do: Literal["frame"]
    contest: dict[str, Any] = Field(description="A contest file without `rounds`.")
    players: dict[str, str] = Field(
        {}, description="A seat's id for each contestant with a player."
    )
    hide_ratings: bool = False
    secret: bool = False
    beside: bool = Field(default=False, description="Start it beside the contests in play.")

    def command(self, table: Table) -> commands.Frame:
        rules = {} if "rules" in self.contest else rules_data(table.rules)
        framing = read_framing(from_data(rules | self.contest), table.campaign)
        return commands.Frame(framing, self.players, self.hide_ratings, self.secret, self.beside)


class Example(Request):
    """Start the ready-made contest. Its heroes go to the first players seated."""

    do: Literal["example"]

    def command(self, table: Table) -> commands.Frame:
        framing = bridge(table.rules)
        heroes = [c for c in framing.contestants if c.side is Side.HEROES and not c.follower_of]
        seated = zip(heroes, table.seats[1:], strict=False)
        return commands.Frame(framing, {hero.name: seat.id for hero, seat in seated})


class Move(Request):
    """One step of play: any `move` that the table offers, or one with more details."""

    do: Literal["move"]
    move: dict[str, Any] = Field(examples=[{"exchange": ["Signy", "Scout"]}, {"roll": [12, 3]}])
    secret: bool = Field(False, description="Keep this action's roll from the players.")
    number: ContestNumber = None

    def command(self, table: Table) -> commands.Play:
        move = read_step(from_data(self.move), table.contest(self.number), table.campaign)
        return commands.Play(move, self.secret, self.number)


class Undo(Request):
    """Take back the last step of the contest `number`, or without one the table's."""

    do: Literal["undo"]
    number: ContestNumber = None

    def command(self, table: Table) -> commands.Undo:
        return commands.Undo(self.number)


class Abandon(Request):
    do: Literal["abandon"]
    number: ContestNumber = None

    def command(self, table: Table) -> commands.Abandon:
        return commands.Abandon(self.number)


class Assign(Request):
    """Give a contestant and their followers to a seat."""

    do: Literal["assign"]
    contestant: str
    seat: str
    number: ContestNumber = None

    def command(self, table: Table) -> commands.Assign:
        return commands.Assign(self.contestant, self.seat, self.number)


class Arrange(Request):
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


class Say(Request):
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
        faces = tuple(face for sides, face in reply.dice if sides == len(DIE))
        return commands.Say(text, QuickRoll(traces, faces), reply.secret)


class Unseat(Request):
    do: Literal["unseat"]
    seat: str

    def command(self, table: Table) -> commands.Unseat:
        return commands.Unseat(self.seat)


AtTheTable = Frame | Example | Move | Undo | Abandon | Assign | Arrange | Say | Unseat
