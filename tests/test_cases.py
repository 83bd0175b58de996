"""Plays the cases in tests/cases: contest files with fixed dice, and what the rules make of them.

Beside a contest file's own keys, a case has a `name` and at least one of:

    result    the part of the `--json` result that matters to the rule
    values    the two modified values of the last roll, the actor's first
    round     the round in which the contest stands
    refused   the reason for which the file, or its last move, is refused
"""

import json
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from taiketsu import Refusal, play_script, read_contest
from taiketsu.core.events import Rolled
from taiketsu.formats.results import result_data

EXPECTATIONS = ("result", "values", "round", "refused")
CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
    for case in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
]


def part_of(actual, expected):
    """`actual`, cut down to the keys that `expected` has."""
    if not isinstance(expected, dict):
        return actual
    return {key: part_of(actual[key], value) for key, value in expected.items()}


def what_happens(text):
    script = None
    try:
        script = read_contest(text)
        contest, events = play_script(script)
    except Refusal as refusal:
        if script and script.rounds:
            # An earlier move refused for the same reason would prove nothing.
            play_script(without_last_move(script))
        return {"refused": refusal.reason}
    rolls = [event.roll for event in events if isinstance(event, Rolled)]
    return {
        "result": result_data(contest),
        "values": [throw.effort.value for roll in rolls[-1:] for throw in roll.throws],
        "round": contest.round.number,
    }


def without_last_move(script):
    *earlier, last = script.rounds
    return replace(script, rounds=(*earlier, last[:-1]) if last[:-1] else tuple(earlier))


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    expected = {key: case[key] for key in EXPECTATIONS if key in case}
    contest_file = {key: case[key] for key in case if key not in ("name", *EXPECTATIONS)}
    assert expected, "a case must expect something"

    happened = what_happens(json.dumps(contest_file))

    assert happened.keys() >= expected.keys(), happened
    assert part_of(happened, expected) == expected
