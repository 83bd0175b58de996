"""Adversity and benefits: what a contest proposes, what they touch, and when they end."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.campaign.sheets import Sheet, is_named, picks
from taiketsu.campaign.state import Campaign, Character, Effect
from taiketsu.rules import tables
from taiketsu.rules.abilities import Ability, Modifier, Source
from taiketsu.rules.outcomes import Fate
from taiketsu.rules.terms import Adversity, Degree

# These stop the whole character, so they are proposed for every ability.
_WHOLE = (Adversity.DAZED, Adversity.DYING, Adversity.DEAD)
PASSING = (Adversity.DAZED, Adversity.HURT)


class Change(Struct, frozen=True, omit_defaults=True):
    """An effect that began, ended or was changed. `hidden` is its character's."""

    bearer: str
    before: Effect | None = None
    after: Effect | None = None
    hidden: bool = False


def touching(character: Character, bearer: str, ability: str) -> list[Effect]:
    """The effects in force on an ability. What touches a keyword touches its breakouts."""
    names = _with_keywords(character, bearer, ability)
    return [
        effect
        for effect in character.effects
        if not effect.proposed and character.bearer_of(effect) == bearer
        if not effect.abilities or _meet(effect.abilities, names)
    ]


def states_on(character: Character, bearer: str, ability: str) -> Counter[Adversity]:
    return Counter(e.adversity for e in touching(character, bearer, ability) if e.adversity)


def burdened(character: Character, bearer: str, ability: Ability) -> Ability:
    """The ability with all that lingers on it. A modifier that it already has is not doubled."""
    effects = touching(character, bearer, ability.name)
    lingering = [Modifier(e.bonus, e.cause, Source.LINGERING) for e in effects if e.bonus]
    known = {(modifier.value, modifier.name) for modifier in lingering if modifier.name}
    given = [
        modifier
        for modifier in ability.modifiers
        if modifier.source is not Source.LINGERING and (modifier.value, modifier.name) not in known
    ]
    states = (*states_on(character, bearer, ability.name).elements(), *ability.adversity)
    return replace(ability, modifiers=(*lingering, *given), adversity=states)


def after_contest(
    character: Character, bearer: str, fate: Fate, used: tuple[str, ...], model: Effect, lost: bool
) -> Character:
    """Without what has lapsed, and with the fate proposed. `model` gives an id and the cause."""
    spent = [e for name in used for e in touching(character, bearer, name)]
    names = [name for ability in used for name in _with_keywords(character, bearer, ability)]

    def lapses(effect: Effect) -> bool:
        if effect.proposed or character.bearer_of(effect) != bearer:
            return False
        was_used = effect in spent or _meet(effect.earned_by, names)
        return effect.adversity is Adversity.DAZED or (lost and effect.bonus > 0 and was_used)

    follower = "" if bearer == character.name else bearer
    model = replace(model, abilities=used, follower=follower, proposed=True)
    proposals = [
        replace(model, adversity=state, abilities=() if state in _WHOLE else used)
        for state in fate.adversity
    ]
    if fate.benefit:
        proposals.append(replace(model, bonus=fate.benefit, earned_by=used))
    numbered = (replace(e, id=f"{model.id}-{n}") for n, e in enumerate(proposals, 1))
    return replace(character, effects=(*(e for e in character.effects if not lapses(e)), *numbered))


def healed(effect: Effect, won: bool, degree: Degree) -> Effect | None:
    """The effect after a healing contest; one step above hurt, it is gone."""
    assert effect.adversity
    steps = (tables.HEALING_VICTORY if won else tables.HEALING_DEFEAT).get(degree, 0)
    state = effect.adversity.stepped(steps)
    if state.rank < Adversity.HURT.rank:
        return None
    if state not in _WHOLE:
        return replace(effect, adversity=state)
    return replace(effect, adversity=state, abilities=())


def with_effect(character: Character, effect_id: str, effect: Effect | None) -> Character:
    """With the effect of this id added, replaced or removed."""
    effects = {e.id: e for e in character.effects} | {effect_id: effect}
    return replace(character, effects=tuple(filter(None, effects.values())))


def following(character: Character, sheet: Sheet) -> tuple[Effect, ...]:
    """The effects, once the sheet is rewritten. They follow what is renamed in its place."""
    before, after = character.sheet.household, sheet.household
    bearers = _renamings(list(before), list(after))
    followed = []
    for effect in character.effects:
        old = character.bearer_of(effect)
        bearer = bearers.get(old, old) if effect.follower else sheet.name
        if bearer in after:
            names = _renamings(*([p.name for p in picks(t)] for t in (before[old], after[bearer])))
            followed.append(
                replace(
                    effect,
                    follower=effect.follower and bearer,
                    abilities=tuple(names.get(name, name) for name in effect.abilities),
                    earned_by=tuple(names.get(name, name) for name in effect.earned_by),
                )
            )
    return tuple(followed)


def changes(before: Campaign, after: Campaign) -> Iterator[Change]:
    """What came into force or left it, for characters who are in both."""
    earlier = {character.id: character for character in before.characters}
    for now in after.characters:
        if (then := earlier.get(now.id)) and then.effects != now.effects:
            old, new = ({e.id: e for e in c.effects if not e.proposed} for c in (then, now))
            for key, effect in (old | new).items():
                if old.get(key) != new.get(key):
                    yield Change(now.bearer_of(effect), old.get(key), new.get(key), now.hidden)


def _renamings(before: list[str], after: list[str]) -> dict[str, str]:
    pairs = zip(before, after, strict=False)
    return {old: new for old, new in pairs if old not in after and new not in before}


def _with_keywords(character: Character, bearer: str, ability: str) -> list[str]:
    traits = character.sheet.household.get(bearer, ())
    return [ability, *(p.keyword for p in picks(traits) if p.keyword and is_named(p.name, ability))]


def _meet(some: tuple[str, ...], others: list[str]) -> bool:
    return any(is_named(one, other) for one in some for other in others)
