"""What a contest leaves: who won, how well, and who is in what state."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.rules import tables
from taiketsu.rules.contest import Contest, Standing
from taiketsu.rules.terms import Adversity, Degree, Kind, Role, Scene, Side


class Fate(Struct, frozen=True, omit_defaults=True):
    """What one contestant takes away.

    `measure` is the number looked up in an RP table, if one was: the difference in rising
    action, the total in a climax. `narrow_wins` counts the hurts that came from winning.
    """

    adversity: tuple[Adversity, ...] = ()
    benefit: int = 0
    measure: int | None = None
    narrow_wins: int = 0


class Outcome(Struct, frozen=True):
    """A finished contest. `decided_by` names the fallen whose state gave the degree."""

    winner: Side | None
    degree: Degree
    fates: Mapping[str, Fate]
    decided_by: str | None = None


def outcome(contest: Contest) -> Outcome | None:
    """The result, or None while the contest is unfinished."""
    if not contest.finished:
        return None
    if contest.framing.kind is Kind.EXTENDED:
        plain = _extended(contest)
    elif contest.framing.kind is Kind.GROUP_SIMPLE:
        plain = _group_simple(contest)
    else:
        plain = _simple(contest)
    fates = {name: _kept(s, plain) for name, s in contest.standings.items()}
    return replace(plain, fates=fates)


def fates_so_far(contest: Contest) -> dict[str, Fate]:
    """Each character's adversity if an extended contest stopped now, with no side the loser."""
    fates = _extended_fates(contest, loser=None)
    return {name: fates[name] for name, s in contest.standings.items() if s.contestant.character}


def score(contest: Contest) -> dict[Side, int]:
    """Each side's RP in a group simple contest: all that the other side has taken."""
    return {
        Side.HEROES: sum(pairing.taken[1] for pairing in contest.pairings),
        Side.OPPOSITION: sum(pairing.taken[0] for pairing in contest.pairings),
    }


def group_result(lead: int, boosts: int) -> tuple[Side | None, Degree]:
    """The winner and degree of a group simple contest that the heroes lead by so many RP."""
    degree = tables.band(tables.DEGREE_BY_LEAD, abs(lead))
    if lead < 0:
        return Side.OPPOSITION, degree
    degree = degree.stepped(boosts)
    return (None if degree is Degree.TIE else Side.HEROES), degree


def pyrrhic_price(won: bool, degree: Degree) -> Adversity:
    return tables.PYRRHIC_PRICE.get(degree, Adversity.DEAD) if won else Adversity.DEAD


def worst(states: tuple[Adversity, ...]) -> Adversity | None:
    return max(states, key=lambda state: state.rank, default=None)


def _kept(standing: Standing, result: Outcome) -> Fate:
    """A fate once resistances have shed theirs and Pyrrhic victors have paid."""
    fate = result.fates[standing.name]
    if not standing.contestant.character:
        return Fate(measure=fate.measure)
    if standing.contestant.pyrrhic:
        price = pyrrhic_price(result.winner is standing.side, result.degree)
        return Fate((worst((*fate.adversity, price)) or price,), fate.benefit)
    return fate


def _simple(contest: Contest) -> Outcome:
    (verdict,) = contest.verdicts
    winner = contest.standings[verdict.winner].side if verdict.winner else None
    fates = {name: _own_fate(contest, name) for name in contest.standings}
    return Outcome(winner, verdict.degree, fates)


def _own_fate(contest: Contest, name: str) -> Fate:
    lost = [tables.ADVERSITY[v.degree] for v in contest.verdicts if v.loser == name]
    won = [tables.BENEFIT[v.degree] for v in contest.verdicts if v.winner == name]
    return Fate(tuple(lost), max(won, default=0))


