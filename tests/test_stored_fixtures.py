"""Format 1's fixtures hold every kind of record, so an upgrade that opens them has met them all.

The tags are spelt out, since they are format 1's whatever the code comes to call things.
"""

import json
from pathlib import Path

import pytest

EVERYTHING = Path(__file__).parent / "stored" / "format-1" / "everything.json"

MOVES = """
    exchange assist augment unrelated_action rally remove_follower parting_shot
    choose retract roll spend shift award_tie settle
    engage separate join boost succeed end_round close
""".split()
EVENTS = """
    rolled moved scored shifted knocked_out returned suspended withdrew augmented rallied
    round_ended closed
""".split()
DEEDS = """
    framed stepped happened abandoned assigned seated unseated renewed arranged said wrote
    affected improved ended_session undid
""".split()


def tags(value, field):
    if isinstance(value, dict):
        if isinstance(value.get(field), str):
            yield value[field]
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from tags(part, field)


@pytest.mark.parametrize(
    ("field", "kinds", "count"),
    [("move", MOVES, 21), ("event", EVENTS, 12), ("deed", DEEDS, 15)],
    ids=["moves", "events", "entries"],
)
def test_format_1_is_stored_with_every_kind(field, kinds, count):
    campaign = json.loads(EVERYTHING.read_bytes())
    assert (campaign["format"], len(set(kinds))) == (1, count)
    assert set(tags(campaign["log"], field)) == set(kinds)
