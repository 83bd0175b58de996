"""The open roll, the list of legal moves, and plain play."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from taiketsu import (
    Degree,
    Reason,
    Refusal,
    Side,
    Tactic,
    finish,
    legal_moves,
    outcome,
    play,
    play_script,
    read_contest,
    start,
    why_not,
)
from taiketsu.core.moves import (
    Approach,
    Assist,
    AwardTie,
    Choose,
    Close,
    EndRound,
    Engage,
    Exchange,
    PartingShot,
    Rally,
    Retract,
    Roll,
    Settle,
    Shift,
    Spend,
)
from taiketsu.core.plain_play import plain_move

AMBUSH = """
contest: extended
heroes:
  - {name: Asa, rating: 14, hero_points: 2}
  - {name: Militia, rating: 14, follower_of: Asa, role: secondary}
  - {name: Page, rating: 14, follower_of: Asa, role: supporter}
opposition: [{name: Ogre, rating: 14}]
"""
MELEE = """
contest: extended
heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
pairings: [[Asa, Ogre]]
"""
ATTACK = Exchange("Asa", "Ogre")


def after(text, *moves):
    contest = play_script(read_contest(text)).contest
    for move in moves:
        contest = play(contest, move).contest
    return contest


def duel(both, kind="extended"):
    return after(
        f"{{contest: {kind}, heroes: {{name: Asa, {both}}}, opposition: {{name: Ogre, {both}}}}}"
    )


def dice(*faces):
    return cycle(faces).__next__


def test_nothing_is_scored_until_the_roll_settles():
    contest = after(AMBUSH, ATTACK, Roll((17, 3)))
    assert contest.open_roll.result.degree is Degree.MINOR
    assert contest.rp_taken("Asa") == 0
    assert play(contest, Settle()).contest.rp_taken("Asa") == 2


def test_tactics_are_chosen_before_the_dice():
    gambit = Choose("Ogre", Approach(Tactic.RISKY))
    assert after(AMBUSH, ATTACK, gambit, Roll((17, 3)), Settle()).rp_taken("Asa") == 3
    assert why_not(after(AMBUSH, ATTACK, Roll((17, 3))), gambit).reason is Reason.DICE_HAVE_FALLEN


def test_a_retracted_action_leaves_no_trace():
    assert after(AMBUSH, ATTACK, Retract()) == after(AMBUSH)


def test_a_hero_point_clears_the_shifts():
    contest = after(AMBUSH, ATTACK, Roll((17, 3)), Shift("Militia", 2), Spend("Asa"), Settle())
    assert (contest.rp_taken("Asa"), contest.rp_taken("Militia")) == (1, 0)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Settle()], Reason.NO_OPEN_ROLL),
        ([ATTACK, EndRound()], Reason.ROLL_IS_OPEN),
        ([ATTACK, Spend("Asa")], Reason.DICE_NEEDED),
        ([ATTACK, Roll((0, 21))], Reason.BAD_DIE),
        ([ATTACK, Roll((3, 5)), Retract()], Reason.DICE_HAVE_FALLEN),
        ([ATTACK, Roll((3, 5)), AwardTie()], Reason.NOT_A_TIE),
        ([ATTACK, Roll((3, 5)), Spend("Page")], Reason.NOT_ROLLING),
        ([ATTACK, Roll((17, 3)), Shift("Page", 1)], Reason.NOT_THEIR_SECONDARY),
        ([Assist("Page", "Asa", resistance=0)], Reason.BAD_RATING),
        ([Close()], Reason.NOT_FINISHED),
        ([ATTACK, Roll((1, 20)), Settle(), Close(), EndRound()], Reason.CLOSED),
    ],
)
def test_a_refused_move_changes_nothing(moves, reason):
    contest = after(AMBUSH, *moves[:-1])
    with pytest.raises(Refusal) as refused:
        play(contest, moves[-1])
    assert refused.value.reason is reason
    assert contest == after(AMBUSH, *moves[:-1])


def test_a_hero_point_cancels_an_awarded_tie():
    contest = duel("rating: 14, hero_points: 1")
    for move in (ATTACK, Roll((4, 4)), AwardTie(), Spend("Ogre"), Settle()):
        contest = play(contest, move).contest
    assert (contest.rp_taken("Asa"), contest.rp_taken("Ogre")) == (2, 0)


def test_an_awarded_tie_does_not_open_a_valueless_roll_to_hero_points():
    contest = duel("rating: 6-6, hero_points: 1")
    for move in (ATTACK, Roll((3, 5)), AwardTie()):
        contest = play(contest, move).contest
    assert why_not(contest, Spend("Ogre")).reason is Reason.NOTHING_TO_RAISE


def test_the_moves_after_a_lost_roll():
    expected = {Spend("Asa"), Shift("Militia", 1), Shift("Militia", 2), Settle()}
    assert set(legal_moves(after(AMBUSH, ATTACK, Roll((17, 3))))) == expected


def test_the_moves_after_the_last_knock_out():
    contest = after(AMBUSH, ATTACK, Roll((1, 20)), Settle())
    assert set(legal_moves(contest)) == {EndRound(), Close()}
    contest = play(contest, EndRound()).contest
    assert set(legal_moves(contest)) == {PartingShot("Asa", "Ogre"), Close()}


def test_in_plain_play_the_free_take_on_the_least_busy_opponent():
    assert plain_move(after(MELEE)) == Engage("Bran", "Troll")
    assert plain_move(after(MELEE, Engage("Bran", "Troll"))) == ATTACK


def test_plain_play_shifts_only_what_saves_the_master():
    assert plain_move(after(AMBUSH, ATTACK, Roll((17, 1)))) == Settle()
    assert plain_move(after(AMBUSH, ATTACK, Roll((20, 1)))) == Shift("Militia", 1)


@pytest.mark.parametrize("kind", ["simple", "extended"])
def test_in_plain_play_the_injured_rally_when_nobody_else_can_start(kind):
    contest = duel("rating: 14, adversity: injured", kind)
    assert plain_move(contest) == Rally("Asa")
    assert outcome(finish(contest, dice(1, 20)).contest).winner is Side.HEROES


def test_in_plain_play_failed_rallies_are_tried_again_next_round():
    contest = duel("rating: 14, adversity: injured")
    assert finish(contest, dice(20, 1, 20, 1, 1, 20, 1, 20)).contest.round.number > 1


@pytest.mark.parametrize(
    "both",
    ["rating: 6-6", "rating: 14, adversity: dazed", "rating: 6-6, adversity: injured"],
)
def test_plain_play_refuses_a_contest_that_cannot_end(both):
    with pytest.raises(Refusal, match=Reason.NEVER_ENDS):
        finish(duel(both), dice(1, 20))


def test_endless_ties_stop_at_the_limit_of_rounds():
    with pytest.raises(Refusal, match=Reason.TOO_MANY_ROUNDS):
        finish(duel("rating: 14"), dice(4))


def test_a_base_is_at_least_1():
    with pytest.raises(Refusal, match=Reason.BAD_RATING):
        start(replace(after(AMBUSH).framing, base=0))
