"""From format 1 to format 2: ids in place of names, a list of contests, and undo by steps."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from taiketsu.store.upgrades.dump import Data, Dump
from taiketsu.store.upgrades.format_1_log import History


def upgraded(old: Dump) -> Dump:
    history = History(old.log)
    tables = _Tables(history)
    # Format 1 kept the whole table as it was before each entry that could be undone.
    earlier = [tables.upgraded(table, seq - 1) for seq, table in old.undo.items()]
    table = tables.upgraded(old.table, old.played_seq) | {"removed_at": old.played_seq}
    steps = {
        seq: _step(seq, history.entries[seq].get("contest"), before, after)
        for seq, (before, after) in zip(old.undo, pairwise([*earlier, table]), strict=True)
    }
    return Dump(table, history.log, steps, old.played_seq)


class _Tables:
    """Upgrades the versions of one table, giving a line the same id in all of them."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.ids: dict[str, dict[tuple[object, ...], str]] = {}

    def upgraded(self, old: Data, seq: int) -> Data:
        """`seq` is the last entry that can have changed this version's play."""
        campaign = old["campaign"]
        characters = [self._character(one) for one in campaign.get("characters", ())]
        closings = [entry for number, entry in self.history.closings if number <= seq]
        game = old["game"]
        return {
            "name": old["name"],
            "seats": old["seats"],
            "rules": old["rules"],
            "contests": [self._contest(game, characters, closings, seq)] if game else [],
            "campaign": {
                "session": campaign.get("session", 1),
                "characters": characters,
                "results": _results(campaign.get("results", ()), closings),
                "ended": campaign.get("ended", []),
            },
        }

    def _character(self, old: Data) -> Data:
        ids = self.ids.setdefault(old["id"], {})
        repeats: Counter[tuple[str, ...]] = Counter()

        def identified(row: Data, *owner: str) -> Data:
            path = (*owner, row["name"])
            repeats[path] += 1
            row = row | {"id": ids.setdefault((*path, repeats[path]), f"0-{len(ids) + 1}")}
            for key in ("abilities", "breakouts"):
                if key in row:
                    row[key] = [identified(line, *path) for line in row[key]]
            return row

        sheet = dict(old["sheet"])
        for key in ("abilities", "flaws", "followers"):
            sheet[key] = [identified(row, key) for row in sheet.get(key, ())]
        effects = [self._effect(effect, sheet) for effect in old.get("effects", ())]
        return old | {"sheet": sheet, "effects": effects, "raised": _raised(old, sheet)}

    def _effect(self, old: Data, sheet: Data) -> Data:
        owner = _follower(sheet, old.get("follower", "")) or sheet
        contest = old["id"].partition("-")[0]  # A contest's effects had its number in their ids.
        return old | {
            "follower": owner.get("id", ""),
            "abilities": _refs(owner, old.get("abilities", ())),
            "earned_by": _refs(owner, old.get("earned_by", ())),
            "secret_cause": old.get("cause", "") in self.history.secret_causes.get(contest, ()),
        }

    def _contest(self, game: Data, characters: list[Data], closings: list[Data], seq: int) -> Data:
        contest, by_id = game["contest"], {one["id"]: one for one in characters}
        entrants = []
        for number, (name, standing) in enumerate(contest["standings"].items(), 1):
            entrant = {
                "id": str(number),
                "name": name,
                "seat": game.get("players", {}).get(name, ""),
                "hidden_sheet": name in self.history.hidden_sheets[game["number"]],
            }
            if character := by_id.get(game.get("sheets", {}).get(name)):
                owner = _follower(character["sheet"], name) or character["sheet"]
                entrant |= {
                    "character": character["id"],
                    "follower": owner.get("id", ""),
                    "hidden_sheet": character.get("kind") == "hidden",
                    "ability": _refs(owner, [standing["contestant"]["ability"].get("name", "")]),
                    "used": _refs(owner, game.get("used", {}).get(name, ())),
                }
            entrants.append(entrant)
        kept = ("number", "contest", "hide_ratings", "secret", "secret_roll", "typed_dice", "ready")
        return {key: game[key] for key in kept if key in game} | {
            "entrants": entrants,
            "moved_at": seq,
            "recovery": game.get("errand"),
            "outcome": closings[-1]["deed"]["events"][-1]["outcome"]
            if contest.get("closed")
            else None,
        }


def _follower(sheet: Data, name: str) -> Data | None:
    return next((one for one in sheet["followers"] if one["name"] == name), None)


def _refs(owner: Data, names: Iterable[str]) -> list[Data]:
    """A name stood for every line that had it, in any letter case."""
    traits = owner.get("abilities", ())
    lines = [line for trait in traits for line in (trait, *trait.get("breakouts", ()))]
    refs = []
    for name in filter(None, names):
        ids = [line["id"] for line in lines if line["name"].casefold() == name.casefold()]
        refs += [{"name": name, "id": line_id} for line_id in ids or [""]]
    return refs


def _raised(old: Data, sheet: Data) -> dict[str, int]:
    """Rises were counted by the names of the follower, the ability and the breakout."""
    keys = {}
    for owner in (sheet, *sheet["followers"]):
        follower = "" if owner is sheet else owner["name"]
        for trait in owner.get("abilities", ()):
            keys[trait["id"]] = f"{follower}\n{trait['name']}\n"
            for breakout in trait.get("breakouts", ()):
                keys[breakout["id"]] = keys[trait["id"]] + breakout["name"]
    counts = old.get("raised", {})
    return {line_id: counts[key] for line_id, key in keys.items() if key in counts}


def _results(results: list[list[str]], closings: list[Data]) -> list[Data]:
    """Give the last results the numbers of the last contests that counted."""
    numbers = [
        entry["contest"]
        for entry in closings
        if not entry["deed"]["recovery"]
        and entry["deed"]["closed"]["framing"]["kind"] != "automatic"
    ]
    latest = zip(reversed(numbers), reversed(results), strict=False)
    numbered = [
        {"contest": n, "winner": winner, "degree": degree} for n, (winner, degree) in latest
    ]
    return numbered[::-1]


def _step(seq: int, contest: int | None, before: Data, after: Data) -> Data:
    old, new = ({one["id"]: one for one in t["campaign"]["characters"]} for t in (before, after))
    results = before["campaign"]["results"]
    return {
        "seq": seq,
        "contest": contest,
        "abandoned": contest is not None and not after["contests"],
        "contests": before["contests"] if contest is not None else [],
        "characters": [
            {"place": place, "before": old.get(key), "after": new.get(key)}
            for place, key in enumerate(old | new)
            if old.get(key) != new.get(key)
        ],
        "settings": None if _settings(before) == _settings(after) else _settings(before),
        "results": None if results == after["campaign"]["results"] else results,
    }


def _settings(table: Data) -> Data:
    campaign = table["campaign"]
    return {
        "name": table["name"],
        "rules": table["rules"],
        "session": campaign["session"],
        "ended": campaign["ended"],
    }
