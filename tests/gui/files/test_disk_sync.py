"""Recovery copies, and files that change on disk."""

import subprocess
import sys

import pytest
from PIL import Image

from arkadia.gui.files import autosave, disk_sync
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of

CRASH = """
import os, sys
from dataclasses import replace
from pathlib import Path
from PySide6.QtWidgets import QApplication
from arkadia.edits.campaign import delete_board
from arkadia.edits.campaign import rename_board
from arkadia.gui.files import autosave
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.shell.state import WindowState
from arkadia.storage.project.store import ProjectStore

autosave.DELAY_MS = 0
application, settings = QApplication([]), Path(sys.argv[2])
state = WindowState(Preferences(settings / "arkadia.ini"))
document = state.document
document.open(ProjectStore(Path(sys.argv[1])), "2-6")
document.edit_board("Title", replace(document.board, title="Unsaved"))
document.edit("More", delete_board(rename_board(document.project, "2-6", "boss"), "6-1"))
while not list(settings.glob("recovery/*.json")):
    application.processEvents()
os._exit(1)
"""


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", 10)
    monkeypatch.setattr(disk_sync, "POLL_MS", 30)


def copies(tmp_path):
    return list(tmp_path.glob("settings/recovery/*.json"))


def until(editor, condition):
    editor.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)


@pytest.mark.parametrize(
    ("answer", "boards", "left"), [("Restore", "boss", 0), ("Discard them", "2-6", 0), (None, "2-6", 1)]
)
def test_work_lost_in_a_crash_is_offered_at_the_next_start(open_editor, campaign_root, tmp_path, answer, boards, left):
    before = tree_of(campaign_root)
    subprocess.run([sys.executable, "-c", CRASH, campaign_root, tmp_path / "settings"], check=False, timeout=60)
    editor = open_editor(campaign_root, answers=[answer])
    editor.wait()
    assert "unsaved changes to: boss, the campaign" in editor.dialogs.asked[0]
    assert tree_of(campaign_root) == before
    editor.press("Ctrl+S")
    editor.wait()
    saved = ProjectStore(campaign_root).saved
    assert (saved.boards[boards].title == "Unsaved") == ("6-1" not in saved.boards) == (answer == "Restore")
    assert (campaign_root / f"levels/ice/{boards}.replays/safe.json").exists()
    assert len(copies(tmp_path)) == left


def test_a_running_editors_copy_is_not_offered_and_goes_when_discarded(editor, open_editor, campaign_root, tmp_path):
    editor.fill("Title", "Mine")
    until(editor, lambda: copies(tmp_path))
    open_editor(campaign_root).wait()
    editor.answer("Discard changes")
    editor.window.close()
    assert not copies(tmp_path)


def test_a_changed_file_reloads_and_undo_leaves_it_alone(editor, campaign_root):
    editor.fill("Title", "Mine")
    replace_in(campaign_root / "levels/ice/2-6.yaml", "The Penguin Ship", "Theirs")
    until(editor, lambda: editor.document.project.boards["2-6"].title == "Theirs")
    assert editor.board.title == "Mine"
    editor.press("Ctrl+Z")
    assert not editor.document.is_modified


@pytest.mark.parametrize(("answer", "title"), [("Keep mine", "Mine"), ("Take theirs", "Theirs")])
def test_a_changed_file_with_unsaved_edits_asks(editor, campaign_root, answer, title):
    editor.fill("Title", "Mine")
    editor.answer(answer)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.dialogs.asked)
    editor.press("Ctrl+S")
    assert editor.board.title == ProjectStore(campaign_root).saved.boards["1-1"].title == title


def test_a_merge_conflict_is_named_and_the_level_returns_once_it_is_mended(editor, campaign_root):
    path = campaign_root / "levels/jungle/1-1.yaml"
    replace_in(path, "title:", "<<<<<<< HEAD\ntitle:")
    until(editor, lambda: editor.board is None)
    assert editor.problems == ["unreadable"]
    assert editor.page.problems.shown[0].message.startswith("line 3: has a merge-conflict marker")
    editor.press("Ctrl+S")
    replace_in(path, "<<<<<<< HEAD\n", "")
    until(editor, lambda: editor.board)
    assert not editor.document.is_modified


def test_artwork_reloads_by_itself_and_damage_keeps_every_contour(blank, tmp_path):
    Image.new("RGB", (200, 200), "red").save(tmp_path / "art.png")
    blank.drop(tmp_path / "art.png")
    blank.press("R")
    blank.drag((100, 100), (200, 200))
    items, art = blank.board.items, blank.document.project.assets / "boards/art.png"
    Image.new("RGB", (800, 800), "blue").save(art)
    until(blank, lambda: blank.color_at((600, 300)).name() == "#0000ff")
    art.write_bytes(art.read_bytes()[:300])
    until(blank, lambda: "bad-art" in blank.problems)
    assert blank.color_at((600, 300)).lightness() > 200
    Image.new("RGB", (333, 333), "lime").save(tmp_path / "new.png")
    blank.answer(tmp_path / "new.png")
    blank.fix("bad-art")
    assert blank.color_at((600, 300)).name() == "#00ff00"
    assert blank.board.items == items


def test_replays_outlast_a_spell_in_which_their_level_is_unreadable(editor, campaign_root):
    path, before = campaign_root / "levels/jungle/1-1.yaml", tree_of(campaign_root)
    editor.fill("Title", "Mine")
    editor.press("Ctrl+S")
    replace_in(path, "title:", "<<<<<<< HEAD\ntitle:")
    until(editor, lambda: editor.board is None)
    replace_in(path, "<<<<<<< HEAD\n", "")
    until(editor, lambda: editor.board)
    editor.press("Ctrl+Z", "Ctrl+S")
    assert tree_of(campaign_root).keys() == before.keys()


def test_undo_takes_back_only_our_own_edit_of_a_level(editor, campaign_root):
    monkey = editor.board.item("monkey")
    editor.drag((190, 700), (250, 700))
    editor.press("Ctrl+S")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.board.title == "Theirs")
    editor.press("Ctrl+Z")
    assert (editor.board.title, editor.board.item("monkey")) == ("Theirs", monkey)


def test_changes_that_do_not_clash_are_both_kept(editor, campaign_root):
    editor.answer("intro", "Keep both")
    editor.press("F2", "Ctrl+N")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    replace_in(campaign_root / "levels/campaign.yaml", "name: Ice", "name: Snow")
    until(editor, lambda: editor.document.project.campaign.world("ice").name == "Snow")
    editor.press("Ctrl+S")
    saved = ProjectStore(campaign_root).saved
    assert (saved.boards["intro"].title, saved.unlisted, len(saved.boards)) == ("Theirs", [], 5)


def test_putting_the_choice_off_makes_saving_ask(editor, campaign_root):
    editor.fill("Title", "Mine")
    editor.answer(None, None)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.dialogs.asked)
    editor.press("Ctrl+S")
    assert ProjectStore(campaign_root).saved.boards["1-1"].title == "Theirs"
