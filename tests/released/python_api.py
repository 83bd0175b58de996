"""What a program can reach from `import taiketsu`."""

import dataclasses
import inspect
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import get_args

import msgspec

import taiketsu

EXAMPLES = Path(__file__).parents[2] / "examples"
PRESETS = ("hq2", "hq2-book", "hq2-basic", "hqg")
# With the members of the unions. The rest of either module is only imported there.
DEFINED = {
    "moves": ("Move", "Action", "Duel", "RollStep", "Direct", "Approach", "PLAINLY"),
    "events": ("Event", "Played", "Term"),
}


def describe():
    for name in taiketsu.__all__:
        yield from _public(name, taiketsu, name)
    for module_name, names in DEFINED.items():
        module = getattr(taiketsu, module_name)
        members = {m.__name__ for name in names for m in get_args(getattr(module, name, None))}
        for name in {*names, *members}:
            yield from _public(f"{module_name}.{name}", module, name)
    for name in PRESETS:
        rules = taiketsu.preset(name)
        for key in _fields(type(rules)):
            value = getattr(rules, key)
            yield from _value(f"preset({name}).{key}", value)
            if key != "name" and _is_option(name, key, value):
                yield f"preset has option {key}"
    for label, sample in _handed_back().items():
        yield from _members(f"<{label}>", type(sample))
        yield from (f"<{label}>.{n}" for n in getattr(sample, "__dict__", ()) if n[0] != "_")


def _handed_back():
    """By how a program gets them, since it cannot name their types. The labels are ours."""
    script = taiketsu.read_contest((EXAMPLES / "bridge.yaml").read_text("utf-8"))
    played = taiketsu.play_script(script)
    contest = taiketsu.start(script.framing)
    opened = taiketsu.play(contest, taiketsu.moves.Exchange("Signy", "Spearman")).contest
    open_roll = taiketsu.play(opened, taiketsu.moves.Roll((12, 3))).contest.open_roll
    roll, throw = open_roll.result, open_roll.result.throws[0]
    storm = taiketsu.read_contest((EXAMPLES / "storm.yaml").read_text("utf-8"))
    return {
        "BestPlay": taiketsu.best_play(17, 14, taken=(4, 4)),
        "Bump": throw.bumps[0],
        "Cause": throw.bumps[0].cause,
        "Chances": taiketsu.chances(17, 14),
        "Effort": open_roll.efforts[0],
        "Fall": played.contest.standings["Scout"].fall,
        "Fate": taiketsu.outcome(played.contest).fates["Signy"],
        "Ground": roll.ground,
        "Level": throw.level,
        "OpenRoll": open_roll,
        "OpposedRoll": roll,
        "Pairing": contest.pairings[0],
        "Played": played,
        "Refusal": taiketsu.why_not(contest, taiketsu.moves.Settle()),
        "Round": contest.round,
        "Script": script,
        "Source": taiketsu.Modifier(3).source,
        "Standing": contest.standings["Signy"],
        "Throw": throw,
        "TieBreak": contest.rules.tie_break,
        "Turn": script.rounds[0][0],
        "Verdict": taiketsu.play_script(storm).contest.verdicts[0],
    }


def _is_option(name, key, value):
    try:
        return getattr(taiketsu.preset(name, **{key: value}), key) == value
    except taiketsu.Refusal:
        return False


def _public(path, module, name):
    if hasattr(module, name):
        yield from facts_of(path, getattr(module, name))


def facts_of(path, thing):
    yield path
    if members := get_args(thing):
        yield from (f"{path} includes {member.__name__}" for member in members)
    elif inspect.isclass(thing):
        yield from _members(path, thing)
        if not issubclass(thing, Enum):
            yield from _parameters(path, thing)
        if issubclass(thing, Exception):
            kinds = {name: getattr(taiketsu, name, None) for name in taiketsu.__all__}
            for name, kind in (kinds | {"Exception": Exception}).items():
                if kind in thing.__mro__[1:]:
                    yield f"{path} is a kind of {name}"
    elif callable(thing):
        yield from _parameters(path, thing)
    elif not inspect.ismodule(thing):
        yield from _value(path, thing)


def _members(path, kind):
    if issubclass(kind, Enum):
        if issubclass(kind, str):
            yield f"{path} is a kind of str"
        yield from (f"{path}.{name} = {m.value!r}" for name, m in kind.__members__.items())
        own = {name for name in vars(kind) if name not in kind.__members__}
    else:
        inherited = {*dir(tuple if issubclass(kind, tuple) else object)}
        if issubclass(kind, Exception):
            inherited = {*dir(Exception)}
        own = {*dir(kind), *_fields(kind)} - inherited
    if issubclass(kind, tuple):  # Callers unpack it, so even a field at the end breaks them.
        yield f"{path} unpacks as {', '.join(kind._fields)}"
    for name in (name for name in own if name[0] != "_"):
        yield f"{path}.{name}"
        member = inspect.getattr_static(kind, name, None)
        if inspect.isroutine(member) and not isinstance(member, cached_property):
            yield f"{path}.{name} is a method"
            skip = 1 if inspect.isfunction(member) else 0
            yield from _parameters(f"{path}.{name}", getattr(kind, name), skip)
        else:
            yield f"{path}.{name} is an attribute"


def _parameters(path, function, skip=0):
    fields = _fields(function) if inspect.isclass(function) else {}
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    for position, parameter in enumerate(parameters):
        name, kind = parameter.name, parameter.kind
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{path} takes {kind.description} arguments"
            continue
        if kind is not parameter.KEYWORD_ONLY:
            yield f"{path} takes {name} at {position}"
        if kind is not parameter.POSITIONAL_ONLY:
            yield f"{path} takes {name} by name"
        if parameter.default is parameter.empty:
            yield f"{path} requires {name}"
        else:
            factory = getattr(fields.get(name), "default_factory", None)
            default = factory() if callable(factory) else parameter.default
            yield from _value(f"{path} defaults {name}", default)


def _fields(kind):
    if issubclass(kind, msgspec.Struct):
        return {field.name: field for field in msgspec.structs.fields(kind)}
    if dataclasses.is_dataclass(kind):
        return {field.name: field for field in dataclasses.fields(kind)}
    return {}


def _value(path, value):
    """A struct goes field by field, so that it can gain one."""
    if isinstance(value, taiketsu.Rules) and value == taiketsu.preset("hq2"):
        yield f"{path} = preset(hq2)"
    elif fields := _fields(type(value)):
        for name in fields:
            yield from _value(f"{path}.{name}", getattr(value, name))
    else:
        yield f"{path} = {_plain(value)!r}"


def _plain(value):
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return value.value if isinstance(value, Enum) else value
