"""The language being spoken, and the one catalogue behind it."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja")

_language = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def _(message: str, /, **facts: object) -> str:
    """Return the message in the current language, with its `{facts}` filled in."""
    return _catalogue(_language.get()).gettext(message).format(**facts)


def ngettext(singular: str, plural: str, n: int, /, **facts: object) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, n).format(n=n, **facts)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated when it is used."""
    return message


def listed(items: Iterable[str]) -> str:
    return _(", ").join(items)


def sentences(parts: Iterable[str]) -> str:
    return ("" if _language.get() == "ja" else " ").join(filter(None, parts))


def aside(text: str, remark: str) -> str:
    """Add a remark in brackets to the text, if there is one."""
    return _("{text} ({remark})", text=text, remark=remark) if remark else text


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation("taiketsu", Path(__file__).parent / "locale", [language])
