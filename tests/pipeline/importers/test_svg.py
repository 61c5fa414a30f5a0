"""A unit of the 100 by 100 viewBox is ten units of the board."""

import math

import pytest

from arkadia.art.pictures import load_content
from arkadia.pipeline.importers import read_imported_file
from tests.builders import svg
from tests.pipeline.importers.imported_files import area, covers, edges, has_note, layer, mappings, near

SQUARE = 'width="10" height="10"'


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "art.svg").write_text(text, encoding="utf-8")
        return read_imported_file(tmp_path / "art.svg")

    return read


def test_names_come_from_labels_and_ids_but_not_made_up_ones(read):
    imported = read(
        svg(
            f"""<style>.st0{{display:none;}}</style>
            <g id="Layer_1" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
              <rect id="rect12" {SQUARE}/>
              <rect id="rect13" inkscape:label="gain:coin" x="20" {SQUARE}/>
              <rect id="cage_x3A_3_1_" x="40" {SQUARE}/>
              <rect id="zone-2" data-name="zone:orange" x="60" {SQUARE}/>
              <rect id="fish_00000123456789012345678900000012345_" x="80" {SQUARE}/>
              <g class="st0"><rect id="goblin" y="50" {SQUARE}/></g>
            </g>"""
        )
    )
    assert mappings(imported) == {
        "Unnamed shapes": "has no name",
        "gain:coin": "gain:coin",
        "cage:3": "cage:3",
        "zone:orange": "zone:orange",
        "fish": "item:fish",
        "goblin": "hidden",
    }
    assert edges(imported, "Unnamed shapes") == near(0, 0, 100, 100)
    assert edges(imported, "goblin") == near(0, 500, 100, 600)
    assert layer(imported, "gain:coin").id == "svg-rect13"


def test_contours_are_what_is_drawn(read):
    imported = read(
        svg(
            f"""<defs><clipPath id="c"><rect x="80" width="5" height="100"/></clipPath>
              <filter id="f" width="3" height="3"><feDropShadow dx="4" dy="4" stdDeviation="0"/></filter></defs>
            <g transform="translate(50 10) scale(2)"><rect id="box" transform="rotate(90)" width="10" height="5"/></g>
            <circle id="ring" cx="20" cy="60" r="10" fill="none" stroke="red" stroke-width="2"/>
            <path id="hill" d="M40 90Q50 70 60 90Z"/>
            <use id="twin" href="#hill" y="-30"/>
            <rect id="cut" x="80" {SQUARE} clip-path="url(#c)"/>
            <rect id="lit" x="80" y="50" {SQUARE} style="filter:url(#f)"/>"""
        )
    )
    assert edges(imported, "box") == near(400, 100, 500, 300)
    assert area(imported, "ring") == pytest.approx(math.pi * (110**2 - 90**2), rel=0.02)
    assert not covers(imported, "ring", 200, 600)
    assert area(imported, "hill") == pytest.approx(200 * 100 * 2 / 3, rel=0.02)
    assert edges(imported, "twin") == near(400, 500, 600, 600, within=1)
    assert edges(imported, "cut") == near(800, 0, 850, 100)
    assert edges(imported, "lit") == near(800, 500, 900, 600)


def test_a_named_group_is_one_figure_without_its_shadow(read):
    imported = read(svg(f'<g id="ship"><rect id="shadow" y="5" {SQUARE}/><rect {SQUARE}/><rect x="10" {SQUARE}/></g>'))
    assert mappings(imported) == {"shadow": "a shadow", "ship": "item:ship"}
    assert edges(imported, "ship") == near(0, 0, 200, 100)


@pytest.mark.parametrize(
    ("frame", "size", "expected"),
    [
        ('viewBox="-10 -10 200 100"', (1000, 500), (50, 50, 100, 100)),
        ('width="20mm" height="10mm" viewBox="0 0 50 50"', (1000, 500), (250, 0, 350, 100)),
        ('width="75pt" height="150pt"', (500, 1000), (0, 0, 50, 50)),
    ],
)
def test_the_frame_is_the_pictures(read, frame, size, expected):
    imported = read(f'<svg xmlns="http://www.w3.org/2000/svg" {frame}><rect id="box" {SQUARE}/></svg>')
    assert (imported.size, edges(imported, "box")) == (size, near(*expected))


