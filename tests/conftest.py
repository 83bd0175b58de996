import json
from pathlib import Path
from typing import NamedTuple

import pytest

from taiketsu.cli import main

ROOT = Path(__file__).parents[1]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def results(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def taiketsu(capsys, monkeypatch):
    """Runs the command in this process, from the checkout, in an English locale."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(ROOT)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run
