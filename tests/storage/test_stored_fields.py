from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, get_origin

import pytest

from arkadia.geometry.rect import Rect
from arkadia.model.board import (
    Acceptance,
    Adventure,
    Box,
    ImportedLayer,
    Item,
    Level,
    Mission,
    Placement,
    Scoring,
    Stage,
    Stored,
)
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem, PlayLevel, PlayStage
from arkadia.model.project import Campaign, Family, Sprite, World
from arkadia.model.properties import Property
from arkadia.model.team_notes import Reply, TeamNote
from arkadia.storage.schemas import FieldError, load_schema
from arkadia.storage.stored_fields import file_data, read_fields, stored_fields_of

SIZE = {"width": ["size"], "height": []}
BOARD = SIZE | {"layout": ["layout", "painted"]}
FIGURE = {"figure": ["contour", *(each.name for each in stored_fields_of(Placement))]}
FAMILIES = {"family": [name for kind in MissionType for name in kind.facts.family_fields], "to": []}
EXPORTED_BOARD = {"width": ["format", "version", "board", "layout", "text", "properties", "scenery"], "height": []}
EXPORTED_BOX = {"box": ["box", "text"]}
# For each place in a schema: its class, and the keys of the fields that the file spells in its own way or leaves out.
PLACES = {
    "source-campaign": (Campaign, {"title": ["format", "title"]}),
    "source-campaign worlds": (World, {}),
    "source-campaign families": (Family, {}),
    "source-campaign properties": (Property, {}),
    "source-sprite": (Sprite, SIZE | {"id": ["format"]}),
    "source-note": (TeamNote, {"id": ["format"]}),
    "source-note replies": (Reply, {}),
    "source-level": (Level, BOARD | {"id": ["format", "kind", "id"]}),
    "source-level items": (Item, FIGURE | {"deadly": []}),
    "source-level missions": (Mission, FAMILIES),
    "source-level adventures": (Adventure, {}),
    "source-level accepted": (Acceptance, {}),
    "source-level imported": (ImportedLayer, {}),
    "source-stage": (Stage, BOARD | {"id": ["format", "kind", "id"], "items": ["areas"]}),
    "source-stage areas": (Item, FIGURE | {"role": [], "family": [], "color": [], "crop": []}),
    "source-stage accepted": (Acceptance, {}),
    "source-stage imported": (ImportedLayer, {}),
    "level": (PlayLevel, EXPORTED_BOARD),
    "level items": (PlayItem, {"shape": ["badge", "shape", "properties"], "deadly": []}),
    "level missions": (Mission, FAMILIES | EXPORTED_BOX),
    "level adventures": (Adventure, EXPORTED_BOX),
    "stage": (PlayStage, EXPORTED_BOARD | {"items": ["areas"]}),
    "stage areas": (PlayItem, {"shape": ["badge", "shape", "properties"], "role": [], "family": [], "color": []}),
}
NO_BOX = Box()
JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", Rect | None: "array", tuple: "array"}


@pytest.mark.parametrize("place", PLACES)
def test_the_schemas_have_the_fields_of_the_model(place):
    (cls, spelt), (name, *list_name) = PLACES[place], place.split()
    schema = load_schema(name)
    described = (schema["properties"][list_name[0]]["items"] if list_name else schema)["properties"]
    keys = {key for each in stored_fields_of(cls) for key in spelt.get(each.name, each.keys)}
    assert keys == described.keys(), f"describe the field in schema/{name}.v1.schema.json, or leave it out in PLACES"
    for each in (each for each in stored_fields_of(cls) if each.name not in spelt):
        found = described[each.name]
        found = schema["$defs"][found["$ref"].rpartition("/")[2]] if "$ref" in found else found
        if isinstance(each.type, type) and issubclass(each.type, Enum):
            assert set(map(each.type, found["enum"])) <= set(each.type), each.name
        elif wanted := JSON_TYPES.get(get_origin(each.type)) or JSON_TYPES.get(each.type):
            assert found["type"] == wanted, each.name


@dataclass(frozen=True)
class Shelf:
    worlds: Annotated[tuple[World, ...], Stored.LAST] = ()
    sign: Box = NO_BOX
    crops: tuple[Rect | None, ...] = ()
    scoring: Annotated[Scoring, Stored.ALWAYS] = Scoring.SUM
    picture: Annotated[str, Stored.PATH, Stored.FIRST] = ""
    depth: float = 1
    handle: object = field(default_factory=object, compare=False)


def test_a_declaration_is_all_that_a_field_needs():
    shelf = Shelf((World("ice", levels=("a",)),), Box(Rect(1, 2, 3, 4), painted=True), picture="a/b", depth=2.0)
    data = file_data(shelf)
    assert list(data.items()) == [
        ("picture", "a/b"),
        ("sign", [1, 2, 3, 4]),
        ("sign_painted", True),
        ("scoring", "sum"),
        ("depth", 2),
        ("worlds", [{"id": "ice", "levels": ["a"]}]),
    ]
    assert read_fields(Shelf, data | {"picture": "a\\b"}) == shelf
    assert read_fields(Shelf, {}) == Shelf()


def test_a_fault_is_named_by_its_place():
    with pytest.raises(FieldError) as raised:
        read_fields(Shelf, {"crops": [[0, 0, 1, 1], [0, 0, 0, 1]]}, ("shelves", 2))
    assert raised.value.place == "shelves[2].crops[1]"


def test_a_type_that_cannot_be_stored_is_not_passed_over():
    @dataclass
    class Odd:
        names: frozenset[str] = frozenset()

    with pytest.raises(AssertionError, match=r"Odd\.names"):
        file_data(Odd(frozenset("a")))
