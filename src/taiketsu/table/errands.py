"""The contests that start from a sheet: healing, and an injured character's contest to act."""

from msgspec.structs import replace

from taiketsu.refusals import Illegal, NotFound, Reason
from taiketsu.rules import moves, tables
from taiketsu.rules.abilities import Ability
from taiketsu.rules.engine import play
from taiketsu.rules.framing import Contestant, Framing
from taiketsu.rules.legal_moves import why_not
from taiketsu.rules.resistance import base_in, resistance
from taiketsu.rules.terms import Adversity, Difficulty, Kind, Side
from taiketsu.table import commands
from taiketsu.table.playing import framed
from taiketsu.table.rights import check_narrator, check_owner
from taiketsu.table.secrecy import campaign_for
from taiketsu.table.state import Errand, Game, Seat, Table


def started(table: Table, seat: Seat, command: commands.Heal | commands.Rally, seq: int) -> Game:
    """The contest, with its roll declared unless an injured healer must rally first."""
    campaign = campaign_for(table.campaign, narrator=seat.narrator)
    if actor := campaign.housing(command.name):
        check_owner(seat, actor)
    else:
        check_narrator(seat)
    if isinstance(command, commands.Heal):
        patient = campaign.character(command.character)
        wound = patient.effect(command.effect)
        if wound.proposed or wound.adversity not in tables.HEALING_RESISTANCE:
            raise Illegal(Reason.CANNOT_HEAL)
        errand, difficulty = (
            Errand(patient.id, wound.id),
            tables.HEALING_RESISTANCE[wound.adversity],
        )
        secret = patient.hidden
    elif actor:
        errand, difficulty, secret = Errand(actor.id), tables.RALLY_RESISTANCE, actor.hidden
    else:
        raise NotFound(Reason.NO_CHARACTER)
    frame = commands.Frame(_framing(table, command, difficulty), secret=secret)
    game = replace(framed(table, frame, seq), errand=errand)
    exchange = moves.Exchange(command.name, command.obstacle)
    if isinstance(command, commands.Rally):
        if (
            Adversity.INJURED
            not in game.contest.standings[command.name].contestant.ability.adversity
        ):
            raise Illegal(Reason.NO_NEED_TO_RALLY, name=command.name)
        exchange = moves.Exchange(command.obstacle, command.name)  # The injured may only answer.
    if why_not(game.contest, exchange):
        return game
    return replace(game, contest=play(game.contest, exchange).contest)


def _framing(
    table: Table, command: commands.Heal | commands.Rally, difficulty: Difficulty
) -> Framing:
    base = base_in(table.campaign.session, table.rules)
    against = Ability(resistance(difficulty, base, table.rules))
    contestants = (
        Contestant(command.name, Side.HEROES, command.ability),
        Contestant(command.obstacle, Side.OPPOSITION, against, character=False),
    )
    return Framing(Kind.SIMPLE, contestants, prize=command.prize, rules=table.rules, base=base)
