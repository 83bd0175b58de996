"""An HQ command, taken apart."""

import re
from enum import StrEnum
from typing import NamedTuple

from taiketsu import editions, limits
from taiketsu.chat.replies import not_understood, too_many
from taiketsu.core.abilities import Ability, Modifier
from taiketsu.core.ratings import parse_modifier
from taiketsu.core.resistance import resistance
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Difficulty, Tactic
from taiketsu.editions.hq2.resistance import augment_base_in, base_in
from taiketsu.formats import values


class Form(StrEnum):
    """The letters after HQ."""

    SIMPLE = ""
    EXCHANGE = "E"
    CLIMAX = "C"
    GROUP = "G"
    ASSIST = "AS"
    AUGMENT = "AU"
    ODDS = "P"


class Party(NamedTuple):
    ability: Ability
    tactic: Tactic


class Command(NamedTuple):
    """`dice` are the given faces, each with its hero points. `rolls` is how many there will be."""

    form: Form
    heroes: list[Party]
    foes: list[Party]
    taken: tuple[int, int]
    dice: list[tuple[int, int]]
    rules: Rules
    rolls: int


CLASSES = dict(zip(("VL", "L", "M", "H", "VH", "NI"), Difficulty, strict=True))

_TACTICS = {"": Tactic.NORMAL, "R": Tactic.RISKY, "D": Tactic.DEFENSIVE}
_SCORED = (Form.EXCHANGE, Form.CLIMAX, Form.ODDS)
_COMMAND = re.compile(
    rf"HQ(?P<form>{'|'.join(Form)})(?P<heroes>\d[^V\[@#]*)(?:VS?(?P<foes>[^\[@#]+))?"
    r"(?:\[(?P<own>\d),(?P<other>\d)\])?(?:@(?P<dice>[^#]+))?(?:#(?P<rules>.+))?"
)
_PARTY = re.compile(rf"(?:({'|'.join(CLASSES)})((?:[-+][\dWM]+)*)|(\d[-+\dWM]*))([RD]?)")
_DIE = re.compile(r"(\d+)(?:P(\d?))?")


def parse(text: str, rules: Rules, session: int) -> Command:
    if not (match := _COMMAND.fullmatch(text)):
        raise not_understood(text)
    if match["rules"]:
        rules = editions.preset(values.preset_name(match["rules"]))
    form = Form(match["form"])
    base = augment_base_in(session) if form is Form.AUGMENT else base_in(session, rules)
    opposed = match["foes"] or ("M" if form in (Form.ASSIST, Form.AUGMENT) else "")
    heroes, foes = (
        [_party(one, base, rules) for one in side.split(",")] for side in (match["heroes"], opposed)
    )
    dice = list(map(_die, match["dice"].split(","))) if match["dice"] else []
    rolls = max(len(heroes), len(foes))
    if rolls > limits.REPEATS:
        raise too_many()
    has_tactics = any(party.tactic is not Tactic.NORMAL for party in (*heroes, *foes))
    if (
        (rolls > 1 and form is not Form.GROUP)
        or not {len(heroes), len(foes)} <= {1, rolls}
        or ((has_tactics or match["own"]) and form not in _SCORED)
        or (dice and (len(dice) != 2 * rolls or form is Form.ODDS))
    ):
        raise not_understood(text)
    taken = int(match["own"] or 0), int(match["other"] or 0)
    return Command(form, heroes, foes, taken, dice, rules, rolls)


def _party(text: str, base: int, rules: Rules) -> Party:
    if not (match := _PARTY.fullmatch(text)):
        raise not_understood(text)
    named, changes, rating, tactic = match.groups()
    if rating:
        return Party(values.rated(rating), _TACTICS[tactic])
    modifiers = tuple(Modifier(parse_modifier(one)) for one in re.findall(r"[-+][^-+]+", changes))
    ability = Ability(resistance(CLASSES[named], base, rules), modifiers=modifiers)
    return Party(ability, _TACTICS[tactic])


def _die(text: str) -> tuple[int, int]:
    if not (match := _DIE.fullmatch(text)):
        raise not_understood(text)
    return values.die_face(match[1]), 0 if match[2] is None else int(match[2] or 1)
