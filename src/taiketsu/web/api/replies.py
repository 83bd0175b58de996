"""What the API answers. Keys and values are English; `text` is in the asker's language."""

from typing import Any

from pydantic import BaseModel, Field

from taiketsu.formats.contest_writer import move_data, rules_data
from taiketsu.formats.results import result_data
from taiketsu.formats.steps import step_data
from taiketsu.rules import terms
from taiketsu.rules.contest import Contest, OpenRoll, Standing
from taiketsu.rules.efforts import multiple_opponent_penalty
from taiketsu.rules.outcomes import fates_so_far
from taiketsu.store.tables import Stored
from taiketsu.table import log, state
from taiketsu.table.offers import Offer as Offered
from taiketsu.table.secrecy import entry_for
from taiketsu.table.view import View
from taiketsu.text.events import consequences
from taiketsu.text.log import entry_told
from taiketsu.text.moves import step_told
from taiketsu.text.passages import as_text
from taiketsu.text.refusals import explain


class Refused(BaseModel):
    reason: str = Field(description="A stable key, such as `stale` or `not_yours`.")
    message: str


class Done(BaseModel):
    seq: int = Field(description="The number of the entry that the command made.")


class Link(BaseModel):
    table: str
    seat: str | None = Field(description="Null for an invitation.")
    token: str
    link: str


class Seat(BaseModel):
    id: str
    name: str
    narrator: bool


class Contestant(BaseModel):
    name: str
    side: terms.Side
    ability: str
    rating: int | None = Field(description="Null if hidden from this seat.")
    hero_points: int
    follower_of: str | None
    role: terms.Role
    seat: str | None = Field(description="Null for the Narrator's.")
    out: bool
    withdrawn: bool
    rp_taken: int
    penalty: int = Field(description="For multiple opponents, on their next exchange.")
    adversity: list[terms.Adversity] = Field(description="If an extended contest ended now.")


class Pairing(BaseModel):
    names: tuple[str, str]
    taken: tuple[int, int]
    open: bool
    exchanged: bool = Field(description="In this round.")


class Throw(BaseModel):
    name: str
    value: int | None
    die: int | None
    level: terms.Level | None


class Roll(BaseModel):
    """An open roll. `degree` is null until the dice fall; `winner` indexes `throws`."""

    action: dict[str, Any]
    throws: list[Throw]
    winner: int | None
    degree: terms.Degree | None
    waiting_for: list[str] = Field(description="The seats that still have a choice.")


class Offer(BaseModel):
    move: dict[str, Any]
    text: str
    then: list[str] = Field(description="What would follow if the roll settled after this step.")
    refused: Refused | None


class Game(BaseModel):
    number: int
    contest: terms.Kind
    scene: terms.Scene
    prize: str
    round: int
    closed: bool
    contestants: list[Contestant]
    pairings: list[Pairing]
    roll: Roll | None
    moves: list[Offer] = Field(description="This seat's legal moves, then some that are refused.")
    result: dict[str, Any] = Field(description="As `taiketsu run --json` prints it.")


class Table(BaseModel):
    id: str
    seq: int
    name: str
    rules: str
    options: dict[str, Any]
    seat: Seat
    seats: list[Seat]
    contest: Game | None


class Entry(BaseModel):
    seq: int
    at: int = Field(description="Unix time.")
    by: str
    kind: str
    contest: int | None
    undone: bool
    text: str


def table_reply(stored: Stored, view: View) -> Table:
    return Table(
        id=stored.id,
        seq=stored.seq,
        name=view.name,
        **rules_data(view.rules),
        seat=Seat.model_validate(view.seat, from_attributes=True),
        seats=[Seat.model_validate(seat, from_attributes=True) for seat in view.seats],
        contest=_game(view, view.game) if view.game else None,
    )


def entry_reply(logged: log.Logged, seat: state.Seat) -> Entry:
    entry = entry_for(logged.entry, narrator=seat.narrator, seat=seat.id)
    return Entry(
        seq=logged.seq,
        at=logged.at,
        by=entry.by,
        kind=entry.kind,
        contest=entry.contest,
        undone=logged.undone_by is not None,
        text=as_text(entry_told(entry)),
    )


def _game(view: View, game: state.Game) -> Game:
    contest, framing = game.contest, game.contest.framing
    fates = fates_so_far(contest) if framing.kind is terms.Kind.EXTENDED else {}
    return Game(
        number=game.number,
        contest=framing.kind,
        scene=framing.scene,
        prize=framing.prize,
        round=contest.round.number,
        closed=contest.closed,
        contestants=[
            _contestant(
                contest, s, game.players.get(name), fates[name].adversity if name in fates else ()
            )
            for name, s in contest.standings.items()
        ],
        pairings=[
            Pairing(names=p.names, taken=p.taken, open=p.open, exchanged=contest.had_exchange(p))
            for p in contest.pairings
        ],
        roll=_roll(contest.open_roll, view) if contest.open_roll else None,
        moves=[_offer(offer) for offer in view.offers],
        result=result_data(contest, view.outcome),
    )


def _contestant(
    contest: Contest, standing: Standing, seat: str | None, adversity: tuple[terms.Adversity, ...]
) -> Contestant:
    ability = standing.contestant.ability
    return Contestant(
        name=standing.name,
        side=standing.side,
        ability=ability.name,
        rating=None if ability.hidden else ability.rating,
        hero_points=standing.hero_points,
        follower_of=standing.contestant.follower_of,
        role=standing.contestant.role,
        seat=seat,
        out=standing.fall is not None,
        withdrawn=standing.withdrawn,
        rp_taken=contest.rp_taken(standing.name),
        penalty=multiple_opponent_penalty(contest, standing.name),
        adversity=list(adversity),
    )


def _roll(pending: OpenRoll, view: View) -> Roll:
    result = pending.result
    return Roll(
        action=move_data(pending.action),
        throws=[
            Throw(
                name=effort.name,
                value=None if effort.hidden else effort.value,
                die=(result.throws[n].die or None) if result else None,
                level=result.throws[n].level if result else None,
            )
            for n, effort in enumerate(pending.efforts)
        ],
        winner=result.winner if result else None,
        degree=result.degree if result else None,
        waiting_for=[seat.id for seat in view.waiting_for],
    )


def _offer(offer: Offered) -> Offer:
    refusal = offer.refusal
    return Offer(
        move=step_data(offer.move),
        text=step_told(offer.move),
        then=consequences(offer.previews[0]) if offer.previews else [],
        refused=Refused(reason=refusal.reason, message=explain(refusal)) if refusal else None,
    )
