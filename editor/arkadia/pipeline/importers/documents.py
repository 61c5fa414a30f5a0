"""Other tools' JSON and XML files: their syntax, their fields, and the files that they refer to."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

from arkadia.errors import InputError
from arkadia.storage import files
from arkadia.storage.json_file import parse_json

Fields = dict[str, Any]

MAX_DEPTH = 64
MAX_NUMBER = 10**7
MAX_FOLDERS_UP = 3


def first_sign(content: bytes) -> str:
    """The first character, past any byte order mark and white space, in UTF-8 or UTF-16."""
    return content[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1].decode("latin-1")


def read_document(path: Path) -> Fields | ElementTree.Element:
    try:
        content = files.read_bytes(path)
        if first_sign(content) == "<" and not re.search(rb"^<{7} ", content, re.M):
            return parse_xml(content)
        document = parse_json(files.decode(content))
        if not isinstance(document, dict):
            raise InputError("is JSON, but has no fields at its top")
    except InputError as error:
        raise error.in_file(path) from error
    return document


def parse_xml(content: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise InputError("declares XML entities, which this format has no use for")
    try:
        root = ElementTree.fromstring(content.lstrip())
    except ElementTree.ParseError as error:
        cause = str(error).partition(": line")[0]
        raise InputError(f"is not valid XML: {cause}", place=f"line {error.position[0]}") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"is not valid XML: {error}") from error
    generation = [root]
    for _ in range(MAX_DEPTH):
        for element in generation:
            element.tag = element.tag.rpartition("}")[2]
        if not (generation := [child for parent in generation for child in parent]):
            return root
    raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Gives the errors raised inside it their place in the file, unless they have a closer one."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.file, error.place or ("" if error.file else place)) from error


def as_number(value: object, name: str) -> float:
    try:
        result = float(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else math.nan
    except (ValueError, OverflowError):
        result = math.nan
    if not math.isfinite(result):
        raise InputError(f"{name} is missing" if value is None else f"{name} must be a number, not {value!r:.40}")
    if abs(result) > MAX_NUMBER:
        raise InputError(f"{name} is beyond the limit of {MAX_NUMBER:,}")
    return result


def number(fields: Fields, name: str, default: float | None = None) -> float:
    value = fields.get(name)
    return as_number(default if value in (None, "") else value, name)


def positive(fields: Fields, name: str) -> float:
    if (value := number(fields, name)) <= 0:
        raise InputError(f"{name} must be more than 0, not {value:g}")
    return value


def text(fields: Fields, name: str) -> str:
    value = fields.get(name)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def flag(fields: Fields, name: str, *, default: bool = False) -> bool:
    value = text(fields, name).lower()
    return value not in ("0", "false") if value else default


def entries(fields: Fields, name: str) -> list[Fields]:
    value = fields.get(name) or []
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        raise InputError(f"{name} must be a list of entries with fields")
    return value


def linked_file(link: str, folder: Path, origin: Path, endings: Collection[str]) -> Path:
    """The file that a link in `folder` names, if it is of the expected kind and near the imported file, `origin`."""
    written = PureWindowsPath(link.replace("\0", ""))
    if written.suffix.lower() not in endings:
        raise InputError(f"does not end in {', '.join(endings)}")
    is_relative = not written.anchor and ":" not in link
    # A path from another machine often names a file that was sent along.
    path = (folder.joinpath(*written.parts) if is_relative else folder / written.name).resolve()
    above = origin.resolve().parents
    if not path.is_relative_to(above[min(MAX_FOLDERS_UP, len(above) - 1)]):
        raise InputError(f"lies beyond the limit of {MAX_FOLDERS_UP} folders above the imported file")
    if not path.is_file():
        raise InputError("is missing" if is_relative else "is not a relative path")
    return path
