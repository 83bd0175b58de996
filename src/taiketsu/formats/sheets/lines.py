"""One line of a typed sheet, as the rated things on it. What could be read two ways is not read."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from taiketsu import limits
from taiketsu.core import defaults
from taiketsu.core.framing import check_name
from taiketsu.core.ratings import RAISED_AFTER_DIGIT, parse_modifier, parse_rating
from taiketsu.refusals import Refusal

_LONGEST = 2 * limits.NAME_LENGTH + limits.NOTE_LENGTH + 50  # So that no pattern runs long.
_LIKELY = range(12, 101)  # A bare number outside this is more often part of a name or a note.

_VALUE = r"\d{1,9}(?:[WMш]\d{0,2})?"
_NUMBER = re.compile(
    rf"(?:(?P<sign>\+ ?|(?<=[\s(])-)|(?<![\d+])(?<!\d[.,/:-]))(?P<value>{_VALUE})(?![\w%]|[./:-]\d)"
    r"|[〈《「『【\[][^〉》」』】\]]*[〉》」』】\]]",  # No number inside these counts.
    re.IGNORECASE,
)
_COUNTED = re.compile(r"(?<=[\dWMш])\s*\(\s*[-+] ?\d+\s*\)(?=\s*(?:$|[,、;/(]|\s))", re.IGNORECASE)
_BRACKETED = re.compile(rf"[(\[]\s*([-+]?{_VALUE})\s*[)\]]$", re.IGNORECASE)
_QUOTED = re.compile(rf'"((?:[^"]|"")+)" ([-+]?{_VALUE})(?: // (.+))?')
_BULLET = re.compile(r"^(?:[\s•·・‣◦▪●○■□◆◇★☆▼▶→└├─>*]|[-+–—](?!\d)|\d{1,2}[.)]\s)+")
_MARKS = re.compile(r"\*+|__|'{2,}|`|\[/?[biu]\]")
_UNFINISHED = re.compile(
    r"\b(?:the|of|in|at|to|for|by|from)$", re.IGNORECASE
)  # Lore of the 13 Moons
_SEPARATOR = re.compile(r"[,、;/(]|\t| {2}")
_LEADERS = " \t.:=-_|・·–—―─"
_BRACKETS = dict(zip("〈《「『【[<_", "〉》」』】]>_", strict=True))
_LOOK_ALIKES = str.maketrans({"−": "-", "‐": "-", "|": "\t", "\u200b": None, "\ufeff": None})


class Rated(NamedTuple):
    """`value` is a bonus if it is `signed`, and else a rating."""

    name: str
    value: int
    signed: bool
    note: str = ""


def cleaned(line: str) -> str:
    """Without full-width forms, bullets or wiki marks."""
    plain = unicodedata.normalize("NFKC", line[: _LONGEST + 1]).translate(_LOOK_ALIKES)
    return _MARKS.sub("", _BULLET.sub("", plain)).strip()


def is_bulleted(line: str) -> bool:
    return line.lstrip()[:2].strip() in ("-", "*") or line.lstrip()[:1] in "•·・･‣◦"


def quoted(name: str, value: str, note: str) -> str:
    """The form in which any name and note are read as they stand."""
    return '"{}" {}{}'.format(name.replace('"', '""'), value, f" // {note}" if note else "")


def read_line(line: str) -> list[Rated]:
    """Everything on the line, or nothing if any of it is in doubt."""
    if len(line) > _LONGEST:
        return []
    try:
        if match := _QUOTED.fullmatch(line.strip()):
            return [_rated(match[1].replace('""', '"').strip(), match[2], match[3] or "")]
        return (
            []
            if RAISED_AFTER_DIGIT.search(line)
            else _read_plain(re.sub(r"(?<=\d)点$", "", cleaned(line)))
        )
    except Refusal:
        return []


def _read_plain(text: str) -> list[Rated]:
    if _numbers(_BRACKETED.sub("", text)):
        text = _COUNTED.sub("", text)
    else:
        text = _BRACKETED.sub(r" \1", text)
    numbers = _numbers(text)
    cuts = [(0, 0), *(_cut(text, *pair) for pair in pairwise(numbers)), (len(text), len(text))]
    if not numbers or None in cuts:
        return []
    found = []
    for number, (before, after) in zip(numbers, pairwise(filter(None, cuts)), strict=True):
        name, note = text[before[1] : number.start()], text[number.end() : after[0]]
        if note.count(")") > note.count("("):
            note = note.replace(")", "", 1)
        name, note = _name(name), note.strip(_LEADERS + ",、;/")
        if note.isdigit() or (note and _UNFINISHED.search(name)):
            return []
        found.append(_rated(name, number[0], note))
    return found


def _numbers(text: str) -> list[re.Match[str]]:
    """The numbers that are ratings or bonuses."""
    every = [m for m in _NUMBER.finditer(text) if m["value"] and _name(text[: m.start()])]
    sure = [m for m in every if _is_sure(text, m)]
    if sure or len(every) != 1 or int(every[0]["value"]) > _LIKELY[-1]:
        return sure
    (only,) = every
    is_last = only.end() == len(text) and not text[: only.start()].rstrip().endswith("-")
    return every if is_last else []


def _is_sure(text: str, number: re.Match[str]) -> bool:
    if number["sign"] or not number["value"].isdigit():
        return True
    value, rest = int(number["value"]), text[number.end() :]
    is_terminal = not rest or bool(_SEPARATOR.match(rest))
    return value in _LIKELY or (is_terminal and defaults.NO_ABILITY <= value < _LIKELY[0])


def _cut(text: str, first: re.Match[str], second: re.Match[str]) -> tuple[int, int] | None:
    """Where the first number's note ends, and where the second's name starts."""
    for separator in _SEPARATOR.finditer(text, first.end(), second.start()):
        at_once = not text[first.end() : separator.start()].strip()
        if second["sign"] or (at_once and separator[0] != "("):
            return separator.span()
    is_bracketed = text[first.end() :].lstrip()[:1] in "〈《【"
    return (first.end(), first.end()) if second["sign"] or is_bracketed else None


def _name(text: str) -> str:
    name = " ".join(text.lstrip(" \t,、;/(:").rstrip(_LEADERS).split())
    if len(name) > 2 and name.find(_BRACKETS.get(name[0], "\n"), 1) == len(name) - 1:
        return name[1:-1].strip()
    return name


def _rated(name: str, value: str, note: str) -> Rated:
    check_name(name)
    signed = value[0] in "+-"
    number = parse_modifier(value) if signed else parse_rating(value)
    return Rated(name, number, signed, " ".join(note.split("\t")))
