"""Tiled's custom properties as ours: a declaration for each name, the values as text, and the files that they name."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from arkadia.art.assets import MAX_ATTACHMENT_BYTES
from arkadia.errors import InputError, errors_in
from arkadia.model.imported import CarriedProperties, quoted
from arkadia.model.names import unique
from arkadia.model.properties import MAX_TEXT, Owner, Properties, Property, PropertyType, is_property_name, text_of
from arkadia.pipeline.importers.artwork import portable_path
from arkadia.pipeline.importers.documents import MAX_DEPTH, Fields, entries, keyword, linked_file, table, text
from arkadia.pipeline.importers.naming import read_name
from arkadia.pipeline.importers.properties import FILE_FOLDER

_TYPES = {
    "string": PropertyType.TEXT,
    "int": PropertyType.NUMBER,
    "float": PropertyType.NUMBER,
    "bool": PropertyType.FLAG,
    "color": PropertyType.COLOR,
    "file": PropertyType.FILE,
    "enum": PropertyType.CHOICE,
}
_COLOR_WITH_ALPHA = re.compile(r"#([0-9a-f]{2})([0-9a-f]{6})", re.IGNORECASE)
_NOTES = {
    "name": "These custom properties are not carried over, since no property here can have such a name: {}.",
    "object": "These custom properties refer to objects, and are not carried over: {}.",
    "unknown": "These custom properties are of a type that is not known here, and are not carried over: {}.",
    "long": f"These custom properties are not carried over where they have more than {MAX_TEXT:,} characters: {{}}.",
    "homeless": "The custom properties of tilesets, and of tiles in tile layers, are not carried over: {}.",
    "class": "Only the members that the map itself sets come of these classes, each as a property of its own: {}.",
    "numbered": "These enums are stored as numbers, and come as numbers: {}.",
    "mixed": "These custom properties have several types in the map, and have one here: {}.",
}


class _Entry(NamedTuple):
    name: str
    kind: str
    value: object


class _TypedMembers(Fields):
    """A class's members as TMX has them. In JSON they are bare values."""


