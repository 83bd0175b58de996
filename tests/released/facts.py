"""A surface is a set of one-line facts, and a later one must contain it."""

import re

# These ask something of the caller, so losing one is harmless and gaining one is the break.
_DEMAND = re.compile(r"(.+?) (?:requires .+|may be null)")
_JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean"}
_KEYED_BY_NAME = (".contestants", ".risks")


def breaks(released, today):
    lost = [fact for fact in released - today if not _DEMAND.fullmatch(fact)]
    demands = filter(None, map(_DEMAND.fullmatch, today - released))
    gained = [demand[0] for demand in demands if demand[1] in released]
    return sorted([*(f"lost: {fact}" for fact in lost), *(f"new: {fact}" for fact in gained)])


def keys_of(path, value):
    """The keys of a sample of JSON, with their types."""
    if value is None:
        yield path
        return
    yield from (path, f"{path} is {_JSON_TYPES.get(type(value), 'number')}")
    if isinstance(value, list):
        for item in value:
            yield from keys_of(f"{path}[]", item)
    elif isinstance(value, dict):
        for key, item in value.items():
            made_up = path.endswith(_KEYED_BY_NAME) and key not in ("Hero", "Opposition")
            yield from keys_of(f"{path}.{'*' if made_up else key}", item)
