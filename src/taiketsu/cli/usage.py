"""The language of a run, and its help and usage errors in that language."""

import locale
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import cyclopts

from taiketsu.refusals import nearest
from taiketsu.text.language import LANGUAGES, _, listed, sentences
from taiketsu.text.passages import Passage, as_text

if TYPE_CHECKING:
    from cyclopts.help import HelpPanel
    from rich.console import Console, ConsoleOptions


def take_language(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Take the language out of the arguments. A `--lang` that names none stays, to be refused."""
    language = _system_locale()[:2]
    rest: list[str] = []
    for argument in arguments:
        flag, _equals, value = argument.partition("=")
        if rest[-1:] == ["--lang"] and argument.lower() in LANGUAGES:
            language = argument.lower()
            rest.pop()
        elif flag == "--lang" and value.lower() in LANGUAGES:
            language = value.lower()
        else:
            rest.append(argument)
    return language if language in LANGUAGES else LANGUAGES[0], rest


def _system_locale() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not named:
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return named


def print_help_panel(console: "Console", options: "ConsoleOptions", panel: "HelpPanel") -> None:
    """Print help, translating it now because options are declared before a language is known."""
    rows = []
    for entry in panel.entries:
        with console.capture() as description:
            console.print(entry.description or "", soft_wrap=True)
        names = ", ".join(entry.names + entry.shorts) or entry.positional_label or ""
        rows.append((names, _(description.get().strip())))
    if not rows:
        return
    console.out(
        as_text([Passage(str(panel.title), rows=tuple(rows))]), "", sep="\n", highlight=False
    )


def misuse(error: cyclopts.CycloptsError, commands: Sequence[str]) -> str:
    command = " ".join(["taiketsu", *(error.command_chain or ())])
    return sentences([_fault(error, commands), _("See “{command} --help”.", command=command)])


def _fault(error: cyclopts.CycloptsError, commands: Sequence[str]) -> str:
    unused = error.unused_tokens or []
    if isinstance(error, cyclopts.UnknownOptionError):
        flags = [name for argument in error.argument_collection for name in argument.names]
        return _unknown(error.token.keyword or error.token.value, flags)
    if isinstance(error, cyclopts.UnknownCommandError) and unused:
        return _unknown(unused[0], () if error.command_chain else commands)
    if isinstance(error, cyclopts.UnusedCliTokensError):
        return _("There is no place for “{text}”.", text=" ".join(unused))
    if isinstance(error, cyclopts.MissingArgumentError) and error.argument:
        return _("{name} needs a value.", name=error.argument.name)
    if isinstance(error, cyclopts.RepeatArgumentError):
        return _("“{text}” is given twice.", text=error.token.keyword)
    error.verbose = False
    return str(error)


def _unknown(word: str, choices: Sequence[str]) -> str:
    if word.partition("=")[0] == "--lang":
        return _("--lang takes one of: {choices}.", choices=listed(LANGUAGES))
    guess = nearest(word, choices)
    hint = _("Did you mean “{guess}”?", guess=guess) if guess else ""
    return sentences([_("“{text}” is not known here.", text=word), hint])
