"""What the commands write: results to standard output, complaints to standard error."""

import os
import sys
from collections.abc import Iterable

import msgspec

from taiketsu.text.passages import Passage, as_markdown, as_text, printable


def is_styled() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def show(passages: Iterable[Passage], *, markdown: bool = False) -> None:
    bold = ("\x1b[1m", "\x1b[0m") if is_styled() else ("", "")
    print(as_markdown(passages) if markdown else as_text(passages, bold=bold))


def show_json(*results: object) -> None:
    """A line for each result, in UTF-8 whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.Encoder().encode_lines(results))


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"taiketsu: {printable(message)}", file=sys.stderr)
