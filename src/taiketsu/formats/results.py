"""A contest's result with the fixed keys that scripts rely on."""

from typing import Any

from taiketsu.core.contest import Contest
from taiketsu.core.outcomes import Fate, Outcome, outcome


def result_data(contest: Contest, result: Outcome | None = None) -> dict[str, Any]:
    result = result or outcome(contest)
    data: dict[str, Any] = {
        "finished": result is not None,
        "winner": result.winner if result else None,
        "degree": result.degree if result else None,
    }
    if scores := contest.kind.side_scores(contest):
        data["score"] = scores
    data["contestants"] = {}
    for name, standing in contest.standings.items():
        fate = result.fates[name] if result else Fate()
        entry = {
            "hero_points": standing.hero_points,
            "adversity": list(fate.adversity),
            "benefit": fate.benefit,
        }
        if contest.kind.has_knock_outs:
            entry |= {"out": standing.fall is not None, "rp_taken": contest.rp_taken(name)}
        data["contestants"][name] = entry
    return data
