"""The dice that any game uses, spelt and answered as BCDice does."""

import operator
import re
from collections.abc import Callable

from taiketsu import limits
from taiketsu.chat.replies import Cup, Verdict, not_understood
from taiketsu.refusals import OverLimit, Reason
from taiketsu.text.language import _

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<>": operator.ne,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_COMPARISON = re.compile(f"({'|'.join(_COMPARISONS)})")
_DICE = re.compile(r"([1-9]\d*)?D([1-9]\d*)(?:([KD][HL])(\d+))?")
_TOKEN = re.compile(rf"{_DICE.pattern}|\d{{1,9}}|.")
_POOL = re.compile(r"([1-9]\d*)B([1-9]\d*)")


def roll_everyday(command: str, cup: Cup) -> Verdict:
    if command.count("(") > limits.NESTING:
        raise OverLimit(Reason.NESTED_TOO_DEEP, limit=limits.NESTING)
    if command == "D66":
        tens, units = cup.roll(2, 6)
        return Verdict(lambda: [f"{tens}{units}"])
    rolled, *test = _COMPARISON.split(command, maxsplit=1)
    passes = _test(test[0], test[1], cup) if test else None
    if pool := _POOL.fullmatch(rolled):
        faces = cup.roll(int(pool[1]), int(pool[2]))
        shown = ",".join(map(str, faces))
        if passes is None:
            return Verdict(lambda: [shown])
        return Verdict(lambda: [shown, _("Successes: {count}", count=sum(map(passes, faces)))])
    if not _DICE.search(rolled):
        raise not_understood(command)
    total = _Sum(rolled, cup)
    is_one_die = total.shown == f"{total.value}[{total.value}]"
    working = [str(total.value)] if is_one_die else [total.shown, str(total.value)]
    if passes is None:
        return Verdict(lambda: working)
    passed = passes(total.value)
    return Verdict(lambda: [*working, _("Success") if passed else _("Failure")], passed, not passed)


def choose(items: list[str], cup: Cup) -> Verdict:
    (face,) = cup.roll(1, len(items))
    return Verdict(lambda: [items[face - 1]])


def _test(sign: str, target: str, cup: Cup) -> Callable[[int], bool]:
    if _DICE.search(target):
        raise not_understood(target)
    number = _Sum(target, cup).value
    return lambda value: _COMPARISONS[sign](value, number)


class _Sum:
    """Arithmetic on dice and whole numbers. `shown` is the same with each throw in its place."""

    def __init__(self, text: str, cup: Cup) -> None:
        self.text, self.cup, self.shown = text, cup, ""
        self.tokens = ["", *reversed([token[0] for token in _TOKEN.finditer(text)])]
        self.value = self._sum()
        if self.tokens != [""]:
            raise not_understood(text)

    def _sum(self) -> int:
        return self._chain(("+", "-"), lambda: self._chain(("*", "/"), self._term))

    def _chain(self, signs: tuple[str, str], part: Callable[[], int]) -> int:
        value = part()
        while self.tokens[-1] in signs:
            sign, other = self._take(), part()
            if sign == "/" and other == 0:
                raise not_understood(self.text)
            value = _OPERATIONS[sign](value, other)
        return value

    def _term(self) -> int:
        if dice := _DICE.fullmatch(self.tokens[-1]):
            self.tokens.pop()
            return self._throw(int(dice[1] or 1), int(dice[2]), dice[3], int(dice[4] or 0))
        token = self._take()
        if token.isdigit():
            return int(token)
        if token in ("+", "-"):
            return int(f"{token}1") * self._term()
        if token == "(":
            value = self._sum()
            if self._take() == ")":
                return value
        raise not_understood(self.text)

    def _throw(self, count: int, sides: int, rule: str | None, number: int) -> int:
        """Roll the dice. `rule` keeps or drops that `number` of the highest or lowest."""
        if number > count:
            raise not_understood(self.text)
        kept = faces = self.cup.roll(count, sides)
        if rule:
            ranked = sorted(faces, reverse=rule[1] == "H")
            kept = ranked[:number] if rule[0] == "K" else ranked[number:]
        self.shown += f"{sum(kept)}[{','.join(map(str, faces))}]"
        return sum(kept)

    def _take(self) -> str:
        if not self.tokens[-1]:
            raise not_understood(self.text)
        self.shown += self.tokens[-1]
        return self.tokens.pop()
