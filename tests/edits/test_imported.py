from dataclasses import replace

import pytest

from arkadia.edits.arrange import delete
from arkadia.edits.challenge import set_effect
from arkadia.edits.imported import apply_import, as_mapped_before
from arkadia.edits.items import change_items, set_family
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item, Level, Mission, Part, Ref, Stage
from arkadia.model.imported import ImportedFile, Layer
from arkadia.model.missions import MissionType
from arkadia.model.roles import MEANING_BY_WORD, Effect, Role


def square(x, y=0, side=50):
    return Contour.from_rect(Rect(x, y, side, side))


def layer(name, x, meaning="item", side=50, **fields):
    family = name.split("#")[0].rstrip("0123456789")
    return Layer(name, name, square(x, side=side), meaning and MEANING_BY_WORD[meaning], **{"family": family} | fields)


def art_file(*layers, size=(1000, 1000), picture=b"art"):
    return ImportedFile("cave.psd", size, picture, layers=layers)


def again(board, new, **overrides):
    """Import as the window does. `overrides` changes fields of layers, by their ids."""
    new = as_mapped_before(board, new)
    layers = tuple(replace(each, **overrides.get(each.id, {})) for each in new.layers)
    return apply_import(board, replace(new, layers=layers), "boards/cave.png")


def first(*layers, **overrides):
    return again(Level("1"), art_file(*layers), **overrides).board


def reshaped(board, item_id, contour):
    return change_items(board, [item_id], lambda item: replace(item, figure=contour))


def figures(board):
    return {item.id: item.figure for item in board.items}


def effects(level):
    return {each.family: (each.effect, each.points) for each in level.adventures}


def test_a_first_import_gives_items_and_adventures():
    layers = (
        layer("fish1", 0),
        layer("fish2", 100),
        layer("coin", 200, "gain", points=2),
        layer("lava", 300, "trap", points=-3),
        layer("a", 400, "zone"),
        layer("b", 500, "cage", color="red", points=5, painted=False),
        layer("bg", 600, None, why_skipped="hidden"),
    )
    imported = again(Level("1"), art_file(*layers, size=(1000, 997)))
    board = imported.board
    assert (board.art, board.source, board.height) == ("boards/cave.png", "cave.psd", 997)
    assert [(item.id, item.family, item.color, item.points, item.painted) for item in board.items] == [
        ("fish-1", "fish", "", 0, False),
        ("fish-2", "fish", "", 0, False),
        ("coin", "coin", "", 0, False),
        ("lava", "lava", "", 0, False),
        ("zone-orange", "", "orange", 0, True),
        ("cage-red", "", "red", 5, False),
    ]
    assert effects(board) == {"coin": ("gain", 2), "lava": ("trap", 3)}
    assert (imported.outcomes["coin"], imported.outcomes["bg"]) == ("new", "skipped: hidden")
    repeated = again(board, art_file(*layers, size=(1000, 997)))
    assert (repeated.board, repeated.notes) == (board, [])
    assert set(repeated.outcomes.values()) == {"unchanged", "skipped: hidden"}


def test_the_designers_own_items_and_their_effects_stay():
    board = set_effect(Level("1", items=(Item("fish", square(900), family="fish"),)), "fish", Effect.GAIN, 4)
    merged = again(board, art_file(layer("fish", 0))).board
    assert figures(merged) == {"fish": square(900), "fish-1": square(0)}
    assert effects(merged) == {"fish": ("gain", 4)}


def test_a_stage_gets_areas_and_a_level_none():
    layers = layer("top", 0, "area", points=5), layer("pit", 100, "deadly"), layer("rock", 200), layer("x", 300, "trap")
    stage = again(Stage("s"), art_file(*layers)).board
    assert [(item.id, item.role, item.family, item.points, item.deadly) for item in stage.items] == [
        ("top", Role.AREA, "", 5, False),
        ("pit", Role.AREA, "", 0, True),
        ("rock", Role.AREA, "", 1, False),
        ("x", Role.AREA, "", 0, True),
    ]
    assert again(stage, art_file(*layers)).board == stage
    level = apply_import(Level("1"), art_file(*layers), "")
    assert {item.role for item in level.board.items} == {Role.ITEM}
    assert "Only a special stage has areas" in level.notes[0]


def test_contours_follow_the_art_and_the_designers_choices_stay():
    board = first(layer("fish1", 0), layer("lava", 100, "trap"), layer("rock", 200), layer("weed", 300))
    board = replace(board, missions=(Mission("mission-1", MissionType.RING, "fish"),))
    board = set_effect(set_family(board, ["fish"], "cod"), "lava", Effect.SKULL)
    board = delete(board, [Ref(Part.ITEM, "rock")])
    new = art_file(
        layer("fish1", 20), layer("fish2", 700), layer("lava", 100, "trap"), layer("rock", 250), layer("weed", 300)
    )
    imported = again(board, new)
    assert imported.outcomes == {
        "fish1": "follows the new art",
        "fish2": "new",
        "lava": "unchanged",
        "rock": "stays deleted",
        "weed": "unchanged",
    }
    assert [(item.id, item.family) for item in imported.board.items][:2] == [("fish", "cod"), ("cod-1", "cod")]
    assert figures(imported.board)["fish"] == square(20)
    assert (imported.board.missions, imported.board.adventures) == (board.missions, board.adventures)
    assert again(imported.board, new).outcomes["rock"] == "stays deleted"
    assert again(imported.board, new, rock={"meaning": Role.ITEM}).outcomes["rock"] == "brought back"


