"""Keeping the campaign between rolls: sheets, consequences, improvements and game sessions."""

from typing import NamedTuple

from msgspec.structs import replace

from taiketsu import limits
from taiketsu.campaign import improvement, lingering
from taiketsu.campaign.state import Billing, Campaign, Character, Effect
from taiketsu.refusals import Illegal, OverLimit, Reason, Stale, Unreadable
from taiketsu.rules import tables
from taiketsu.rules.resistance import base_in
from taiketsu.table import commands, log
from taiketsu.table.rights import check_narrator, check_owner
from taiketsu.table.secrecy import campaign_for
from taiketsu.table.state import Seat, Table


class Kept(NamedTuple):
    campaign: Campaign
    deed: log.Deed
    secret: bool = False


def kept(table: Table, seat: Seat, command: commands.OnSheets, seq: int) -> Kept:
    campaign = table.campaign
    match command:
        case commands.Affect():
            check_narrator(seat)
            return _affected(campaign, command, seq)
        case commands.EndSession():
            check_narrator(seat)
            return _ended(table, command, seq)
        case commands.Write(character=None):
            return _made(table, seat, command, seq)
    before = campaign_for(campaign, narrator=seat.narrator).character(str(command.character))
    check_owner(seat, before)
    before = campaign.character(before.id)
    deed: log.Deed
    match command:
        case commands.Retire():
            check_narrator(seat)
            if table.open_game and before.id in table.open_game.sheets.values():
                raise Illegal(Reason.CONTEST_IN_PLAY)
            others = tuple(other for other in campaign.characters if other is not before)
            deed = log.Wrote(before.sheet, None)
            return Kept(replace(campaign, characters=others), deed, before.hidden)
        case commands.Write():
            after = _placed(table, seat, _rewritten(before, command), command, seq)
            # Players who first see a sheet now are not told what it said before.
            deed = log.Wrote(None if before.hidden > after.hidden else before.sheet, after.sheet)
        case commands.Improve(_, purchase, free):
            if free:
                check_narrator(seat)
            cost = 0 if free else improvement.price(before, purchase)
            after, rise = improvement.improved(before, purchase, cost)
            deed = log.Improved(after.name, (rise,), cost)
        case commands.CatchUp():
            after, rises = improvement.caught_up(before, command.abilities)
            deed = log.Improved(after.name, tuple(rises), catch_up=True)
    _check_against_the_contest(table, before, after)
    return Kept(campaign.holding(after), deed, after.hidden)


def _made(table: Table, seat: Seat, command: commands.Write, seq: int) -> Kept:
    if command.sheet is None:
        raise Unreadable(Reason.MISSING_KEY, key="sheet")
    character = Character(str(seq), command.sheet, "" if seat.narrator else seat.id)
    character = _placed(table, seat, character, command, seq)
    deed = log.Wrote(None, character.sheet)
    return Kept(table.campaign.holding(character), deed, character.hidden)


def _rewritten(character: Character, command: commands.Write) -> Character:
    if (sheet := command.sheet) is None:
        return character
    if command.revision != character.revision:
        raise Stale(Reason.SHEET_CHANGED, name=character.name)
    effects = lingering.following(character, sheet)
    return replace(character, sheet=sheet, effects=effects, revision=character.revision + 1)


def _placed(
    table: Table, seat: Seat, character: Character, command: commands.Write, seq: int
) -> Character:
    """Whose a character is, and who may see them, is the Narrator's to say."""
    given = {key: getattr(command, key) for key in ("seat", "kind")}
    changes = {key: value for key, value in given.items() if value is not None}
    if changes:
        check_narrator(seat)
    proposals = (
        Effect(f"{seq}-{n}", modifier.name, bonus=modifier.value, proposed=True)
        for n, modifier in enumerate(command.lingering, 1)
    )
    character = replace(character, effects=(*character.effects, *proposals), **changes)
    if character.hidden or (character.seat and table.seat(character.seat).narrator):
        return replace(character, seat="")
    return character


def _check_against_the_contest(table: Table, before: Character, after: Character) -> None:
    """A contest knows its contestants by name, and holds their hero points until it closes."""
    if (game := table.open_game) and (
        names := [n for n, c in game.sheets.items() if c == before.id]
    ):
        if before.name != after.name or not set(names) <= set(after.sheet.household):
            raise Illegal(Reason.CONTEST_IN_PLAY)
        if before.name in names and before.sheet.hero_points != after.sheet.hero_points:
            raise Illegal(Reason.POINTS_IN_PLAY, name=before.name)


def _affected(campaign: Campaign, command: commands.Affect, seq: int) -> Kept:
    for number, (character_id, effect_id, effect) in enumerate(command.rulings, 1):
        key = effect_id or f"{seq}-{number}"
        effect = effect and replace(effect, id=key, proposed=False)
        campaign = campaign.holding(
            lingering.with_effect(campaign.character(character_id), key, effect)
        )
    secret = all(campaign.character(ruling[0]).hidden for ruling in command.rulings)
    return Kept(campaign, log.Affected(), secret)


def _ended(table: Table, command: commands.EndSession, seq: int) -> Kept:
    campaign, session = table.campaign, table.campaign.session
    if command.session != session:
        raise Stale(Reason.STALE)
    table.check_between_contests()
    if campaign.proposals:
        raise Illegal(Reason.UNCONFIRMED, name=campaign.proposals[0][0].name)
    if session >= limits.SESSIONS:
        raise OverLimit(Reason.EXPECTED_NUMBER, text=str(session + 1), low=1, high=limits.SESSIONS)
    award = tables.HERO_POINTS_AWARD * (1 + command.arc_ends)
    characters = []
    for character in campaign.characters:
        lasting = (
            e
            for e in character.effects
            if e.adversity not in lingering.PASSING or e.id in command.keep
        )
        character = replace(character, effects=tuple(lasting))
        characters.append(
            improvement.awarded(character, award if character.kind is Billing.HERO else 0)
        )
    heroes = tuple(c.name for c in characters if c.kind is Billing.HERO)
    ended = (*campaign.ended, (session, seq))
    return Kept(
        replace(campaign, session=session + 1, characters=tuple(characters), ended=ended),
        log.EndedSession(session, heroes, award, base_in(session + 1, table.rules)),
    )
