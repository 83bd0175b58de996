"""The one place that decides what a player may not know.

A hidden rating becomes 0 without modifiers, and its die 0; only the final level is left. Whatever
goes to a player's browser passes through one of the `_for` functions, or a `Veil` from them.
"""

from typing import TypeVar

from msgspec.structs import replace

from taiketsu.campaign.state import Campaign
from taiketsu.rules import events, moves
from taiketsu.rules.abilities import Ability
from taiketsu.rules.contest import Contest, OpenRoll
from taiketsu.rules.framing import Contestant, Framing
from taiketsu.rules.opposed import Effort, OpposedRoll, Throw
from taiketsu.table import log
from taiketsu.table.state import Game

M = TypeVar("M", bound=moves.Move)


def game_for(game: Game | None, *, narrator: bool) -> Game | None:
    if narrator or game is None or not game.has_secrets:
        return game
    if game.secret:
        return None
    return replace(game, contest=Veil(game.hidden, game.secret_roll).contest(game.contest))


def campaign_for(campaign: Campaign, *, narrator: bool) -> Campaign:
    """Without the hidden cast, what is only proposed, or results that may have been secret."""
    if narrator:
        return campaign
    characters = tuple(
        replace(character, effects=tuple(e for e in character.effects if not e.proposed))
        for character in campaign.characters
        if not character.hidden
    )
    return replace(campaign, characters=characters, results=())


def may_know_odds(game: Game, *, narrator: bool) -> bool:
    return narrator or not (game.secret or game.hidden)


def confidant(entry: log.Entry) -> str:
    """The seat that made a secret quick roll, and so sees it as the Narrator does."""
    return entry.deed.seat if entry.secret and isinstance(entry.deed, log.Said) else ""


def entry_for(entry: log.Entry, *, narrator: bool, seat: str = "") -> log.Entry:
    if narrator or (seat and seat == confidant(entry)):
        return entry
    entry = replace(entry, changes=tuple(change for change in entry.changes if not change.hidden))
    if not (entry.has_secrets or isinstance(entry.deed, log.Undid)):
        return entry
    deed, veil = entry.deed, Veil(entry.hidden, entry.secret_roll)
    if entry.secret or (entry.secret_roll and isinstance(deed, log.Stepped)):
        return log.Entry(entry.by, log.Concealed())
    match deed:
        case log.Framed():
            deed = replace(deed, framing=veil.framing(deed.framing))
        case log.Stepped():
            deed = replace(deed, move=veil.move(deed.move), roll=veil.open_roll(deed.roll))
        case log.Happened():
            closed = deed.closed and veil.contest(deed.closed)
            deed = replace(deed, events=veil.events(deed.events), closed=closed)
        case log.Abandoned():
            deed = log.Abandoned(veil.contest(deed.contest))
        case log.Undid():
            deed = log.Undid(deed.seq, entry_for(deed.entry, narrator=False))
    return replace(entry, deed=deed)


class Veil:
    """Hides these contestants' ratings and, of a secret roll, all but what it did."""

    def __init__(self, hidden: tuple[str, ...], secret_roll: bool = False) -> None:
        self.hidden, self.secret_roll = hidden, secret_roll

    def contest(self, contest: Contest) -> Contest:
        standings = {
            name: replace(s, contestant=self._contestant(s.contestant), augment=None)
            for name, s in contest.standings.items()
            if name in self.hidden
        }
        return replace(
            contest,
            framing=self.framing(contest.framing),
            standings={**contest.standings, **standings},
            open_roll=self.open_roll(contest.open_roll),
        )

    def framing(self, framing: Framing) -> Framing:
        return replace(framing, contestants=tuple(map(self._contestant, framing.contestants)))

    def open_roll(self, pending: OpenRoll | None) -> OpenRoll | None:
        if pending is None or self.secret_roll:
            return None
        return replace(
            pending,
            action=self.move(pending.action),
            efforts=(self._effort(pending.efforts[0]), self._effort(pending.efforts[1])),
            result=pending.result and self._roll(pending.result),
        )

    def events(self, happened: tuple[events.Event, ...]) -> tuple[events.Event, ...]:
        shown: list[events.Event] = []
        for event in happened:
            if isinstance(event, events.Rolled):
                if self.secret_roll:
                    continue
                event = replace(event, action=self.move(event.action), roll=self._roll(event.roll))
            elif isinstance(event, events.Moved):
                event = events.Moved(self.move(event.move))
            elif isinstance(event, events.Augmented) and event.name in self.hidden:
                continue  # A quick augment is a fifth of a rating.
            shown.append(event)
        return tuple(shown)

    def move(self, move: M) -> M:
        changes: dict[str, object] = {}
        if isinstance(move, moves.Action | moves.Choose):
            changes["approach"] = self._approach(move.name, move.approach)
        if isinstance(move, moves.Duel):
            changes["answer"] = self._approach(move.against, move.answer)
        if isinstance(move, moves.Join):
            changes["contestant"] = self._contestant(move.contestant)
        if isinstance(move, moves.Roll):
            changes["dice"] = None  # The roll beside it has those that may be seen.
        return replace(move, **changes)

    def _contestant(self, contestant: Contestant) -> Contestant:
        if contestant.name not in self.hidden:
            return contestant
        return replace(contestant, ability=Ability(0, contestant.ability.name, hidden=True))

    def _approach(self, name: str, approach: moves.Approach) -> moves.Approach:
        return moves.Approach(approach.tactic, approach.aim) if name in self.hidden else approach

    def _effort(self, effort: Effort) -> Effort:
        if effort.name not in self.hidden:
            return effort
        return Effort(0, effort.name, effort.ability, hidden=True)

    def _roll(self, roll: OpposedRoll) -> OpposedRoll:
        first, second = (
            Throw(self._effort(t.effort), 0, t.level) if t.effort.name in self.hidden else t
            for t in roll.throws
        )
        return replace(roll, throws=(first, second))
