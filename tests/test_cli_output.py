"""Output that cannot be written, and Windows, for which stand-ins answer."""

import ctypes
import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from taiketsu.cli import main
from taiketsu.cli.output import set_up_streams
from taiketsu.cli.usage import take_language

ROOT = Path(__file__).parents[1]
COMMANDS = [
    "roll 17 14",
    "roll 17 14 --json",
    "run examples/bridge.ja.yaml",
    "odds 1..40 1..40 --csv",
    "campaign list --data {folder}",
    "serve --port 0 --data {folder}",
    "--help",
]


def run(command, stdout=None, within=()):
    arguments = [*within, sys.executable, "-m", "taiketsu", *command.split(), "--lang", "en"]
    ran = subprocess.run(
        arguments, stdout=stdout, stderr=subprocess.PIPE, text=True, cwd=ROOT, timeout=60
    )
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_output_that_cannot_be_written_is_one_line_of_complaint(command, tmp_path):
    with Path(os.devnull).open() as unwritable:
        ran = run(command.format(folder=tmp_path), unwritable)
    assert ran == (1, "taiketsu: The output cannot be written: Bad file descriptor.\n")


def test_so_is_output_that_was_closed():
    ran = run("roll 17 14", within=["sh", "-c", '"$@" >&-', "sh"])
    assert ran == (1, "taiketsu: The output cannot be written: Bad file descriptor.\n")


@pytest.mark.parametrize("command", ["roll 17 14", "--help"])
def test_a_closed_pipe_fails_without_a_word(command):
    reader, writer = os.pipe()
    os.close(reader)
    status, said = run(command, writer)
    os.close(writer)
    assert status and not said


@pytest.mark.parametrize(
    ("system", "variable", "language"),
    [(0x411, "", "ja"), (0x409, "", "en"), (0x40C, "", "en"), (0, "", "en"), (0x411, "en", "en")],
)
def test_windows_speaks_the_systems_language(monkeypatch, system, variable, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: system)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variable)
    assert take_language([]) == (language, [])
    assert take_language(["--lang", "ja"]) == ("ja", [])


def test_windows_writes_files_and_pipes_in_utf_8(monkeypatch):
    out, err = (io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _ in range(2))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", err)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        set_up_streams()
    main("roll 17 14 --dice 2,20 --lang ja".split())
    main("roll 17 嵐 --lang ja".split())
    assert "勝利" in out.buffer.getvalue().decode()
    assert "嵐" in err.buffer.getvalue().decode()
