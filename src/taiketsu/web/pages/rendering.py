"""Templates, and the words and helpers that they may use. Every value is escaped."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

import jinja2
import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import get_language_from_request
from markupsafe import Markup

from taiketsu.campaign import lingering
from taiketsu.campaign.improvement import behind
from taiketsu.campaign.state import Billing
from taiketsu.formats.sheets.writing import write_cocofolia, write_text
from taiketsu.formats.steps import step_data
from taiketsu.rules import resistance, tables, terms
from taiketsu.rules.ratings import format_rating
from taiketsu.text import campaign, contests, events, moves, odds, options, rolls
from taiketsu.text import terms as words
from taiketsu.text.language import _, current_language, listed, ngettext
from taiketsu.text.passages import printable
from taiketsu.text.refusals import explain
from taiketsu.web.pages import board, menu, sheets
from taiketsu.web.pages.assets import static


def language_of(request: HttpRequest) -> str:
    """The viewer's choice, else the browser's."""
    return get_language_from_request(request)


def render(template: str, /, **context: object) -> Markup:
    return Markup(_environment().get_template(template).render(context))


def fragment(template: str, /, **context: object) -> HttpResponse:
    return HttpResponse(render(template, **context))


def page(request: HttpRequest, template: str, /, **context: object) -> HttpResponse:
    return fragment(
        template,
        language=current_language(),
        theme=request.COOKIES.get("theme", ""),
        csrf=get_token(request),
        **context,
    )


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, and walking it for every import and include is slow."""
        return {**self.globals, **(d or {})}


@cache
def _environment() -> jinja2.Environment:
    environment = _Environment(
        loader=jinja2.PackageLoader("taiketsu.web"),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (_, ngettext, listed, explain, static, step_data, format_rating, words.term)
    for_sheets = (write_text, write_cocofolia, behind, Billing)
    modules = (terms, tables, resistance, lingering, board, menu, sheets)
    prose = (campaign, contests, events, moves, odds, options, rolls)
    environment.globals |= {
        thing.__name__.rpartition(".")[2]: thing
        for thing in (*helpers, *for_sheets, *modules, *prose)
    } | {"words": words}
    environment.filters |= {
        "json": lambda value: msgspec.json.encode(value).decode(),
        "typed": sheets.typed,
        "modifier": words.modifier,
        "printable": printable,
        "capitalised": words.capitalised,
    }
    return environment
