"""Actors made up in the shapes that the two systems' sources define."""

import json

import pytest

from taiketsu.campaign.sheets import Breakout, Follower, Sheet, Trait
from taiketsu.core.abilities import Modifier
from taiketsu.formats.sheets.reading import read_sheet
from taiketsu.refusals import Reason, Refusal

WARRIOR = Trait("Warrior", 21, (Breakout("Spear", 2),), keyword=True)


def embed(kind, name, rating=0, masteries=0, embeds=()):
    return {"type": kind, "name": name, "rating": rating, "masteries": masteries, "embeds": embeds}


@pytest.mark.parametrize("key", ["system", "data"])
def test_an_actor_with_masteries_and_embeds(key):
    def item(kind, name, rating, masteries=0, **more):
        return {"name": name, "type": kind, key: {"rating": rating, "masteries": masteries, **more}}

    under_warrior = [embed("breakout", "Spear", 2), embed("info", "Of the Guard")]
    tracker = embed("keyword", "Tracker", 15, embeds=[embed("breakout", "Scent", 1)])
    items = [
        item("ability", "Warrior", 1, 1, variant="keyword", embeds=under_warrior),
        item("ability", "Hound", 0, variant="sidekick", embeds=[tracker]),
        item("ability", "Unrated", 0),
        item("flaw", "Proud", 20, 1),
        item("benefit", "Blessed", 3),
        item("benefit", "Cursed", 0, -1),
    ]
    actor = {"name": "Ann", key: {"points": {"hero": 2}}, "items": items}
    reading = read_sheet(json.dumps(actor))
    hound = Follower("Hound", (Trait("Tracker", 15, (Breakout("Scent", 1),), keyword=True),))
    flaws = (Trait("Proud", 40),)
    assert reading.sheet == Sheet("Ann", (WARRIOR,), flaws, (hound,), 2, ("Of the Guard",))
    assert reading.lingering == (Modifier(3, "Blessed"), Modifier(-20, "Cursed"))
    assert reading.unread == ("Unrated (ability 0)",)


def test_an_actor_with_whole_ratings_and_keyword_ids():
    def item(kind, name, key=None, **system):
        return {"_id": key, "name": name, "type": kind, "system": system}

    html = "<p>Won at the <b>ford</b> &amp; kept.</p><p>&lt;script&gt;</p>"
    items = [
        item("ability", "Spear", rating=13, abilityType="breakout", keywordId="k", breakoutBonus=2),
        item("ability", "Warrior", "k", rating=21, abilityType="keyword", description=html),
        item("ability", "<i>Orphan</i>", rating=15, abilityType="breakout", keywordId="gone"),
        item("consequence", "Limp", degree=1, penalty=-10),
        item("spell", "Spark", rating=13),
    ]
    actor = {"name": "Ann", "system": {"storyPoints": {"value": 1}}, "items": items}
    reading = read_sheet(json.dumps(actor))
    assert read_sheet(f"```json\n{json.dumps(actor, indent=2)}\n```") == reading
    notes = ("Warrior: Won at the ford & kept.", "Warrior: <script>")
    assert reading.sheet == Sheet("Ann", (WARRIOR, Trait("<i>Orphan</i>", 15)), (), (), 1, notes)
    assert (reading.lingering, reading.unread) == ((Modifier(-5, "Limp"),), ("Spark (spell 13)",))


def read(*items, **system):
    listed = [{"name": name, "type": kind, "system": data} for name, kind, data in items]
    return read_sheet(json.dumps({"name": "Ann", "system": system, "items": listed}))


def test_a_consequence_goes_by_its_degree_and_one_without_a_penalty_is_listed():
    reading = read(*((f"D{n}", "consequence", {"degree": n, "penalty": -10}) for n in range(5)))
    assert [one.value for one in reading.lingering] == [-5, -10, -15]
    assert reading.unread == ("D0 (consequence)", "D4 (consequence)")


def test_a_simple_npc_has_its_resistance_as_an_ability():
    assert read(resistanceRating=26).sheet.abilities == (Trait("Resistance", 26),)


def test_occupation_community_and_homeland_become_notes():
    notes = read(occupation="Smith", community="Ash clan", homeland="The fens").sheet.notes
    assert notes == ("Occupation: Smith", "Community: Ash clan", "Homeland: The fens")


@pytest.mark.parametrize(
    ("kind", "group"),
    [
        ("magicgroup", {"rating": 1, "masteries": 1}),
        ("ability", {"variant": "magicgroup", "rating": 1, "masteries": 1}),
        ("ability", {"variant": "magicgroup", "rating": 0, "linkedAbility": "air rune"}),
    ],
)
def test_a_magic_group_is_a_keyword_at_its_own_rating_or_its_linked_one(kind, group):
    embeds = [embed("breakout", "Gust", 2), embed("ability", "Fly", 13)]
    reading = read(
        ("Air Rune", "ability", {"rating": 1, "masteries": 1}),
        ("Charms", kind, group | {"embeds": embeds}),
    )
    charms = Trait("Charms", 21, (Breakout("Gust", 2),), keyword=True)
    assert (reading.sheet.abilities[1:], reading.unread) == ((charms, Trait("Fly", 13)), ())


def test_a_magic_group_without_a_rating_loses_nothing():
    embeds = [embed("breakout", "Gust", 2), embed("ability", "Fly", 13)]
    reading = read(("Charms", "ability", {"variant": "magicgroup", "embeds": embeds}))
    assert reading.sheet == Sheet("Ann", (Trait("Fly", 13),), notes=("Charms",))
    assert reading.unread == ("Gust (breakout 2)",)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "{}",
        '// exported\n{"name": "Ann", "items": []}',
        '{"name": "Ann", "items": [{"name": "A", "type": "flaw", "system": []}]}',
        '{"a":' * 9000,
    ],
    ids=len,
)
def test_other_json_is_refused_with_the_cause(text):
    with pytest.raises(Refusal) as refused:
        read_sheet(text)
    assert refused.value.reason is Reason.NOT_AN_ACTOR
