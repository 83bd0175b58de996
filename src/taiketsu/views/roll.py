"""The open roll, with the choices that one seat has in it."""

from typing import Any

from msgspec import Struct

from taiketsu.campaign.sheets import picks
from taiketsu.campaign.state import Campaign
from taiketsu.core import moves
from taiketsu.core.contest import OpenRoll
from taiketsu.core.terms import Aim, Degree, Level, Side, Tactic
from taiketsu.formats.contest_writer import move_data
from taiketsu.table.rights import Right, has, plays
from taiketsu.table.state import Seat, TableContest
from taiketsu.table.waiting import has_tactics
from taiketsu.text import rolls, terms
from taiketsu.text.campaign import rated
from taiketsu.text.events import rule_for
from taiketsu.text.language import _
from taiketsu.text.moves import told
from taiketsu.text.odds import percent
from taiketsu.text.passages import Topic
from taiketsu.views.offers import Offer


class ApproachView(Struct, frozen=True):
    """A side's choices, spelt as they would be typed."""

    tactic: Tactic
    aim: Aim
    using: str
    modifiers: str
    abilities: tuple[str, ...]  # Those on their sheet.


class ThrowView(Struct, frozen=True):
    name: str  # Empty for a resistance that is nobody's.
    roller: str
    side: Side
    value: int | None  # None if it is concealed.
    working: str
    chance: str
    die: int | None  # None until it falls, or if it is concealed.
    level: Level | None
    levels: str
    approach: ApproachView | None  # Only for the seat that may change it.


class RollView(Struct, frozen=True):
    action: dict[str, Any]
    title: str
    rule: Topic
    throws: tuple[ThrowView, ...]
    winner: int | None
    degree: Degree | None  # None until the dice fall.
    verdict: tuple[str, ...]
    typed_dice: bool
    has_tactics: bool
    has_hints: bool
    waiting_for: tuple[Seat, ...]
    others_choosing: tuple[str, ...]
    ready: bool
    settle_label: str
    refusals: tuple[str, ...]  # Why this seat cannot spend a point.
    goal: str | None  # None unless this seat may restate the action's goal.
    may_set_resistance: bool


def roll_view(
    seat: Seat,
    played: TableContest,
    pending: OpenRoll,
    campaign: Campaign,
    offers: tuple[Offer, ...],
    waiting_for: list[Seat],
    knows_odds: bool,
) -> RollView:
    action, result = pending.action, pending.result
    runs_it = has(seat, Right.RUN_CONTEST)
    chances = ["", ""]
    if knows_odds and result is None:
        edition = played.contest.edition
        chances = [percent(one) for one in edition.roll_chances(pending, played.contest.rules)]
    verdict = (rolls.verdict(result),) if result else ()
    own_goal = isinstance(action, moves.UnrelatedAction) and plays(seat, played, action.name)
    return RollView(
        action=move_data(action),
        title=told(action),
        rule=rule_for(action),
        throws=tuple(_throw(seat, played, pending, campaign, n, chances[n]) for n in (0, 1)),
        winner=result.winner if result else None,
        degree=result.degree if result else None,
        verdict=next(
            (offer.then for offer in offers if offer.kind == "settle" and offer.then), verdict
        ),
        typed_dice=played.typed_dice,
        has_tactics=has_tactics(played),
        has_hints=has_tactics(played) and knows_odds,
        waiting_for=tuple(waiting_for),
        others_choosing=tuple(other.name for other in waiting_for if other != seat),
        ready=seat.id in played.ready,
        settle_label=_("Settle the roll") if runs_it else _("Let it stand"),
        refusals=() if runs_it else tuple(o.refused.message for o in offers if o.refused),
        goal=getattr(action, "goal", "") if own_goal else None,
        may_set_resistance=runs_it and isinstance(action, moves.Assist | moves.UnrelatedAction),
    )


def _throw(
    seat: Seat, played: TableContest, pending: OpenRoll, campaign: Campaign, place: int, chance: str
) -> ThrowView:
    effort = pending.efforts[place]
    throw = pending.result.throws[place] if pending.result else None
    actors_side = played.contest.standings[pending.action.name].side
    approach = None
    if effort.name and plays(seat, played, effort.name):
        person = played.entrant(effort.name).person_in(campaign)
        abilities = tuple(map(rated, picks(person.abilities))) if person else ()
        approach = _approach(pending.approach_of(effort.name), abilities)
    return ThrowView(
        name=effort.name,
        roller=rolls.roller(effort),
        side=actors_side.other if place else actors_side,
        value=None if effort.hidden else effort.value,
        working=rolls.value(effort),
        chance=chance,
        die=throw.die if throw and not effort.hidden else None,
        level=throw.level if throw else None,
        levels=rolls.levels(throw) if throw else "",
        approach=approach,
    )


def _approach(approach: moves.Approach, abilities: tuple[str, ...]) -> ApproachView:
    using = approach.using
    return ApproachView(
        approach.tactic,
        approach.aim,
        using=f"{using.name} {terms.rating(using)}".strip() if using else "",
        modifiers=", ".join(f"{m.name} {m.value:+}".strip() for m in approach.modifiers),
        abilities=abilities,
    )
