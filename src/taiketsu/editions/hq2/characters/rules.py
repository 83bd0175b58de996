"""How HQ2's characters are hurt, healed and improved."""

from msgspec.structs import replace

from taiketsu.campaign import improvement, lingering
from taiketsu.campaign.characters import AbilityRef, Character, Effect, Person
from taiketsu.campaign.improvement import Place, Purchase, Rise
from taiketsu.campaign.rules import CharacterRules, Departure
from taiketsu.campaign.sheets import Breakout, Sheet, Trait
from taiketsu.core.outcomes import Fate
from taiketsu.core.ratings import format_rating, masteries
from taiketsu.core.terms import Adversity, Degree, Difficulty
from taiketsu.editions.hq2 import numbers
from taiketsu.editions.hq2.characters import creation
from taiketsu.refusals import Illegal, Reason

# These stop the whole character, so they touch every ability.
_ON_EVERY_ABILITY = (Adversity.DAZED, Adversity.DYING, Adversity.DEAD)
_MOST_RAISED = max(numbers.IMPROVEMENT_COST)


class HeroQuestCharacters(CharacterRules):
    starting_points = numbers.HERO_POINTS_AWARD
    new_ability = numbers.NEW_ABILITY
    catch_up = numbers.CATCH_UP
    rally_difficulty = numbers.RALLY_RESISTANCE

    def departures(self, sheet: Sheet) -> list[Departure]:
        return list(creation.departures(sheet))

    def modifier(self, effect: Effect) -> int:
        if effect.adversity:
            return numbers.ADVERSITY_PENALTY.get(effect.adversity, 0)
        return effect.bonus

    def consequences(self, fate: Fate, used: tuple[AbilityRef, ...]) -> list[Effect]:
        effects = [
            Effect("", adversity=state, abilities=() if state in _ON_EVERY_ABILITY else used)
            for state in fate.adversity
        ]
        if fate.benefit:
            effects.append(Effect("", bonus=fate.benefit, abilities=used, earned_by=used))
        return effects

    def lapsing(self, person: Person, used: tuple[AbilityRef, ...], lost: bool) -> list[Effect]:
        """A daze ends, and so does a benefit after a loss with it or with what earned it."""
        applied = lingering.touching(person, used) if used else []
        ending = []
        for effect in person.effects:
            was_used = effect in applied or lingering.reaches(person, effect.earned_by, used)
            if effect.adversity is Adversity.DAZED or (lost and effect.bonus > 0 and was_used):
                ending.append(effect)
        return ending

    def ends_with_session(self, effect: Effect) -> bool:
        return effect.adversity in (Adversity.DAZED, Adversity.HURT)

    def stops_action(self, effect: Effect) -> bool:
        return effect.adversity in (Adversity.DYING, Adversity.DEAD)

    def needs_rally(self, effect: Effect) -> bool:
        return effect.adversity is Adversity.INJURED

    def healing_difficulty(self, effect: Effect) -> Difficulty | None:
        return numbers.HEALING_RESISTANCE.get(effect.adversity) if effect.adversity else None

    def healed(self, effect: Effect, won: bool, degree: Degree) -> Effect | None:
        if effect.adversity is None:  # The Narrator made it a modifier meanwhile.
            return effect
        steps = (numbers.HEALING_VICTORY if won else numbers.HEALING_DEFEAT).get(degree, 0)
        state = effect.adversity.stepped(steps)
        if state.rank < Adversity.HURT.rank:
            return None
        if state in _ON_EVERY_ABILITY:
            return replace(effect, adversity=state, abilities=())
        return replace(effect, adversity=state)

    def session_award(self, arc_ends: bool) -> int:
        return numbers.HERO_POINTS_AWARD * (2 if arc_ends else 1)

    def price(self, character: Character, purchase: Purchase) -> int:
        """Raising by 1 twice in a game session costs the same as raising by 2."""
        if purchase.new:
            return numbers.NEW_ABILITY_COST
        line = improvement.line_at(character, purchase.place)
        so_far = character.raised.get(line.id, 0)
        if so_far + purchase.by > _MOST_RAISED:
            raise Illegal(Reason.RAISED_ENOUGH, limit=_MOST_RAISED)
        cost = numbers.IMPROVEMENT_COST[so_far + purchase.by] - numbers.IMPROVEMENT_COST[so_far]
        is_keyword = isinstance(line, Trait) and line.keyword
        return cost * numbers.KEYWORD_COST_FACTOR if is_keyword else cost

    def improved(
        self, character: Character, purchase: Purchase, cost: int, new_id: str
    ) -> tuple[Character, Rise]:
        place = purchase.place
        if purchase.new and place.ability is None:
            ability = Trait(purchase.new, numbers.NEW_ABILITY, id=new_id)
            return improvement.added(character, place, ability)
        if purchase.new:
            breakout = Breakout(purchase.new, numbers.NEW_BREAKOUT, id=new_id)
            return improvement.added(character, place, breakout)
        character, rise = improvement.raised(character, place, purchase.by)
        if cost:
            line_id = improvement.line_at(character, place).id
            so_far = character.raised.get(line_id, 0) + purchase.by
            character = replace(character, raised={**character.raised, line_id: so_far})
        own_ability = place.follower is None and not rise.breakout
        if own_ability and masteries(rise.after) > masteries(rise.after - purchase.by):
            character = replace(character, catch_ups=(*character.catch_ups, rise.after))
        return character, rise

    def behind(self, character: Character) -> list[int]:
        if not character.catch_ups:
            return []
        highest = character.catch_ups[0] - numbers.CATCH_UP_GAP
        return [n for n, trait in enumerate(character.sheet.abilities) if trait.rating <= highest]

    def caught_up(
        self, character: Character, chosen: tuple[int, ...]
    ) -> tuple[Character, list[Rise]]:
        if not character.catch_ups:
            raise Illegal(Reason.NO_CATCH_UP, name=character.name)
        behind = self.behind(character)
        if behind and not chosen:
            raise Illegal(Reason.CHOOSE_ABILITIES)
        traits = {number: improvement.trait_at(character, Place(number)) for number in chosen}
        for number, trait in traits.items():
            if number not in behind:
                highest = format_rating(character.catch_ups[0] - numbers.CATCH_UP_GAP)
                raise Illegal(Reason.NOT_BEHIND, text=trait.name, rating=highest)
        has_keywords = any(trait.keyword for trait in character.sheet.abilities)
        room = numbers.CATCH_UP_WITH_KEYWORDS if has_keywords else numbers.CATCH_UP_ABILITIES
        if sum(2 if trait.keyword else 1 for trait in traits.values()) > room:
            raise Illegal(Reason.CATCH_UP_TOO_WIDE)
        rises = []
        for number in traits:
            character, rise = improvement.raised(character, Place(number), numbers.CATCH_UP)
            rises.append(rise)
        return replace(character, catch_ups=character.catch_ups[1:]), rises
