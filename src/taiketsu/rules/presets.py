"""Editions and house rules, as data."""

from msgspec import Struct
from msgspec.structs import replace

from taiketsu.refusals import Reason, Unreadable, nearest
from taiketsu.rules.terms import TieBreak


class Rules(Struct, frozen=True, kw_only=True):
    """The options in force. Make them with `preset`."""

    name: str = "hq2"
    tie_break: TieBreak = TieBreak.LOW
    hero_points_per_exchange: int | None = None
    augment_in_contest: bool = False
    very_high: int = 9
    sessions_per_base_step: int = 2
    bump_down: bool = True
    multiple_opponent_penalty: int = 3
    narrow_win_hurts: bool = True
    both_risky: int = 2
    gritty_followers: bool = False
    quick_augments: bool = False


PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(name="hq2-book", hero_points_per_exchange=1, augment_in_contest=True),
        Rules(name="hq2-basic", bump_down=False, both_risky=3, narrow_win_hurts=False),
        Rules(
            name="hqg",
            tie_break=TieBreak.HIGH,
            hero_points_per_exchange=1,
            augment_in_contest=True,
            very_high=20,
            sessions_per_base_step=4,
        ),
    )
}
DEFAULT_RULES = PRESETS["hq2"]

OPTIONS = tuple(field for field in Rules.__struct_fields__ if field != "name")
NUMBER_OPTIONS = {
    "hero_points_per_exchange": range(4),
    "very_high": range(41),
    "sessions_per_base_step": range(1, 101),
    "multiple_opponent_penalty": range(21),
    "both_risky": range(11),
}

Option = bool | int | str | None


def preset(name: str = "hq2", /, **options: Option) -> Rules:
    """A preset with house rules on top: `preset("hqg", bump_down=False)`."""
    if name not in PRESETS:
        raise _unknown(Reason.UNKNOWN_WORD, name, tuple(PRESETS))
    return replace(PRESETS[name], **{key: _checked(key, value) for key, value in options.items()})


def house_rules(rules: Rules) -> dict[str, Option]:
    """The options in which these rules differ from their preset."""
    plain = PRESETS[rules.name]
    return {
        key: getattr(rules, key) for key in OPTIONS if getattr(rules, key) != getattr(plain, key)
    }


def choices_for(key: str) -> list[Option]:
    """Every value that an option can take."""
    if key not in NUMBER_OPTIONS:
        return [*TieBreak] if key == "tie_break" else [True, False]
    return [*NUMBER_OPTIONS[key], *([None] if key == "hero_points_per_exchange" else [])]


def _checked(key: str, value: Option) -> Option:
    if key not in OPTIONS:
        raise _unknown(Reason.UNKNOWN_KEY, key, OPTIONS)
    if key == "tie_break":
        if value not in tuple(TieBreak):
            raise _unknown(Reason.UNKNOWN_WORD, str(value), tuple(TieBreak))
        return TieBreak(str(value))
    if key not in NUMBER_OPTIONS:
        if not isinstance(value, bool):
            raise Unreadable(Reason.EXPECTED_YES_OR_NO, text=str(value))
        return value
    span = NUMBER_OPTIONS[key]
    unlimited = value is None and key == "hero_points_per_exchange"
    if not unlimited and value not in span:
        raise Unreadable(Reason.EXPECTED_NUMBER, text=str(value), low=span[0], high=span[-1])
    return value


def _unknown(reason: Reason, text: str, choices: tuple[str, ...]) -> Unreadable:
    return Unreadable(reason, text=text, nearest=nearest(text, choices), choices=choices)
