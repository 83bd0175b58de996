"""Taiketsu runs the contests of HeroQuest 2nd edition. `__all__` is the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from taiketsu.dice import d20
from taiketsu.refusals import Ambiguous, Illegal, OverLimit, Reason, Refusal, Unreadable
from taiketsu.rules import events, moves
from taiketsu.rules.abilities import Ability, Modifier
from taiketsu.rules.contest import Contest
from taiketsu.rules.engine import play, start
from taiketsu.rules.framing import Contestant, Framing
from taiketsu.rules.legal_moves import legal_moves, why_not
from taiketsu.rules.outcomes import Outcome, outcome
from taiketsu.rules.plain_play import finish
from taiketsu.rules.presets import Rules, preset
from taiketsu.rules.ratings import format_rating, parse_rating
from taiketsu.rules.resistance import resistance
from taiketsu.rules.terms import Adversity, Aim, Degree, Difficulty, Kind, Role, Scene, Side, Tactic
from taiketsu.rules.turns import play_script, script_of
from taiketsu.text.narration import describe, narrate

# Imported on first use, so that a quick roll does not wait for them.
if TYPE_CHECKING:
    from taiketsu.formats.contest_reader import read_contest
    from taiketsu.formats.contest_writer import write_contest
else:
    _HOMES = {
        "read_contest": "formats.contest_reader",
        "write_contest": "formats.contest_writer",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'taiketsu' has no attribute {name!r}")
        return getattr(import_module(f"taiketsu.{_HOMES[name]}"), name)


__all__ = [
    "Ability",
    "Adversity",
    "Aim",
    "Ambiguous",
    "Contest",
    "Contestant",
    "Degree",
    "Difficulty",
    "Framing",
    "Illegal",
    "Kind",
    "Modifier",
    "Outcome",
    "OverLimit",
    "Reason",
    "Refusal",
    "Role",
    "Rules",
    "Scene",
    "Side",
    "Tactic",
    "Unreadable",
    "d20",
    "describe",
    "events",
    "finish",
    "format_rating",
    "legal_moves",
    "moves",
    "narrate",
    "outcome",
    "parse_rating",
    "play",
    "play_script",
    "preset",
    "read_contest",
    "resistance",
    "script_of",
    "start",
    "why_not",
    "write_contest",
]