def _group_simple(contest: Contest) -> Outcome:
    points = score(contest)
    winner, degree = group_result(points[Side.HEROES] - points[Side.OPPOSITION], contest.boosts)
    fates = {}
    for name, standing in contest.standings.items():
        if contest.framing.own_results:
            fate = _own_fate(contest, name)
        elif winner is None:
            fate = Fate()
        elif standing.side is not winner:
            fate = Fate((tables.ADVERSITY[degree],))
        else:
            narrow = int(degree is Degree.MARGINAL and contest.rules.narrow_win_hurts)
            fate = Fate((Adversity.HURT,) * narrow, tables.BENEFIT[degree], narrow_wins=narrow)
        if contest.framing.scene is Scene.CLIMAX:
            climax = _climax_fate(contest, name, lost=standing.side.other is winner)
            fate = replace(climax, benefit=fate.benefit)
        fates[name] = fate
    return Outcome(winner, degree, fates)


def _extended(contest: Contest) -> Outcome:
    winner = next(filter(contest.has_anyone_left, Side), None)
    if winner is None:
        return Outcome(None, Degree.TIE, _extended_fates(contest, loser=None))
    fates = _extended_fates(contest, loser=winner.other)
    fallen = [s for s in contest.members(winner.other) if _is_fallen_contestant(s)]
    if contest.framing.scene is Scene.CLIMAX:
        degree, decided_by = _climax_degree(fallen, fates)
    else:
        degree, decided_by = _rising_degree(contest, fallen)
    for standing in contest.members(winner):
        if standing.fall is None:
            fates[standing.name] = replace(fates[standing.name], benefit=tables.BENEFIT[degree])
    return Outcome(winner, degree, fates, decided_by)


def _is_fallen_contestant(standing: Standing) -> bool:
    return standing.fall is not None and standing.contestant.role is Role.CONTESTANT


def _extended_fates(contest: Contest, loser: Side | None) -> dict[str, Fate]:
    if contest.framing.scene is Scene.RISING:
        return _rising_fates(contest)
    return {
        name: _climax_fate(contest, name, lost=s.side is loser and _is_fallen_contestant(s))
        for name, s in contest.standings.items()
    }


def _climax_fate(contest: Contest, name: str, *, lost: bool) -> Fate:
    total = contest.rp_taken(name) + (tables.CLIMAX_LOSER_RP if lost else 0)
    state = tables.band(tables.CLIMAX, total)
    return Fate((state,) if state else (), measure=total)


def _climax_degree(fallen: list[Standing], fates: dict[str, Fate]) -> tuple[Degree, str | None]:
    if not fallen:
        return tables.CLIMAX_LEAST_DEGREE, None
    worst_first = sorted(fallen, key=lambda s: -(fates[s.name].measure or 0))
    second_worst = worst_first[:2][-1].name
    (state,) = fates[second_worst].adversity
    return tables.CLIMAX_DEGREE.get(state, tables.CLIMAX_LEAST_DEGREE), second_worst


def difference(contest: Contest, fallen: Standing) -> int:
    """What rising action looks up for someone who was knocked out."""
    victor = fallen.fall.by if fallen.fall else None
    if victor is None:
        return contest.rp_taken(fallen.name)
    lead = contest.taken(fallen.name, victor) - contest.taken(victor, fallen.name)
    return max(lead, tables.NARROW_WIN)


def _rising_fates(contest: Contest) -> dict[str, Fate]:
    fates = dict.fromkeys(contest.standings, Fate())
    narrow_victors = []
    for name, standing in contest.standings.items():
        if standing.fall:
            measure = difference(contest, standing)
            state, _ = tables.band(tables.RISING_ACTION, measure)
            fates[name] = Fate((state,), measure=measure)
            if measure == tables.NARROW_WIN and standing.fall.by:
                narrow_victors.append(standing.fall.by)
    for name in narrow_victors if contest.rules.narrow_win_hurts else ():
        fate = fates[name]
        fates[name] = replace(
            fate, adversity=(Adversity.HURT, *fate.adversity), narrow_wins=fate.narrow_wins + 1
        )
    return fates


def _rising_degree(contest: Contest, fallen: list[Standing]) -> tuple[Degree, str | None]:
    if not fallen:
        return Degree.MARGINAL, None
    foremost = max(fallen, key=lambda s: (s.contestant.ability.rating, difference(contest, s)))
    _, degree = tables.band(tables.RISING_ACTION, difference(contest, foremost))
    return degree, foremost.name
