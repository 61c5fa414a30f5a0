"""Retakes docs/pictures from the real window: ./run screenshots."""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from arkadia.gui.shell.window import MainWindow
from arkadia.gui.state.preferences import Preferences
from arkadia.gui.state.services import Services
from arkadia.pipeline.new_project import create_project
from arkadia.storage.replay_file import read_replay
from arkadia.storage.store import ProjectStore
from tests.builders import REPOSITORY
from tests.gui.driver import Driver, ScriptedDialogs


class Waiter:
    """The part of pytest-qt that the driver needs."""

    def waitUntil(self, condition, timeout=None):
        while not condition():
            QApplication.processEvents()
            time.sleep(0.005)


def shoot(editor, name):
    editor.wait()
    editor.window.grab().save(str(path := REPOSITORY / "docs" / "pictures" / f"{name}.png"))
    with Image.open(path) as picture:
        picture.convert("RGB").save(path, optimize=True)


def main(scratch):
    create_project(root := scratch / "campaign", empty=False)
    services = Services(Preferences(scratch / "settings.ini"))
    services.document.open(ProjectStore(root), "2-6")
    window = MainWindow(services, ScriptedDialogs())
    window.resize(1360, 850)
    window.show()
    editor = Driver(window, Waiter())
    editor.tap((258, 384))
    shoot(editor, "design")
    editor.press("Ctrl+N")
    editor.answer(root / "assets/boards/1-1.svg")
    editor.press("Ctrl+L")
    editor.wait()
    editor.brush("gain")
    editor.drag((85, 330), (185, 480))
    editor.wait()
    editor.fill("Family", "pineapple")
    editor.click(editor.field("Find others like this"))
    shoot(editor, "tracing")
    editor.go_to("6-1")
    editor.press("F5")
    editor.drag(*(point[:2] for point in read_replay(root / "levels/mechanical/6-1.replays/careless.json").strokes[0]))
    shoot(editor, "playtest")
    services.jobs.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
