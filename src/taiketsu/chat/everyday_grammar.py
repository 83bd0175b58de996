"""How everyday dice are spelt."""

from lark import Token, v_args

from taiketsu.chat import calculation, sums
from taiketsu.chat.everyday import AddedDice, SeparateDice, Target, TensAndUnits
from taiketsu.chat.parsing import Grammar
from taiketsu.chat.replies import Rollable, not_understood
from taiketsu.chat.sums import Sum
from taiketsu.chat.throws import Selection, Throw

_RULES = r"""
?start: sum [target | untold_target]  -> added_dice
    | handfuls [target]               -> separate_dice
    | D66                             -> tens_and_units

?operand: term
    | term "D" [term] [selection]     -> throw
    | "D" term [selection]            -> one_die
selection: RULE [term]
    | "MAX"                           -> highest
    | "MIN"                           -> lowest

handfuls: handful ("+" handful)*
handful: term "B" term

target: COMPARISON sum
untold_target: COMPARISON "?"

D66.2: /D66[ASDN]?$/
RULE: "KH" | "KL" | "DH" | "DL"
COMPARISON: /[<>=!]=|=[<>]|<>|[<>=≦≤≧≥≠]/
NUMBER: /[0-9]+/
"""

_USUAL_SIDES = 6
_USUAL_SIGNS = {
    **dict.fromkeys(("=<", "≦", "≤"), "<="),
    **dict.fromkeys(("=>", "≧", "≥"), ">="),
    **dict.fromkeys(("!=", "≠"), "<>"),
    "==": "=",
}


@v_args(inline=True)
class _Builder(sums.SumBuilder[Rollable]):
    """Two signs in a row become one, and rounding up is U, as BCDice writes them back."""

    def added_dice(self, dice: Sum, target: Target | None) -> Rollable:
        if not dice.has_dice():  # Talk often starts with a number.
            raise not_understood(str(dice))
        return AddedDice(dice, target)

    def separate_dice(
        self, handfuls: tuple[tuple[int, int], ...], target: Target | None
    ) -> Rollable:
        return SeparateDice(handfuls, target)

    def tens_and_units(self, text: Token) -> Rollable:
        return TensAndUnits(text.removeprefix("D66"))

    def signed(self, sign: str, part: Sum) -> Sum:
        if sign == "-" and isinstance(part, sums.Negative):
            return part.inside
        return super().signed(sign, part)

    def addition(self, left: Sum, sign: str, right: Sum) -> Sum:
        if isinstance(right, sums.Negative):
            return sums.Operation(left, "-" if sign == "+" else "+", right.inside)
        return super().addition(left, sign, right)

    def rounding(self, letter: Token) -> str:
        return letter.replace("C", "U")

    def throw(self, count: Sum, sides: Sum | None, selection: Selection | None) -> Sum:
        return Throw(*self.handful(count, sides or sums.Number(_USUAL_SIDES)), selection)

    def one_die(self, sides: Sum, selection: Selection | None) -> Sum:
        return self.throw(sums.Number(1), sides, selection)

    def selection(self, rule: Token, number: Sum | None) -> Selection:
        selection = Selection(str(rule), number.constant() if number else 1)
        if selection.number < 0:
            raise not_understood(str(selection))
        return selection

    def highest(self) -> Selection:
        return Selection("KH", 1)

    def lowest(self) -> Selection:
        return Selection("KL", 1)

    def handfuls(self, *handfuls: tuple[int, int]) -> tuple[tuple[int, int], ...]:
        return handfuls

    def handful(self, count: Sum, sides: Sum) -> tuple[int, int]:
        handful = count.constant(), sides.constant()
        if min(handful) < 1:
            raise not_understood(f"{count}D{sides}")
        return handful

    def target(self, sign: Token, number: Sum) -> Target:
        return Target(_USUAL_SIGNS.get(sign, str(sign)), number.constant())

    def untold_target(self, sign: Token) -> Target:
        return Target(_USUAL_SIGNS.get(sign, str(sign)), None)


_GRAMMAR = Grammar(_RULES + sums.RULES, _Builder())


def read(text: str) -> Rollable:
    return calculation.GRAMMAR.read(text) if text.startswith("C") else _GRAMMAR.read(text)
