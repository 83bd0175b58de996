"""The simple contest: one opposed roll."""

from collections.abc import Sequence

from taiketsu.core.contest import Contest
from taiketsu.core.forecasts import Forecast, Progress
from taiketsu.core.terms import Kind
from taiketsu.editions.hq2.kinds.base import OneRound
from taiketsu.refusals import Illegal, Reason


class Simple(OneRound):
    name = Kind.SIMPLE

    def for_pairings(self, count: int) -> Kind:
        return Kind.GROUP_SIMPLE if count > 1 else self.name

    def check_pairings(self, pairings: Sequence[tuple[str, str]]) -> None:
        if len(pairings) != 1:
            raise Illegal(Reason.ONE_PAIRING)

    def forecast(
        self, contest: Contest, seed: int | None, margin: float, progress: Progress | None
    ) -> Forecast:
        from taiketsu.editions.hq2.odds import exact

        return exact.simple(contest)
