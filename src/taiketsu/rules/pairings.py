"""Opening and suspending pairings."""

from msgspec.structs import replace

from taiketsu.rules.contest import Contest, Pairing
from taiketsu.rules.events import Played, Suspended, Withdrew
from taiketsu.rules.terms import Side


def pairing_of(contest: Contest, name: str, against: str) -> Pairing:
    """The pairing of two opponents as it stands, at 0-0 if they never had one."""
    hero_first = contest.standings[name].side is Side.HEROES
    names = (name, against) if hero_first else (against, name)
    return contest.pairing(name, against) or Pairing(names)


def open_pairing(contest: Contest, name: str, against: str) -> Contest:
    contest = contest.with_pairing(replace(pairing_of(contest, name, against), open=True))
    if contest.standings[name].withdrawn:
        return contest.with_standing(name, withdrawn=False)
    return contest


def suspend(contest: Contest, name: str, against: str, leavers: tuple[str, ...]) -> Played:
    """Suspend a pairing, score kept. A leaver with no other pairing withdraws."""
    pairing = pairing_of(contest, name, against)
    played = Played(contest.with_pairing(replace(pairing, open=False)), (Suspended(pairing.names),))
    for leaver in leavers:
        if not played.contest.opponents(leaver):
            contest = played.contest.with_standing(leaver, withdrawn=True)
            played = played.then(Played(contest, (Withdrew(leaver),)))
    return played
