"""A playtest from the window, on loopback."""

import shutil
import socket
import threading
from types import SimpleNamespace
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage

from arkadia.gui.collecting import start_form
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import tree_of
from tests.pipeline.collecting.testers import FROZEN, ask, play, send


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "gra", ignore=shutil.ignore_patterns("playtests"))


def rows_of(panel):
    rows = panel.rows
    return [[rows.index(row, column).data() for column in range(4)] for row in range(rows.rowCount())]


def click_play(editor, panel, row):
    editor.click(panel.list.viewport(), panel.list.visualRect(panel.rows.index(row, 0)).center())


def read_code(widget):
    picture = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = np.frombuffer(picture.constBits(), np.uint8).reshape(picture.height(), -1)[:, : picture.width()]
    return cv2.QRCodeDetector().detectAndDecode(np.pad(pixels, 20, constant_values=255))[0]


def test_plays_are_shown_as_they_come_and_the_link_outlasts_a_stop(open_editor, root, monkeypatch):
    monkeypatch.setattr(start_form, "network_addresses", dict)
    editor = open_editor(root, "hoard")
    editor.answer(lambda form: form.here.isChecked() and not form.nearby.isEnabled())
    editor.menu("start-playtest")
    editor.wait()
    panel, state = editor.window.collecting.panel, editor.window.state.playtest
    editor.click(panel.copy)
    link = QGuiApplication.clipboard().text()
    assert (link, state.server.server_address[0], panel.code.isVisible()) == (panel.link.text(), "127.0.0.1", False)
    assert send(link, play(1, tester="<b>Tester A</b>"))[1]
    assert send(link, play(2, tester="", attempt=2, recorded_on="0" * 12))[1]
    assert not send(link, play(3, strokes=7))[1]
    editor.wait_until(lambda: "was refused" in panel.trouble.text())
    assert rows_of(panel) == [["(no name)", "hoard", "2", "?"], ["<b>Tester A</b>", "hoard", "1", "2"]]
    assert panel.trouble.isVisible()

    kept = tree_of(root / "playtests")
    click_play(editor, panel, 0)
    assert "as it is now" in editor.window.statusBar().currentMessage()
    click_play(editor, panel, 1)
    assert (editor.page.playtest.is_active, editor.page.playtest.attempt.verdict.total) == (True, 2)
    editor.answer("kept")
    editor.menu("save-replay")
    assert not read_replay(root / "levels/yard/hoard.replays/kept.json").tester
    assert tree_of(root / "playtests") == kept

    editor.click(panel.stop)
    with pytest.raises(ConnectionRefusedError):
        ask(link)
    # A second export would only take time.
    editor.window.collecting.export_player = lambda folder, written: written()
    with socket.create_server(("127.0.0.1", urlsplit(link).port)):
        editor.answer(lambda form: True, None)
        editor.click(panel.start)
        editor.wait()
    assert ("is in use" in editor.dialogs.asked[-1], state.is_started) == (True, False)
    editor.answer(lambda form: True)
    editor.click(panel.start)
    editor.wait()
    assert send(link, play(4))[1]
    editor.wait_until(lambda: panel.count.text().startswith("3 plays"))

    editor.answer("Make a new link")
    editor.menu("new-link")
    assert [ask(each)[0] for each in (link, panel.link.text())] == [403, 200]
    # This is how a server on the local network is named, though this one listens on loopback.
    state.server.names = ("playtest.test",)
    state.changed.emit()
    assert (read_code(panel.code), panel.code.isVisible()) == (state.server.address(), True)
    assert editor.window.close()
    with pytest.raises(ConnectionRefusedError):
        ask(link)


def test_a_testers_file_is_taken_by_drop_and_by_menu_without_doubling(open_editor, root, tmp_path):
    editor, file = open_editor(root, "hoard"), FROZEN / "playtests/tester-b.json"
    editor.drop(file)
    panel = editor.window.collecting.panel
    assert editor.window.statusBar().currentMessage() == "Took 3 new plays."
    assert sorted(row[3] for row in rows_of(panel)) == ["2", "3", "?"]
    editor.answer([file, root / "levels/yard/hoard.replays/foreign.json"])
    editor.menu("take-plays")
    editor.wait()
    (told,) = editor.dialogs.told
    assert "3 were there already" in told
    assert "foreign.json: holds no play of a playtest" in told
    assert len(rows_of(panel)) == len(list((root / "playtests").glob("*.json"))) == 3
    editor.menu("collected-plays")
    assert (panel.isVisible(), editor.page.sidebar.isVisible()) == (False, True)


def test_opening_another_project_stops_the_playtest_even_as_it_starts(open_editor, root, empty_root):
    editor, stopped, may_start = open_editor(root, "hoard"), [], threading.Event()
    state = editor.window.state.playtest

    def make_server():
        may_start.wait(60)
        return SimpleNamespace(stop=lambda: stopped.append(True))

    state.start(make_server, pytest.fail)
    editor.document.open(ProjectStore(empty_root))
    may_start.set()
    editor.wait()
    assert (stopped, state.server, state.is_started) == ([True], None, False)
