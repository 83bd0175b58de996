"""Moves in words."""

from collections import Counter

from taiketsu.rules import moves
from taiketsu.rules.ratings import format_rating
from taiketsu.rules.terms import Aim, Tactic
from taiketsu.text.language import _, aside, listed
from taiketsu.text.terms import term


def told(move: moves.Action | moves.Direct) -> str:
    """A move as a title: who does what."""
    match move:
        case moves.Exchange(name, other, approach, answer):
            first, second = aside(name, manner(approach)), aside(other, manner(answer))
            return _("{name} vs {other}", name=first, other=second)
        case moves.Assist(name, ally):
            return _("{name} assists {ally}", name=name, ally=ally)
        case moves.Augment(name, ally) if name == ally:
            return _("{name} augments with another ability", name=name)
        case moves.Augment(name, ally):
            return _("{name} augments {ally}", name=name, ally=ally)
        case moves.UnrelatedAction(name, goal):
            return aside(_("{name} takes an unrelated action", name=name), goal)
        case moves.Rally(name):
            return _("{name} tries to act despite the injury", name=name)
        case moves.RemoveFollower(name, other):
            return _("{name} tries to remove {other}", name=name, other=other)
        case moves.PartingShot(name, other):
            return _("{name} takes a parting shot at {other}", name=name, other=other)
        case moves.Engage(name, other):
            return _("{name} engages {other}", name=name, other=other)
        case moves.Separate(name, other):
            return _("{name} and {other} both disengage", name=name, other=other)
        case moves.Join(newcomer):
            joins = _("{name} joins the contest", name=newcomer.name)
            return aside(
                joins, listed([term(newcomer.side), format_rating(newcomer.ability.rating)])
            )
        case moves.Boost(payers):
            shares = listed(f"{name} {points}" for name, points in Counter(payers).items())
            return _("The heroes buy a boost (hero points: {shares})", shares=shares)
        case moves.Succeed(name, hero_point):
            succeeds = _("{name} succeeds without a roll", name=name)
            return aside(succeeds, _("hero point") if hero_point else "")
        case moves.EndRound():
            return _("End the round")
        case moves.Close():
            return _("Close the contest")


def manner(approach: moves.Approach) -> str:
    """The tactic and the aim, where they are not the plain ones."""
    choices = approach.tactic, approach.aim
    return listed(term(choice) for choice in choices if choice not in (Tactic.NORMAL, Aim.PRIZE))
