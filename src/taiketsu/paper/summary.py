"""The rules summary: its sections, and their places on four pages."""

from msgspec import Struct

from taiketsu.paper import basics, characters, contests, worked
from taiketsu.paper.blocks import Section
from taiketsu.rules.presets import Rules
from taiketsu.text.contests import rules_in_force
from taiketsu.text.language import _


class Page(Struct, frozen=True):
    """Each of its `bands` is a row of columns, and each column a run of sections."""

    title: str
    bands: list[list[list[Section]]]


class Summary(Struct, frozen=True):
    title: str
    rules: str
    pages: list[Page]


def summary(rules: Rules, session: int = 1) -> Summary:
    first = [
        [[basics.ratings()], [basics.roll(rules)]],
        [[basics.results(rules)]],
        [[contests.choosing()]],
    ]
    one_roll = [contests.simple(), contests.group_simple(rules), basics.adversity()]
    numbers = [basics.resistances(rules, session), basics.modifiers(rules)]
    many_rolls = [contests.extended(rules), contests.tactics(rules)]
    others = [contests.assists(), contests.followers(rules), contests.leaving()]
    endings = [[contests.rising_action(rules)], [contests.climax()]]
    last = [
        [worked.example(rules), characters.characters()],
        [worked.odds(rules), characters.healing()],
    ]
    pages = [
        Page(_("The basics"), first),
        Page(_("Contests of one roll"), [[one_roll, numbers]]),
        Page(_("Contests of many rolls"), [[many_rolls, others], endings]),
        Page(_("Example, odds and characters"), [last]),
    ]
    in_force = _("Rules: {rules}", rules=rules_in_force(rules))
    return Summary(_("HeroQuest 2: contests at a glance"), in_force, pages)
