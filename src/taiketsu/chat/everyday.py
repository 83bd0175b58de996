"""The dice that any game uses, answered as BCDice does. `everyday_grammar` reads them."""

import operator
from dataclasses import dataclass

from taiketsu.chat.replies import Cup, Verdict
from taiketsu.chat.sums import Sum
from taiketsu.chat.throws import Throw
from taiketsu.text.language import _

_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True)
class Target:
    """`number` is None for `?`, a target that the Narrator has not told."""

    sign: str
    number: int | None

    def __str__(self) -> str:
        return f"{self.sign}{'?' if self.number is None else self.number}"

    def is_met_by(self, value: int) -> bool:
        return self.number is not None and bool(_COMPARISONS[self.sign](value, self.number))


@dataclass(frozen=True)
class AddedDice:
    """`2D6+1>=7`"""

    dice: Sum
    target: Target | None

    def heading(self) -> str:
        return f"({self.dice}{self.target or ''})"

    def roll(self, cup: Cup) -> Verdict:
        value, working = self.dice.total(cup)
        is_one_die = isinstance(self.dice, Throw) and self.dice.is_one_die()
        steps = [str(value)] if is_one_die else [working, str(value)]
        if self.target is None or self.target.number is None:
            return Verdict(lambda: steps)
        won = self.target.is_met_by(value)
        return Verdict(lambda: [*steps, _("Success") if won else _("Failure")], won, not won)


@dataclass(frozen=True)
class SeparateDice:
    """`2B6+3B8>=4`. Each of the `handfuls` is a count and its sides."""

    handfuls: tuple[tuple[int, int], ...]
    target: Target | None

    def heading(self) -> str:
        dice = "+".join(f"{count}B{sides}" for count, sides in self.handfuls)
        return f"({dice}{self.target or ''})"

    def roll(self, cup: Cup) -> Verdict:
        faces = [face for count, sides in self.handfuls for face in cup.roll(count, sides)]
        shown = ",".join(map(str, faces))
        if self.target is None:
            return Verdict(lambda: [shown])
        count = sum(map(self.target.is_met_by, faces))
        return Verdict(lambda: [shown, _("Successes: {count}", count=count)])


@dataclass(frozen=True)
class TensAndUnits:
    """`D66`. An `order` of A or S puts the lower die first, and D the higher."""

    order: str

    def heading(self) -> str:
        return f"(D66{self.order})"

    def roll(self, cup: Cup) -> Verdict:
        faces = cup.roll(2, 6)
        if self.order in ("A", "S", "D"):
            faces.sort(reverse=self.order == "D")
        return Verdict(lambda: ["".join(map(str, faces))])
