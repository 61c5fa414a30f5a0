"""Unsaved work after a crash, and after the project's folder has gone."""

import shutil
import subprocess
import sys

import pytest

from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.campaign import add_level, delete_board
from arkadia.gui.core.preferences import project_key
from arkadia.model.board import Level
from arkadia.model.match import Draw
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, replace_in, tree_of
from tests.gui.files.waiting import copies, until
from tests.gui.match.moves import draw, press
from tests.text.projects import change, loaded

pytestmark = pytest.mark.usefixtures("quick")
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


@pytest.mark.parametrize(
    ("answer", "boards", "left"), [("Restore", "boss", 0), ("Discard them", "2-6", 0), (None, "2-6", 1)]
)
def test_work_lost_in_a_crash_is_offered_at_the_next_start(open_editor, campaign_root, tmp_path, answer, boards, left):
    before = tree_of(campaign_root)
    subprocess.run([sys.executable, "-c", CRASH, campaign_root, tmp_path / "settings"], check=False, timeout=60)
    editor = open_editor(campaign_root, answers=[answer])
    editor.wait()
    assert "unsaved changes to: boss, 6-1, the campaign" in editor.dialogs.asked[0]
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


def crash(editor):
    """End the editor as a kill does, once its recovery copy is up to date."""
    autosave = editor.window.state.autosave
    until(editor, lambda: autosave._written == autosave._unsaved() and not autosave._is_writing)
    editor.window.state.close()
    editor.window.hide()
    autosave._locked_copy[1].unlock()


def test_restoring_keeps_what_a_pull_has_changed_since(editor, open_editor, campaign_root):
    editor.go_to(world="jungle")
    editor.fill("Name", "Rainforest")
    crash(editor)
    ice = loaded(campaign_root).campaign.world("ice")
    change(campaign_root, lambda project: add_level(project, Level("", "Theirs"), ice)[0])
    replace_in(campaign_root / "levels/campaign.yaml", "name: Ice", "name: Snow")
    editor = open_editor(campaign_root, answers=["Restore"])
    editor.wait()
    editor.press("Ctrl+S")
    saved = loaded(campaign_root)
    assert [world.name for world in saved.campaign.worlds][1:3] == ["Rainforest", "Snow"]
    assert (len(saved.campaign.world("ice").levels), saved.unlisted) == (2, [])


@pytest.mark.parametrize(("answer", "title"), [("Keep mine", "Mine"), ("Take theirs", "Theirs"), (None, "Theirs")])
def test_restoring_asks_about_a_clash(editor, open_editor, campaign_root, tmp_path, answer, title):
    editor.fill("Title", "Mine")
    crash(editor)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs\npen: 9")
    editor = open_editor(campaign_root, "1-1", answers=["Restore", answer])
    editor.wait()
    assert "1-1, title:  yours “Mine”;  theirs “Theirs”" in editor.dialogs.asked[1]
    assert (editor.board.title, editor.board.pen, len(copies(tmp_path))) == (title, 9, int(answer != "Take theirs"))


def test_work_on_an_unreadable_file_is_offered_once_that_is_mended(editor, open_editor, campaign_root):
    editor.fill("Title", "Mine")
    crash(editor)
    replace_in(path := campaign_root / "levels/jungle/1-1.yaml", "items:", "pen: 9,5\nitems:")
    editor = open_editor(campaign_root)
    editor.wait()
    assert "offered once this is mended" in editor.dialogs.told[0]
    editor.answer("Restore")
    replace_in(path, "9,5", "9.5")
    until(editor, lambda: editor.document.is_modified)
    assert (editor.board.title, editor.board.pen) == ("Mine", 9.5)


def test_a_copy_of_the_first_release_lists_all_that_it_would_change(open_editor, tmp_path):
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-every-field"), tmp_path / "game").resolve()
    (tmp_path / "settings/recovery").mkdir(parents=True)
    shutil.copy(SMALL_CAMPAIGN.with_name("recovery-1.json"), tmp_path / f"settings/recovery/{project_key(root)}-0.json")
    replace_in(root / "levels/campaign.yaml", "name: Harbour", "name: Port")
    editor = open_editor(root, answers=["Restore", "Restore"])
    editor.wait()
    assert "world harbour, name:  yours “Harbour”;  on disk “Port”" in editor.dialogs.asked[1]
    assert "trove" in editor.document.project.boards


