"""Sets Taiketsu up in .venv, then runs it or its tests. Needs only Python 3.11 or later.

python3 go.py test [PYTEST ARGUMENTS]
python3 go.py COMMAND ...              any taiketsu command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(requirement: str, stamp: Path) -> None:
    """Install the project, unless nothing that an install depends on has changed."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *sorted(ROOT.glob("src/**/*.po"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing into .venv ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if subprocess.call([*pip, "install", "-c", "constraints.txt", "-e", requirement], cwd=ROOT):
        sys.exit("The install failed; pip's message is above.")
    stamp.write_text(digest)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        set_up(".[dev]", VENV / "installed-dev")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        set_up(".", VENV / "installed")
        command = [str(PYTHON), "-m", "taiketsu", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)  # So that signals reach the command itself.


if __name__ == "__main__":
    main(sys.argv[1:])
