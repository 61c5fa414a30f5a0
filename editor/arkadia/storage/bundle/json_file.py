"""The JSON files that other runtimes share."""

import json
import re
from pathlib import Path
from typing import Any

from arkadia.errors import MERGE_CONFLICT, InputError, errors_in
from arkadia.storage.disk import files
from arkadia.storage.schemas import EXPORT_VERSION, Data, refuse_newer, validate

MAX_BRACKETS = 2_000_000
"""The limit on a file's lists and objects, which take twenty times as much memory as they take in the file."""

# Strings are matched too, so that what is inside them is passed over.
_NOT_A_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*"|(NaN|Infinity)')


def header(kind: str) -> Data:
    return {"format": f"arkadia.{kind}", "version": EXPORT_VERSION}


def read_json(path: Path, *kinds: str) -> Data:
    """The validated content of a file of one of these kinds, such as "replay"."""
    with errors_in(path):
        return checked_json(parse_json(files.decode(files.read_bytes(path))), *kinds)


def checked_json(data: Any, *kinds: str) -> Data:
    found = data.get("format") if isinstance(data, dict) else None
    kind = next((kind for kind in kinds if found == f"arkadia.{kind}"), None)
    if kind is None:
        wanted = " or ".join(f'"arkadia.{kind}"' for kind in kinds)
        has = f"is {json.dumps(found, default=str)[:40]}" if found else "is missing"
        raise InputError(f'is not a {" or ".join(kinds)}: its "format" {has}, and must be {wanted}')
    refuse_newer(data.get("version"), EXPORT_VERSION, ("version",))
    validate(data, kind)
    return dict(data)


def parse_json(text: str) -> Any:
    def refuse_constant(name: str) -> None:
        position = next(found.start() for found in _NOT_A_NUMBER.finditer(text) if found[1])
        raise json.JSONDecodeError(f"{name} is not a number", text, position)

    if text.count("[") + text.count("{") > MAX_BRACKETS:
        raise InputError(f"has more than the limit of {MAX_BRACKETS:,} lists and objects")
    try:
        return json.loads(text, parse_constant=refuse_constant, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg.removesuffix(' at')}" if text.strip() else "is empty"
        before, after = text[: error.pos].rstrip(), text[error.pos :]
        if after.startswith("<<<<<<<"):
            cause = MERGE_CONFLICT
        elif after.startswith(("//", "/*", "#", "```")):
            cause = "has a comment or a Markdown fence, which JSON does not allow"
        elif before.endswith(",") and after.startswith(("]", "}")):
            cause = "has a comma before a closing bracket, which JSON does not allow"
        raise InputError(cause, place=f"line {error.lineno}, column {error.colno}") from error
    except RecursionError as error:
        raise InputError("is nested deeper than the limit of a few hundred levels") from error
    except ValueError as error:
        raise InputError("has a number with more digits than the limit of 4,300") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> Data:
    fields: Data = {}
    for name, value in pairs:
        if name in fields:
            raise InputError(f"repeats the field {name!r}")
        fields[name] = value
    return fields


def encode_json(data: Data) -> bytes:
    """JSON with a line for each field and for each entry of a list or table, so that versions compare well."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))

    def spread(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], list | dict):
            return "[\n" + ",\n".join(f"    {compact(entry)}" for entry in value) + "\n  ]"
        if isinstance(value, dict) and value:
            return "{\n" + ",\n".join(f"    {compact(key)}: {compact(entry)}" for key, entry in value.items()) + "\n  }"
        return compact(value)

    fields = ",\n".join(f"  {compact(name)}: {spread(value)}" for name, value in data.items())
    return escape_surrogates(f"{{\n{fields}\n}}\n").encode()


def escape_surrogates(text: str) -> str:
    """Write each lone surrogate in JSON text as an escape again, because UTF-8 can't hold one."""
    return text.encode(errors="backslashreplace").decode()


def encode_checked(data: Data, name: str) -> bytes:
    """Encode data after checking it against its format's schema. An error names the file `name`."""
    with errors_in(name):
        validate(data, data["format"].removeprefix("arkadia."))
    return encode_json(data)


def is_json_of(path: Path, *kinds: str) -> bool:
    """Whether the file claims to be of one of these kinds, valid or not."""
    try:
        text = files.decode(files.read_bytes(path)) if path.suffix.lower() == ".json" else ""
    except InputError:
        return False
    return any(f'"arkadia.{kind}"' in text for kind in kinds)
