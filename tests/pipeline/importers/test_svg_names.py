"""Names as Figma, Illustrator, Affinity and Sketch write them."""

from dataclasses import replace

import pytest

from arkadia.edits.imported import apply_import, as_mapped_before
from arkadia.model.board import Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.roles import Role
from arkadia.pipeline.importers import read_imported_file
from tests.builders import svg
from tests.pipeline.importers.imported_files import mappings


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "art.svg").write_text(svg(text), encoding="utf-8")
        return read_imported_file(tmp_path / "art.svg")

    return read


def squares(*ids, y=0):
    return "".join(f'<rect id="{name}" x="{11 * n}" y="{y}" width="10" height="10"/>' for n, name in enumerate(ids))


def figma(name):
    return "".join(chr(byte) if byte < 128 else f"&#{byte};" for byte in name.encode())


def items(imported):
    return [layer.mapping for layer in imported.layers if layer.meaning]


def test_figmas_bytes_are_read_as_the_name(read):
    # The last bytes of "мех" and "città" are white space in Latin-1.
    imported = read(squares(*map(figma, ["tło", "żaba", "żaba cień", "trap:wąż", "魚_2", "мех", "città"])))
    assert mappings(imported) == {
        "tło": "the background",
        "żaba": "item:żaba",
        "żaba cień": "a shadow",
        "trap:wąż": "trap:wąż",
        "魚_2": "item:魚",
        "мех": "item:мех",
        "città": "item:città",
    }


def test_latin_names_and_other_programs_escapes(read):
    ids = ["caf&#233;", "CAFÉ®", "_x17C_aba_00000123456789012345_", "_x9B5A__1_", "_xD83D__xDC38_", "_x1F41F_", "frame"]
    affinity = '<rect xmlns:serif="http://www.serif.com/" id="w--" serif:id="wąż" y="50" width="9" height="9"/>'
    names = [layer.name for layer in read(squares(*ids) + affinity).layers]
    assert names == ["café", "CAFÉ®", "żaba", "魚", "🐸", "🐟", "frame", "wąż"]


@pytest.mark.parametrize(
    "parts",
    [
        ("_x3C_Path_x3E_", "_x3C_Path_x3E__1_", "_x3C_Compound_Path_x3E_"),
        ("Union", "Vector 2 (Stroke)", "Subtract"),
        ("Combined-Shape", "Star", "Triangle-Copy"),
        ("Star 1", "Arrow 2", figma("Prostokąt 1")),
    ],
)
def test_shapes_with_default_names_are_parts_of_their_group(read, parts):
    assert items(read(f'<g id="Frame"><g id="crab">{squares(*parts)}</g></g>')) == ["item:crab"]


def test_stars_that_are_no_parts_stay_stars(read):
    assert items(read(f'<g id="sky">{squares("Star 1", "Star 2")}</g>{squares("Star", y=50)}')) == ["item:star"] * 3


def stored_before(imported, *ids):
    """A level whose items came from layers that had these ids and names, with a mission on the first."""
    pairs = zip(imported.layers, ids, strict=True)
    layers = tuple(replace(layer, id=name, family=name, meaning=Role.ITEM, why_skipped="") for layer, name in pairs)
    level = apply_import(Level("1"), replace(imported, layers=layers), "boards/art.svg").board
    return replace(level, missions=(Mission("mission-1", MissionType.RING, ids[0]),))


def updated(level, imported):
    mapped = as_mapped_before(level, imported)
    result = apply_import(level, mapped, "boards/art.svg")
    return result.board, " ".join([*mapped.notes, *result.notes])


def test_an_item_stored_under_a_garbled_name_follows_its_figure(read):
    level = stored_before(read(squares("a1", "b1")), "å¼aba", "tåo")
    board, notes = updated(level, read(squares(figma("żaba"), y=60) + squares("rect1", figma("tło"))))
    assert [(item.id, item.family, item.layer, item.figure.shape.bounds.y) for item in board.items] == [
        ("å¼aba", "å¼aba", "żaba", pytest.approx(600, abs=1))
    ]
    assert "new names" not in notes


def test_items_in_use_outlast_their_default_names(read):
    level = stored_before(read(squares("a1", "b1")), "union", "subtract")
    crab = read(f'<g id="crab">{squares("Union", "Subtract")}</g>')
    board, notes = updated(level, crab)
    assert [item.id for item in board.items] == ["union"]
    assert all(words in notes for words in ("“union” would now give no items", "parts: “crab”", "shown: “subtract”"))
    assert updated(board, crab)[0].items == board.items
    assert [item.id for item in updated(replace(level, missions=()), crab)[0].items] == ["crab"]
    assert not updated(level, read('<rect width="90" height="90"/>' + squares("fish", y=90)))[0].members("union")