def test_an_unsaved_play_comes_back_and_is_merged_with_its_replay(editor, open_editor, campaign_root, tmp_path):
    editor.press("F5")
    editor.open_replay("safe")
    editor.drag((100, 100), (300, 120))
    strokes = [[list(point) for point in stroke] for stroke in editor.page.playtest.attempt.strokes]
    crash(editor)
    write_fields(path := campaign_root / "levels/jungle/1-1.replays/safe.json", {"note": "Theirs"})
    editor = open_editor(campaign_root, "2-6", answers=["Restore"])
    editor.wait()
    assert "unsaved changes to: a play on 1-1" in editor.dialogs.asked[0]
    assert (editor.page.workspace, editor.board.id) == (editor.page.playtest, "1-1")
    editor.answer(...)
    editor.button("save-replay")
    assert (read_replay(path).strokes, read_replay(path).note) == (strokes, "Theirs")
    until(editor, lambda: not copies(tmp_path))


def test_a_play_whose_level_has_gone_is_kept_as_a_file(editor, open_editor, campaign_root, tmp_path):
    editor.press("F5")
    editor.drag((100, 100), (300, 120))
    crash(editor)
    change(campaign_root, delete_board, "1-1")
    editor = open_editor(campaign_root, answers=["Restore"])
    editor.wait()
    (kept,) = tmp_path.glob("settings/recovery/*/1-1.json")
    assert str(kept) in editor.dialogs.told[0] and len(read_replay(kept).strokes) == 1


def test_a_match_goes_on_after_a_crash_on_the_levels_that_it_began_with(editor, open_editor, campaign_root):
    editor.press("F7")
    match = editor.page.match
    press(editor, "Start the match")
    draw(editor, (190, 700), (400, 400), (700, 250))
    assert [type(move) for move in match.match.moves][-1] is Draw
    crash(editor)
    change(campaign_root, delete_board, "1-1")
    again = open_editor(campaign_root, answers=["Restore"])
    again.wait()
    assert "unsaved changes to: a match" in again.dialogs.asked[0] and again.page.workspace is again.page.match
    restored = again.page.match.match
    assert (restored.story, restored.current) == (match.match.story, 1)
    assert fingerprint(restored.level) == fingerprint(match.match.level)


def test_work_is_offered_in_the_folder_that_the_project_was_moved_to(editor, open_editor, campaign_root, tmp_path):
    editor.fill("Title", "Mine")
    crash(editor)
    open_editor(shutil.copytree(campaign_root, tmp_path / "clone")).wait()
    editor = open_editor(campaign_root.rename(tmp_path / "moved"), answers=["Restore"])
    editor.wait()
    assert f"made in {campaign_root}, which is gone" in editor.dialogs.asked[0] and editor.board.title == "Mine"


def test_a_moved_folder_is_found_and_nothing_is_saved_in_its_old_place(editor, campaign_root, empty_root, tmp_path):
    editor.fill("Title", "Mine")
    editor.answer(None)
    moved = campaign_root.rename(tmp_path / "moved")
    until(editor, lambda: editor.dialogs.asked and copies(tmp_path))
    assert "The project's folder is gone" in editor.dialogs.asked[0] and len(editor.document.project.boards) == 4
    replace_in(moved / "levels/jungle/1-1.yaml", "items:", "pen: 9\nitems:")
    editor.answer("Find it…", empty_root, "Find it…", moved, "Keep both")
    editor.press("Ctrl+S")
    assert editor.dialogs.told == [f"{empty_root}: holds another project"]
    level = loaded(moved).boards["1-1"]
    assert (level.title, level.pen, campaign_root.exists()) == ("Mine", 9, False)
    assert editor.problems == [] and editor.window.state.preferences.recent_projects[0] == moved
    until(editor, lambda: not copies(tmp_path))


def test_a_deleted_project_is_saved_whole_elsewhere_and_what_is_missing_is_named(editor, campaign_root, tmp_path):
    editor.fill("Title", "Mine")
    before = tree_of(campaign_root)
    editor.answer("Save it elsewhere…", tmp_path / "rescued")
    shutil.rmtree(campaign_root)
    until(editor, lambda: not editor.document.is_modified)
    assert "Missing under assets/: boards/1-1.svg" in editor.dialogs.told[0]
    kept = {name: content for name, content in before.items() if name.endswith((".yaml", ".po"))}
    kept["levels/jungle/1-1.yaml"] = kept["levels/jungle/1-1.yaml"].replace(b"Banana Breakfast", b"Mine")
    assert tree_of(tmp_path / "rescued") == kept and "bad-art" in editor.problems


def test_a_translators_window_leaves_work_on_the_levels_for_the_full_editor(
    editor, open_editor, campaign_root, tmp_path
):
    editor.fill("Title", "Mine")
    crash(editor)
    editor = open_editor()
    editor.window.commands.limit_to(["save"])
    editor.document.open(ProjectStore(campaign_root))
    editor.wait()
    assert (editor.document.is_modified, len(copies(tmp_path))) == (False, 1)
    assert "Unsaved work on the levels is waiting" in editor.window.statusBar().currentMessage()
