"""Tables and log entries as versioned JSON.

The structs are the format. A new field with a default needs nothing here; any other change needs
the next `FORMAT`, and a step in `decode` that brings older records up to it.
"""

from typing import TypeVar

import msgspec

from taiketsu.refusals import Reason, Unreadable

T = TypeVar("T")

FORMAT = 1


def encode(record: object) -> str:
    return msgspec.json.encode(record).decode()


def decode(body: str | bytes, kind: type[T], version: int) -> T:
    if version > FORMAT:
        raise Unreadable(Reason.NEWER_FORMAT, found=version, known=FORMAT)
    return msgspec.json.decode(body, type=kind)
