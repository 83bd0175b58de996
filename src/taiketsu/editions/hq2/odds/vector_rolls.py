"""Many opposed rolls at once."""

import numpy as np
from numpy.typing import NDArray

from taiketsu.core.contest import Contest
from taiketsu.core.opposed import DIE, Effort
from taiketsu.core.ratings import MASTERY
from taiketsu.core.resistance import resistance
from taiketsu.core.terms import Level, TieBreak
from taiketsu.editions.hq2 import numbers
from taiketsu.editions.hq2.efforts import effort
from taiketsu.editions.hq2.grading import natural_level
from taiketsu.editions.hq2.odds import counting
from taiketsu.editions.hq2.odds.race import PLAIN, rp_by_result

Ints = NDArray[np.signedinteger]

_LEVELS = range(len(Level))
_MOST_SPARE = 2 * counting.CRITICAL  # Enough to raise a fumble and sink a critical.
_SPARES = range(-_MOST_SPARE, _MOST_SPARE + 1)
# By target less 1, and by face less 1.
_NATURAL = np.array([[natural_level(die, t).rank for die in DIE] for t in DIE])


class Rolls:
    """Grades plain exchanges between a contest's contestants, given by their numbers."""

    def __init__(self, contest: Contest) -> None:
        rules = contest.rules
        efforts = [effort(contest, name) for name in contest.standings]
        self.rally_resistance = len(efforts)
        efforts.append(Effort(resistance(numbers.RALLY_RESISTANCE, contest.framing.base, rules)))
        self.value = np.array([e.value for e in efforts])
        self.injured = np.array([e.injured for e in efforts])
        self.best = np.where([e.stretch for e in efforts], counting.STRETCH_BEST, counting.COMPLETE)
        self.lower_die = 1 if rules.tie_break is TieBreak.LOW else -1
        rp = rp_by_result(PLAIN, rules)
        self.rp = np.array([rp[result] for result in sorted(rp)], np.int16)
        self.results = np.array(
            [
                counting.compare(*counting.after_masteries(a, b, spare, rules.bump_down), better)
                for a in _LEVELS
                for b in _LEVELS
                for spare in _SPARES
                for better in (-1, 0, 1)
            ]
        ).reshape(len(_LEVELS), len(_LEVELS), len(_SPARES), 3)

    def rp_dealt(self, who: Ints, values: Ints, dice: Ints) -> Ints:
        """Return the RP that each hero (row 0) deals a foe (row 1), or takes if negative."""
        results = self._graded(who, values, dice, steps_down=self.injured[who])
        dealt: Ints = self.rp[results + counting.COMPLETE]
        return dealt

    def rallies(self, injured: int, dice: Ints) -> NDArray[np.bool_]:
        """Say which of these dice win this contestant's rally, which takes no step down."""
        who = np.array([[injured], [self.rally_resistance]])
        return self._graded(who, self.value[who], dice, steps_down=0) > 0

    def _graded(self, who: Ints, values: Ints, dice: Ints, steps_down: Ints | int) -> Ints:
        masteries, target = np.divmod(values - 1, MASTERY)
        levels = np.maximum(_NATURAL[target, dice - 1] - steps_down, counting.FUMBLE)
        spare = np.clip(masteries[0] - masteries[1], -_MOST_SPARE, _MOST_SPARE)
        better = np.sign(dice[1] - dice[0]) * self.lower_die
        results = self.results[levels[0], levels[1], spare + _MOST_SPARE, better + 1]
        able = values > 0
        forfeit = (able[0].astype(int) - able[1]) * counting.COMPLETE
        results = np.where(able[0] & able[1], results, forfeit)
        held: Ints = np.clip(results, -self.best[who[1]], self.best[who[0]])
        return held
