"""The log from format 1 to format 2: each entry gains the numbers that were applied to it."""

from taiketsu.store.upgrades.dump import Data

# The numbers of the release that wrote format 1, from which it worded its entries.
_PENALTIES = {"hurt": -3, "impaired": -6}
_STRETCH = -6
_HQ2: Data = {
    "tie_break": "low",
    "hero_points_per_exchange": None,
    "augment_in_contest": False,
    "very_high": 9,
    "sessions_per_base_step": 2,
    "bump_down": True,
    "multiple_opponent_penalty": 3,
    "narrow_win_hurts": True,
    "both_risky": 2,
    "gritty_followers": False,
    "quick_augments": False,
}
_BOOK = _HQ2 | {"hero_points_per_exchange": 1, "augment_in_contest": True}
_PRESETS = {
    "hq2": _HQ2,
    "hq2-book": _BOOK,
    "hq2-basic": _HQ2 | {"bump_down": False, "both_risky": 3, "narrow_win_hurts": False},
    "hqg": _BOOK | {"tie_break": "high", "very_high": 20, "sessions_per_base_step": 4},
}


class History:
    """Upgrades a log in order, and notes what the table's own upgrade needs to know of it."""

    def __init__(self, log: list[Data]) -> None:
        self.entries: dict[int, Data] = {}
        self.closings: list[tuple[int, Data]] = []  # The closing entries that stand, by `seq`.
        self.secret_causes: dict[str, set[str]] = {}  # What each secret contest's effects may say.
        self.hidden_sheets: dict[int, set[str]] = {}  # The contestants on them, by contest.
        self._hidden: set[str] = set()  # Everyone who is on a hidden sheet at this point,
        self._hidden_before: dict[int, set[str]] = {}  # and before each sheet was written.
        self._names: dict[int, list[str]] = {}
        self._characters: dict[int, set[str]] = {}
        self.log = [logged | {"entry": self._entry(logged)} for logged in log]

    def _entry(self, logged: Data) -> Data:
        seq, entry = logged["seq"], dict(logged["entry"])
        stands = logged.get("undone_by") is None
        hidden_ratings = entry.pop("hidden", ())
        self._follow_hidden_sheets(seq, entry)
        if (number := entry.get("contest")) is not None:
            self._follow_contestants(number, entry, stands)
            self.hidden_sheets[number] = self._characters[number] & self._hidden
            entry["concealed"] = dict.fromkeys(
                sorted({*hidden_ratings, *self.hidden_sheets[number]}), ""
            )
            if entry["deed"]["deed"] != "stepped":
                entry["names"] = {str(n): name for n, name in enumerate(self._names[number], 1)}
        entry["deed"] = self._deed(dict(entry["deed"]))
        entry["changes"] = list(map(_change, entry.get("changes", ())))
        if entry["deed"].get("closed") and stands:
            self.closings.append((seq, entry))
        self.entries[seq] = entry
        return entry

    def _deed(self, deed: Data) -> Data:
        match deed["deed"]:
            case "framed":
                contestants = deed["framing"]["contestants"]
                deed["modifiers"] = {one["name"]: _modifiers(one["ability"]) for one in contestants}
                deed["house_rules"] = _house_rules(deed["framing"]["rules"])
            case "arranged":
                deed["house_rules"] = _house_rules(deed["rules"])
                deed.setdefault("session", 1)
            case "happened":
                deed["recovery"] = deed.pop("errand", False)
            case "undid":
                deed["entry"] = self.entries[deed["seq"]]
        return deed

    def _follow_hidden_sheets(self, seq: int, entry: Data) -> None:
        deed = entry["deed"]
        if deed["deed"] == "undid":
            self._hidden = self._hidden_before.get(deed["seq"], self._hidden)
        elif deed["deed"] == "wrote":
            self._hidden_before[seq] = self._hidden
            self._hidden = self._hidden - _people(deed["before"]) - _people(deed["after"])
            if entry.get("secret"):
                self._hidden |= _people(deed["after"])

    def _follow_contestants(self, number: int, entry: Data, stands: bool) -> None:
        deed = entry["deed"]
        if deed["deed"] == "framed":
            self._names[number], self._characters[number] = [], set()
            if entry.get("secret"):
                self.secret_causes[str(number)] = {deed["framing"]["prize"][:100].strip()}
            newcomers = deed["framing"]["contestants"]
        else:
            moves = [event["move"] for event in deed.get("events", ()) if "move" in event]
            newcomers = [move["contestant"] for move in moves if "contestant" in move]
        for newcomer in newcomers:
            if stands:
                self._names[number].append(newcomer["name"])
            if newcomer.get("character", True):
                self._characters[number].add(newcomer["name"])
            if entry.get("secret"):
                self.secret_causes[str(number)].add(newcomer["name"])


def _people(sheet: Data | None) -> set[str]:
    return {one["name"] for one in (sheet, *sheet.get("followers", ()))} if sheet else set()


def _modifiers(ability: Data) -> list[Data]:
    modifiers = list(ability.get("modifiers", ()))
    for state in ability.get("adversity", ()):
        if state in _PENALTIES:
            modifiers.append({"value": _PENALTIES[state], "source": state})
    if ability.get("stretch"):
        modifiers.append({"value": _STRETCH, "source": "stretch"})
    return modifiers


def _house_rules(rules: Data) -> list[str]:
    """The limit on hero points then held for every roll, so it keeps a name of its own."""
    changed = [key for key, value in _PRESETS[rules["name"]].items() if rules[key] != value]
    return [key.replace("hero_points_per_exchange", "hero_points_per_roll") for key in changed]


def _change(change: Data) -> Data:
    return change | {when: _applied(change[when]) for when in ("before", "after") if when in change}


def _applied(effect: Data) -> Data:
    state = effect.get("adversity")
    return {
        "adversity": state,
        "modifier": _PENALTIES.get(state, 0) if state else effect["bonus"],
        "abilities": effect.get("abilities", ()),
        "cause": effect.get("cause", ""),
    }
