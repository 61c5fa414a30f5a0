"""Making, opening and closing a project, and never losing work."""

import errno
import os

import pytest

from arkadia.storage.project.store import ProjectStore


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