class MapProperties:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._names: dict[str, str] = {}
        """The first spelling of each name, since names that differ only in letter case are one property here."""
        self._kinds: defaultdict[str, set[str]] = defaultdict(set)
        self._texts: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._places: dict[tuple[Path, str], str] = {}
        self._files: dict[str, bytes] = {}
        self._noted: defaultdict[str, list[str]] = defaultdict(list)
        self._file_faults: defaultdict[str, list[str]] = defaultdict(list)

    def read(self, fields: Fields, folder: Path, *, of_map: bool = False) -> Properties:
        """The values of one map, layer, tile or object, whose links start from `folder`."""
        values = {}
        for entry in self._flat(_entries_of(fields)):
            is_role = entry.name.lower() in ("role", "effect") and read_name(str(entry.value)).meaning
            if fault := _why_left_out(entry):
                self._noted[fault].append(entry.name)
            elif of_map or not is_role:
                name = self._names.setdefault(entry.name.casefold(), entry.name)
                values[name] = self._text(entry, folder)
                self._kinds[name].add(entry.kind)
                self._texts[name][values[name]] = None
        return Properties(values)

    def leave_out(self, fields: Fields) -> None:
        self._noted["homeless"] += [entry.name for entry in _entries_of(fields)]

    def _flat(self, found: Iterator[_Entry], prefix: str = "") -> Iterator[_Entry]:
        for name, kind, value in found:
            if kind == "class" and isinstance(value, dict) and prefix.count(".") < MAX_DEPTH:
                self._noted["class"] += [] if prefix else [name]
                yield from self._flat(_members_of(value), f"{prefix}{name}.")
            else:
                self._noted["numbered"] += [prefix + name] if kind == "numbered" else []
                yield _Entry(prefix + name, "int" if kind == "numbered" else kind, value)

    def _text(self, entry: _Entry, folder: Path) -> str:
        value = entry.value if isinstance(entry.value, str | int | float) else None
        typed = text_of(value).encode(errors="replace").decode()
        if entry.kind == "file":
            return typed.strip() and self._place_of(typed.strip(), folder)
        if entry.kind == "color" and (found := _COLOR_WITH_ALPHA.fullmatch(typed.strip())):
            typed = f"#{found[2]}{found[1]}"
        plain = Property(entry.name, _TYPES[entry.kind], ())
        return typed if plain.fault_in(typed) else plain.tidied(typed)

    def _place_of(self, link: str, folder: Path) -> str:
        """The path that the file is to have under assets/. One that can't be had gets one too, and is missing."""
        if (folder, link) not in self._places:
            written = PureWindowsPath(link)
            ending = written.suffix if written.suffix[1:].isalnum() else ""
            stem = portable_path(f"{FILE_FOLDER}/{written.name.removesuffix(ending)}", FILE_FOLDER, "file")
            try:
                content = self._content(link, folder)
            except InputError as error:
                self._file_faults[error.cause].append(link)
                content = None
            if content is None or self._files.get(stem + ending) != content:
                stem = unique(
                    stem, (each.removesuffix(ending) for each in self._places.values() if each.endswith(ending))
                )
            self._places[folder, link] = stem + ending
            self._files |= {} if content is None else {stem + ending: content}
        return self._places[folder, link]

    def _content(self, link: str, folder: Path) -> bytes:
        path = linked_file(link, folder, self._path, None)
        # A map from someone else must not carry off a file such as .ssh/config into an export.
        way = Path(os.path.relpath(path, self._path.resolve().parent)).parts
        if any(part.startswith(".") and part != ".." for part in way):
            raise InputError("is hidden, or lies in a hidden folder")
        with errors_in(path):
            if path.stat().st_size + sum(map(len, self._files.values())) > MAX_ATTACHMENT_BYTES:
                raise InputError(f"goes beyond the limit of {MAX_ATTACHMENT_BYTES >> 20} MiB for one map's files")
            return path.read_bytes()

    def carried(self) -> CarriedProperties:
        return CarriedProperties(tuple(map(self._declaration, self._kinds)), self._files)

    def _declaration(self, name: str) -> Property:
        types = {_TYPES[kind] for kind in self._kinds[name]}
        kind = PropertyType.FILE if PropertyType.FILE in types else min(types) if len(types) == 1 else PropertyType.TEXT
        choices = tuple(sorted(filter(str.strip, self._texts[name]))) if kind is PropertyType.CHOICE else ()
        kind = PropertyType.TEXT if kind is PropertyType.CHOICE and not choices else kind
        return Property(name, kind, (Owner.ITEMS, Owner.LEVELS), whole=self._kinds[name] == {"int"}, choices=choices)

    @property
    def notes(self) -> list[str]:
        mixed = [name for name, kinds in self._kinds.items() if len({_TYPES[kind] for kind in kinds}) > 1]
        noted = {**self._noted, "mixed": mixed}
        faults = self._file_faults.items()
        return [
            *(note.format(quoted(noted[kind])) for kind, note in _NOTES.items() if noted.get(kind)),
            *(f"The file {quoted(links)} of a custom property {cause}, and is not copied." for cause, links in faults),
        ]


def _why_left_out(entry: _Entry) -> str:
    if entry.kind not in _TYPES or isinstance(entry.value, dict | list):
        return "object" if entry.kind == "object" else "unknown"
    if not is_property_name(entry.name):
        return "name"
    return "long" if len(str(entry.value)) > MAX_TEXT else ""


def _entries_of(fields: Fields) -> Iterator[_Entry]:
    # Before Tiled 1.2, JSON files held the values as a table, and their types as another.
    if isinstance(values := fields.get("properties"), dict):
        kinds = table(fields, "propertytypes")
        yield from (_Entry(name, keyword(kinds, name) or _kind_of(each), each) for name, each in values.items())
        return
    for each in entries(fields, "properties"):
        kind, value = keyword(each, "type") or "string", each.get("value")
        if text(each, "propertytype"):
            kind = {"string": "enum", "int": "numbered"}.get(kind, kind)
        if kind == "class" and not isinstance(value, dict):
            value = _TypedMembers(properties=each.get("properties"))
        yield _Entry(text(each, "name"), kind, value)


def _members_of(value: Fields) -> Iterator[_Entry]:
    if isinstance(value, _TypedMembers):
        return _entries_of(value)
    return (_Entry(name, _kind_of(each), each) for name, each in value.items())


def _kind_of(value: object) -> str:
    if isinstance(value, str):
        return "color" if _COLOR_WITH_ALPHA.fullmatch(value) else "string"
    return "bool" if isinstance(value, bool) else "class" if isinstance(value, dict) else "float"
