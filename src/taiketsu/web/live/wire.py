"""One viewer's server-sent events."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec
from django.http import HttpResponse

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

HEARTBEAT_SECONDS = 15

_HEARTBEAT = b"event: alive\ndata: {}\n\n"
_BACKLOG = 64


@dataclass(eq=False)
class Viewer:
    """An open page or program. `sent` and `log_seq` say what it has been shown."""

    table_id: str
    seat_id: str
    token: str = field(repr=False)
    language: str
    parts: tuple[str, ...]
    subject: str = ""
    sent: dict[str, object] = field(default_factory=dict)
    log_seq: int = 0
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)

    def show(self, parts: Mapping[str, object], **always: object) -> None:
        """Send those parts that have changed."""
        news = {name: part for name, part in parts.items() if self.sent.get(name) != part}
        self.sent |= news
        if self.outbox.qsize() >= _BACKLOG:
            self.end()  # It will come back, and be shown everything afresh.
        elif news or always:
            self.outbox.put_nowait(b"data: %b\n\n" % msgspec.json.encode(always | news))

    def end(self) -> None:
        self.outbox.put_nowait(None)


class Stream(HttpResponse):
    """A view's word that this viewer is let in. The event loop takes it from there."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
        self.viewer = viewer


async def pour(stream: Stream, receive: Receive, send: Send) -> None:
    viewer = stream.viewer
    del stream.headers["Content-Length"]
    headers = [(name.encode(), value.encode()) for name, value in stream.items()]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: viewer.end())
    try:
        while message := await _next_message(viewer):
            await send({"type": "http.response.body", "body": message, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        hung_up.cancel()


async def _next_message(viewer: Viewer) -> bytes | None:
    try:
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            return await viewer.outbox.get()
    except TimeoutError:
        return _HEARTBEAT
