"""Arithmetic on numbers and dice: its grammar, its value, and how it is written back."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from lark import Token, v_args
from lark.visitors import Transformer_NonRecursive

from taiketsu.chat.replies import Cup, not_understood

Built = TypeVar("Built")

# A grammar that takes these rules says what an `operand` and a `NUMBER` are.
RULES = r"""
?sum: product
    | sum sign product              -> addition
?product: signed
    | product "*" signed            -> multiplication
    | product "/" signed [rounding] -> division
?signed: operand
    | sign signed
?term: NUMBER                       -> number
    | "(" sum ")"                   -> brackets

!sign: "+" | "-"
!rounding: "U" | "C" | "R" | "F"
"""


class Total(NamedTuple):
    """`working` is the sum with each throw in its place, as in `7[3,4]+1`."""

    value: int
    working: str


class Sum(ABC):
    """Any part of a sum. As a string it is in BCDice's normal form."""

    @abstractmethod
    def total(self, cup: Cup) -> Total: ...

    @abstractmethod
    def has_dice(self) -> bool: ...

    def constant(self) -> int:
        """Work out a part in which no dice may stand, such as a target."""

        def no_dice(sides: int) -> int:
            raise not_understood(str(self))

        return self.total(Cup(no_dice)).value


@dataclass(frozen=True)
class Number(Sum):
    value: int

    def __str__(self) -> str:
        return str(self.value)

    def total(self, cup: Cup) -> Total:
        return Total(self.value, str(self))

    def has_dice(self) -> bool:
        return False


@dataclass(frozen=True)
class Brackets(Sum):
    inside: Sum

    def __str__(self) -> str:
        return f"({self.inside})"

    def total(self, cup: Cup) -> Total:
        value, working = self.inside.total(cup)
        return Total(value, f"({working})")

    def has_dice(self) -> bool:
        return self.inside.has_dice()


@dataclass(frozen=True)
class Negative(Sum):
    inside: Sum

    def __str__(self) -> str:
        return f"-{self.inside}"

    def total(self, cup: Cup) -> Total:
        value, working = self.inside.total(cup)
        return Total(-value, f"-{working}")

    def has_dice(self) -> bool:
        return self.inside.has_dice()


def _nearest(number: Fraction) -> int:
    """Round a half away from zero, where Python's `round` would go to the even number."""
    size = math.floor(abs(number) + Fraction(1, 2))
    return size if number >= 0 else -size


_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "": math.floor,
    "F": math.floor,
    "U": math.ceil,
    "C": math.ceil,
    "R": _nearest,
}


@dataclass(frozen=True)
class Operation(Sum):
    left: Sum
    sign: str
    right: Sum
    rounding: str = ""

    def __str__(self) -> str:
        return f"{self.left}{self.sign}{self.right}{self.rounding}"

    def total(self, cup: Cup) -> Total:
        left, right = self.left.total(cup), self.right.total(cup)
        working = f"{left.working}{self.sign}{right.working}{self.rounding}"
        return Total(self._applied(left.value, right.value), working)

    def has_dice(self) -> bool:
        return self.left.has_dice() or self.right.has_dice()

    def _applied(self, left: int, right: int) -> int:
        if self.sign != "/":
            return int(_OPERATIONS[self.sign](left, right))
        if right == 0:
            raise not_understood(str(self))
        return _ROUNDINGS[self.rounding](Fraction(left, right))


@v_args(inline=True)
class SumBuilder(Transformer_NonRecursive[Token, Built]):
    """Builds the parts that `RULES` name."""

    def number(self, digits: str) -> Sum:
        return Number(int(digits))

    def brackets(self, inside: Sum) -> Sum:
        return Brackets(inside)

    def signed(self, sign: str, part: Sum) -> Sum:
        return part if sign == "+" else Negative(part)

    def addition(self, left: Sum, sign: str, right: Sum) -> Sum:
        return Operation(left, sign, right)

    def multiplication(self, left: Sum, right: Sum) -> Sum:
        return Operation(left, "*", right)

    def division(self, left: Sum, right: Sum, rounding: str | None) -> Sum:
        return Operation(left, "/", right, rounding or "")

    def sign(self, sign: Token) -> str:
        return str(sign)

    def rounding(self, letter: Token) -> str:
        return str(letter)
