"""Who is watching which table. A change is loaded once, and drawn for each of them."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from taiketsu import limits
from taiketsu.refusals import Reason, TooFast
from taiketsu.store import changes, tables
from taiketsu.table.state import Game
from taiketsu.web import oracle
from taiketsu.web.live.moment import CHANCES, Moment
from taiketsu.web.live.wire import HEARTBEAT_SECONDS, Viewer
from taiketsu.web.threads import PLAY, in_thread

_tasks: set[asyncio.Task[None]] = set()  # The loop keeps only weak references.


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        changes.listen(lambda table_id: loop.call_soon_threadsafe(self._changed, table_id))

    def stop(self) -> None:
        oracle.dismiss()

    def end_streams(self) -> None:
        for room in self.rooms.values():
            room.end_streams()

    @contextmanager
    def showing(self, viewer: Viewer) -> Iterator[None]:
        room = self.rooms.setdefault(viewer.table_id, Room(viewer.table_id))
        if sum(v.seat_id == viewer.seat_id for v in room.viewers) >= limits.STREAMS_PER_SEAT:
            limit = limits.STREAMS_PER_SEAT
            raise TooFast(Reason.TOO_MANY_STREAMS, limit=limit, seconds=HEARTBEAT_SECONDS)
        room.viewers.add(viewer)
        room.wake()
        try:
            yield
        finally:
            room.viewers.remove(viewer)
            if not room.viewers:
                del self.rooms[viewer.table_id]

    def _changed(self, table_id: str | None) -> None:
        for key in list(self.rooms) if table_id is None else [table_id]:
            if key in self.rooms:
                self.rooms[key].wake()


class Room:
    """One table's viewers. Changes that come while it is drawing are drawn together afterwards."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.viewers: set[Viewer] = set()
        self._moment: Moment | None = None
        self._woken = self._drawing = self._forecasting = False
        self._asked: Game | None = None
        self._outlook: dict[str, str] = {}

    def wake(self) -> None:
        self._woken = True
        if not self._drawing:
            self._drawing = True
            _begin(self._draw())

    def end_streams(self) -> None:
        for viewer in self.viewers:
            viewer.end()

    async def _draw(self) -> None:
        try:
            while self._woken:
                self._woken = False
                viewers = list(self.viewers)
                self._moment, drawn = await in_thread(PLAY, partial(self._load_and_draw, viewers))
                for viewer, parts in zip(viewers, drawn, strict=True):
                    if parts is None:
                        viewer.end()
                    else:
                        viewer.show(parts, seq=self._moment.stored.seq)
                self._show_chances()
                if not self._forecasting and any(CHANCES in v.parts for v in viewers):
                    self._forecasting = True
                    _begin(self._forecast())
        except Exception:
            logging.getLogger(__name__).exception("A table could not be drawn")
            self.end_streams()  # So that nobody takes an old picture for the present one.
        finally:
            self._drawing = False

    def _load_and_draw(
        self, viewers: list[Viewer]
    ) -> tuple[Moment, list[dict[str, object] | None]]:
        stored = tables.load(self.table_id)
        moment = self._moment.then(stored) if self._moment else Moment(stored)
        return moment, [moment.news_for(viewer) for viewer in viewers]

    async def _forecast(self) -> None:
        try:
            while game := self._unforecast_game():
                self._outlook = await asyncio.wrap_future(oracle.ask_drawn(game.contest))
                self._asked = game
                self._show_chances()
        finally:
            self._forecasting = False

    def _unforecast_game(self) -> Game | None:
        """A roll changes the chances only when it settles."""
        game, asked = self._moment.stored.table.game if self._moment else None, self._asked
        if game and asked and game.number == asked.number:
            return None if game.contest.open_roll or game.contest == asked.contest else game
        return game

    def _show_chances(self) -> None:
        if self._moment and self._asked:
            for viewer in self.viewers:
                if CHANCES in viewer.parts and viewer.sent:
                    known = self._moment.shows_chances_to(viewer, self._asked.number)
                    viewer.show({CHANCES: self._outlook[viewer.language] if known else ""})


def _begin(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
