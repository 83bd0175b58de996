"""A seat's offers, sorted into the buttons of its panel."""

from collections import defaultdict
from typing import NamedTuple

from taiketsu.odds.advice import roll_chances
from taiketsu.rules import moves
from taiketsu.rules.contest import Contest, OpenRoll
from taiketsu.rules.terms import Kind
from taiketsu.table.offers import Offer
from taiketsu.table.view import View
from taiketsu.text import terms
from taiketsu.text.events import consequences
from taiketsu.text.language import _, sentences
from taiketsu.text.odds import percent

_FIRST = moves.Exchange | moves.Succeed | moves.Rally | moves.Close
_RARE = moves.Augment | moves.Separate | moves.UnrelatedAction | moves.RemoveFollower


class Choices(NamedTuple):
    """One contestant's. The `rare` ones and the `refused` are folded away."""

    usual: list[moves.Move]
    rare: list[moves.Move]
    refused: list[Offer]


class Menu(NamedTuple):
    first: list[moves.Move]
    last: list[moves.Move]
    by_name: dict[str, Choices]


class Roller(NamedTuple):
    """One side of the open roll. `approach` is None for a resistance that is nobody's."""

    side: str
    approach: moves.Approach | None
    chance: str
    mine: bool


def between_rolls(view: View, contest: Contest) -> Menu:
    menu = Menu([], [], defaultdict(lambda: Choices([], [], [])))
    busy = {name for pairing in contest.pairings if pairing.open for name in pairing.names}
    paired: set[frozenset[str]] = set()
    for offer in view.offers:
        move, name = offer.move, getattr(offer.move, "name", "")
        if offer.refusal:
            name = next(iter(move.payers), "") if isinstance(move, moves.Boost) else name
            if name and contest.standings[name].fall is None:
                menu.by_name[name].refused.append(offer)
        elif isinstance(move, moves.Exchange):
            if (pair := frozenset((move.name, move.against))) not in paired:
                paired.add(pair)
                menu.first.append(move)
        elif isinstance(move, _FIRST):
            menu.first.append(move)
        elif not name:
            menu.last.append(move)
        else:
            choices = menu.by_name[name]
            rare = isinstance(move, _RARE) or (isinstance(move, moves.Engage) and name in busy)
            (choices.rare if rare else choices.usual).append(move)
    return menu


def rollers(view: View, contest: Contest, pending: OpenRoll) -> list[Roller]:
    known = view.knows_odds and pending.result is None
    chances = map(percent, roll_chances(pending, contest.rules)) if known else ("", "")
    side = contest.standings[pending.action.name].side
    return [
        Roller(
            (side, side.other)[n],
            pending.approach_of(effort.name) if effort.name else None,
            chance,
            bool(effort.name) and view.plays(effort.name),
        )
        for n, (effort, chance) in enumerate(zip(pending.efforts, chances, strict=True))
    ]


def steps(view: View, kind: str) -> list[Offer]:
    """The offers of one kind of step, by its tag."""
    return [offer for offer in view.offers if offer.move.__struct_config__.tag == kind]


def changes(offer: Offer, settle: list[Offer]) -> list[str]:
    """What each preview would bring about that settling now would not."""
    anyway = consequences(settle[0].previews[0]) if settle else []
    return [
        sentences(line for line in consequences(preview) if line not in anyway) or _("No change.")
        for preview in offer.previews
    ]


def has_tactics(contest: Contest, pending: OpenRoll) -> bool:
    return contest.framing.kind is Kind.EXTENDED and isinstance(pending.action, moves.Exchange)


def typed_modifiers(approach: moves.Approach) -> str:
    return ", ".join(f"{m.name} {m.value:+}".strip() for m in approach.modifiers)


def typed_ability(approach: moves.Approach) -> str:
    if not (using := approach.using):
        return ""
    return f"{using.name} {terms.rating(using)}".strip()
