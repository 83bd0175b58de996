"""Has the installed release write the stored fixtures of its format:

    PYTHONPATH=tests python tests/stored/write.py tests/stored/format-N

It uses only the HTTP API and SQLite's dump, so that any release can run it. Once a format is
released, its folder is never written again.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from clients import answer, refusal
from servers import Server
from stored.plays import PLAYS


def write(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        # Not in a `with`, which fails on any traceback: format 1's release has one to record.
        server = Server(Path(data), "--data", data)
        try:
            parties = {name: play(server) for name, play in PLAYS.items()}
            seen = {name: seen_by(party) for name, party in parties.items()}
            dump(Path(data, "taiketsu.sqlite3"), folder / "database.sql")
            for name, party in parties.items():
                (folder / f"{name}.json").write_bytes(download(party.narrator, "/campaign.json"))
                seen[name]["undos"] = list(undoing(party))  # Last, since it changes the table.
                (folder / f"{name}.seen.json").write_bytes(f"{in_lines(seen[name])}\n".encode())
        finally:
            server.stop()


def seen_by(party):
    narrator = party.narrator
    log, campaign = narrator.log(), narrator.campaign
    contests = [one["contest"] for one in log if one["kind"] == "framed" and not one["undone"]]
    return {
        "id": narrator.table,
        "seats": [{"id": one.seat, "token": one.token} for one in (narrator, *party.players)],
        "invitation": answer(narrator.get("/invitation"))["token"],
        "dead_tokens": party.dead_tokens,
        "table": narrator.sees(),
        "campaign": campaign,
        "dice": answer(narrator.get("/dice")),
        "log": {"en": log, "ja": in_japanese(narrator)},
        "player_log": log_if_any(party.players[0]),
        "contests": {n: download(narrator, f"/contests/{n}.yaml").decode() for n in contests},
        "recaps": {n: download(narrator, f"/recaps/{n}.md").decode() for n in campaign["recaps"]},
    }


def in_japanese(person):
    person.language = "ja"
    log = person.log()
    person.language = "en"
    return log


def log_if_any(player):
    if player.get("/log").status_code == 500:
        print(f"The log of {player.sees()['name']!r} gives players a 500.", file=sys.stderr)
        return None
    return player.log()


def download(person, path):
    return person.get(path).raise_for_status().content


def dump(database, target):
    with closing(sqlite3.connect(database)) as connection:
        target.write_bytes("".join(f"{line}\n" for line in connection.iterdump()).encode())


def undoing(party):
    narrator = party.narrator
    for _ in range(party.undo_depth):
        response = narrator.tries("undo")
        if response.status_code != 200:
            assert refusal(response) == (422, "nothing_to_undo")
            return
        yield {"table": narrator.sees(), "campaign": narrator.campaign}


def in_lines(value, depth=3):
    """JSON with about a log entry to a line: small, and still fit to compare."""
    if depth and value and isinstance(value, dict):
        pairs = (f'"{key}":{in_lines(part, depth - 1)}' for key, part in value.items())
        return "{\n" + ",\n".join(pairs) + "\n}"
    if depth and value and isinstance(value, list):
        return "[\n" + ",\n".join(in_lines(part, 0) for part in value) + "\n]"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write(Path(sys.argv[1]))
