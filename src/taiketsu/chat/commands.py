"""A line of chat: a command, which may be secret or repeated, and then a comment."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from taiketsu import limits
from taiketsu.chat import everyday
from taiketsu.chat.hq2.contests import play_command
from taiketsu.chat.hq2.grammar import CLASSES, parse
from taiketsu.chat.replies import Cup, Verdict, not_understood, too_many
from taiketsu.core.ratings import RAISED_AFTER_DIGIT
from taiketsu.core.rules import DEFAULT_RULES, Rules
from taiketsu.formats import values
from taiketsu.refusals import OverLimit, Reason
from taiketsu.text.passages import printable

_STARTS = r"S?(?:HQ[A-Z]{0,2}\d|[-+*/(\d]*D\d|\d+B\d|CHOICE[(\[]|(?:X|REP|REPEAT)\d+\s)"
_TOKEN = re.compile(r"\[(?P<inside>(?:\\.|[^\]])+)\]|\\[ds]|[A-Z]")  # A class, an escape, a letter.
_LITERAL = re.compile(r"\\\[|(?<!\w)-|[^-]")  # Anything in a class but the hyphen of a range.
_TO_FULL_WIDTH = ord("Ａ") - ord("A")
_REPEAT = re.compile(r"(S?)(?:X|REP|REPEAT)([1-9]\d{0,8})\s+(.*)", re.IGNORECASE)
_CHOICE = re.compile(r"(S?)CHOICE(?:\[([^\]]+)\]|\(([^)]+)\))(?:\s.*)?", re.IGNORECASE)
# A comment that opens like this is the rest of the command, behind a stray space.
_RUNS_ON = re.compile(
    r"[-+*/<>=!≦≧≤≥@,\[\s]+[\d(W]|[-+*/<>=@,]+$|#HQ|(?:[WRDP]|[KD][HL])\d*(?:\s|[-+\[@]|$)"
    rf"|VS?\s*(?:\d|(?:{'|'.join(CLASSES)})\b)|\d[-+*/<>=,@\dDWV]*(?:\s|$)",
    re.ASCII,
)
_MINUS = str.maketrans(dict.fromkeys("−‐–ー", "-") | {"、": ",", "≦": "<=", "≧": ">="})


@dataclass(frozen=True)
class Reply:
    """`rolls` has each repeat's command and verdict, and `dice` each die's sides and face."""

    rolls: list[tuple[str, Verdict]]
    dice: list[tuple[int, int]]
    secret: bool

    def text(self) -> str:
        traces = [
            " ＞ ".join([f"({command})", *verdict.steps()]) for command, verdict in self.rolls
        ]
        if len(traces) == 1:
            return traces[0]
        return "\n\n".join(f"#{number}\n{trace}" for number, trace in enumerate(traces, 1))


def command_pattern() -> str:
    """Match how a command starts, in either width, in syntax that JavaScript and Java share."""
    return "^" + _TOKEN.sub(_in_either_width, _STARTS)


def _in_either_width(token: re.Match[str]) -> str:
    """Widen a token of `_STARTS` to a class that has both cases and their full-width forms."""
    if token[0] == r"\s":
        return r"[\s\u3000]"
    narrow = (token["inside"] or token[0]).replace("A-Z", "A-Za-z")
    if narrow.isalpha():
        narrow += narrow.lower()
    narrow = narrow.replace(r"\d", "0-9")
    wide = _LITERAL.sub(lambda literal: chr(ord(literal[0][-1]) + _TO_FULL_WIDTH), narrow)
    return f"[{narrow}{wide}]"


def looks_like_a_command(line: str) -> bool:
    return bool(re.match(command_pattern(), line.strip()))


def answer(
    line: str, cast: Callable[[int], int], rules: Rules = DEFAULT_RULES, session: int = 1
) -> Reply:
    """Roll the whole command or raise a `Refusal`, but never roll a part of it."""
    line = values.prose(line)
    if RAISED_AFTER_DIGIT.search(line.partition(" ")[0]):  # NFKC would read 5² as 52.
        raise not_understood(line)
    line, hidden, times = unicodedata.normalize("NFKC", line), "", 1
    if repeat := _REPEAT.fullmatch(line):
        hidden, times, line = repeat[1], int(repeat[2]), repeat[3]
    if times > limits.REPEATS:
        raise too_many()
    cup = Cup(cast)
    if choice := _CHOICE.fullmatch(line):
        items = [printable(item) for item in values.split(choice[2] or choice[3])]
        if not all(items):
            raise not_understood(line)
        rolls = [(f"choice[{','.join(items)}]", everyday.choose(items, cup)) for _ in range(times)]
        return Reply(rolls, cup.rolled, bool(hidden or choice[1]))
    typed = _without_its_comment(line)
    command = typed.removeprefix("S")

    def roll() -> Verdict:
        if command.startswith("HQ"):
            return play_command(command, parse(command, rules, session), cup)
        return everyday.roll_everyday(command, cup)

    rolls = [(command.replace("V", "v", 1), roll()) for _ in range(times)]
    return Reply(rolls, cup.rolled, bool(hidden) or typed != command)


def _without_its_comment(line: str) -> str:
    command, _, comment = line.translate(_MINUS).upper().replace("Ш", "W").partition(" ")
    if len(command) > limits.COMMAND_LENGTH:
        raise OverLimit(Reason.TEXT_TOO_LONG, text=command, limit=limits.COMMAND_LENGTH)
    if not command.isascii() or _RUNS_ON.match(comment.strip()):
        raise not_understood(line)
    return command
