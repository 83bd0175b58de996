"""What characters carry from their sheets into a contest, and from it back to their sheets."""

from collections import Counter
from typing import TypeVar

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign import lingering
from taiketsu.campaign.state import Campaign, Character, Effect
from taiketsu.refusals import Illegal, Reason
from taiketsu.rules import events, moves
from taiketsu.rules.contest import Contest
from taiketsu.rules.framing import Contestant
from taiketsu.rules.outcomes import Outcome, outcome
from taiketsu.rules.terms import Kind, Side
from taiketsu.table.state import Errand, Game

M = TypeVar("M", bound=moves.Move)


def sheet_of(campaign: Campaign, contestant: Contestant) -> Character | None:
    """A contestant is on a sheet if they have the name of its character or of a follower."""
    return campaign.housing(contestant.name) if contestant.character else None


def entering(campaign: Campaign, contestant: Contestant) -> Contestant:
    """With the hero points on their sheet, and all that lingers on their ability."""
    if not (character := sheet_of(campaign, contestant)):
        return contestant
    if any(effect.proposed for effect in character.effects):
        raise Illegal(Reason.UNCONFIRMED, name=character.name)
    if contestant.name == character.name:
        contestant = replace(contestant, hero_points=character.sheet.hero_points)
    ability = lingering.burdened(character, contestant.name, contestant.ability)
    return replace(contestant, ability=ability)


def burdened_move(campaign: Campaign, game: Game, move: M) -> M:
    """With what lingers on any newcomer, or on any other ability, that the move brings in."""

    def burdened(name: str, approach: moves.Approach) -> moves.Approach:
        if approach.using is None or name not in game.sheets:
            return approach
        character, framed = campaign.character(game.sheets[name]), _contestant(game, name).ability
        by_hand = Counter(framed.adversity) - lingering.states_on(character, name, framed.name)
        using = replace(approach.using, adversity=tuple(by_hand.elements()))
        return replace(approach, using=lingering.burdened(character, name, using))

    changes: dict[str, object] = {}
    if isinstance(move, moves.Action | moves.Choose):
        changes["approach"] = burdened(move.name, move.approach)
    if isinstance(move, moves.Duel):
        changes["answer"] = burdened(move.against, move.answer)
    if isinstance(move, moves.Join):
        changes["contestant"] = entering(campaign, move.contestant)
    return replace(move, **changes)


def noting_abilities(game: Game, happened: tuple[events.Event, ...]) -> Game:
    used = dict(game.used)
    for event in happened:
        if isinstance(event, events.Rolled) and isinstance(event.action, moves.Exchange):
            for effort in (throw.effort for throw in event.roll.throws):
                if effort.name in game.sheets:
                    used[effort.name] = (
                        *dict.fromkeys((*used.get(effort.name, ()), effort.ability)),
                    )
    return replace(game, used=used)


def after_move(campaign: Campaign, game: Game) -> Campaign:
    """Hero points leave the sheet as they are spent; the rest waits for the contest to close."""
    contest = game.contest
    for name, character_id in game.sheets.items():
        character, left = campaign.character(character_id), contest.standings[name].hero_points
        if name == character.name and left != character.sheet.hero_points:
            campaign = campaign.holding(character.with_sheet(hero_points=left))
    if not (contest.closed and (result := outcome(contest))):
        return campaign
    if game.errand:
        return _after_errand(campaign, game.errand, result)
    for place, (name, character_id) in enumerate(game.sheets.items(), 1):
        used = game.used.get(name) or (_contestant(game, name).ability.name,)
        model = Effect(f"{game.number}-{place}", _cause(contest, name))
        character = lingering.after_contest(
            *(campaign.character(character_id), name, result.fates[name]),
            *(tuple(filter(None, used)), model),
            lost=_has_lost(contest, name, result),
        )
        campaign = campaign.holding(character)
    if contest.framing.kind is Kind.AUTOMATIC:
        return campaign
    return replace(campaign, results=(*campaign.results[-1:], (result.winner, result.degree)))


def _after_errand(campaign: Campaign, errand: Errand, result: Outcome) -> Campaign:
    for patient in campaign.characters:
        for wound in patient.effects:
            if Errand(patient.id, wound.id) == errand and wound.adversity:
                after = lingering.healed(wound, result.winner is Side.HEROES, result.degree)
                return campaign.holding(lingering.with_effect(patient, wound.id, after))
    return campaign


def _has_lost(contest: Contest, name: str, result: Outcome) -> bool:
    if contest.framing.own_results and contest.framing.kind is Kind.GROUP_SIMPLE:
        return any(verdict.loser == name for verdict in contest.verdicts)
    return result.winner is contest.standings[name].side.other


def _cause(contest: Contest, name: str) -> str:
    """The prize, or else the first opponent."""
    foes = contest.members(contest.standings[name].side.other)
    return (contest.framing.prize or (foes[0].name if foes else ""))[: limits.NAME_LENGTH].strip()


def _contestant(game: Game, name: str) -> Contestant:
    return game.contest.standings[name].contestant
