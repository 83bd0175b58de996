"""A page's stream, which sends the parts that have changed."""

from django.http import HttpRequest, HttpResponse

from taiketsu.service import history, odds
from taiketsu.service.visits import Visit
from taiketsu.web.cookies import visit_by_cookie
from taiketsu.web.live.streams import Drawn, Stream
from taiketsu.web.pages.parts import CHANCES, LOG, NAMES, Parts, Subject
from taiketsu.web.rendering import RenderCache


def live(request: HttpRequest, table_id: str) -> HttpResponse:
    asked = request.GET.get("parts", "").split(",")
    return Stream(visit_by_cookie(request, table_id), _PageFeed(asked, Subject(request)))


class _PageFeed:
    def __init__(self, asked: list[str], subject: Subject) -> None:
        self._names = [name for name in NAMES if name in asked]
        self._subject = subject
        self._shows_log, self.shows_chances = LOG in asked, CHANCES in asked
        self._log_seq = 0  # How far its log has been sent.

    def draw(self, visit: Visit, cache: RenderCache) -> Drawn:
        parts = Parts(visit, self._subject, cache)
        drawn: dict[str, object] = {name: str(parts.html(name)) for name in self._names}
        if self._shows_log:
            drawn |= self._log_news(visit, parts)
        board = parts.board if self.shows_chances else None
        if board and not board.headline and visit.view.knows_odds(board.number):
            return Drawn(drawn, (board.number, odds.position(visit, board.number)))
        return Drawn(drawn)

    def _log_news(self, visit: Visit, parts: Parts) -> dict[str, object]:
        """Send the whole log at first and after a long gap, and otherwise what is new."""
        after, self._log_seq = self._log_seq, visit.seq
        page = history.latest_log(visit, after)
        if not after or page.is_full:
            return {LOG: str(parts.log_html(page))}
        return {"log_more": str(parts.log_html(page))} if page.entries else {}
