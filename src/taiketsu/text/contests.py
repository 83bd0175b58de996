"""A whole contest in words: its framing, its story and its outcome."""

from collections.abc import Iterable

from taiketsu.rules.abilities import modifiers_on
from taiketsu.rules.contest import Contest, Standing
from taiketsu.rules.engine import round_scores
from taiketsu.rules.events import Event
from taiketsu.rules.framing import Contestant, Framing
from taiketsu.rules.outcomes import Fate, Outcome, outcome, score
from taiketsu.rules.presets import Rules, house_rules
from taiketsu.rules.terms import Adversity, Kind, Role, Scene, Side
from taiketsu.text.events import round_heading, scores, tell
from taiketsu.text.language import _, aside, listed, ngettext
from taiketsu.text.options import option_name, option_value
from taiketsu.text.passages import Passage
from taiketsu.text.terms import capitalised, modifier, rating, states, term, victory


def story(contest: Contest, happened: Iterable[Event]) -> list[Passage]:
    """From the framing to where the contest now stands."""
    if contest.framing.kind is not Kind.EXTENDED:
        return [framed(contest.framing), *tell(happened), ending(contest)]
    passages = [framed(contest.framing), round_heading(1), *tell(happened)]
    if passages[-1].heading:
        passages.pop()
    else:
        passages += scores(contest.round.number, round_scores(contest))
    return [*passages, ending(contest)]


def title(framing: Framing) -> str:
    """`Group extended contest (climax)`"""
    group = sum(c.role is Role.CONTESTANT for c in framing.contestants) > len(Side)
    extended = framing.kind is Kind.EXTENDED
    kind = _("Group extended contest") if extended and group else term(framing.kind)
    scene_counts = extended or (framing.kind is Kind.GROUP_SIMPLE and framing.scene is Scene.CLIMAX)
    return aside(kind, term(framing.scene) if scene_counts else "")


def framed(framing: Framing) -> Passage:
    rows = tuple(
        (term(c.side), c.name, c.ability.name, rating(c.ability), remarks(c))
        for c in framing.contestants
    )
    lines = [_("Prize: {prize}", prize=framing.prize)] if framing.prize else []
    lines.append(_("Rules: {rules}", rules=rules_in_force(framing.rules)))
    return Passage(title(framing), rows=rows, lines=tuple(lines), heading=True)


def rules_in_force(rules: Rules) -> str:
    house = (
        _("{option}: {value}", option=option_name(key), value=option_value(value))
        for key, value in house_rules(rules).items()
    )
    return aside(rules.name, listed(house))


def remarks(contestant: Contestant, *, with_points: bool = True) -> str:
    """What a contestant brings besides a rating."""
    found = [part(contestant)]
    if contestant.hero_points and with_points:
        found.append(hero_points(contestant.hero_points))
    found += map(modifier, modifiers_on(contestant.ability))
    unpriced = (Adversity.DAZED, Adversity.INJURED)
    found += [term(state) for state in contestant.ability.adversity if state in unpriced]
    if contestant.pyrrhic:
        found.append(_("Pyrrhic"))
    return listed(filter(None, found))


def part(contestant: Contestant) -> str:
    """`follower of Griselda (secondary)`, `resistance`, or nothing."""
    if contestant.follower_of:
        follower = _("follower of {master}", master=contestant.follower_of)
        return aside(follower, term(contestant.role))
    return "" if contestant.character else _("resistance")


def hero_points(count: int) -> str:
    return ngettext("{n} hero point", "{n} hero points", count)


def headline(result: Outcome) -> str:
    if result.winner is None:
        return _("A tie")
    won = capitalised(victory(result.degree))
    return _("{victory} for the {side}", victory=won, side=term(result.winner))


def ending(contest: Contest, result: Outcome | None = None) -> Passage:
    """Who won, how well, and who is left in what state."""
    result = result or outcome(contest)
    if result is None:
        return _unfinished(contest)
    rows = tuple(
        (name, *_fate_cells(contest, contest.standings[name], fate))
        for name, fate in result.fates.items()
        if contest.standings[name].contestant.character
    )
    header = _("Name"), _("State"), _("Benefit"), _("Notes")
    return Passage(headline(result), header, rows, tuple(grounds(contest, result)), heading=True)


def grounds(contest: Contest, result: Outcome) -> list[str]:
    """Where the side's degree came from."""
    if contest.framing.kind is Kind.GROUP_SIMPLE:
        boosted = ngettext("Raised by {n} boost.", "Raised by {n} boosts.", contest.boosts)
        counts = contest.boosts and result.winner is Side.HEROES
        return [_score_line(contest), *([boosted] if counts else [])]
    if contest.framing.kind is not Kind.EXTENDED or result.winner is None:
        return []
    if result.decided_by is None:
        return [_("Nobody on the losing side was knocked out, so the degree is the least.")]
    facts = {"name": result.decided_by, "measure": result.fates[result.decided_by].measure}
    if contest.framing.scene is Scene.CLIMAX:
        return [
            _("The degree follows {name} (total {measure}), by the second-worst rule.", **facts)
        ]
    return [
        _("The degree follows {name} (difference {measure}), the highest-rated to fall.", **facts)
    ]


def fate_notes(contest: Contest, standing: Standing, fate: Fate) -> list[str]:
    """Why a contestant is in that state."""
    notes = [whereabouts(standing)] if not standing.still_in else []
    if fate.measure is not None and contest.framing.scene is Scene.RISING:
        notes.append(_("difference {rp}", rp=fate.measure))
    elif fate.measure:
        taken = contest.rp_taken(standing.name)
        notes.append(_("{rp} RP taken", rp=taken))
        if fate.measure > taken:
            notes.append(_("{rp:+} for losing", rp=fate.measure - taken))
    if fate.narrow_wins:
        notes.append(_("hurt by a narrow win"))
    if standing.contestant.pyrrhic:
        notes.append(_("Pyrrhic"))
    if standing.contestant.hero_points:
        notes.append(_("{points} left", points=hero_points(standing.hero_points)))
    return notes


def whereabouts(standing: Standing) -> str:
    if standing.fall:
        return _("knocked out")
    return _("withdrawn") if standing.withdrawn else _("still in")


def _fate_cells(contest: Contest, standing: Standing, fate: Fate) -> tuple[str, str, str]:
    benefit = f"{fate.benefit:+}" if fate.benefit else "-"
    return states(fate.adversity), benefit, listed(fate_notes(contest, standing, fate))


def _unfinished(contest: Contest) -> Passage:
    heading = _("Not finished yet")
    if contest.framing.kind is Kind.GROUP_SIMPLE:
        return Passage(heading, lines=(_score_line(contest),), heading=True)
    if contest.framing.kind is not Kind.EXTENDED:
        return Passage(heading, heading=True)
    rows = tuple(
        (name, whereabouts(standing), _("{rp} RP taken", rp=contest.rp_taken(name)))
        for name, standing in contest.standings.items()
    )
    return Passage(heading, rows=rows, heading=True)


def _score_line(contest: Contest) -> str:
    heroes, opposition = score(contest).values()
    return _(
        "RP won: heroes {heroes}, opposition {opposition}.", heroes=heroes, opposition=opposition
    )
