"""A program written against any release still works. Mend the code, never a `.facts` file."""

from enum import StrEnum
from pathlib import Path

import msgspec
import pytest
from released import command_line, http_api, python_api
from released.facts import breaks, keys_of


def check(part, facts):
    today, releases = set(facts), sorted(Path(__file__).parent.glob("*.facts"))
    assert releases
    for release in releases:
        lines = (line.split(": ", 1) for line in release.read_text("utf-8").splitlines())
        released = {fact for its_part, fact in lines if its_part == part}
        assert released
        found = breaks(released, today)
        assert not found, "\n".join([f"Since {release.stem}:", *found])


def test_python():
    check("python", python_api.describe())


def test_command_line():
    check("cli", command_line.describe())


def test_http(server):
    check("http", http_api.describe(server))


def python(thing):
    return set(python_api.facts_of("it", thing))


def struct(*fields):
    return python(msgspec.defstruct("It", fields))


def words(names):
    return python(StrEnum("It", names))


def route(required=(), **fields):
    schema = {"type": "object", "properties": fields, "required": required}
    content = {"content": {"application/json": {"schema": schema}}}
    operation = {"requestBody": content, "responses": {"200": content}}
    return set(http_api.routes({"paths": {"/it": {"post": operation}}}))


FUNCTION, TEXT = python(lambda a, b=1: None), {"type": "string"}
CHANGES = {
    "optional argument": (FUNCTION, python(lambda a, b=1, c=2: None), True),
    "argument made optional": (FUNCTION, python(lambda a=0, b=1: None), True),
    "required argument": (FUNCTION, python(lambda a, b=1, *, c: None), False),
    "argument put between": (FUNCTION, python(lambda a, c=2, b=1: None), False),
    "argument renamed": (FUNCTION, python(lambda a, c=1: None), False),
    "argument by name only": (FUNCTION, python(lambda a, *, b=1: None), False),
    "other default": (FUNCTION, python(lambda a, b=2: None), False),
    "default from a factory": (
        struct(("a", int, 0)),
        struct(("a", int, msgspec.field(default_factory=int))),
        True,
    ),
    "enum widened": (words("A B"), words("A B C"), True),
    "enum narrowed": (words("A B"), words("A"), False),
    "key added": (set(keys_of("$", {"a": 1})), set(keys_of("$", {"a": 2, "b": 1})), True),
    "key renamed": (set(keys_of("$", {"a": 1})), set(keys_of("$", {"b": 1})), False),
    "optional field": (route(a=TEXT), route(a=TEXT, b=TEXT), True),
    "required field": (route(a=TEXT), route(["b"], a=TEXT, b=TEXT), False),
    "text made a choice": (route(a=TEXT), route(a=TEXT | {"enum": ["x"]}), False),
    "reply made nullable": (route(a=TEXT), route(a={"anyOf": [TEXT, {"type": "null"}]}), False),
}


@pytest.mark.parametrize(("before", "after", "harmless"), CHANGES.values(), ids=CHANGES)
def test_only_additions_pass(before, after, harmless):
    assert (breaks(before, after) == []) is harmless
