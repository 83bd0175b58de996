"""Correcting a paste by moving its lines."""

import json

import pytest
from clients import Person, answer, refusal
from summaries import summary

from taiketsu.formats.sheets.lines import Place
from taiketsu.formats.sheets.moving import Move
from taiketsu.formats.sheets.reading import read_sheet


def moving(text, line, to, /, **how):
    (key,) = (one.id for one in read_sheet(text).lines if one.text == line)
    return read_sheet(text, {key: Move(Place(to), **how)})


@pytest.mark.parametrize(
    ("line", "to", "rest"),
    [
        ("Silver 15", "ability", ", Silver 15"),
        ("Note: Sing 14", "ability", ", Sing 14"),
        ("14 Sing", "ability", ", Sing 14"),
        ("Sing 14 Swim 13", "ability", ", Sing 14, Swim 13"),
        ("Nets +2", "ability", ", Nets 19"),
        ("Pet: Soot 13", "ability", ", Soot 13"),
        ("Climbing in armour -6", "breakout", ", Climbing in armour 11"),
        ("Nets 19", "breakout", ", Nets 19"),
        ("Nets 2", "breakout", ", Nets 19"),
        ("Rash 15", "flaw", " | flaws: Rash 15"),
        ("Soot 13", "follower", " | Soot: Soot 13"),
        ("Soot", "follower", " | Soot:"),
        ("Soot (Spy 13, Fly 15)", "follower", " | Soot: Spy 13, Fly 15"),
        ("Harl's share 20", "note", ""),
    ],
)
def test_a_line_goes_where_it_is_moved(line, to, rest):
    reading = moving(f"Tove\nFisher 17\n{line}", line, to)
    assert (summary(reading.sheet), reading.unread) == (f"Fisher 17{rest}", ())
    assert reading.sheet.notes == ((line,) if to == "note" else ())


def test_a_line_without_a_rating_stays_unread_until_it_is_given_one():
    text = "Tove\nFisher 17\nVain"
    assert moving(text, "Vain", "flaw").unread == ("Vain",)
    assert summary(moving(text, "Vain", "flaw", text="Vain 13").sheet).endswith("flaws: Vain 13")


def test_a_corrected_line_is_still_shown_as_it_was_pasted():
    reading = moving("Fisher 17\nOwes Harl", "Owes Harl", "note", text="Owes *Harl* a net")
    assert (reading.lines[1].text, reading.sheet.notes) == ("Owes Harl", ("Owes *Harl* a net",))


def test_moved_hero_points_and_names_outrank_those_that_were_read():
    text = "Draft\nHP 12\nLuck left: 2\nTove\nFisher 17"
    reading = moving(text, "Luck left: 2", "hero_points")
    assert (reading.sheet.hero_points, reading.unread) == (2, ("HP 12", "Tove"))
    sheet = moving(text, "Tove", "name").sheet
    assert (sheet.name, sheet.notes) == ("Tove", ("Draft",))


def test_the_lines_under_a_moved_one_follow_it():
    text = "Tove\nFisher 17\nSilver 15\nCoins +2\nSoot\n  Spy 13\nPet: Ash\nFly 15"
    assert (
        summary(moving(text, "Soot", "follower").sheet) == "Fisher 17 | Soot: Spy 13 | Ash: Fly 15"
    )
    assert summary(moving(text, "Pet: Ash", "note").sheet) == "Fisher 17, Spy 13, Fly 15"
    given = moving(text, "Fisher 17", "ability", follower="Ash")
    assert summary(given.sheet) == "Spy 13 | Ash: Fisher 17, Fly 15"
    text = "Tove\nFisher 17\nSmith 25W\nNails +2"
    mended = moving(text, "Smith 25W", "ability", text="Smith 5W")
    assert summary(mended.sheet) == "Fisher 17, Smith 25, Nails 27"


def test_a_move_keeps_to_its_line_when_others_are_edited():
    key = read_sheet("Rash 15\nRash 15").lines[1].id
    sheet = read_sheet("Tove\nRash 15\nSing 14\nRash 15", {key: Move(Place.FLAW)}).sheet
    assert summary(sheet) == "Rash 15, Sing 14 | flaws: Rash 15"


def test_an_item_of_a_foundry_actor_can_be_moved():
    actor = {"name": "Ann", "items": [{"name": "Spark", "type": "spell", "system": {"rating": 13}}]}
    assert summary(moving(json.dumps(actor), "Spark (spell 13)", "ability").sheet) == "Spark 13"


def test_the_api_previews_and_saves_moves(server):
    narrator, text = Person.narrating(server), "Tove\nFisher 17\nVain"
    *_, line = answer(narrator.post("/reading", json={"text": text}))["lines"]
    assert line == {"id": line["id"], "text": "Vain", "place": "unread", "follower": ""}
    moved = {line["id"]: {"to": "flaw", "text": "Vain 13"}}
    assert answer(narrator.post("/reading", json={"text": text, "moved": moved}))["unread"] == []
    narrator.writes(text, moved=moved)
    sheet = narrator.character("Tove")["sheet"]
    assert ([flaw["name"] for flaw in sheet["flaws"]], sheet["notes"]) == (["Vain"], "")
    for move in ({"to": "pocket"}, {"place": "flaw"}):
        assert refusal(narrator.tries("write", text=text, moved={line["id"]: move}))[0] == 400
