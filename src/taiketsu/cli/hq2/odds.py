"""`taiketsu odds`: exact odds between ratings."""

import sys
from fractions import Fraction
from functools import cache, partial
from itertools import product
from typing import Annotated

from cyclopts import Parameter

from taiketsu import limits
from taiketsu.cli import flags
from taiketsu.cli.heat_map import heat_map
from taiketsu.cli.hq2.odds_question import Question, Values
from taiketsu.cli.output import show, show_json
from taiketsu.cli.progress import progress
from taiketsu.core.ratings import MASTERY, format_rating, masteries, parse_rating
from taiketsu.core.resistance import resistance
from taiketsu.core.terms import Difficulty, Kind, Tactic
from taiketsu.editions.hq2 import numbers
from taiketsu.editions.hq2.odds.race import PLAIN
from taiketsu.editions.hq2.odds.ratings import chances, resistance_for
from taiketsu.formats import values
from taiketsu.formats.odds_data import Data, write_csv
from taiketsu.refusals import Ambiguous, OverLimit, Reason, Unreadable
from taiketsu.text.language import N_, _
from taiketsu.text.odds import percent
from taiketsu.text.terms import term

Text = str | None


def odds(
    hero: Annotated[
        str, Parameter(help=N_("A rating, a range such as 1..20W2, or a group such as 17,15."))
    ],
    opposition: Annotated[Text, Parameter(help=N_("The same, or a class such as high."))] = None,
    /,
    *,
    contest: Annotated[str, Parameter(help=N_("simple, group-simple or extended."))] = "simple",
    taken: Annotated[str, Parameter(help=N_("The RP that each has taken so far: 3,1."))] = "0,0",
    tactic: Annotated[Text, Parameter(help=N_("Each side's tactic: risky,normal."))] = None,
    best: Annotated[bool, Parameter(help=N_("Under the hero's best play."))] = False,
    hero_points: Annotated[str, Parameter(help=N_("The hero points that the hero has."))] = "0",
    dice: Annotated[Text, Parameter(help=N_("With --best: the dice just seen."))] = None,
    boosts: Annotated[str, Parameter(help=N_("Boosts bought in a group simple contest."))] = "0",
    chance: Annotated[Text, Parameter(help=N_("Find the resistance for this chance: 60%."))] = None,
    detail: Annotated[bool, Parameter(help=N_("Add degrees and risks to JSON or CSV."))] = False,
    base: flags.Base = str(numbers.BASE),
    rules: flags.Preset = None,
    option: flags.HouseRules = (),
    json: flags.Json = False,
    csv: flags.Csv = False,
) -> None:
    kind = flags.read("--contest", contest, partial(values.keyword, kind=Kind))
    points = flags.read("--hero-points", hero_points, values.hero_points)
    a_tactic = partial(values.keyword, kind=Tactic)
    question = Question(
        kind=kind,
        rules=flags.read_rules(rules, option),
        taken=flags.read_two(
            "--taken", taken, partial(values.number, low=0, high=numbers.KNOCK_OUT - 1)
        ),
        tactics=flags.read_two("--tactic", tactic, a_tactic) if tactic else PLAIN,
        hero_points=points,
        best=kind is Kind.EXTENDED and (best or points > 0),
        dice=flags.read_two("--dice", dice, values.die_face) if dice else None,
        boosts=flags.read(
            "--boosts", boosts, partial(values.number, low=0, high=numbers.MOST_BOOSTS)
        ),
        resistance=values.is_class(opposition or ""),
        detail=detail,
    )
    _check_flags(question, reverse=chance is not None)
    flags.check_one_format(json=json, csv=csv)
    in_base = flags.read("--base", base, parse_rating)
    heroes = _side(hero, question, in_base)
    if chance is not None and opposition is None:
        records = _resistances(
            heroes, flags.read("--chance", chance, values.chance), question, in_base
        )
        if not (json or csv):
            print(*map(_resistance_told, records), sep="\n")
    elif chance is not None:
        raise Ambiguous(Reason.CONFLICTING_KEYS, key="OPPOSITION", other="--chance")
    elif opposition is None:
        raise Unreadable(Reason.MISSING_KEY, key="OPPOSITION")
    elif len(foes := _side(opposition, question, in_base)) == len(heroes) == 1 and not (
        json or csv
    ):
        show(question.told(heroes[0], foes[0]))
    else:
        records = _answers(heroes, foes, question)
        if not (json or csv):
            rows, columns = ([side[0] for side in sides] for sides in (heroes, foes))
            victory = dict(
                zip(product(rows, columns), (r["victory"] for r in records), strict=True)
            )
            print(*heat_map(rows, columns, victory), sep="\n")
    if json:
        show_json(*records)
    elif csv:
        write_csv(map(_with_rating_columns, records), sys.stdout)


