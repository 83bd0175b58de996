"""The commands and flags that the help lists, and what `--json` prints."""

import io
import json
import re
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from released.facts import keys_of

from taiketsu.cli import main

ROOT = Path(__file__).parents[2]

# Between them they print every key. A file is named from the checkout.
SAMPLES = {
    "roll": ["17 14 --dice 3,12", "17 auto"],
    "run": ["examples/bridge.yaml", "examples/storm.yaml"],
    "forecast": ["examples/duel.yaml"],
    "odds": ["17 14", "17 14 --contest extended --detail", "17,15 high --contest group-simple"],
    "odds --best": ["17 14 --contest extended --hero-points 1"],
    "odds --best --dice 3,12": ["17 14 --contest extended --hero-points 1"],
    "odds --chance 60%": ["17"],
    "sheet read": ["examples/signy.txt", "tests/released/sheet.txt", "tests/released/actor.json"],
}
# The help does not give defaults in a fixed form, so they are told by their effect.
DEFAULTS = {
    "roll 17 high --dice 3,12": ["--spend 0,0", "--base 14", "--rules hq2"],
    "odds 17 high": ["--contest simple", "--hero-points 0", "--base 14", "--rules hq2"],
    "odds 17 14 --contest extended": ["--taken 0,0", "--tactic normal,normal"],
    "odds 17,15 high --contest group-simple": ["--boosts 0"],
    "sheet read examples/signy.ja.txt": ["--encoding utf-8"],
}


def describe():
    yield from _help("")
    for command, samples in SAMPLES.items():
        for sample in samples:
            for line in _run(f"{command} {sample} --json").splitlines():
                yield from keys_of(f"taiketsu {command} --json $", json.loads(line))
    for line, flags in DEFAULTS.items():
        plain = _run(f"{line} --json")
        for flag in flags:
            if _run(f"{line} {flag} --json") == plain:
                yield f"taiketsu {line} defaults to {flag}"
    with TemporaryDirectory() as folder:
        for words in (["import", ROOT / "tests/stored/format-1.json"], ["list"]):
            # In a process of its own, since one can be set up for only one database.
            command = [sys.executable, "-m", "taiketsu", "campaign", *words, "--data", folder]
            printed = subprocess.check_output([*command, "--json"])
            yield from keys_of(f"taiketsu campaign {words[0]} --json $", json.loads(printed))


def _run(line):
    words = [str(ROOT / word) if "/" in word else word for word in line.split()]
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)) as printed:
        assert main([*words, "--lang", "en"]) == 0, line
    return printed.buffer.getvalue().decode()


def _help(command):
    path, text = f"taiketsu {command}".strip(), _run(f"{command} --help")
    yield path
    for word in text.splitlines()[0].split():
        if word.startswith("--"):
            yield f"{path} requires {word}"
    needed = re.findall(r" [A-Z][A-Z_-]*\b", re.sub(r"--\S+ \S+|\[.*?]", "", text.splitlines()[0]))
    yield from (f"{path} requires argument {n}" for n in range(len(needed)))
    names = [
        name for row in re.findall(r"(?m)^  (\S+(?:, \S+)*)", text) for name in row.split(", ")
    ]
    for position, _name in enumerate(filter(str.isupper, names)):
        yield f"{path} takes argument {position}"
    for name in names:
        if name.startswith("-"):
            yield f"{path} takes {name}"
        elif name.islower():
            yield from _help(f"{command} {name}".strip())
