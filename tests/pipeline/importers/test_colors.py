"""Colours that files give as numbers."""

import json

import pytest

from arkadia.pipeline.importers import read_imported_file
from tests.pipeline.importers.imported_files import has_note


@pytest.fixture(params=["tmx", "tmj"])
def read(request, tmp_path):
    """Import a map whose objects are each a name, or a name and a colour property."""

    def read(*entries):
        objects, elements = [], ""
        for number, (name, *colors) in enumerate((each.split() for each in entries), 1):
            fields = {"id": number, "name": name, "x": 30 * number, "y": 10, "width": 20, "height": 20}
            properties = [{"name": "color", "type": "color", "value": color} for color in colors]
            objects.append(fields | {"properties": properties})
            inner = "".join(f"<property {attributes(each)}/>" for each in properties)
            elements += f"<object {attributes(fields)}><properties>{inner}</properties></object>"
        frame = {"orientation": "orthogonal", "width": 20, "height": 20, "tilewidth": 32, "tileheight": 32}
        as_json = json.dumps(frame | {"layers": [{"type": "objectgroup", "objects": objects}]})
        as_xml = f"<map {attributes(frame)}><objectgroup>{elements}</objectgroup></map>"
        path = tmp_path / f"map.{request.param}"
        path.write_text(as_xml if request.param == "tmx" else as_json, encoding="utf-8")
        return read_imported_file(path)

    return read


def attributes(fields):
    return " ".join(f'{name}="{value}"' for name, value in fields.items())


def colors(imported):
    return [layer.color for layer in imported.layers]


def test_a_colour_matches_its_name(read):
    imported = read("key #ffff0000", "cage:red:3", "zone #0000FF", "button #ff0000ff", "key #ff00ff00")
    assert colors(imported) == ["red", "red", "blue", "blue", "green"]
    assert not has_note(imported, "nearest names")


def test_a_near_colour_is_a_guess_that_is_noted(read):
    numbers = ["#ffaa0000", "#ff8a1f", "#2f8cff", "#35b553", "#f2cd1f", "#9a5be0", "#8b4513", "#ffb6c1", "#777777"]
    imported = read(*(f"key {number}" for number in numbers), "zone #8000ffff")
    assert " ".join(colors(imported)) == "red orange blue green yellow purple brown pink grey cyan"
    assert has_note(imported, "#ffaa0000 as red", "#8000ffff as cyan")


def test_the_files_own_word_for_a_colour_comes_first(read):
    imported = read("cage:teal", "key #008080", "cage:gold", "key #ffd000", "cage:gray", "key #808080", "key #ff0000")
    assert colors(imported) == ["teal", "teal", "gold", "gold", "gray", "gray", "red"]


def test_different_colours_stay_different(read):
    imported = read("key #ffcc0000", "cage #cc0000", "key #ffff0000", "cage:red", "key:#ff8800", "cage:#ff8800:4")
    assert colors(imported) == ["#cc0000", "#cc0000", "red", "red", "orange", "orange"]
    assert has_note(imported, "keep their numbers", "#cc0000 (not red)")
    assert imported.layers[-1].points == 4
