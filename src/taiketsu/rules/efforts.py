"""What each side rolls against in an action, with every modifier that the rules add."""

from taiketsu.rules import moves, tables
from taiketsu.rules.abilities import Modifier, Source, modifiers_on
from taiketsu.rules.contest import Contest
from taiketsu.rules.moves import PLAINLY, Approach
from taiketsu.rules.opposed import Effort
from taiketsu.rules.resistance import resistance
from taiketsu.rules.terms import Adversity, Aim, Difficulty, Kind


def efforts_in(contest: Contest, action: moves.Action) -> tuple[Effort, Effort]:
    """The actor's effort, then the opponent's or the resistance's."""
    if isinstance(action, moves.Exchange):
        name, against = action.name, action.against
        return (
            effort(contest, name, action.approach, _pressure(contest, name, action.answer)),
            effort(contest, against, action.answer, _pressure(contest, against, action.approach)),
        )
    actor = effort(contest, action.name, action.approach)
    if isinstance(action, moves.RemoveFollower | moves.PartingShot):
        return actor, effort(contest, action.against, action.answer)
    difficulty = _difficulty(contest, action)
    return actor, Effort(resistance(difficulty, contest.framing.base, contest.rules))


def effort(
    contest: Contest, name: str, approach: Approach = PLAINLY, pressure: tuple[Modifier, ...] = ()
) -> Effort:
    standing = contest.standings[name]
    ability = approach.using or standing.contestant.ability
    modifiers = [*modifiers_on(ability), *approach.modifiers]
    if standing.augment:
        modifiers.append(Modifier(standing.augment, source=Source.AUGMENT))
    if standing.contestant.pyrrhic:
        modifiers.append(Modifier(tables.PYRRHIC_BONUS, source=Source.PYRRHIC))
    return Effort(
        ability.rating,
        name,
        ability.name,
        (*modifiers, *pressure),
        injured=Adversity.INJURED in ability.adversity,
        stretch=ability.stretch,
    )


def multiple_opponent_penalty(contest: Contest, name: str) -> int:
    """What this character's next exchange of the round would take: 0 or less."""
    if not contest.standings[name].contestant.character:
        return 0
    earlier = [pair[1 - pair.index(name)] for pair in contest.round.exchanges if name in pair]
    count = sum(contest.standings[opponent].still_in for opponent in earlier)
    if count and contest.framing.kind is Kind.EXTENDED:
        count = max(count - len(contest.secondaries(name)), 0)
    return -count * contest.rules.multiple_opponent_penalty


def _pressure(contest: Contest, name: str, opposing: Approach) -> tuple[Modifier, ...]:
    found = []
    if penalty := multiple_opponent_penalty(contest, name):
        found.append(Modifier(penalty, source=Source.MULTIPLE_OPPONENTS))
    if opposing.aim is Aim.DISENGAGE and len(contest.opponents(name)) > 1:
        found.append(Modifier(tables.DISENGAGE_PENALTY, source=Source.OPPONENT_DISENGAGING))
    return tuple(found)


def _difficulty(
    contest: Contest, action: moves.Assist | moves.Augment | moves.UnrelatedAction | moves.Rally
) -> Difficulty | int:
    if isinstance(action, moves.Augment):
        return contest.framing.augment_base
    if isinstance(action, moves.Rally):
        return tables.RALLY_RESISTANCE
    if isinstance(action, moves.UnrelatedAction):
        return action.resistance
    if action.resistance is not None:
        return action.resistance
    return tables.band(tables.ASSIST_RESISTANCE, contest.standings[action.ally].assists)
