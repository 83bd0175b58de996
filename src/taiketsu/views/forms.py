"""What the Narrator can choose from when framing a contest or setting the table's rules."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from taiketsu.core.rules import Option
from taiketsu.core.terms import Difficulty, Kind
from taiketsu.table.state import Seat, Table
from taiketsu.views.characters import Roller, rollers, session_view


class FramingForm(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    difficulties: tuple[Difficulty, ...]
    rollers: tuple[Roller, ...]
    base: int
    suggestion: str


class RulesForm(Struct, frozen=True):
    presets: tuple[str, ...]
    options: Mapping[str, Sequence[Option]]
    house_rules: dict[str, Option]


def framing_form(table: Table, seat: Seat) -> FramingForm:
    edition, session = table.rules.edition, session_view(table, seat)
    suggestion = session.suggestion if table.campaign.results else ""
    return FramingForm(
        edition.offered_kinds, edition.difficulties, rollers(table, seat), session.base, suggestion
    )


def rules_form(table: Table) -> RulesForm:
    edition = table.rules.edition
    return RulesForm(tuple(edition.presets), edition.options, edition.house_rules(table.rules))
