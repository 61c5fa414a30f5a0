"""Custom properties in a bundle: the resolved values, the files that they name, and the project's own schema."""

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, assert_never

from arkadia.art.assets import attachment_content, attachment_error
from arkadia.checks.properties import bad_values
from arkadia.edits.items import families_in
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project, World
from arkadia.model.properties import Owner, Property, PropertyType, Value
from arkadia.model.property_holders import Holder, holders_for, resolved, values_of
from arkadia.storage.schemas import Data
from arkadia.storage.stored_fields import plain_number, without_empty

SCHEMA_FILE = "schema/properties.schema.json"
_FOLDER = "files"
_REACHED_BY = {
    "item": {Owner.ITEMS, Owner.SPRITES, Owner.FAMILIES},
    "family": {Owner.FAMILIES},
    "level": {Owner.LEVELS, Owner.WORLDS},
    "world": {Owner.WORLDS},
}


class BoardProperties(NamedTuple):
    """The values that one board's file gains."""

    own: Data
    items: dict[str, Data]
    scenery: list[Data]

    def added_to(self, level: Data) -> Data:
        list_name = "areas" if "areas" in level else "items"
        items = [each | without_empty({"properties": self.items.get(each["id"])}) for each in level[list_name]]
        return level | {list_name: items} | without_empty({"properties": self.own, "scenery": self.scenery})


class ExportedProperties:
    """All that an export takes of a project's properties. A value that is not valid gives way to the inherited one."""

    def __init__(self, project: Project, boards: list[Board]) -> None:
        self._project, self._boards = project, boards
        self._has_file = cache(lambda path: attachment_error(project.assets, path) is None)
        self._paths: set[str] = set()
        # No schema can describe a choice between nothing.
        self._declared = {
            each.id: each
            for each in project.campaign.properties
            if each.choices or each.type is not PropertyType.CHOICE
        }
        worlds = {world.id for board in boards if (world := project.campaign.world_of(board.id))}
        families = {family for board in boards for family in families_in(board)}
        self.of_boards = {board.id: self._of_board(board) for board in boards}
        self._worlds = {name: self._values(Holder(Owner.WORLDS, name)) for name in worlds}
        self._families = {name: self._values(Holder(Owner.FAMILIES, name)) for name in sorted(families)}
        self._declarations = [self._declaration(each) for each in self._declared.values()]

    def of_world(self, world: World) -> Data:
        return without_empty({"properties": self._worlds.get(world.id)})

    def manifest_fields(self) -> Data:
        fields = {"schema": SCHEMA_FILE, "declared": self._declarations, "families": without_empty(self._families)}
        return {"properties": fields} if self._declarations else {}

    def files(self) -> Iterator[tuple[str, bytes]]:
        if self._declarations:
            schema = _schema(list(self._declared.values()))
            yield SCHEMA_FILE, f"{json.dumps(schema, indent=2, ensure_ascii=False)}\n".encode()
        for path in sorted(self._paths):
            yield f"{_FOLDER}/{path}", attachment_content(self._project.assets, path)

    def remarks(self) -> list[str]:
        """Lines for the summary. A board that is not rebuilt is not checked again, so its warnings don't say this."""
        project = self._project
        holders = dict.fromkeys(holder for board in self._boards for holder in holders_for(project, board))
        names = [
            f"{each.name} of the {holder}" + (f" in {holder.board}" if holder.board else "")
            for holder in holders
            for each in bad_values(project, holder, values_of(project, holder))
        ]
        defaults = {each["id"] for each in self._declarations if "default" in each}
        wanted = (each.id for each in project.campaign.properties if each.default.strip())
        names += [f"the default of {name}" for name in wanted if name not in defaults]
        count = counted(len(names), "property value")
        return [f"Left out {count} (arkadia check says why): {listed(names, most=12)}"] if names else []

    def _of_board(self, board: Board) -> BoardProperties:
        items = (item for item in board.items if self._declared and not item.patch)
        values = without_empty({item.id: self._values(Holder(Owner.ITEMS, item.id, board.id)) for item in items})
        scenery = [{"id": name, "properties": each} for name, each in values.items() if board.item(name).scenery]
        return BoardProperties(self._values(Holder(Owner.LEVELS, board.id)), values, scenery)

    def _values(self, holder: Holder) -> Data:
        found = resolved(self._project, holder, has_file=self._has_file)
        return {name: self._shipped(name, each.value) for name, each in found.items() if each.value is not None}

    def _shipped(self, name: str, value: Value) -> Value:
        if self._declared[name].type is not PropertyType.FILE:
            return value
        self._paths.add(str(value))
        return f"{_FOLDER}/{value}"

    def _declaration(self, declared: Property) -> Data:
        fields: Data = {"id": declared.id, "type": declared.type.value}
        fields["applies_to"] = [owner.value for owner in Owner if owner in declared.applies_to]
        is_valid = declared.default and not declared.fault_in(declared.default)
        path = declared.file_in(declared.default)
        if is_valid and (value := declared.read(declared.default)) is not None and (not path or self._has_file(path)):
            fields["default"] = self._shipped(declared.id, value)
        if declared.type is PropertyType.NUMBER:
            fields |= _limits(declared, "min", "max") | without_empty({"whole": declared.whole})
        if declared.type is PropertyType.CHOICE:
            fields["choices"] = list(dict.fromkeys(declared.choices))
        return fields | without_empty({"description": declared.description})


def _limits(declared: Property, least: str, most: str) -> Data:
    limits = {least: declared.min, most: declared.max}
    return {key: plain_number(limit) for key, limit in limits.items() if limit is not None}


def _schema(declarations: list[Property]) -> Data:
    """It validates the properties in a level's or stage's file, or in the manifest, and nothing else of these."""

    def having(**fields: Data) -> Data:
        return {"type": "object", "properties": fields}

    def values(kind: str) -> Data:
        return {"$ref": f"#/$defs/{kind}"}

    def list_of(kind: str) -> Data:
        return {"type": "array", "items": having(properties=values(kind))}

    families = {"type": "object", "additionalProperties": values("family")}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Custom properties",
        "description": "This project's custom properties, in a level's or a stage's file or in the manifest.",
        "type": "object",
        "if": having(format={"const": "arkadia.manifest"}),
        "then": having(worlds=list_of("world"), properties=having(families=families)),
        "else": having(properties=values("level"), **dict.fromkeys(("items", "areas", "scenery"), list_of("item"))),
        "$defs": {
            kind: {
                "type": "object",
                "additionalProperties": False,
                "properties": {each.id: _value_schema(each) for each in declarations if owners & {*each.applies_to}},
            }
            for kind, owners in _REACHED_BY.items()
        },
    }


def _value_schema(declared: Property) -> Data:
    schema: Data
    match declared.type:
        case PropertyType.TEXT:
            schema = {"type": "string"}
        case PropertyType.NUMBER:
            schema = {"type": "integer" if declared.whole else "number"} | _limits(declared, "minimum", "maximum")
        case PropertyType.FLAG:
            schema = {"type": "boolean"}
        case PropertyType.CHOICE:
            schema = {"type": "string", "enum": list(dict.fromkeys(declared.choices))}
        case PropertyType.COLOR:
            schema = {"type": "string", "pattern": "^#[0-9a-f]{6}([0-9a-f]{2})?$"}
        case PropertyType.FILE:
            schema = {"type": "string", "pattern": f"^{_FOLDER}/"}
        case _:
            assert_never(declared.type)
    return without_empty({"description": declared.description}) | schema
