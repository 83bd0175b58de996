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
    from taiketsu.odds.best_play import best_play
    from taiketsu.odds.forecasts import forecast
    from taiketsu.odds.prospects import Forecast
    from taiketsu.odds.ratings import chances, exact_odds, group_odds, resistance_for
else:
    _HOMES = {
        "Forecast": "odds.prospects",
        "best_play": "odds.best_play",
        "chances": "odds.ratings",
        "exact_odds": "odds.ratings",
        "forecast": "odds.forecasts",
        "group_odds": "odds.ratings",
        "resistance_for": "odds.ratings",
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
    "Forecast",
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
    "best_play",
    "chances",
    "d20",
    "describe",
    "events",
    "exact_odds",
    "finish",
    "forecast",
    "format_rating",
    "group_odds",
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
    "resistance_for",
    "script_of",
    "start",
    "why_not",
    "write_contest",
]
