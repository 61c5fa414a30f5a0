import functools
import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.art.svg import drawing
from arkadia.checks import unseen
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.window import MainWindow
from arkadia.storage.project.store import ProjectStore
from arkadia.work.cache import Cache
from tests.gui.driver import Driver, ScriptedDialogs

_decode_once = functools.lru_cache(200)(drawing.decode)
_judged_figures = Cache(1000)


@pytest.fixture(autouse=True)
def _boards_decoded_once(monkeypatch):
    """Every test opens the same few boards."""
    monkeypatch.setattr(drawing, "decode", _decode_once)
    monkeypatch.setattr(unseen, "_kept", lambda _: _judged_figures)


@pytest.fixture
def open_editor(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    windows = []

    def start(root=None, board="", size=(1280, 720), answers=()):
        state = WindowState(Preferences(tmp_path / "settings" / "arkadia.ini"))
        if root:
            state.document.open(ProjectStore(root), board)
        window = MainWindow(state, ScriptedDialogs())
        window.dialogs.answers += answers
        windows.append(window)
        state.problems.check_afresh()
        window.resize(*size)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        return Driver(window, qtbot)

    yield start
    unused = [answer for window in windows for answer in window.dialogs.answers]
    for window in windows:
        window.state.close()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    leaked = QApplication.topLevelWidgets()
    # Or every later test would fail for them too.
    for widget in leaked:
        widget.deleteLater()
    assert not [type(widget).__name__ for widget in leaked], "a widget has leaked"
    assert not unused, "a question was never asked"


@pytest.fixture
def editor(open_editor, campaign_root):
    """On level 1-1 of the campaign."""
    return open_editor(campaign_root, "1-1")


@pytest.fixture
def blank(open_editor, empty_root):
    """On a new level with nothing on it."""
    editor = open_editor(empty_root)
    editor.press("Ctrl+N")
    return editor
