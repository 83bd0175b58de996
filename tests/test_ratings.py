"""The notation of ratings and modifiers."""

import pytest

from taiketsu import OverLimit, Unreadable, format_rating, limits, parse_rating
from taiketsu.core.ratings import masteries, parse_modifier, target


@pytest.mark.parametrize(
    ("written", "value", "parts"),
    [
        ("17", 17, (17, 0)),
        ("20", 20, (20, 0)),
        ("1W", 21, (1, 1)),
        ("5W", 25, (5, 1)),
        ("20W", 40, (20, 1)),
        ("1W2", 41, (1, 2)),
        ("11W2", 51, (11, 2)),
    ],
)
def test_a_rating_is_a_target_and_masteries(written, value, parts):
    assert parse_rating(written) == value
    assert format_rating(value) == written
    assert (target(value), masteries(value)) == parts


@pytest.mark.parametrize(
    ("written", "value"),
    {
        "5M": 25,
        "5w": 25,
        "5ш": 25,
        "5W1": 25,
        "25": 25,
        "５Ｗ２": 45,
        "5W²": 45,
        " 17 ": 17,
    }.items(),
)
def test_other_spellings(written, value):
    assert parse_rating(written) == value


@pytest.mark.parametrize("written", ["25W", "0W", "0", "-3", "W", "5W0", "5²", "1.5", "", "five"])
def test_what_is_not_a_rating(written):
    with pytest.raises(Unreadable, match="bad_rating"):
        parse_rating(written)


def test_a_rating_has_a_limit():
    with pytest.raises(OverLimit):
        parse_rating(str(limits.RATING + 1))


@pytest.mark.parametrize(
    ("written", "value"), {"+3": 3, "3": 3, "-6": -6, "＋Ｗ": 20, "-W2": -40, "ー３": -3}.items()
)
def test_modifiers(written, value):
    assert parse_modifier(written) == value
