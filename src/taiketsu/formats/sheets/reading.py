"""A sheet from pasted text, with each line that was not understood."""

import re
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign.sheets import Breakout, Follower, Sheet, Trait, check_sheet
from taiketsu.core.abilities import Modifier
from taiketsu.formats import values
from taiketsu.formats.sheets.lines import Rated, cleaned, is_bulleted, read_line
from taiketsu.refusals import OverLimit, Reason


class Reading(Struct, frozen=True):
    """`lingering` are benefits and penalties, which wait for the Narrator to place them."""

    sheet: Sheet
    unread: tuple[str, ...] = ()
    lingering: tuple[Modifier, ...] = ()
    gives_points: bool = False


class _Label(Enum):
    ABILITIES = auto()
    KEYWORDS = auto()
    FLAWS = auto()
    FOLLOWERS = auto()
    NAME = auto()
    NOTE = auto()
    POINTS = auto()
    OTHER = auto()


_WORDS = {
    _Label.ABILITIES: "ability abilities otherabilities skills magic"
    " relationships 能力 その他の能力 能力値 技能 魔法 魔術 人間関係",
    _Label.KEYWORDS: "keyword keywords キーワード",
    _Label.FLAWS: "flaw flaws weaknesses 欠点 弱点",
    _Label.FOLLOWERS: "follower followers sidekick sidekicks retainers 従者 相棒",
    _Label.NAME: "name character charactername 名前 キャラクター名 pc名",
    _Label.NOTE: "note メモ",
    _Label.POINTS: "heropoint heropoints hp ヒーローポイント",
    # These come with numbers that are no ratings.
    _Label.OTHER: "age height weight born session version page xp heroquest"
    " 年齢 身長 体重 経験点 セッション ヒーロークエスト",
}
_LABELS = {word: label for label, words in _WORDS.items() for word in words.split()}
_SECTIONS = (_Label.ABILITIES, _Label.KEYWORDS, _Label.FLAWS, _Label.FOLLOWERS)
_NO_ABILITIES = (_Label.POINTS, _Label.OTHER)
_ABOUT_POINTS = re.compile(r"hero ?points?\b|ヒーロー[・ ]?ポイント", re.IGNORECASE)
_FLAW_MARK = re.compile(r" ?\((?:flaw|欠点)\)", re.IGNORECASE)
_POINTS = re.compile(r"(\D*?)[\s:.=-]*(\d{1,9})\s*点?")
_DECORATION = " \t#=:_-[]【】〈〉《》<>■□◆◇●○★☆─━"
_LOOKS_RATED = re.compile(r"(?<!\d)(?:\d\d(?![\d\w])|\d+[WMш]\d*\b|\d$)|[-+]\d", re.IGNORECASE)
_LONGEST_HEADING = 40


def read_typed(text: str) -> Reading:
    reader = _Reader()
    for line in text.splitlines():
        if any(map(str.isalnum, line)) or read_line(line):
            reader.take(line.strip(), len(line) - len(line.lstrip()))
    return reader.reading()


def _label(text: str) -> _Label | None:
    return _LABELS.get(re.sub(r"[\W_]", "", values.folded(text[:_LONGEST_HEADING])))


def _given_name(text: str) -> str:
    """In quotes, it stands as it is."""
    is_quoted = len(text) > 2 and text[0] == text[-1] == '"'
    return (text[1:-1] if is_quoted else cleaned(text)).strip()


