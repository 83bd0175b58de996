"""Taiketsu runs the contests of HeroQuest 2nd edition. `__all__` is the whole public API."""

from taiketsu.dice import d20
from taiketsu.formats.contest_reader import read_contest
from taiketsu.formats.contest_writer import write_contest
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
