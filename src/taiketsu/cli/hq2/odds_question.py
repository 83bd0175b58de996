"""What `taiketsu odds` was asked, and its answer for one pair of ratings."""

from fractions import Fraction

from msgspec import Struct

from taiketsu.core.forecasts import Forecast
from taiketsu.core.ratings import format_rating
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Kind, Scene, Side
from taiketsu.editions.hq2.odds import ratings
from taiketsu.editions.hq2.odds.best_play import BestPlay, best_play
from taiketsu.editions.hq2.odds.race import Score, Tactics
from taiketsu.formats.odds_data import Data, degrees_data, risks_data
from taiketsu.text import odds as words
from taiketsu.text.language import _, aside, listed
from taiketsu.text.passages import Passage
from taiketsu.text.terms import term

# One side's values: several only in a group simple contest.
Values = tuple[int, ...]

_POINTS_SHOWN = 3


class Question(Struct, frozen=True, kw_only=True):
    kind: Kind
    rules: Rules
    taken: Score
    tactics: Tactics
    hero_points: int
    best: bool
    dice: tuple[int, int] | None
    boosts: int
    resistance: bool
    detail: bool

    def data(self, heroes: Values, foes: Values) -> Data:
        if self.best:
            return self._best_data(self._best_play(heroes, foes))
        if not self.detail and self.kind is not Kind.GROUP_SIMPLE:
            return self._chances(heroes, foes, self.hero_points)._asdict()
        scenes = self._by_scene(heroes, foes) if self.detail else {}
        first = scenes.get(Scene.RISING) or self._odds(heroes, foes, Scene.RISING)
        overall = ratings.Chances(*map(first.chance, (Side.HEROES, None, Side.OPPOSITION)))
        data: Data = overall._asdict()
        if self.detail and first.exchanges:
            data["exchanges"] = first.exchanges
        for scene, forecast in scenes.items():
            data[scene] = {
                "victory": degrees_data(forecast, Side.HEROES),
                "defeat": degrees_data(forecast, Side.OPPOSITION),
                "risks": risks_data(forecast.risks),
            }
        return data

    def told(self, heroes: Values, foes: Values) -> list[Passage]:
        first, second = (listed(map(format_rating, side)) for side in (heroes, foes))
        versus = _("{name} vs {other}", name=first, other=second)
        heading = Passage(aside(term(self.kind), versus), heading=True)
        if self.best:
            return [heading, *self._best_told(self._best_play(heroes, foes))]
        scenes = self._by_scene(heroes, foes)
        if self.kind is Kind.SIMPLE:
            forecast = scenes[Scene.RISING]
            counts = range(_POINTS_SHOWN + 1)
            worth = [self._chances(heroes, foes, points).victory for points in counts]
            bought = words.spends(_("Chance of victory with hero points"), worth, advise=False)
            return [heading, words.degrees(forecast), _risks(_("Risks"), forecast), bought]
        rising = scenes[Scene.RISING]
        passages = [heading, Passage(words.overall(rising), lines=(words.basis(rising),))]
        for scene, forecast in scenes.items():
            passages.append(words.degrees(forecast, aside(_("Degrees"), term(scene))))
            passages.append(_risks(aside(_("Risks"), term(scene)), forecast))
        return passages

    def _chances(self, heroes: Values, foes: Values, points: int) -> ratings.Chances:
        return ratings.chances(
            heroes[0],
            foes[0],
            self.kind,
            taken=self.taken,
            tactics=self.tactics,
            hero_points=points,
            rules=self.rules,
        )

    def _by_scene(self, heroes: Values, foes: Values) -> dict[Scene, Forecast]:
        scenes = [Scene.RISING] if self.kind is Kind.SIMPLE else list(Scene)
        return {scene: self._odds(heroes, foes, scene) for scene in scenes}

    def _odds(self, heroes: Values, foes: Values, scene: Scene) -> Forecast:
        if self.kind is Kind.GROUP_SIMPLE:
            return ratings.group_odds(
                heroes,
                foes,
                resistance=self.resistance,
                boosts=self.boosts,
                scene=scene,
                rules=self.rules,
            )
        return ratings.exact_odds(
            heroes[0],
            foes[0],
            self.kind,
            scene=scene,
            taken=self.taken,
            tactics=self.tactics,
            hero_points=self.hero_points,
            rules=self.rules,
        )

    def _best_play(self, heroes: Values, foes: Values) -> BestPlay:
        return best_play(
            heroes[0], foes[0], hero_points=self.hero_points, taken=self.taken, rules=self.rules
        )

    def _best_data(self, play: BestPlay) -> Data:
        spends = play.spends(self.dice, *self.tactics) if self.dice else []
        victory = max(spends, default=play.victory)
        data: Data = ratings.Chances(victory, Fraction(), 1 - victory)._asdict()
        if spends:
            return data | {"spend": spends.index(victory), "spends": spends}
        return data | {"tactic": play.tactic, "tactics": play.tactics()}

    def _best_told(self, play: BestPlay) -> list[Passage]:
        if self.dice:
            title = _("Chance of victory by what is spent on these dice")
            return [words.spends(title, play.spends(self.dice, *self.tactics))]
        won = _("Under best play: victory {won}", won=words.percent(play.victory))
        return [Passage(won), words.tactics(play.tactics(), play.tactic)]


def _risks(title: str, forecast: Forecast) -> Passage:
    def in_language(name: str) -> str:
        return name.replace(ratings.HERO, _("Hero")).replace(ratings.OPPOSITION, _("Opponent"))

    return words.risks(title, {in_language(name): risk for name, risk in forecast.risks.items()})
