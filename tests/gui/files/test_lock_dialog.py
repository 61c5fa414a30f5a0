"""The window stays alive while another Arkadia holds the project's lock."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from arkadia.gui.files import disk_sync
from arkadia.storage.disk import lock
from tests.builders import replace_in
from tests.text.projects import loaded


@pytest.fixture
def other_program(campaign_root):
    """Takes the lock when called, and gives a function that lets it go. A lock belongs to a thread."""
    with ThreadPoolExecutor(1) as thread:
        held = contextlib.ExitStack()

        def let_go():
            thread.submit(held.close).result()

        def take():
            thread.submit(held.enter_context, lock.locked(campaign_root)).result()
            return let_go

        yield take
        let_go()


def once_waiting(editor, act):
    """The timer can only fire if the window handles events while it waits."""

    def look():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            timer.stop()
            act(dialog)

    timer = QTimer(editor.window, interval=10)
    timer.timeout.connect(look)
    timer.start()


def test_saving_waits_behind_a_dialog_and_then_saves(editor, campaign_root, other_program):
    editor.fill("Title", "Mine")
    let_go = other_program()
    once_waiting(editor, lambda _: let_go())
    editor.press("Ctrl+S")
    assert loaded(campaign_root).boards["1-1"].title == "Mine" and not editor.dialogs.told
    assert QApplication.activeModalWidget() is None


def test_the_wait_can_be_cancelled_and_the_work_stays_open(editor, other_program):
    editor.fill("Title", "Mine")
    other_program()
    once_waiting(editor, lambda dialog: editor.click(dialog.findChild(QPushButton)))
    editor.press("Ctrl+S")
    assert "is busy" in editor.dialogs.told[0] and "still open in the editor" in editor.dialogs.told[0]
    assert editor.document.is_modified


def test_reloading_on_request_waits_in_the_same_way(editor, campaign_root, other_program):
    store, let_go = editor.document.store, other_program()
    once_waiting(editor, lambda _: let_go())
    editor.menu("reload")
    assert editor.document.store is not store and not editor.dialogs.told


def test_a_change_on_disk_is_taken_in_once_the_lock_is_free_with_no_wait(
    open_editor, campaign_root, other_program, monkeypatch
):
    monkeypatch.setattr(disk_sync, "POLL_MS", 20)
    editor, tries, try_lock = open_editor(campaign_root, "2-6"), [], lock.try_lock
    let_go = other_program()
    monkeypatch.setattr(lock, "keep_trying", lambda *_: pytest.fail("the window has waited"))
    monkeypatch.setattr(lock, "try_lock", lambda *each, **options: tries.append(each) or try_lock(*each, **options))
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 2")
    editor.qtbot.waitUntil(lambda: len(tries) > 2, timeout=60_000)
    assert editor.board.missions[0].times == 3
    let_go()
    editor.qtbot.waitUntil(lambda: editor.board.missions[0].times == 2, timeout=60_000)
