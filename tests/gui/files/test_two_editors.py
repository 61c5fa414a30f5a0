"""The editor when another writer has come first, or its own folder can't be written."""

from dataclasses import replace

import pytest

from arkadia.edits.campaign import add_board, delete_board, rename_board
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.files import disk_sync
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay
from tests.builders import tree_of
from tests.safety.writers import retitled
from tests.text.projects import change, loaded


@pytest.fixture(autouse=True)
def _before_the_change_is_noticed(monkeypatch):
    monkeypatch.setattr(disk_sync, "POLL_MS", 10**6)


def test_saving_a_level_that_another_has_deleted_asks(editor, campaign_root):
    editor.fill("Title", "Mine")
    change(campaign_root, delete_board, "1-1")
    editor.answer(None)
    editor.press("Ctrl+S")
    assert "1-1.yaml: has been removed by another program" in editor.dialogs.asked[0]
    assert editor.document.is_modified and "1-1" not in loaded(campaign_root).boards


def test_two_new_levels_with_one_id_ask_also_when_taken_in(editor, campaign_root):
    editor.press("Ctrl+N")
    theirs = replace(editor.board, title="Theirs", identity=object())
    change(campaign_root, add_board, theirs, loaded(campaign_root).campaign.world("ice"))
    editor.answer(None, None)
    editor.press("Ctrl+S")
    editor.window.disk.reload(has_pictures=False)
    assert len(editor.dialogs.asked) == 2 and theirs.id in editor.dialogs.asked[1]
    assert loaded(campaign_root).boards[theirs.id].title == "Theirs"


def test_what_changes_while_the_question_is_open_is_asked_about_too(editor, campaign_root, monkeypatch):
    editor.fill("Title", "Mine")
    editor.press("Ctrl+N")
    change(campaign_root, retitled, "Theirs")
    choose = editor.dialogs.choose

    def slowly(*question):
        if not editor.dialogs.asked:
            change(campaign_root, delete_board, "6-1")
        return choose(*question)

    monkeypatch.setattr(editor.dialogs, "choose", slowly)
    editor.answer("Save mine anyway", None)
    editor.press("Ctrl+S")
    assert ["campaign.yaml" in question for question in editor.dialogs.asked] == [False, True]


def test_a_replay_that_another_has_changed_or_moved_is_not_written_silently(editor, campaign_root):
    path = campaign_root / "levels/jungle/1-1.replays/safe.json"
    editor.press("F5")
    editor.open_replay("safe")
    editor.wait()
    write_fields(path, {"note": "Theirs"})
    editor.page.playtest.saved_replays.note.entered.emit("Mine")
    assert "another note" in editor.dialogs.told.pop()
    editor.answer(..., None)
    editor.button("save-replay")
    assert editor.dialogs.asked[-1] == "safe.json has changed since you opened it."
    assert (read_replay(path).note, editor.page.playtest.attempt.finished.note) == ("Theirs", "Mine")
    change(campaign_root, rename_board, "1-1", "intro")
    before = tree_of(campaign_root)
    editor.answer("mine")
    editor.button("save-replay")
    assert "renamed or removed" in editor.dialogs.told.pop() and tree_of(campaign_root) == before


def test_settings_and_recovery_copies_that_cannot_be_kept_are_told_of(editor, tmp_path):
    (tmp_path / "barred").touch()
    barred = Preferences(tmp_path / "barred/arkadia.ini")
    barred.set("theme", "light")
    assert editor.window.state.preferences.write_now() and not barred.write_now()
    (tmp_path / "settings/recovery").touch()
    with editor.qtbot.waitSignal(editor.window.state.autosave.failed, timeout=20_000) as failure:
        editor.fill("Title", "Mine")
    assert failure.args[0].startswith("No recovery copy could be kept") and editor.board.title == "Mine"