class _Reader:
    def __init__(self) -> None:
        self.name, self.is_named = "", False
        self.points: int | None = None
        self.abilities: list[Trait] = []
        self.flaws: list[Trait] = []
        self.followers: list[tuple[str, list[Trait]]] = []
        self.notes: list[str] = []
        self.unread: list[str] = []
        self.section = _Label.ABILITIES
        self.traits: list[Trait] | None = self.abilities  # Where the next rated line goes.
        self.above: list[Trait] | None = None  # Its last is what a breakout would belong to.
        self.lines = self.rated = self.indent = 0
        self.follower_indent: int | None = None  # Lines further in than a follower's are theirs.

    def reading(self) -> Reading:
        followers = tuple(Follower(name, tuple(traits)) for name, traits in self.followers)
        traits = tuple(self.abilities), tuple(self.flaws)
        sheet = Sheet(self.name, *traits, followers, self.points or 0, tuple(self.notes))
        check_sheet(sheet)
        return Reading(sheet, tuple(self.unread), gives_points=self.points is not None)

    def take(self, line: str, indent: int) -> None:
        self.lines, self.indent = self.lines + 1, indent
        if self.follower_indent is not None and indent <= self.follower_indent:
            self.follower_indent = None
        if not self._understands(line):
            self.unread.append(line)
            if any(map(str.isdigit, line)):  # It may be the keyword of the breakouts below.
                self.above = None

    def _understands(self, line: str) -> bool:
        if not line.startswith('"'):
            head, *rest = (part.strip() for part in re.split("[:：]", line, maxsplit=1))
            if head.count("**") == 1 and rest:  # As in **Name:** Signy
                rest = [rest[0].removeprefix("**").strip()]
            if any(rest) and self._takes_labelled(_label(head), rest[0].replace("\t", " ")):
                return True
            text = cleaned(line)
            if (counted := _POINTS.fullmatch(text)) and _label(counted[1]) is _Label.POINTS:
                if is_first := self.points is None:
                    self.points = int(counted[2])
                return is_first
            if _ABOUT_POINTS.match(text) or _label(re.split(r"\d", text)[0]) in _NO_ABILITIES:
                return self._takes_title(line)
            if _FLAW_MARK.search(text) and len(rated := read_line(_FLAW_MARK.sub("", text))) == 1:
                return self._takes_rated(rated, self.flaws)
        if rated := read_line(line):
            is_theirs = self.follower_indent is not None
            return self._takes_rated(rated, self.followers[-1][1] if is_theirs else self.traits)
        return self._takes_unrated(line)

    def _takes_labelled(self, label: _Label | None, text: str) -> bool:
        if label is _Label.NAME and not self.is_named:
            self.notes += filter(None, [self.name])  # That was only a title.
            self.name, self.is_named = _given_name(text), True
        elif label is _Label.NOTE:
            self.notes.append(text)
        elif label is _Label.FLAWS and (rated := read_line(text)):
            return self._takes_rated(rated, self.flaws)
        elif label is _Label.KEYWORDS and (rated := read_line(text)):
            return self._takes_rated(rated, self.traits, keywords=True)
        elif label is _Label.FOLLOWERS and text[-1] != '"' and (rated := read_line(text)):
            return self._takes_rated(rated, None)
        elif label is _Label.FOLLOWERS:
            self._open(_Label.FOLLOWERS)
            self.traits = self._follower(_given_name(text))
        else:
            return False
        return True

    def _takes_rated(
        self, rated: list[Rated], traits: list[Trait] | None, keywords: bool = False
    ) -> bool:
        """With no `traits` to join, each is a follower with that one rating."""
        self.rated += len(rated)
        if self.rated > limits.SHEET_LINES:
            raise OverLimit(Reason.SHEET_TOO_LONG, limit=limits.SHEET_LINES)
        rating = self.above[-1].rating if self.above else None
        for one in rated:
            if not one.signed:
                rating = None if traits is self.flaws else one.value
            elif rating is None or not 1 <= rating + one.value <= limits.RATING:
                return False
            if len(one.note) > limits.NOTE_LENGTH:
                return False
        for name, value, signed, note in rated:
            if signed and self.above:
                breakouts = (*self.above[-1].breakouts, Breakout(name, value, note))
                self.above[-1] = replace(self.above[-1], breakouts=breakouts, keyword=True)
                continue
            joined = self._follower(name) if traits is None else traits
            is_keyword = (keywords or self.section is _Label.KEYWORDS) and joined is not self.flaws
            joined.append(Trait(name, value, keyword=is_keyword, note=note))
            self.above = None if joined is self.flaws else joined
        return True

    def _takes_unrated(self, line: str) -> bool:
        text = cleaned(line).strip(_DECORATION)
        if (label := _label(text)) in _SECTIONS and label:
            self._open(label)
            return True
        if self._takes_title(line):
            return True
        if not text or len(text) > _LONGEST_HEADING or any(map(str.isdigit, text)):
            return False
        is_marked = text != line and not is_bulleted(line)
        if self.section is _Label.FOLLOWERS and not is_marked and text.isprintable():
            self.traits = self._follower(text)
            return True
        if not is_bulleted(line):  # A heading that we do not know, which still ends its section.
            self.section, self.traits = _Label.ABILITIES, self.abilities
        return False

    def _takes_title(self, line: str) -> bool:
        title = cleaned(line).strip(_DECORATION)
        if self.lines > 1 or _LOOKS_RATED.search(title):
            return False
        if len(title) <= limits.NAME_LENGTH and title.isprintable():
            self.name = title
        return bool(self.name)

    def _open(self, section: _Label) -> None:
        elsewhere = {_Label.FLAWS: self.flaws, _Label.FOLLOWERS: None}
        self.traits = elsewhere.get(section, self.abilities)
        self.section, self.above, self.follower_indent = section, None, None

    def _follower(self, name: str) -> list[Trait]:
        self.followers.append((name, []))
        self.above, self.follower_indent = None, self.indent
        return self.followers[-1][1]