def test_clones_take_their_originals_name(read):
    imported = read(
        svg(f'<defs><rect id="gain:coin" {SQUARE}/></defs><use href="#gain:coin"/><use href="#gain:coin" x="50"/>')
    )
    assert [(each.mapping, each.contour.shape.bounds.x) for each in imported.layers] == [
        ("gain:coin", 0),
        ("gain:coin", 500),
    ]


def test_a_file_with_no_names_says_so(read):
    imported = read(svg(f"<rect {SQUARE}/>"))
    assert (imported.picture_ending, [each.meaning for each in imported.layers]) == (".svg", [None])
    assert has_note(imported, "No shape or group has a name")


FISH = '<rect id="fish" x="10" y="10" width="20" height="20" {}/>'.format
HALF = '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath>'


@pytest.mark.parametrize(
    ("body", "mapping"),
    [
        ('<g id="traps" visibility="hidden">' + FISH('visibility="visible"') + "</g>", "trap:fish"),
        (FISH('display="none" style="display:inline"'), "item:fish"),
        ("<style>.a{display:none}.b{display:inline}</style>" + FISH('class="a b"'), "item:fish"),
        ("<style>@media print{.b{fill:red}.a{display:none}}</style>" + FISH('class="a"'), "item:fish"),
        ('<style>rect:first-child{fill:none}</style><circle r="0"/>' + FISH(""), "item:fish"),
        (f'{HALF}<g clip-path="url(#c)">{FISH("")}<rect x="80" {SQUARE}/></g>', "item:fish"),
        ('<switch><circle systemLanguage="xx" r="5"/>' + FISH("") + "</switch>", "item:fish"),
        ("<style>/* off */ g rect.a{display:none}</style><g>" + FISH('class="a"') + "</g>", "hidden"),
        (FISH('style="opacity:0.0;display:none"'), "hidden"),
    ],
)
def test_a_figure_is_hidden_and_cut_only_as_in_the_picture(read, body, mapping):
    imported = read(svg(body))
    assert mappings(imported)["fish"] == mapping
    assert edges(imported, "fish") == near(100, 100, 300, 300)


def test_what_a_switch_passes_over_is_no_item(read):
    assert layer(read(svg(f'<switch><circle r="5"/>{FISH("")}</switch>')), "fish").meaning is None


@pytest.mark.parametrize(
    ("root", "height", "top"),
    [
        ('viewBox="0 0 1e2 5e1"', 500, 100),
        ('width="100PX" height="+50"', 500, 100),
        ('width="10em" height="1.6e2" viewBox="0,0,100,50"', 1000, 350),
    ],
)
def test_rarer_ways_to_state_a_size(read, root, height, top):
    imported = read(f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{FISH("")}</svg>')
    assert imported.size == (1000, height)
    assert edges(imported, "fish") == near(100, top, 300, top + 200)
    assert load_content(imported.picture, ".svg", 100).getbbox() == (10, top / 10, 30, top / 10 + 20)


@pytest.mark.parametrize(
    ("body", "feature"),
    [
        (FISH('style="fill:var(--c)"'), "CSS variables"),
        (FISH('style="transform:translate(4px,0)"'), "CSS transforms"),
        (FISH('vector-effect="non-scaling-stroke"'), "non-scaling strokes"),
        ('<use href="other.svg#a"/>', "clones from other files"),
        ("<flowRoot/>", "flowed text"),
    ],
)
def test_what_the_renderer_lacks_is_noted(read, body, feature):
    assert has_note(read(svg(body)), "Not supported", feature)


def test_illustrators_private_data_is_not_noted(read):
    assert not read(svg(f'<switch><foreignObject requiredExtensions="x"/><g>{FISH("")}</g></switch>')).notes
