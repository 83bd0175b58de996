"""A whole table as plain JSON values, which is what an upgrade step works on."""

from typing import Any, NamedTuple

Data = dict[str, Any]


class Dump(NamedTuple):
    table: Data
    log: list[Data]  # Each entry with its `seq`, oldest first.
    undo: dict[int, Data]  # What is kept to take an entry back, by its `seq`, oldest first.
    played_seq: int  # Format 1 kept the last change to the play beside the table.
