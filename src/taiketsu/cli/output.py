"""What the commands write: results to standard output, complaints to standard error."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

import msgspec

from taiketsu.text.passages import Passage, as_markdown, as_text, printable

_PATIENCE = 0.5  # Seconds of work before a progress bar appears.


def set_up_streams() -> None:
    # Python has None for a stream that was closed. Results must then fail, and complaints vanish.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or io.StringIO()
    # Windows would write a file or a pipe in its old code page, which loses characters.
    encoding = "utf-8" if sys.platform == "win32" else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def discard_output() -> None:
    """Drop what could not be written, or Python would try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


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
