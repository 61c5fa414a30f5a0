"""Validation against the schemas in schema/, with causes in plain words."""

import difflib
import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs

from arkadia.bundled import bundled_root
from arkadia.errors import InputError

Data = dict[str, Any]
Where = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

SOURCE_VERSION = 1
EXPORT_VERSION = 1

_TYPE_NAMES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
    "null": "null",
}
_LIMITS = {
    "minimum": "is {value}, but the least allowed is {limit:,}",
    "exclusiveMinimum": "is {value}, but must be more than {limit:,}",
    "maximum": "is {value}, but the limit is {limit:,}",
    "minItems": "has {length:,} entries, but needs at least {limit:,}",
    "maxItems": "has {length:,} entries, but the limit is {limit:,}",
    "minLength": "must not be empty",
    "maxLength": "has {length:,} characters, but the limit is {limit:,}",
}


class FieldError(InputError):
    """A fault in one value of a file's data."""

    def __init__(self, cause: str, where: Where) -> None:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in where).lstrip(".")
        super().__init__(cause, place=place)
        self.where = where


def schema_path(name: str) -> Path:
    version = SOURCE_VERSION if name.startswith("source-") else EXPORT_VERSION
    return bundled_root() / "schema" / f"{name}.v{version}.schema.json"


@cache
def load_schema(name: str) -> Data:
    schema: Data = json.loads(schema_path(name).read_bytes())
    return schema


@cache
def _validator(name: str) -> Any:
    return jsonschema_rs.Draft202012Validator(load_schema(name))


def validate(data: object, name: str) -> None:
    """Raise a FieldError for the first fault. A misspelt field comes first, since it explains a missing one."""
    validator = _validator(name)
    try:
        if validator.is_valid(data):
            return
        errors = _faults(validator, data, name)
    except ValueError as error:
        raise FieldError(f"holds a value that can't be used: {str(error).lower()}", ()) from error
    first = min(errors, key=lambda error: (error.kind.name != "additionalProperties", error.kind.name == "falseSchema"))
    raise _in_plain_words(first, data, load_schema(name))


def is_as_written(value: object, name: str, field: str) -> bool:
    """Whether a later field of a format has the form that Arkadia writes, and so is not a studio's own."""
    return jsonschema_rs.Draft202012Validator(load_schema(name)["properties"][field]["anyOf"][0]).is_valid(value)


def _faults(validator: Any, data: object, name: str) -> list[Any]:
    """The faults to choose from. For JSON it is usually just the first, since listing millions takes gigabytes."""
    try:
        validator.validate(data)
    except jsonschema_rs.ValidationError as first:
        if not name.startswith("source-") and first.kind.name not in ("required", "falseSchema"):
            return [first]
    return list(validator.iter_errors(data))


def refuse_newer(version: object, known: int, where: Where) -> None:
    if isinstance(version, int | float) and known < version < math.inf:
        raise FieldError(f"version {version} is newer than this Arkadia, which reads version {known}; update it", where)


def refuse_repeats(names: Sequence[str], list_name: str, field: str = "id") -> None:
    seen = set()
    for position, name in enumerate(names):
        if name in seen:
            raise FieldError(f"{name!r} is used twice", (list_name, position, field))
        seen.add(name)


def _subschemas(schema: object) -> Iterator[Data]:
    if isinstance(schema, dict):
        yield schema
        for keyword, child in schema.items():
            # These two map names to schemas, and a field may itself be called "properties".
            for part in child.values() if keyword in ("properties", "$defs") else [child]:
                yield from _subschemas(part)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return _TYPE_NAMES["array" if isinstance(value, list) else "object"]
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _in_plain_words(error: Any, data: Any, schema: Data) -> FieldError:
    where: Where = tuple(error.instance_path)
    value = data
    for step in where:
        value = value[int(step) if isinstance(value, list) else str(step)]
    kind, facts = error.kind.name, error.kind.as_dict()
    if kind == "additionalProperties":
        field = facts["unexpected"][0]
        known = {name for part in _subschemas(schema) for name in part.get("properties", ())} - {field}
        guess = difflib.get_close_matches(field, sorted(known), 1)
        return FieldError("is not a field here" + (f"; did you mean {guess[0]!r}?" if guess else ""), (*where, field))
    if isinstance(value, float) and not math.isfinite(value):
        cause = "is too large to be a number"
    elif kind in _LIMITS:
        length = len(value) if isinstance(value, list | str) else 0
        cause = _LIMITS[kind].format(value=_shown(value), limit=facts["limit"], length=length)
    elif kind == "required":
        cause = f"the field {facts['property']!r} is missing"
    elif kind == "type":
        cause = f"must be {' or '.join(_TYPE_NAMES[name] for name in facts['types'])}, not {_shown(value)}"
    elif kind == "enum":
        cause = f"must be one of {', '.join(_shown(option) for option in facts['options'])}, not {_shown(value)}"
    elif kind == "const":
        cause = f"must be {_shown(next(iter(facts.values())))}, not {_shown(value)}"
    elif kind == "pattern":
        rule = next(part["description"] for part in _subschemas(schema) if part.get("pattern") == facts["pattern"])
        cause = f"{_shown(value)} is not allowed; expected {rule[0].lower()}{rule[1:-1]}"
    elif kind == "falseSchema":
        cause = "does not go with the other fields of this entry"
    else:
        cause = error.message[:200]
    return FieldError(cause, where)
