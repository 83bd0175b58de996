"""Modifiers as people type them: one or several, each with or without a name."""

import re

from taiketsu import limits
from taiketsu.core.abilities import Modifier
from taiketsu.core.ratings import parse_modifier
from taiketsu.refusals import OverLimit, Reason, Unreadable

_CHANGE = re.compile(
    r"""
    (?: [-+−–＋－] | (?<![ァ-ヺ])ー )     # An IME's minus is a long vowel only after katakana.
    \s*
    (?: \d+ [WwMmшＷｗＭｍ]? \d*
      | [WwMmшＷｗＭｍ] \d* (?![A-Za-z])  # A mastery, and not the "-m" of "well-made".
    )
    """,
    re.VERBOSE,
)
_BETWEEN_MODIFIERS = re.compile("[,，、､;；]")
_AROUND_A_NAME = " \u3000:：/／&=＝・"
_BRACKETED_CHANGE = re.compile(r"[(（]\s*([-+−–＋－ー]\s*\w{1,4})\s*[)）]")


def read_modifiers(text: str) -> tuple[Modifier, ...]:
    """Read `+3`, `+3 +6`, `high ground +3 darkness -6` or `+3 high ground, -6 darkness`."""
    found: list[Modifier] = []
    phrase = ""
    for part in _BETWEEN_MODIFIERS.split(_BRACKETED_CHANGE.sub(r" \1 ", text)):
        # Words without a number, as in `cold, wet -3`, belong to the name that follows.
        phrase = f"{phrase},{part}" if phrase.strip() else part
        if _CHANGE.search(part) or part.strip().isdecimal():
            found += _in_one_phrase(phrase)
            phrase = ""
    if phrase.strip() or not found:
        found.append(Modifier(parse_modifier(phrase.strip())))
    return tuple(found)


def split_changes(text: str) -> tuple[str, tuple[Modifier, ...]]:
    """Part `High +3 -6` into `High` and the nameless modifiers at its end."""
    values: list[int] = []
    for change in reversed(list(_CHANGE.finditer(text))):
        if text[change.end() :].strip():
            break
        values.insert(0, parse_modifier(change[0]))
        text = text[: change.start()]
    return text.strip(), tuple(map(Modifier, values))


def _in_one_phrase(phrase: str) -> list[Modifier]:
    changes = _changes(phrase)
    if not changes:
        return [Modifier(parse_modifier(phrase.strip()))]
    starts = [0, *(change.end() for change in changes)]
    ends = [*(change.start() for change in changes), len(phrase)]
    words = [_name(phrase[start:end]) for start, end in zip(starts, ends, strict=True)]
    names_follow = bool(words[-1])
    if names_follow and (words[0] or words[-1][-1].isdigit() or words[-1][0] in ".．%％"):
        # As in `high ground +3 darkness 6`: some number here has no sign, or is not whole.
        raise Unreadable(Reason.BAD_MODIFIER, text=phrase.strip())
    names = words[1:] if names_follow else words[:-1]
    return [Modifier(parse_modifier(c[0]), name) for c, name in zip(changes, names, strict=True)]


def _changes(phrase: str) -> list[re.Match[str]]:
    """Find the signed numbers, leaving those of a name such as `AK-47 +3` or `2-3 archers +3`."""
    candidates = list(_CHANGE.finditer(phrase))
    changes: list[re.Match[str]] = []
    for change in candidates:
        before = phrase[: change.start()][-1:]
        after_a_change = bool(changes) and changes[-1].end() == change.start()
        hyphenated = change[0].startswith("-") and (before.isupper() or before.isdigit())
        if after_a_change or not hyphenated or change is candidates[-1]:
            changes.append(change)
    return changes


def _name(words: str) -> str:
    name = words.strip(_AROUND_A_NAME).removeprefix("and ")
    if len(name) > limits.NAME_LENGTH:
        raise OverLimit(Reason.TEXT_TOO_LONG, text=name, limit=limits.NAME_LENGTH)
    return "" if name == "and" else name
