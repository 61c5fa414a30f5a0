import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from arkadia.api import Bundle
from arkadia.art.sheets import Piece
from arkadia.checks.project import check_project
from arkadia.compile import compile_board
from arkadia.edits import arrange
from arkadia.edits.campaign import with_board
from arkadia.edits.items import change_items, make_scenery
from arkadia.edits.merging import Merge, Side
from arkadia.edits.sprites import rename_sprite, resize_sprite, sprite_id_from
from arkadia.edits.swapping import Keeping, swap_sprites
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.gui.design.sprites.swap_form import notes_on
from arkadia.model.board import Adventure, Item, Level, Mission, Part, Placement, Ref, Stage
from arkadia.model.missions import MissionType
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import Effect, Role
from arkadia.pipeline.importers.sprite_library import NewSprites, add_pieces
from arkadia.storage.project.source_files import board_yaml, read_board
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN


def sprite(name, width, height, **fields):
    return Sprite(name, f"{name}.png", width, height, Contour.from_rect(Rect(0, 0, width, height)), **fields)


BAT, OWL, KEY = sprite("bat", 40, 40), sprite("owl", 80, 20), sprite("key", 10, 10, role=Role.KEY)
CAVE = Level(
    "cave",
    items=tuple(Item(f"bat-{n}", Placement("bat", (100 * n, 200), 2), family="bat") for n in (1, 2)),
    missions=(Mission("m", MissionType.RING, "bat", times=2),),
    adventures=(Adventure("a", "bat", Effect.TRAP, 3),),
)
WOOD = Level("wood", adventures=(Adventure("a", "owl", Effect.GAIN, 2),))
PROJECT = Project(Path(), boards={"cave": CAVE, "wood": WOOD}, sprites={each.id: each for each in (BAT, OWL, KEY)})


def swapped(new, ids=("bat-1", "bat-2"), **keeping):
    result = swap_sprites(PROJECT, {"cave": ids}, new, Keeping(**keeping))
    return result.project.boards["cave"], notes_on(PROJECT, result)


def bounds(board, sprites=PROJECT.sprites):
    return compile_board(board, sprites).shapes["bat-1"].bounds


@pytest.mark.parametrize(
    ("keeping", "expected"),
    [({}, (60, 190, 80, 20)), ({"foot": True}, (60, 220, 80, 20)), ({"size": False}, (95, 195, 10, 10))],
)
def test_a_swap_keeps_place_and_size_as_wanted(keeping, expected):
    level, notes = swapped(KEY if "size" in keeping else OWL, **keeping)
    assert (bounds(level), level.missions, level.adventures, notes) == (expected, CAVE.missions, CAVE.adventures, [])


def test_missions_and_the_effect_follow_a_family_that_is_swapped_whole():
    level, notes = swapped(OWL, family=False)
    assert (level.missions[0].family, level.adventures) == ("owl", (Adventure("a", "owl", Effect.TRAP, 3),))
    assert notes == ["cave: Missions about bat are now about owl."]
    level, notes = swapped(OWL, family=False, role=False)
    assert [(each.family, each.effect, each.points) for each in level.adventures] == [("owl", "gain", 2)]
    assert "cave: bat was a trap of 3, but owl is a gain of 2." in notes


def test_a_swap_names_the_missions_that_it_breaks():
    level, notes = swapped(OWL, ["bat-1"], family=False)
    assert [each.family for each in level.adventures] == ["bat", "owl"]
    assert "can be done only 1×" in notes[0]
    level, notes = swapped(KEY, role=False)
    assert ({item.role for item in level.items}, level.adventures) == ({Role.KEY}, ())
    assert notes == [
        "cave: New error: The ring mission names the family bat, which has no items.",
        "cave: The trap box of bat goes with its last member.",
    ]


def test_a_swap_for_the_same_sprite_changes_nothing():
    assert swap_sprites(PROJECT, {"cave": ["bat-1"]}, BAT, Keeping()).project is PROJECT


@pytest.mark.parametrize(("with_placed", "side"), [(False, 80), (True, 240)])
def test_a_new_default_size_reaches_placements_only_if_wanted(with_placed, side):
    project = resize_sprite(PROJECT, "bat", 3, with_placed=with_placed)
    assert (project.sprites["bat"].width, bounds(project.boards["cave"], project.sprites).width) == (120, side)


@pytest.mark.parametrize("typed", ["", "../up", "a//b", "nul", "żółw", "patches/a", "x" * 65])
def test_a_name_that_no_file_can_have_is_refused(typed):
    with pytest.raises(InputError):
        sprite_id_from(typed)


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-scenery"), tmp_path / "project")


def test_a_renamed_sprite_keeps_its_comments_and_its_picture(root):
    old = root / "assets/sprites/bush.yaml"
    old.write_text(f"# Drawn in May\n{old.read_text()}")
    store = ProjectStore(root)
    store.save(rename_sprite(store.saved, "bush", sprite_id_from(" plants\\low bush ")))
    assert (root / "assets/sprites/plants/low-bush.yaml").read_text().startswith("# Drawn in May\n")
    assert not old.exists()
    assert check_project(ProjectStore(root).saved) == []


@pytest.mark.parametrize(("is_one_family", "families"), [(True, ["zoo", "moose"]), (False, ["zoo-1", "moose"])])
def test_a_sheets_pieces_are_one_family_only_if_that_is_asked_for(tmp_path, is_one_family, families):
    pieces = [Piece(0, 0, np.full((9, 9, 4), each, np.uint8)) for each in (250, 255)]
    add_pieces(new := NewSprites(Project(tmp_path), {}), pieces, "zoo", is_scenery=False, is_one_family=is_one_family)
    renamed = rename_sprite(Project(tmp_path, sprites=new.sprites), "zoo-2", "moose")
    assert [each.usual_family for each in renamed.sprites.values()] == families


def test_scenery_is_painted_in_the_export_but_is_not_among_its_items(arkadia, root, tmp_path):
    assert arkadia("export", "--project", root, "--out", tmp_path / "out", "--size", 100)[0] == 0
    bundle = Bundle(tmp_path / "out")
    assert [item["id"] for item in bundle.level("lawn")["items"]] == ["crate"]
    assert [area["id"] for area in bundle.level("pond")["areas"]] == ["area-1"]
    with Image.open(tmp_path / "out/boards/en/lawn.png") as picture:
        colors = [picture.convert("RGB").getpixel(at) for at in ((96, 50), (24, 24))]
    assert colors == [(0x22, 0x66, 0x33), (0x88, 0xCC, 0x66)]


def test_scenery_stays_scenery_on_a_stage_and_in_a_merge():
    level = make_scenery(CAVE, ["bat-1"])
    stage, _ = arrange.paste(Stage("s"), arrange.excerpt(level, [Ref(Part.ITEM, "bat-1")]))
    assert read_board(board_yaml(stage)) == stage
    assert stage.items[0].scenery
    theirs = change_items(CAVE, ["bat-1"], lambda item: replace(item, family="moth"))
    merge = Merge(PROJECT, with_board(PROJECT, level), with_board(PROJECT, theirs))
    results = [merge.result(side).boards["cave"].item("bat-1") for side in Side]
    assert {(item.scenery, item.family) for item in results} == {(True, ""), (False, "moth")}
