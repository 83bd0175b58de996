"""Temporary: forwards to `core` and `editions` until its importers have moved."""

from taiketsu.core.legal_moves import candidates, legal_moves, why_not

__all__ = ["candidates", "legal_moves", "why_not"]
