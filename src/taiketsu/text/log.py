"""A table's log in words."""

from collections.abc import Iterable

from msgspec.structs import replace

from taiketsu.core import events, moves
from taiketsu.core.rules import Option, Rules
from taiketsu.core.terms import Side
from taiketsu.table import log
from taiketsu.text import campaign, contests
from taiketsu.text.events import round_heading, tell
from taiketsu.text.language import _, aside, current_language, listed
from taiketsu.text.moves import step_told
from taiketsu.text.passages import Passage


def entry_told(entry: log.Entry) -> list[Passage]:
    passages = _deed_told(entry)
    if lines := tuple(map(campaign.change_told, entry.changes)):
        passages[-1] = replace(passages[-1], lines=(*passages[-1].lines, *lines))
    return passages


def recap(table: str, entries: list[log.Entry]) -> list[Passage]:
    """A game session, from the entries that stand: its contests' endings, and what they left."""
    passages = [Passage(table, heading=True)]
    for entry in entries:
        if isinstance(deed := entry.deed, log.MovePlayed) and deed.closed and deed.outcome:
            framing = deed.closed.framing
            cast = (listed(s.name for s in deed.closed.members(side)) for side in Side)
            who = _("{name} vs {other}", name=next(cast), other=next(cast) or "—")
            lines = (
                who,
                contests.headline(deed.outcome),
                *map(campaign.change_told, entry.changes),
            )
            passages.append(Passage(framing.prize or contests.title(framing), lines=lines))
        elif isinstance(deed, log.Improved | log.EndedSession) or entry.changes:
            passages += entry_told(entry)
    return passages


def _deed_told(entry: log.Entry) -> list[Passage]:
    match deed := entry.deed:
        case log.Framed(framing):
            framed = contests.framed(
                framing, deed.modifiers, _values(framing.rules, deed.house_rules)
            )
            return [framed, round_heading(1)] if framing.contest_kind.has_rounds else [framed]
        case log.MovePlayed():
            return _move_played(entry, deed)
        case log.Said(text, roll):
            trace = roll.traces[current_language()].splitlines() if roll else []
            by = aside(entry.by, _("secret") if entry.secret else "")
            return [Passage(by, lines=(text, *filter(None, trace)))]
        case log.Concealed():
            return [Passage(_("{name} did something in secret", name=entry.by))]
        case log.Undid(entry=undone):
            what = next((passage.title for passage in entry_told(undone)), "")
            return [Passage(lines=(_("{name} undid: {what}", name=entry.by, what=what),))]
        case log.Wrote():
            return [campaign.wrote(entry.by, deed)]
        case log.Improved():
            return [campaign.improved(deed)]
        case log.EndedSession():
            return [campaign.ended(deed)]
        case log.RollAdvanced():
            return [Passage(_roll_advanced(deed))]
    return [Passage(_notice(deed))]


def transcript(entries: Iterable[log.Entry]) -> list[Passage]:
    return [passage for entry in entries for passage in entry_told(entry)]


def _move_played(entry: log.Entry, deed: log.MovePlayed) -> list[Passage]:
    seen = any(isinstance(event, events.Rolled | events.Moved) for event in deed.events)
    passages = tell(deed.events, None if seen else Passage(_("The Narrator rolled in secret")))
    marks = [
        _("real dice") if deed.typed_dice else "",
        _("secret") if entry.secret_roll and seen else "",
    ]
    if any(marks):
        passages[0] = replace(
            passages[0], title=aside(passages[0].title, listed(filter(None, marks)))
        )
    if deed.closed and deed.outcome and not deed.recovery:
        passages.append(contests.ending(deed.closed, deed.outcome))
    return passages


def _roll_advanced(deed: log.RollAdvanced) -> str:
    if deed.seats and deed.roll and deed.roll.result:
        dice = listed(str(throw.die or "?") for throw in deed.roll.result.throws)
        return _("The dice ({dice})", dice=dice)
    return _("Ready") if isinstance(deed.move, moves.Roll | moves.Settle) else step_told(deed.move)


def _values(rules: Rules, options: tuple[str, ...]) -> dict[str, Option]:
    fields = {"hero_points_per_roll": "hero_points_per_exchange"}
    return {option: getattr(rules, fields.get(option, option)) for option in options}


def _notice(deed: log.Deed) -> str:
    match deed:
        case log.Abandoned():
            return _("The contest was abandoned")
        case log.Assigned(contestant, to):
            return _("{player} now plays {name}", player=to, name=contestant)
        case log.Seated(name):
            return _("{name} took a seat", name=name)
        case log.Unseated(name):
            return _("{name}'s seat was removed", name=name)
        case log.Renewed(""):
            return _("The invitation link was renewed")
        case log.Renewed(name):
            return _("{name}'s link was renewed", name=name)
        case log.Arranged(name, rules, house_rules, session):
            in_force = contests.rules_in_force(rules, _values(rules, house_rules))
            told = _("{table} plays by {rules}", table=name, rules=in_force)
            return aside(told, _("Game session {number}", number=session))
    assert isinstance(deed, log.Affected)
    return _("The Narrator rules on consequences")
