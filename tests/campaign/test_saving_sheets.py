"""Sheets on their way into a table and out of it."""

import pytest
from clients import Person, answer, refusal

from taiketsu.formats.sheets.reading import read_sheet


@pytest.fixture
def narrator(server):
    return Person.narrating(server)


def test_hero_points_are_kept_if_left_out_and_refused_if_emptied(narrator):
    narrator.writes("Tove\nHero points 5\nFisher 17")
    tove = narrator.character("Tove")
    edit = {"character": tove["id"], "revision": tove["revision"]}
    emptied = narrator.tries("write", **edit, sheet=tove["sheet"] | {"hero_points": ""})
    assert refusal(emptied)[0] == 400 and "Hero points" in emptied.json()["message"]
    del tove["sheet"]["hero_points"]
    narrator.does("write", **edit, sheet=tove["sheet"] | {"notes": "Edited"})
    narrator.does("write", sheet={"name": "Harl"})
    assert [narrator.character(name)["sheet"]["hero_points"] for name in ("Tove", "Harl")] == [5, 0]


def test_no_export_drives_a_terminal(narrator):
    def line(name, **numbers):
        return {"name": f"{name}\u202e", "note": "a\x1b[2J\x9b", **numbers}

    abilities = [line("Fisher", rating=17, breakouts=[line("Nets", bonus=2)])]
    sheet = {
        "name": "Tove\u202e",
        "abilities": abilities,
        "flaws": [line("Rash", rating=15)],
        "followers": [{"name": "Soot\u202e", "abilities": abilities}],
        "notes": "b\x1b]0;title\x07",
    }
    address = f"/characters/{narrator.does('write', sheet=sheet)}"
    text = narrator.get(f"{address}.txt").text
    room = answer(narrator.get(f"{address}/cocofolia"))["data"]
    for exported in (
        text,
        room["name"],
        room["memo"],
        room["commands"],
        room["params"][0]["label"],
    ):
        assert exported.replace("\n", "").isprintable()
    assert read_sheet(text).sheet.notes == ("b?]0;title?",)
