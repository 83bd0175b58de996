"""A contest at the limit of its size still plays to its end."""

from itertools import islice, product

from taiketsu import (
    Ability,
    Contestant,
    Framing,
    Kind,
    Reason,
    Side,
    d20,
    finish,
    limits,
    moves,
    start,
    why_not,
)


def test_a_contest_with_all_the_pairings_it_may_have_can_be_finished(monkeypatch):
    monkeypatch.setattr(limits, "PAIRINGS", 3)
    heroes, foes = "ABCD", "WXYZ"
    cast = [Contestant(name, Side.HEROES, Ability(14)) for name in heroes]
    cast += [Contestant(name, Side.OPPOSITION, Ability(14)) for name in foes]
    pairings = tuple(islice(product(heroes, foes), limits.PAIRINGS))
    contest = start(Framing(Kind.EXTENDED, tuple(cast), pairings))

    assert why_not(contest, moves.Engage("A", "Z")).reason is Reason.TOO_MANY_PAIRINGS
    finished, _ = finish(contest, d20(1))
    assert finished.finished and len(finished.pairings) > limits.PAIRINGS
