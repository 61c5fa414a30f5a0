"""The editor when another writer has come first, or its own folder can't be written."""

import pytest

from arkadia.edits.campaign import add_level, delete_board, rename_board
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.files import disk_sync
from arkadia.model.board import Level
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project import yaml_saving
from tests.builders import replace_in, replay_data, tree_of, write_json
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
    assert "1-1:  yours changed;  theirs deleted" in editor.dialogs.asked[0]
    assert editor.document.is_modified and "1-1" not in loaded(campaign_root).boards


def test_saving_takes_in_what_has_not_been_noticed_yet(editor, campaign_root):
    editor.fill("Title", "Mine")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "items:", "pen: 9  # Theirs\nitems:")
    editor.answer("Keep both")
    editor.press("Ctrl+S")
    text = (campaign_root / "levels/jungle/1-1.yaml").read_text()
    assert "title: Mine" in text and "pen: 9  # Theirs" in text


def test_deleting_a_level_asks_about_a_replay_that_has_come_since(editor, campaign_root):
    editor.document.edit("Delete", delete_board(editor.document.project, "1-1"))
    write_json(path := campaign_root / "levels/jungle/1-1.replays/new.json", replay_data([], "1-1"))
    editor.answer("Take theirs")
    editor.press("Ctrl+S")
    assert "1-1:  yours deleted;  theirs has new or changed replays (new.json)" in editor.dialogs.asked[0]
    assert path.exists() and loaded(campaign_root).campaign.world("jungle").levels == ("1-1",)


def test_what_changes_while_the_question_is_open_is_asked_about_too(editor, campaign_root, monkeypatch):
    editor.fill("Title", "Mine")
    editor.press("Ctrl+N")
    change(campaign_root, retitled, "Theirs")
    choose = editor.dialogs.choose

    def slowly(*question, **details):
        if not editor.dialogs.asked:
            change(campaign_root, delete_board, "6-1")
        return choose(*question, **details)

    monkeypatch.setattr(editor.dialogs, "choose", slowly)
    editor.answer("Keep mine", None)
    editor.press("Ctrl+S")
    assert ["the campaign" in question for question in editor.dialogs.asked] == [False, True]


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
    assert editor.dialogs.asked[-1].endswith("safe.json, note:  yours “Mine”;  theirs “Theirs”")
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


def test_comments_that_cannot_stay_in_place_are_named_before_saving(editor, campaign_root, monkeypatch):
    monkeypatch.setattr(yaml_saving, "_patched", lambda *_: None)
    replace_in(path := campaign_root / "levels/jungle/1-1.yaml", "items:", "# Left to right\nitems:")
    before = path.read_text()
    editor.fill("Title", "Mine")
    editor.answer(None, "Save anyway")
    editor.press("Ctrl+S")
    assert "1-1.yaml: line " in editor.dialogs.asked[0] and "# Left to right" in editor.dialogs.asked[0]
    assert path.read_text() == before
    editor.press("Ctrl+S")
    assert "title: Mine" in path.read_text() and path.read_text().endswith("# Left to right\n")


def test_a_new_level_that_takes_a_deleted_ones_id_does_not_replace_it_when_that_is_undone(editor, campaign_root):
    editor.document.edit("Delete", delete_board(editor.document.project, "1-1"))
    editor.press("Ctrl+S", "Ctrl+Z")
    jungle = loaded(campaign_root).campaign.world("jungle")
    change(campaign_root, lambda project: add_level(project, Level("", "Theirs", "Another level."), jungle)[0])
    editor.answer("Keep both")
    editor.press("Ctrl+S")
    titles = {name: board.title for name, board in loaded(campaign_root).boards.items() if name.startswith("1-")}
    assert titles == {"1-1": "Theirs", "1-2": "Banana Breakfast"}
    assert read_replay(campaign_root / "levels/jungle/1-2.replays/safe.json").level == "1-2"


def test_an_edit_follows_a_level_that_was_renamed_by_hand(editor, campaign_root):
    editor.fill("Title", "Mine")
    folder = campaign_root / "levels/jungle"
    replace_in((folder / "1-1.yaml").rename(folder / "1-9.yaml"), "id: 1-1", "id: 1-9")
    replace_in(campaign_root / "levels/campaign.yaml", "[1-1]", "[1-9]")
    editor.answer("Keep both")
    editor.press("Ctrl+S")
    saved = loaded(campaign_root)
    assert (saved.campaign.world("jungle").levels, saved.boards["1-9"].title, saved.unlisted) == (("1-9",), "Mine", [])
