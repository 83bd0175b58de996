"""What a server is started with. It reaches the workers through the environment."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from taiketsu.refusals import Ambiguous, Reason, Unreadable

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_VARIABLE = "TAIKETSU_SERVER"


class Config(NamedTuple):
    """`database` is a PostgreSQL URL, or empty for SQLite in the folder `data`."""

    data: str = "."
    database: str = ""
    host: str = LOOPBACK[1]
    origin: str = ""

    @classmethod
    def of(cls, data: Path | None, database: str | None) -> "Config":
        if data and database:
            raise Ambiguous(Reason.CONFLICTING_KEYS, key="--data", other="--database")
        url = "" if data else database or os.environ.get("TAIKETSU_DATABASE", "")
        if url and not url.startswith(("postgresql://", "postgres://")):
            raise Unreadable(Reason.BAD_DATABASE_URL)
        return cls(str((data or Path("~/.taiketsu")).expanduser().absolute()), url)

    @classmethod
    def inherited(cls) -> "Config":
        return msgspec.json.decode(os.environ.get(_VARIABLE, "[]"), type=cls)

    @property
    def is_private(self) -> bool:
        return self.host in LOOPBACK

    def hand_down(self) -> None:
        os.environ[_VARIABLE] = msgspec.json.encode(self).decode()
        os.environ["DJANGO_SETTINGS_MODULE"] = "taiketsu.web.settings"


def read_origin(text: str) -> str:
    origin = text.strip().lower().removesuffix("/")
    if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", origin):
        raise Unreadable(Reason.BAD_URL, text=text)
    return origin
