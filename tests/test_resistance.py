"""The base through a campaign, and the pass/fail cycle."""

import pytest

from taiketsu import Degree, Difficulty, Side, preset
from taiketsu.editions.hq2.resistance import augment_base_in, base_in, pass_fail_cycle

WIN, BIG_WIN = (Side.HEROES, Degree.MINOR), (Side.HEROES, Degree.MAJOR)
LOSS, BIG_LOSS = (Side.OPPOSITION, Degree.MARGINAL), (Side.OPPOSITION, Degree.COMPLETE)
TIE = (None, Degree.TIE)


def test_the_base_rises_every_two_sessions():
    assert [base_in(n, preset()) for n in range(1, 7)] == [14, 14, 15, 15, 16, 16]


def test_the_hqg_base_and_the_augment_base_rise_every_four():
    expected = [14, 14, 14, 14, 15, 15, 15, 15, 16]
    assert [base_in(n, preset("hqg")) for n in range(1, 10)] == expected
    assert [augment_base_in(n) for n in range(1, 10)] == expected


@pytest.mark.parametrize(
    ("results", "suggested"),
    [
        ([BIG_LOSS, BIG_LOSS], Difficulty.VERY_LOW),
        ([LOSS, BIG_LOSS], Difficulty.VERY_LOW),
        ([LOSS, LOSS], Difficulty.LOW),
        ([BIG_LOSS, TIE], Difficulty.LOW),
        ([TIE, TIE], Difficulty.LOW),
        ([], Difficulty.MODERATE),
        ([WIN, TIE], Difficulty.MODERATE),
        ([WIN, LOSS], Difficulty.MODERATE),
        ([BIG_WIN, LOSS], Difficulty.MODERATE),
        ([WIN, WIN], Difficulty.HIGH),
        ([BIG_LOSS, WIN, WIN], Difficulty.HIGH),
        ([WIN, BIG_WIN], Difficulty.VERY_HIGH),
        ([BIG_WIN, BIG_WIN], Difficulty.VERY_HIGH),
    ],
)
def test_the_pass_fail_cycle(results, suggested):
    assert pass_fail_cycle(results) is suggested
