"""The public way to words: a contest's story, and a refusal's explanation."""

from collections.abc import Iterable

from taiketsu.core.contest import Contest
from taiketsu.core.events import Event
from taiketsu.refusals import Refusal
from taiketsu.text.contests import story
from taiketsu.text.language import speaking
from taiketsu.text.passages import as_markdown, as_text, printable
from taiketsu.text.refusals import explain


def narrate(
    contest: Contest, events: Iterable[Event], *, language: str = "en", markdown: bool = False
) -> str:
    """Tell the contest's story from all its events so far, as aligned text or as Markdown."""
    with speaking(language):
        return (as_markdown if markdown else as_text)(story(contest, events))


def describe(refusal: Refusal, *, language: str = "en") -> str:
    """Give the refusal's place, its rule and any way out, in one line."""
    with speaking(language):
        return printable(explain(refusal))
