"""The steps that can still be undone."""

from taiketsu import limits
from taiketsu.store import entries, sql
from taiketsu.store.codec import decode, encode
from taiketsu.store.records import FORMAT
from taiketsu.table.log import Entry
from taiketsu.table.undo import Step


def add(table_id: str, step: Step, open_contests: list[int]) -> None:
    """Keep a step, and forget old ones. An open contest keeps its own, however long it waits."""
    body = encode(step)
    sql.insert(
        "snapshots", table_id=table_id, seq=step.seq, contest=step.contest, format=FORMAT, body=body
    )
    kept = "SELECT seq, contest FROM snapshots WHERE table_id = %s ORDER BY seq DESC"
    room = dict.fromkeys(open_contests, limits.UNDO_DEPTH)
    for seq, contest in sql.run(kept, table_id):
        room[contest] = room.get(contest, 0) - 1
        if room[contest] < 0 and seq <= step.seq - limits.UNDO_DEPTH:
            remove(table_id, seq)


def last(table_id: str, contest: int | None) -> tuple[Step, Entry] | None:
    """The last step of a contest, or with None of the table, and its log entry."""
    which, numbers = ("", []) if contest is None else ("AND contest = %s", [contest])
    query = f"SELECT seq, body FROM snapshots WHERE table_id = %s {which} ORDER BY seq DESC LIMIT 1"
    for seq, body in sql.run(query, table_id, *numbers):
        return decode(body, Step), entries.one(table_id, seq)
    return None


def remove(table_id: str, seq: int) -> None:
    sql.run("DELETE FROM snapshots WHERE table_id = %s AND seq = %s", table_id, seq)
