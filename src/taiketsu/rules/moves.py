"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.moves import *  # noqa: F403


def snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")
