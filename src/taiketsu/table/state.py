"""Who sits at a table, and what is being played on it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.campaign.characters import AbilityRef, Person
from taiketsu.campaign.rules import CharacterRules
from taiketsu.campaign.state import Campaign
from taiketsu.core.contest import Contest
from taiketsu.core.outcomes import Outcome
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Side
from taiketsu.editions.characters import character_rules
from taiketsu.refusals import NotFound, Reason


class Seat(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    narrator: bool = False


class Entrant(Struct, frozen=True, omit_defaults=True):
    """What the table knows of a contestant, beyond what the rules need."""

    id: str
    name: str  # The rules know the contestant by this label, which follows their sheet.
    seat: str = ""  # Empty for the Narrator's.
    character: str = ""  # The id of the character whose sheet they are on,
    follower: str = ""  # and their own id if they are a follower there.
    hidden_sheet: bool = False
    ability: tuple[AbilityRef, ...] = ()  # The lines that they were framed with,
    used: tuple[AbilityRef, ...] = ()  # and those of their exchanges so far.

    def person_in(self, campaign: Campaign) -> Person | None:
        """The person on a sheet that this is, unless they have been removed from it."""
        for character in campaign.characters:
            if character.id == self.character:
                return next((p for p in character.people if p.follower == self.follower), None)
        return None


class Recovery(Struct, frozen=True):
    """Marks a healing of this effect, or with none a rally. Neither leaves consequences."""

    character: str
    effect: str = ""


class TableContest(Struct, frozen=True, omit_defaults=True):
    """A contest at a table. Its `number` is that of the log entry that framed it."""

    number: int
    contest: Contest
    entrants: tuple[Entrant, ...] = ()
    moved_at: int = 0  # The last log entry that changed it.
    hide_ratings: bool = False
    secret: bool = False
    secret_roll: bool = False
    typed_dice: bool = False
    ready: tuple[str, ...] = ()  # The seats that have had their say in this step of the roll.
    recovery: Recovery | None = None
    outcome: Outcome | None = None  # Kept once it closes, so that no later rule changes it.

    @property
    def concealed(self) -> Mapping[str, str]:
        """The contestants whose numbers are secret, each with the seat that plays them, if any."""
        opposition = self.contest.members(Side.OPPOSITION) if self.hide_ratings else []
        opponents = {standing.name for standing in opposition}
        return {
            entrant.name: entrant.seat
            for entrant in self.entrants
            if entrant.hidden_sheet or (entrant.name in opponents and not entrant.seat)
        }

    def entrant(self, name: str) -> Entrant:
        name = self.contest.standing(name).name  # This refuses an unknown name.
        return next(entrant for entrant in self.entrants if entrant.name == name)

    def seat_of(self, name: str) -> str:
        """The id of the seat that plays this contestant, or nothing if no player does."""
        return next((entrant.seat for entrant in self.entrants if entrant.name == name), "")

    def with_entrant(self, entrant: Entrant) -> "TableContest":
        by_id = {other.id: other for other in self.entrants} | {entrant.id: entrant}
        return replace(self, entrants=tuple(by_id.values()))


class Table(Struct, frozen=True, omit_defaults=True):
    name: str
    seats: tuple[Seat, ...]
    rules: Rules
    contests: tuple[TableContest, ...] = ()  # In the order of their framing.
    campaign: Campaign = Campaign()
    # The last log entries that undid something, took a contest away, and took a secret one away.
    undone_at: int = 0
    removed_at: int = 0
    secret_removed_at: int = 0

    @property
    def narrator(self) -> Seat:
        return self.seats[0]

    @property
    def open_contests(self) -> list[TableContest]:
        return [played for played in self.contests if not played.contest.closed]

    @property
    def character_rules(self) -> CharacterRules:
        return character_rules(self.rules)

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFound(Reason.NO_SEAT)

    @property
    def latest(self) -> TableContest | None:
        """The contest that a command without a number means: as a rule, the last to be framed.

        A player may start a healing while the Narrator plays in secret, and does not take over.
        """
        if len(self.contests) < 2 or not self.contests[-1].recovery:
            return self.contests[-1] if self.contests else None
        secret = [played for played in self.open_contests if played.secret]
        return secret[-1] if secret else max(self.contests, key=lambda played: played.moved_at)

    def contest(self, number: int | None) -> TableContest:
        """The contest of this number, or with None the latest."""
        numbered = (played for played in self.contests if played.number == number)
        found = self.latest if number is None else next(numbered, None)
        if found is None:
            raise NotFound(Reason.NO_CONTEST)
        return found

    def with_contest(self, played: TableContest) -> "Table":
        by_number = {other.number: other for other in self.contests} | {played.number: played}
        return replace(self, contests=tuple(by_number[number] for number in sorted(by_number)))

    def without_contest(self, played: TableContest, seq: int) -> "Table":
        others = tuple(other for other in self.contests if other.number != played.number)
        if played.secret:
            return replace(self, contests=others, secret_removed_at=seq)
        return replace(self, contests=others, removed_at=seq)
