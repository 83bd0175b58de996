"""The ready-made contest: two heroes and a follower hold a bridge against three raiders."""

from taiketsu.core.abilities import Ability
from taiketsu.core.framing import Contestant, Framing
from taiketsu.core.rules import Rules
from taiketsu.core.terms import Kind, Role, Scene, Side
from taiketsu.text.language import _


def bridge(rules: Rules) -> Framing:
    signy, osric = _("Signy"), _("Osric")
    chief, spearman, scout = _("Raider chief"), _("Spearman"), _("Scout")
    contestants = (
        Contestant(signy, Side.HEROES, Ability(27, _("Sword and shield")), hero_points=2),
        Contestant(
            _("Town militia"), Side.HEROES, Ability(15), follower_of=signy, role=Role.SECONDARY
        ),
        Contestant(osric, Side.HEROES, Ability(18, _("Hunter's bow")), hero_points=1),
        Contestant(chief, Side.OPPOSITION, Ability(25, _("Great axe"))),
        Contestant(spearman, Side.OPPOSITION, Ability(16, _("Spear"))),
        Contestant(scout, Side.OPPOSITION, Ability(13, _("Knife"))),
    )
    pairings = (signy, chief), (signy, spearman), (osric, scout)
    prize = _("Hold the bridge until dawn")
    return Framing(Kind.EXTENDED, contestants, pairings, Scene.CLIMAX, prize, rules)