def _check_flags(question: Question, *, reverse: bool) -> None:
    """Refuse a flag that would have no effect."""
    extended, group = question.kind is Kind.EXTENDED, question.kind is Kind.GROUP_SIMPLE
    tactics = question.tactics != PLAIN
    needs = [
        ("--taken", question.taken != (0, 0) and not extended, "--contest extended"),
        ("--tactic", tactics and not extended, "--contest extended"),
        ("--tactic + --best", tactics and question.best and not question.dice, "--dice"),
        ("--dice", question.dice and not question.best, "--contest extended --best"),
        ("--boosts", question.boosts and not group, "--contest group-simple"),
        ("--hero-points", question.hero_points and group, "--contest simple|extended"),
        ("--chance", reverse and group, "--contest simple|extended"),
    ]
    for flag, missing, other in needs:
        if missing:
            raise Unreadable(Reason.FLAG_NEEDS, flag=flag, other=other)
    if question.detail and question.best:
        raise Ambiguous(Reason.CONFLICTING_KEYS, key="--best", other="--detail")
    further = {
        "--taken": question.taken != (0, 0),
        "--tactic": tactics,
        "--best": question.best,
        "--hero-points": question.hero_points,
        "--detail": question.detail,
    }
    if reverse and (other := next((flag for flag, given in further.items() if given), "")):
        raise Ambiguous(Reason.CONFLICTING_KEYS, key="--chance", other=other)


def _side(text: str, question: Question, base: int) -> list[Values]:
    """List each line-up that the argument stands for."""
    if ".." in values.folded(text):
        return [(value,) for value in values.rating_range(text)]
    group = [values.opposing(part, base, question.rules) for part in values.split(text)]
    if len(group) > 1 and question.kind is not Kind.GROUP_SIMPLE:
        raise Unreadable(Reason.FLAG_NEEDS, flag=text, other="--contest group-simple")
    return [tuple(a.rating + sum(m.value for m in a.modifiers) for a in group)]


def _answers(heroes: list[Values], foes: list[Values], question: Question) -> list[Data]:
    count = len(heroes) * len(foes)
    slow = question.best or question.detail or question.kind is Kind.GROUP_SIMPLE
    if count > (limit := limits.SLOW_ODDS_PAIRS if slow else limits.ODDS_PAIRS):
        raise OverLimit(Reason.TOO_MANY_PAIRS, count=count, limit=limit)
    records = []
    answer = cache(question.data)
    with progress() as advance:
        for ours, theirs in product(heroes, foes):
            shown = [side[0] if len(side) == 1 else list(side) for side in (ours, theirs)]
            records.append({"ratings": shown} | answer(*_cancelled(ours, theirs)))
            advance(len(records), count)
    return records


def _cancelled(ours: Values, theirs: Values) -> tuple[Values, Values]:
    """Cancel the masteries that two share, so that many pairs of a range have one answer."""
    if len(ours) > 1 or len(theirs) > 1:
        return ours, theirs
    shared = MASTERY * masteries(min(ours + theirs))
    return (ours[0] - shared,), (theirs[0] - shared,)


def _resistances(
    heroes: list[Values], wanted: Fraction, question: Question, base: int
) -> list[Data]:
    kind, rules = question.kind, question.rules
    classes = {named: resistance(named, base, rules) for named in Difficulty}
    records = []
    with progress() as advance:
        for (value,) in heroes:
            found = resistance_for(value, wanted, kind, rules=rules)
            _gap, nearest = min((abs(its - found), named) for named, its in classes.items())
            overall = chances(value, found, kind, rules=rules)._asdict()
            records.append({"ratings": [value, found], **overall, "class": nearest})
            advance(len(records), len(heroes))
    return records


def _resistance_told(record: Data) -> str:
    hero, found = map(format_rating, record["ratings"])
    return _(
        "{hero} wins {chance} against a resistance of {found}. The nearest class is {named}.",
        hero=hero,
        chance=percent(record["victory"]),
        found=found,
        named=term(record["class"]),
    )


def _with_rating_columns(record: Data) -> Data:
    hero, opposition = record["ratings"]
    return {"hero": hero, "opposition": opposition} | {
        k: v for k, v in record.items() if k != "ratings"
    }
