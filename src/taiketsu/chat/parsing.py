"""Reading a command by a Lark grammar, within the limits on its size."""

from functools import cached_property
from itertools import accumulate
from typing import Generic, TypeVar

from lark import Lark, Token, Transformer, UnexpectedInput
from lark.exceptions import VisitError

from taiketsu import limits
from taiketsu.chat.replies import not_understood
from taiketsu.refusals import OverLimit, Reason

Built = TypeVar("Built")


class Grammar(Generic[Built]):
    """`rules` are in Lark's notation, and `builder` has a method for each."""

    def __init__(self, rules: str, builder: Transformer[Token, Built]) -> None:
        self._rules = rules
        self._builder = builder

    @cached_property
    def _parser(self) -> Lark:
        return Lark(self._rules, parser="lalr")

    def fits(self, text: str) -> bool:
        """Say whether the text is well formed, whatever its numbers are."""
        try:
            self._parser.parse(text)
        except UnexpectedInput:
            return False
        return True

    def read(self, text: str) -> Built:
        _check_size(text)
        try:
            return self._builder.transform(self._parser.parse(text))
        except UnexpectedInput:
            raise not_understood(text) from None
        except VisitError as error:  # Lark wraps the builder's refusals.
            raise error.orig_exc from None


def _check_size(text: str) -> None:
    if len(text) > limits.COMMAND_LENGTH:
        raise OverLimit(Reason.TEXT_TOO_LONG, text=text, limit=limits.COMMAND_LENGTH)
    depths = accumulate((character == "(") - (character == ")") for character in text)
    if max(depths, default=0) > limits.NESTING:
        raise OverLimit(Reason.NESTED_TOO_DEEP, limit=limits.NESTING)
