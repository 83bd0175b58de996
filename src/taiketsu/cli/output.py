"""What the commands write: results to standard output, complaints to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

import msgspec

from taiketsu.text.passages import Passage, as_markdown, as_text, printable

_PATIENCE = 0.5  # Seconds of work before a progress bar appears.


def is_styled() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def show(passages: Iterable[Passage], *, markdown: bool = False) -> None:
    bold = ("\x1b[1m", "\x1b[0m") if is_styled() else ("", "")
    print(as_markdown(passages) if markdown else as_text(passages, bold=bold))


def show_json(*results: object) -> None:
    """Print a line for each result, in UTF-8 on any terminal, with fractions as strings."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.Encoder(enc_hook=str).encode_lines(results))


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"taiketsu: {printable(message)}", file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Give `advance(done, total)`, which draws a bar on a terminal once the work proves long."""
    due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    bar = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > due:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            bar.add_task("", total=total)
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as stack:
        yield advance
