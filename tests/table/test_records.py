"""The stored records hold all that the program's values do, under names of their own."""

import json

import msgspec
import pytest
from conftest import ROOT
from msgspec import inspect

from taiketsu.store import codec
from taiketsu.store.campaign_file import read_campaign, write_campaign
from taiketsu.store.records import FORMAT
from taiketsu.table.log import Concealed

FILES = [p for p in ROOT.glob("tests/stored/format-*/*.json") if not p.name.endswith(".seen.json")]
TODAYS = [path for path in FILES if path.parent.name == f"format-{FORMAT}"]
NEVER_STORED = {"hidden"}  # It marks a number that was left out of a player's view.


def unrecorded(value, record, seen):
    """Yield each field that the program's type has and its record lacks."""
    if isinstance(value, inspect.UnionType):
        for member in value.types:
            yield from unrecorded(member, record, seen)
    elif isinstance(value, inspect.VarTupleType):
        yield from unrecorded(value.item_type, inner(record).item_type, seen)
    elif isinstance(value, inspect.TupleType):
        for pair in zip(value.item_types, inner(record).item_types, strict=True):
            yield from unrecorded(*pair, seen)
    elif isinstance(value, inspect.DictType):
        yield from unrecorded(value.value_type, record.value_type, seen)
    elif isinstance(value, inspect.StructType) and value.cls not in seen:
        seen.add(value.cls)
        record = inner(record, value.tag)
        if isinstance(record, inspect.DictType):  # The rules are kept by their options' names.
            return
        kept = {field.name: field.type for field in record.fields}
        for field in value.fields:
            if field.name in kept:
                yield from unrecorded(field.type, kept[field.name], seen)
            elif field.name not in NEVER_STORED:
                yield f"{value.cls.__name__}.{field.name}"


def inner(record, tag=None):
    """The member of a union that is not None, or that has this tag."""
    if not isinstance(record, inspect.UnionType):
        return record
    return next(one for one in record.types if getattr(one, "tag", None) in (None, tag))


@pytest.mark.parametrize(("kind", "record"), codec.RECORDS.items())
def test_every_field_has_a_place_in_its_record(kind, record):
    assert list(unrecorded(inspect.type_info(kind), inspect.type_info(record), {Concealed})) == []


def test_a_field_without_a_place_is_found():
    grown = msgspec.defstruct("Seat", [("id", str), ("colour", str)])
    record = msgspec.defstruct("Record", [("id", str)])
    assert list(unrecorded(inspect.type_info(grown), inspect.type_info(record), set())) == [
        "Seat.colour"
    ]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_campaign_reads_back_as_it_was_written(path):
    saved = read_campaign(path.read_text("utf-8"))
    assert read_campaign(write_campaign(saved).decode()) == saved


def test_todays_format_is_still_written_byte_for_byte():
    assert TODAYS
    for path in TODAYS:
        assert write_campaign(read_campaign(path.read_text("utf-8"))) == path.read_bytes()
        assert json.loads(path.read_bytes())["format"] == FORMAT
