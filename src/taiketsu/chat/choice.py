"""`choice`, whose items are free text and so are kept as they were typed."""

import re
import unicodedata
from dataclasses import dataclass

from taiketsu import limits
from taiketsu.chat.replies import Cup, Verdict, not_understood, too_many
from taiketsu.chat.spelling import plain
from taiketsu.text.passages import printable

# An item may hold brackets of its own, as in choice(sword (broken), bow).
_CHOICE = re.compile(
    r"""
    CHOICE (?P<count>[0-9]{0,9})
    (?: \[ (?P<square> (?: \[[^\[\]]*\] | [^\]] )* ) \]
      | \( (?P<round> (?: \([^()]*\) | [^)] )* ) \)
      | \ (?P<spaced> .* )
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_HEADINGS = {"square": "[{}]", "round": "({})", "spaced": " {}"}
# Only the first of these that is there separates, since an item may hold the later ones.
_SEPARATORS = ("[,，]", "[、､]", "[・･]")
_RANGE = re.compile(r"([0-9A-Za-z]{1,9})[-~ー−〜]([0-9A-Za-z]{1,9})")


@dataclass(frozen=True)
class Choice:
    """Takes `count` different items. `form` is a key of `_HEADINGS`."""

    count: int
    items: list[str]
    form: str

    def heading(self) -> str:
        items = (" " if self.form == "spaced" else ",").join(self.items)
        return f"(choice{self.count if self.count > 1 else ''}{_HEADINGS[self.form].format(items)})"

    def roll(self, cup: Cup) -> Verdict:
        left = list(self.items)
        taken = [left.pop(cup.roll(1, len(left))[0] - 1) for _ in range(self.count)]
        return Verdict(lambda: [(" " if self.form == "spaced" else ", ").join(taken)])


def read(typed: str) -> tuple[Choice, str]:
    """Return the choice that the text starts with, and its comment."""
    if not (match := _CHOICE.match(plain(typed))):
        raise not_understood(typed)
    form, count = str(match.lastgroup), int(match["count"] or 1)
    listed = printable(typed[match.start(form) : match.end(form)])
    items = listed.split() if form == "spaced" else _separated(listed)
    if len(items) == 1 and (ends := _RANGE.fullmatch(unicodedata.normalize("NFKC", items[0]))):
        items = _range(ends[1], ends[2])
    elif len(items) == 1 and form == "spaced":
        raise not_understood(typed)
    if not 1 <= count <= len(items):
        raise not_understood(typed)
    return Choice(count, items, form), typed[match.end() :]


def _separated(listed: str) -> list[str]:
    separator = next((one for one in _SEPARATORS if re.search(one, listed)), _SEPARATORS[0])
    return [item.strip() for item in re.split(separator, listed) if item.strip()]


def _range(first: str, last: str) -> list[str]:
    """List numbers, or letters of one case. Ends that make no range give nothing."""
    ends = first + last
    if ends.isdigit():
        if int(last) - int(first) >= limits.DICE:
            raise too_many()
        return [str(number) for number in range(int(first), int(last) + 1)]
    if len(ends) == 2 and ends.isalpha() and first.isupper() == last.isupper():
        return [chr(code) for code in range(ord(first), ord(last) + 1)]
    return []
