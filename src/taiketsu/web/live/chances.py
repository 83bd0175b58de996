"""The chances above a table's boards. They follow a move, so that no move waits for them."""

import asyncio
from collections.abc import Collection

from taiketsu.core.contest import Contest
from taiketsu.core.forecasts import Forecast
from taiketsu.refusals import Refusal
from taiketsu.service import forecast_worker
from taiketsu.text.language import speaking
from taiketsu.web.live.streams import Viewer
from taiketsu.web.rendering import render


class _Outlook:
    """The forecast of one position. A contest that can never end has none."""

    def __init__(self, position: Contest, forecast: Forecast | None) -> None:
        self.position, self._forecast = position, forecast
        self._html: dict[str, str] = {}

    def html(self, language: str) -> str:
        if self._forecast and language not in self._html:
            with speaking(language):
                self._html[language] = str(render("parts/chances.html", forecast=self._forecast))
        return self._html.get(language, "")


class Chances:
    def __init__(self) -> None:
        self._latest: dict[int, _Outlook] = {}  # By the contest's number.

    def outdated(self, viewers: Collection[Viewer]) -> tuple[int, Contest] | None:
        """Find a position that someone is looking at and that has no forecast yet."""
        wanted = dict(v.drawn.forecast_of for v in viewers if v.drawn and v.drawn.forecast_of)
        self._latest = {number: one for number, one in self._latest.items() if number in wanted}
        for number, position in wanted.items():
            if number not in self._latest or self._latest[number].position != position:
                return number, position
        return None

    async def work_out(self, number: int, position: Contest) -> None:
        try:
            forecast = await asyncio.wrap_future(forecast_worker.ask(position))
        except Refusal:
            forecast = None
        self._latest[number] = _Outlook(position, forecast)

    def show(self, viewers: Collection[Viewer]) -> None:
        for viewer in viewers:
            if viewer.feed.shows_chances and viewer.drawn:
                wanted = viewer.drawn.forecast_of
                outlook = self._latest.get(wanted[0]) if wanted else None
                viewer.show({"chances": outlook.html(viewer.language) if outlook else ""})
