"""Projects, worlds, levels, artwork, and never losing work."""

import errno
import os

import pytest
from PIL import Image
from PySide6.QtCore import QPoint

from arkadia.storage.project.store import ProjectStore
from arkadia.text.sources import label_of
from tests.builders import svg, tree_of


def levels(editor):
    return {world.id: world.levels for world in editor.document.project.campaign.worlds if world.levels}


@pytest.mark.parametrize(("start", "boards"), [("Empty", 0), ("With the Arkadia campaign", 44)])
def test_a_project_is_made_from_the_welcome_page(open_editor, tmp_path, start, boards):
    editor = open_editor()
    editor.answer(tmp_path / "new", start)
    editor.menu("new-project")
    assert len(editor.document.project.boards) == len(ProjectStore(tmp_path / "new").saved.boards) == boards


def test_a_folder_that_is_no_project_is_refused(editor, tmp_path):
    editor.answer(tmp_path)
    editor.press("Ctrl+O")
    assert "is not a project" in editor.dialogs.told[0]
    assert editor.board.id == "1-1"


def test_the_inspector_edits_a_level_and_typing_undoes_as_one(editor):
    before = editor.board
    texts = {"Title": 'no: "010" \\', "Brief": "Go.", "Hint": "Slowly.", "Pen": "12.5", "Seconds": "45"}
    for name, text in texts.items():
        editor.fill(name, text)
    editor.tick("Memory level: drawn unseen")
    editor.click(editor.field("State").buttons[True])
    editor.press("Ctrl+S")
    saved = ProjectStore(editor.document.project.root).saved.boards["1-1"]
    assert (saved.title, saved.brief, saved.hint) == ('no: "010" \\', "Go.", "Slowly.")
    assert (saved.pen, saved.seconds, saved.memory, saved.draft) == (12.5, 45, True, True)
    editor.press(*["Ctrl+Z"] * 7)
    assert editor.board is before


def test_reordering_changes_the_label_and_never_the_id(editor, campaign_root):
    editor.button("duplicate-entry")
    assert levels(editor)["jungle"] == ("1-1", "1-2")
    editor.button("move-up")
    assert label_of(editor.document.project.campaign, editor.board) == "World 1, level 1"
    editor.drag_on(
        editor.page.sidebar.level_tree.viewport(), [editor.tree_position("1-1"), editor.tree_position(world="magma")]
    )
    editor.go_to(world="magma")
    editor.button("move-up")
    editor.press("Ctrl+S")
    project = ProjectStore(campaign_root).saved
    assert label_of(project.campaign, project.boards["1-1"]) == "World 4, level 1"
    assert (campaign_root / "levels/magma/1-1.replays/safe.json").exists()


def test_worlds_are_added_duplicated_and_deleted_and_it_all_undoes(editor, campaign_root):
    before = tree_of(campaign_root)
    editor.menu("add-world")
    editor.fill("Name", "Clouds")
    editor.go_to(world="ice")
    editor.button("duplicate-entry")
    assert levels(editor)["world-2"] == ("3-1",)
    editor.go_to(world="jungle")
    editor.answer("Delete")
    editor.button("delete-entry")
    editor.press("Ctrl+S")
    project = ProjectStore(campaign_root).saved
    assert set(project.boards) == {"2-6", "3-1", "6-1", "special-1"}
    assert project.campaign.worlds[-1].name == "Clouds"
    editor.press(*["Ctrl+Z"] * 4, "Ctrl+S")
    assert tree_of(campaign_root) == before


@pytest.mark.parametrize("ending", ["png", "jpg", "webp", "tif", "svg"])
def test_dropped_artwork_is_copied_and_shown(blank, tmp_path, ending):
    path = tmp_path / f"Czerwona żaba.{ending}"
    if ending == "svg":
        path.write_text(svg('<path d="M0 0h4v3H0z" fill="red"/>', 4, 3))
    else:
        Image.new("RGB", (400, 300), "red").save(path)
    blank.drop(path)
    assert (blank.board.art, blank.board.width, blank.board.height) == (f"boards/czerwona-zaba.{ending}", 1000, 750)
    assert blank.color_at((500, 300)).getRgb()[:3] == pytest.approx((255, 0, 0), abs=4)


def test_a_file_that_is_no_picture_changes_nothing(editor, tmp_path):
    (path := tmp_path / "notes.png").write_text("hello")
    editor.drop(path)
    assert "notes.png: is not a PNG" in editor.dialogs.told[0]
    assert not editor.document.is_modified


@pytest.mark.parametrize(
    ("answer", "closes", "title"),
    [("Save", True, "New"), ("Discard changes", True, "Banana Breakfast"), (None, False, "Banana Breakfast")],
)
def test_closing_asks_about_unsaved_work(editor, campaign_root, answer, closes, title):
    editor.fill("Title", "New")
    editor.answer(answer)
    assert editor.window.close() is closes
    assert ProjectStore(campaign_root).saved.boards["1-1"].title == title


def test_a_number_still_being_typed_counts_as_unsaved(editor, campaign_root):
    editor.click(editor.field("Seconds").spin)
    editor.press("Ctrl+A")
    editor.type("20")
    editor.answer("Save")
    editor.window.close()
    assert ProjectStore(campaign_root).saved.boards["1-1"].seconds == 20


def test_the_window_stays_open_if_saving_fails(editor, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    editor.fill("Title", "New")
    monkeypatch.setattr(os, "fsync", full)
    editor.answer("Save")
    assert not editor.window.close()
    assert "1-1.yaml: can't be written: no space left" in editor.dialogs.told[0]


def test_a_broken_level_leaves_the_others_open(open_editor, campaign_root):
    (campaign_root / "levels/jungle/1-1.yaml").write_text("format: 1\nid: [")
    editor = open_editor(campaign_root)
    assert editor.board.id == "2-6"
    assert editor.problems == ["unreadable"]


def test_an_export_with_errors_writes_nothing_and_the_problem_leads_to_its_cause(editor, tmp_path):
    editor.go_to("6-1")
    editor.tap((570, 724))
    editor.press("Del")
    editor.go_to("1-1")
    editor.export(tmp_path / "out")
    assert "orange-zone is a zone with no orange button" in editor.dialogs.told[0]
    assert not (tmp_path / "out").exists()
    editor.click(editor.page.problems.list.viewport(), QPoint(60, 10))
    assert (editor.board.id, editor.selected) == ("6-1", ["orange-zone"])


def test_the_levels_row_shows_the_level_and_delete_there_means_the_level(editor):
    editor.tap((190, 700))
    editor.go_to("1-1")
    assert editor.field("Title").text() == "Banana Breakfast"
    editor.answer(None)
    editor.press("Del")
    assert editor.dialogs.asked[0].startswith("Delete Banana Breakfast?")
    assert not editor.document.is_modified


def test_a_number_out_of_range_becomes_the_nearest_allowed(editor):
    editor.fill("Pen", "500")
    assert editor.board.pen == 100
    editor.fill("Pen", "0,5")
    assert editor.board.pen == 1
