"""The board: each pairing's tracks, and how everyone stands."""

from typing import NamedTuple

from taiketsu.rules.contest import Contest, Pairing, Standing
from taiketsu.rules.efforts import multiple_opponent_penalty
from taiketsu.rules.legality import can_start_actions
from taiketsu.rules.outcomes import fates_so_far
from taiketsu.rules.terms import Kind, Role, Side
from taiketsu.table.view import View
from taiketsu.text import contests, terms
from taiketsu.text.language import _, listed


class Status(NamedTuple):
    """`key` picks the style."""

    key: str
    text: str


class Corner(NamedTuple):
    """One end of a pairing. `limit` is 0 where nobody can be knocked out."""

    name: str
    side: Side
    taken: int
    limit: int
    penalty: int
    out: bool


class Track(NamedTuple):
    corners: tuple[Corner, ...]
    status: Status


class Member(NamedTuple):
    standing: Standing
    ability: str
    player: str
    remarks: str
    status: Status | None
    state: str


def tracks(contest: Contest) -> list[Track]:
    if contest.framing.kind is Kind.AUTOMATIC:
        return []
    return [
        Track(tuple(_corner(contest, p, name) for name in p.names), _progress(contest, p))
        for p in sorted(contest.pairings, key=lambda p: not p.open)
    ]


def roster(view: View, contest: Contest) -> dict[Side, list[Member]]:
    """`state` is what each would be left in if an extended contest ended now."""
    live = contest.framing.kind is Kind.EXTENDED and not contest.closed
    fates = fates_so_far(contest) if live else {}
    seats = {seat.id: seat.name for seat in view.seats}
    players = view.game.players if view.game else {}
    sides: dict[Side, list[Member]] = {side: [] for side in Side}
    for name, standing in contest.standings.items():
        contestant = standing.contestant
        remarks = contests.remarks(contestant, with_points=False)
        augment = standing.augment and _("augment {bonus:+}", bonus=standing.augment)
        sides[standing.side].append(
            Member(
                standing,
                f"{contestant.ability.name} {terms.rating(contestant.ability)}".strip(),
                seats.get(players.get(name, ""), ""),
                listed(text for text in (remarks, augment) if text),
                _readiness(contest, standing),
                terms.states(fates[name].adversity) if name in fates else "",
            )
        )
    return sides


def _corner(contest: Contest, pairing: Pairing, name: str) -> Corner:
    standing = contest.standings[name]
    due = pairing.open and not contest.had_exchange(pairing)
    return Corner(
        name,
        standing.side,
        pairing.taken_by(name),
        standing.contestant.limit if contest.framing.kind is Kind.EXTENDED else 0,
        multiple_opponent_penalty(contest, name) if due else 0,
        standing.fall is not None,
    )


def _progress(contest: Contest, pairing: Pairing) -> Status:
    if not pairing.open:
        fallen = any(contest.standings[name].fall for name in pairing.names)
        return Status("over", _("over") if fallen else _("suspended"))
    if contest.had_exchange(pairing):
        return Status("done", _("rolled"))
    if contest.open_roll and {e.name for e in contest.open_roll.efforts} == set(pairing.names):
        return Status("rolling", _("rolling"))
    return Status("due", _("yet to roll"))


def _readiness(contest: Contest, standing: Standing) -> Status | None:
    name, role = standing.name, standing.contestant.role
    if not standing.still_in:
        return Status("over", contests.whereabouts(standing))
    if contest.finished or contest.framing.kind is not Kind.EXTENDED or role is Role.SECONDARY:
        return None
    pairings = [p for p in contest.pairings if p.open and name in p.names]
    if not all(map(contest.had_exchange, pairings)):
        return Status("due", _("yet to act"))
    if pairings or name in contest.round.acted:
        return Status("done", _("has acted"))
    if not can_start_actions(standing):
        return Status("done", _("cannot start an action"))
    if not standing.contestant.character:
        return Status("free", _("free to engage"))
    if role is Role.SUPPORTER or name in contest.round.lost_opponent:
        return Status("free", _("free to assist"))
    return Status("free", _("free to assist or engage"))