def test_a_reshaped_contour_stays_and_moves_with_its_layer():
    board = reshaped(first(layer("fish", 100)), "fish", square(110, 10, 20))
    moved = again(board, art_file(layer("fish", 400)))
    assert figures(moved.board) == {"fish": square(410, 10, 20)}
    assert "fish" in moved.notes[0]
    redrawn = again(moved.board, art_file(layer("fish", 600, side=90)))
    assert (figures(redrawn.board), redrawn.outcomes) == (figures(moved.board), {"fish": "your contour is kept"})


def test_new_proportions_are_not_mistaken_for_reshaping():
    imported = again(first(layer("fish", 100)), art_file(layer("fish", 120), size=(1000, 500)))
    assert (imported.board.height, figures(imported.board)) == (500, {"fish": square(120)})


def test_vanished_and_renamed_layers_are_listed():
    board = first(layer("fish", 0), layer("lava", 100, "trap"), layer("rock", 200))
    board = replace(reshaped(board, "rock", square(210)), missions=(Mission("mission-1", MissionType.RING, "lava"),))
    imported = again(board, art_file(layer("trout", 2)))
    assert figures(imported.board) == {"fish": square(2), "rock": square(210)}
    assert [item.layer for item in imported.board.items] == ["trout", ""]
    assert not imported.board.adventures
    notes = " ".join(imported.notes)
    assert all(words in notes for words in ("places: “trout”", "shown: “lava”", "of “rock”", "mission names “lava”"))


def test_namesakes_are_told_apart_by_place():
    board = first(layer("fish#1", 100), layer("fish#2", 500))
    imported = again(board, art_file(layer("fish#1", 900), layer("fish#2", 510), layer("fish#3", 100)))
    assert figures(imported.board) == {"fish-1": square(100), "fish-2": square(510), "fish-3": square(900)}


def test_a_hidden_spare_does_not_take_a_figures_place():
    new = art_file(layer("fish#1", 100, None, why_skipped="hidden"), layer("fish#2", 300))
    assert figures(again(first(layer("fish", 100)), new).board) == {"fish": square(300)}


def test_the_artists_hiding_differs_from_the_designers_choice():
    def hidden(name, x):
        return layer(name, x, None, why_skipped="hidden")

    choices = {"taken": {"meaning": Role.ITEM}, "left": {"meaning": None}}
    board = first(hidden("taken", 0), hidden("later", 100), layer("left", 200), layer("cut", 300), **choices)
    imported = again(board, art_file(hidden("taken", 0), layer("later", 100), layer("left", 200), hidden("cut", 300)))
    assert imported.outcomes == {"taken": "unchanged", "later": "new", "left": "skipped", "cut": "removed: hidden"}
    assert list(figures(imported.board)) == ["taken", "later"]


@pytest.mark.parametrize(
    ("change", "role", "family", "expected"),
    [
        ({"meaning": Role.ITEM}, Role.ITEM, "lava", {}),
        ({"meaning": Effect.GAIN, "points": 3}, Role.ITEM, "lava", {"lava": ("gain", 3)}),
        ({"family": "fire"}, Role.ITEM, "fire", {"fire": ("trap", 1)}),
        ({"meaning": Role.GOBLIN}, Role.GOBLIN, "", {}),
    ],
)
def test_an_override_changes_a_known_item(change, role, family, expected):
    board = again(first(layer("lava", 0, "trap")), art_file(layer("lava", 0, "trap")), lava=change).board
    assert [(item.id, item.role, item.family) for item in board.items] == [("lava", role, family)]
    assert effects(board) == expected


def test_a_flat_picture_keeps_the_items_and_bare_outlines_the_art():
    board = first(layer("fish", 0))
    assert apply_import(board, art_file(), "boards/flat.png").board == replace(board, art="boards/flat.png")
    assert apply_import(board, art_file(layer("fish", 0), picture=None), "").board == board


def test_an_item_in_use_stays_when_its_layer_is_taken_for_a_shadow():
    board = first(layer("ombra", 0, "trap"), layer("fundo", 100))
    new = art_file(layer("ombra", 5, None, why_skipped="a shadow"), layer("fundo", 100, None, why_skipped="a shadow"))
    assert figures(again(board, new).board) == {"ombra": square(5)}


def test_colours_stored_as_numbers_get_names_unless_that_parts_a_pair():
    def colors(board, color):
        layers = [layer(name, 100 * n, name, color=color) for n, name in enumerate(("zone", "button", "key"))]
        return [item.color for item in again(board, art_file(*layers)).board.items]

    board = first(layer("zone", 0, "zone", color="#ff0000ff"), layer("button", 100, "button", color="#ff0000ff"))
    assert colors(board, "blue") == ["blue"] * 3
    own = replace(board.items[1], id="own", layer="")
    assert colors(replace(board, items=(*board.items, own)), "blue") == ["#ff0000ff"] * 4
