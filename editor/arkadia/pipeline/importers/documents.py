"""Other tools' JSON and XML files: their syntax, their fields, and the files that they refer to."""

import base64
import math
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

from arkadia.art.links import as_on_disk
from arkadia.art.xml_files import tag_of, xml_tree
from arkadia.errors import InputError, errors_in
from arkadia.storage.bundle.json_file import parse_json
from arkadia.storage.disk import files

Fields = dict[str, Any]
"""An object's fields, by their names in lower case."""

MAX_DEPTH = 64
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH}"
MAX_NUMBER = 10**7
MAX_FOLDERS_UP = 3


def first_character(content: bytes) -> str:
    """The first character, past any byte order mark and white space, in UTF-8 or UTF-16."""
    return content[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1].decode("latin-1")


def read_document(path: Path) -> Fields | ElementTree.Element:
    with errors_in(path):
        content = files.read_bytes(path)
        if first_character(content) == "<" and not content.lstrip().startswith(b"<<<<<<<"):
            return parse_xml(content)
        document = parse_json(files.decode(content))
        if not isinstance(document, dict):
            raise InputError("is JSON, but has no fields at its top")
    return _in_lower_case(document)


def _in_lower_case(document: Fields) -> Fields:
    waiting = [document]
    while waiting:
        fields = waiting.pop()
        renamed = {name.strip().lower(): value for name, value in fields.items()}
        fields.clear()
        fields.update(renamed)
        for name, value in fields.items():
            # The names of Tiled's custom properties, and of their classes' members, are the user's own.
            if name in ("properties", "value") and isinstance(value, dict):
                continue
            # Lists of numbers may be millions long.
            inside = value if isinstance(value, list) and value and isinstance(value[0], dict) else [value]
            waiting += [each for each in inside if isinstance(each, dict)]
    return document


def parse_xml(content: bytes) -> ElementTree.Element:
    """Parse XML into a tree whose names are in lower case, and whose elements have no namespace."""
    root = xml_tree(content, "XML", allow_entities=False)
    generation = [root]
    for _ in range(MAX_DEPTH):
        for element in generation:
            element.tag = tag_of(element).lower()
            element.attrib = {name.lower(): value for name, value in element.attrib.items()}
        if not (generation := [child for parent in generation for child in parent]):
            return root
    raise InputError(TOO_DEEP)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Gives the errors raised inside it their place in the file, unless they have a closer one."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.file, error.place or ("" if error.file else place[:200])) from error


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
    value = fields.get(name.lower())
    return as_number(default if value in (None, "") else value, name)


def positive(fields: Fields, name: str) -> float:
    if (value := number(fields, name)) <= 0:
        raise InputError(f"{name} must be more than 0, not {value:g}")
    return value


def text(fields: Fields, name: str) -> str:
    value = fields.get(name.lower())
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip().encode(errors="replace").decode()


def keyword(fields: Fields, name: str) -> str:
    """Read a field whose value is one of the format's own words, in lower case."""
    return text(fields, name).lower()


def table(fields: Fields, name: str) -> Fields:
    value = fields.get(name) or {}
    if not isinstance(value, dict):
        raise InputError(f"{name} must have fields, not be {value!r:.40}")
    return value


def flag(fields: Fields, name: str, *, default: bool = False) -> bool:
    value = keyword(fields, name)
    return value not in ("0", "false") if value else default


def entries(fields: Fields, name: str) -> list[Fields]:
    value = fields.get(name) or []
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        raise InputError(f"{name} must be a list of entries with fields")
    return value


def from_base64(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded.rpartition(",")[2])
    except ValueError as error:
        raise InputError("is not valid base64") from error


def linked_file(link: str, folder: Path, origin: Path, endings: Collection[str] | None) -> Path:
    """The file that a link in `folder` names, if it is of an expected kind and near the imported file, `origin`."""
    written = PureWindowsPath(link.replace("\0", ""))
    if endings and written.suffix.lower() not in endings:
        raise InputError(f"does not end in {', '.join(endings)}")
    is_relative = not written.anchor and ":" not in link
    # A path from another machine often names a file that was sent along.
    path = as_on_disk(folder, written.as_posix() if is_relative else written.name)
    above = origin.resolve().parents
    if not path.is_relative_to(above[min(MAX_FOLDERS_UP, len(above) - 1)]):
        raise InputError(f"lies beyond the limit of {MAX_FOLDERS_UP} folders above the imported file")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises if a name is too long)
        raise InputError("is missing" if is_relative else "is not a relative path")
    return path
