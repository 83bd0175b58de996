"""A contest's result with the fixed keys that scripts rely on."""

from typing import Any

from taiketsu.rules.contest import Contest
from taiketsu.rules.outcomes import Fate, Outcome, outcome, score
from taiketsu.rules.terms import Kind


def result_data(contest: Contest, result: Outcome | None = None) -> dict[str, Any]:
    result = result or outcome(contest)
    data: dict[str, Any] = {
        "finished": result is not None,
        "winner": result.winner if result else None,
        "degree": result.degree if result else None,
    }
    if contest.framing.kind is Kind.GROUP_SIMPLE:
        data["score"] = score(contest)
    data["contestants"] = {}
    for name, standing in contest.standings.items():
        fate = result.fates[name] if result else Fate()
        entry = {
            "hero_points": standing.hero_points,
            "adversity": list(fate.adversity),
            "benefit": fate.benefit,
        }
        if contest.framing.kind is Kind.EXTENDED:
            entry |= {"out": standing.fall is not None, "rp_taken": contest.rp_taken(name)}
        data["contestants"][name] = entry
    return data
