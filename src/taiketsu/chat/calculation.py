"""`C(17+6)`: a sum without dice."""

from dataclasses import dataclass

from lark import Token, v_args

from taiketsu.chat import sums
from taiketsu.chat.parsing import Grammar
from taiketsu.chat.replies import Cup, Verdict

_RULES = r"""
start: "C" sum
?operand: term
NUMBER: /[0-9]+/
"""


@dataclass(frozen=True)
class Calculation:
    numbers: sums.Sum

    def heading(self) -> str:
        return f"c{self.numbers}"

    def roll(self, cup: Cup) -> Verdict:
        value = self.numbers.constant()
        return Verdict(lambda: [str(value)])


@v_args(inline=True)
class _Builder(sums.SumBuilder[Calculation]):
    def start(self, numbers: sums.Sum) -> Calculation:
        is_bracketed = isinstance(numbers, sums.Brackets)
        return Calculation(numbers if is_bracketed else sums.Brackets(numbers))

    def rounding(self, letter: Token) -> str:
        return letter.replace("U", "C")  # BCDice writes rounding up as C here, and U with dice.


GRAMMAR = Grammar(_RULES + sums.RULES, _Builder())
