"""What an import leaves out of the picture is kept with the board, and named by `check`."""

import json
import shutil
from dataclasses import replace

import pytest

from arkadia.edits.arrange import set_art
from arkadia.edits.campaign import duplicate_board
from arkadia.edits.imported import apply_import
from arkadia.edits.merging.values import ValueMerger
from arkadia.model.board import Level
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers import read_imported_file
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN
from tests.cli.test_pictures import not_drawn, zipped
from tests.layered import block, png
from tests.pdfs import board, pdf

PICTURE = png(block(8))


@pytest.fixture
def root(tmp_path):
    create_project(tmp_path / "game", empty=True)
    return tmp_path / "game"


@pytest.fixture
def run(arkadia, root):
    return lambda *arguments: arkadia(*arguments, "--project", root)


def tiled(path, *layers):
    fields = {"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "backgroundcolor": "#336699"}
    (path.parent / "sky.png").write_bytes(PICTURE)
    sky = {"type": "imagelayer", "name": "sky", "image": "sky.png", "parallaxx": 2}
    path.write_text(json.dumps(fields | {"layers": [sky, *layers]}))
    return path


def test_check_names_what_a_map_lacks_until_it_is_imported_whole(run, root, tmp_path):
    words = [{"id": 1, "name": "sign", "text": {"text": "Hi"}}, {"id": 2, "name": "memo", "text": {"text": "x"}}]
    words[1]["visible"] = False
    path = tiled(tmp_path / "a.tmj", {"type": "imagelayer", "name": "sea", "image": "sea.png"})
    assert "“sea.png” is missing" in run("import", path, "--id", "new")[1]
    (message,) = not_drawn(run)
    assert "“sea.png” is missing" in message and "Parallax" not in message
    run("import", tiled(path, {"type": "objectgroup", "objects": words}), "--id", "new", "--update")
    (message,) = not_drawn(run)
    assert "“sign”" in message and "sea" not in message and "memo" not in message
    assert "Parallax" in run("import", tiled(path), "--id", "new", "--update")[1]
    assert not not_drawn(run) and "not_drawn" not in next(root.glob("levels/*/new.yaml")).read_text()


def test_each_page_keeps_its_own_record_until_the_next_proof(run, root, tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(pdf(board(0), board(4) + " /Lost Do", shared="/MediaBox [0 0 40 10]"))
    assert run("import", path, "--id", "p")[0] == 0
    assert [len(each.not_drawn) for each in ProjectStore(root).saved.boards_in_order] == [0, 1]
    assert "is not in the file" in not_drawn(run)[0]
    path.write_bytes(pdf(board(0), board(4), shared="/MediaBox [0 0 40 10]"))
    assert run("import", path, "--id", "p", "--update")[0] == 0
    assert not not_drawn(run)


def test_openraster_names_the_shown_layers_that_its_picture_lacks(tmp_path):
    layers = (
        '<layer name="logo" src="a.svg"/><layer name="lost" src="x.png"/><text name="sign"/>'
        '<layer name="sketch" src="a.svg" visibility="hidden"/><layer name="sea" src="a.png"/>'
        '<layer name="rubber" src="a.png" composite-op="svg:dst-out"/>'
    )
    members = {"stack.xml": f'<image w="8" h="8"><stack>{layers}</stack></image>', "a.png": PICTURE, "a.svg": ""}
    imported = read_imported_file(zipped(tmp_path / "a.ora", members))
    assert [note.partition(": ")[2] for note in imported.not_drawn] == ["“sign”, “lost”, “logo”.", "“rubber”."]
    assert set(imported.not_drawn) < set(imported.notes)
    assert not read_imported_file(zipped(tmp_path / "b.ora", members | {"mergedimage.png": PICTURE})).not_drawn


def test_a_krita_file_lacks_something_only_if_it_is_animated(tmp_path):
    members = {"maindoc.xml": "<DOC/>", "mergedimage.png": PICTURE}
    assert not read_imported_file(zipped(tmp_path / "a.kra", members)).not_drawn
    (note,) = read_imported_file(zipped(tmp_path / "b.kra", members | {"b/layers/layer2.keyframes.xml": ""})).not_drawn
    assert "animated" in note


def test_the_record_follows_the_artwork(root):
    level = Level("a", art="a.png", not_drawn=("A layer.",))
    assert set_art(level, "a.png", (1000, 1000)).not_drawn == level.not_drawn
    assert set_art(level, "b.png", (1000, 1000)).not_drawn == ()
    assert duplicate_board(ProjectStore(root).saved, level)[1].not_drawn == level.not_drawn
    outlines = ImportedFile("a.tmj", (1000, 1000), None, not_drawn=("x" * 3000,) * 30)
    assert apply_import(level, outlines, "").board.not_drawn == level.not_drawn
    kept = apply_import(level, replace(outlines, picture=PICTURE), "b.png").board.not_drawn
    assert (len(kept), len(kept[0]), kept[-1]) == (20, 2000, "The import named 11 more.")


@pytest.mark.parametrize("ours_wins", [True, False])
def test_a_merge_takes_the_record_of_the_picture_that_stays(ours_wins):
    ours, theirs = Level("a", art="b.png", not_drawn=("A layer.",)), Level("a", art="c.png")
    merged = ValueMerger(lambda clash: ours_wins).value(("a",), Level("a", art="a.png"), ours, theirs)
    assert merged == (ours if ours_wins else theirs)


def test_a_stored_record_is_a_warning_that_can_be_accepted(arkadia, tmp_path):
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-not-drawn"), tmp_path / "game")
    assert all(each.not_drawn for each in ProjectStore(root).saved.boards.values())
    (message,) = not_drawn(lambda *arguments: arkadia(*arguments, "--project", root))
    assert message.endswith("These layers can't be drawn, and are not in the picture: “wall”.")
