"""Pins a release. In `tests`, at the released commit: `python -m released.pin VERSION`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from released import command_line, http_api, python_api
from servers import Server


def pin(version):
    with TemporaryDirectory() as name, Server(Path(name), "--data", name) as server:
        parts = {
            "python": set(python_api.describe()),
            "cli": set(command_line.describe()),
            "http": set(http_api.describe(server)),
        }
    # Exclusive, since a release's facts are never rewritten.
    with Path(__file__).with_name(f"{version}.facts").open("x", encoding="utf-8") as file:
        for part, facts in parts.items():
            file.writelines(f"{part}: {fact}\n" for fact in sorted(facts))


if __name__ == "__main__":
    pin(sys.argv[1])
