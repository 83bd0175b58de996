"""A sheet in one line, so that a test case can say all that must be rated."""

from taiketsu.campaign.sheets import picks


def summary(sheet):
    """`Row 15, Oars 17 | flaws: Vain 13 | Pip: Fetch 13`, with each breakout at its total."""

    def listed(traits):
        return ", ".join(f"{pick.name} {pick.rating}" for pick in picks(traits))

    parts = [listed(sheet.abilities)]
    parts += [f"flaws: {listed(sheet.flaws)}"] if sheet.flaws else []
    parts += [f"{one.name}: {listed(one.abilities)}".strip() for one in sheet.followers]
    return " | ".join(parts)
