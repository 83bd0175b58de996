"""Each way in which a secret once got out, or broke the table, in the fewest steps."""

import pytest
from twin_routes import API
from twins import NARRATOR, PAT, Either, Twins

ANN = {"name": "Ann", "ability": "Spear"}
TROLL = {"name": "Troll", "ability": "Club"}
WOLF = {"name": "Wolf", "rating": 14}


@pytest.fixture
def twins(server):
    """Pat plays Ann. Each step compares the tables."""
    with Twins(server) as pair:
        pair.does(PAT, "write", text="Ann\nSpear 17")
        yield pair


def frames(twins, kind, foe, prize="", **details):
    contest = {"contest": kind, "heroes": [ANN], "opposition": [foe], "prize": prize}
    return twins.does(NARRATOR, "frame", contest=contest, **details)


def rolls(twins, names, dice, **details):
    twins.does(NARRATOR, "move", move={"exchange": names}, **details)
    twins.does(NARRATOR, "move", move={"roll": dice})
    twins.does(NARRATOR, "move", move={"settle": True})


def hides(twins, name, text):
    return str(twins.does(NARRATOR, "write", name=name, text=text, kind="hidden"))


def ann_of(twins):
    return twins.first.characters[twins.ids[0]]


def test_a_secret_roll_that_ends_a_simple_contest_breaks_no_seat(twins):
    frames(twins, "simple", WOLF)
    rolls(twins, ["Ann", "Wolf"], Either([2, 16], [3, 18]), secret=True)
    twins.compare_everything()


@pytest.mark.parametrize("entrance", ["frame", "heal", "join"])
def test_a_hidden_sheet_shows_only_its_name_and_ability(twins, entrance):
    text = Either("Club 15\nHero Points 0", "Club 16\nHero Points 2")
    troll, ann = hides(twins, "Troll", text), twins.ids[0]
    wound = {"character": troll, "adversity": Either("hurt", "impaired")}
    benefit = {"character": troll, "bonus": 3, "cause": Either("A pact", "A curse")}
    twins.does(NARRATOR, "affect", effects=[wound, benefit])
    if entrance == "heal":
        twins.does(NARRATOR, "affect", effects=[{"character": ann, "adversity": "hurt"}])
        twins.does(
            NARRATOR, "heal", character=ann, effect=ann_of(twins)["effects"][0]["id"], **TROLL
        )
    elif entrance == "join":
        frames(twins, "extended", WOLF)
        twins.does(NARRATOR, "move", move={"join": TROLL | {"side": "opposition"}})
    else:
        frames(twins, "simple", TROLL)
        twins.does(NARRATOR, "move", move={"exchange": ["Ann", "Troll"]})


def test_hidden_ratings_hide_hero_points_too(twins):
    frames(twins, "extended", WOLF | {"hero_points": Either(0, 2)}, hide_ratings=True)
    twins.does(PAT, "move", move={"exchange": ["Ann", "Wolf"]})
    twins.does(NARRATOR, "move", move={"roll": [2, 16]})
    twins.does(PAT, "move", move={"settle": True})


def test_a_secret_contests_prize_is_not_a_wounds_cause(twins):
    frames(twins, "simple", WOLF, Either("Poison the well", "Steal the crown"), secret=True)
    rolls(twins, ["Ann", "Wolf"], [18, 2])
    ann = ann_of(twins)
    twins.does(
        NARRATOR, "affect", effects=[{"character": ann["id"], "id": ann["effects"][0]["id"]}]
    )
    seen = twins.first.seats[PAT].ask("GET", f"{API}/campaign").json()
    assert [effect["cause"] for effect in seen["characters"][0]["effects"]] == [""]


def test_a_proposal_from_a_secret_contest_does_not_stop_a_healing(twins):
    ann = ann_of(twins)["id"]
    twins.does(NARRATOR, "affect", effects=[{"character": ann, "adversity": "hurt"}])
    wound, hero = ann_of(twins)["effects"][0]["id"], Either("Ann", "Stranger")
    contest = {"contest": "simple", "heroes": [{"name": hero, "rating": 17}], "opposition": [WOLF]}
    twins.does(NARRATOR, "frame", contest=contest, secret=True)
    rolls(twins, [hero, "Wolf"], [18, 2])
    twins.does(PAT, "heal", character=ann, effect=wound, name="Ann", ability="Spear")


def test_a_refused_move_does_not_name_a_secret_contests_cast(twins):
    frames(twins, "simple", WOLF | {"name": Either("Assassin", "Ghost")}, secret=True)
    assert not twins.tries(PAT, "move", move={"exchange": ["Ann", "x"]})


@pytest.mark.parametrize("text", ["Mole\nDig 13", "Cora\nRide 13\nFollower: Mole\nDig 13"])
def test_a_player_may_take_a_hidden_characters_name(twins, text):
    hides(twins, Either("Mole", "Spy"), "Lurk 17")
    twins.does(PAT, "write", text=text)
