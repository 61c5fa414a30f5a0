"""Opens the editor on a fresh copy of the campaign, and takes pictures of it."""

import io
import time
from contextlib import contextmanager

from PIL import Image, ImageQt
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from arkadia.gui.core.preferences import Preferences
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.window import MainWindow
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY
from tests.gui.driver import Driver, ScriptedDialogs

PICTURES = REPOSITORY / "docs" / "pictures"
# A palette saves three quarters of the bytes, but would band a heat map or a page of boards.
_FULL_COLOR = ("design", "balance", "people", "campaign", "theme")


class _Waiter:
    """The part of pytest-qt that the driver needs."""

    def waitUntil(self, condition, timeout=None):
        while not condition():
            QApplication.processEvents()
            time.sleep(0.005)


class Camera:
    def __init__(self, scratch, wanted):
        self.scratch, self.root, self.wanted = scratch, scratch / "my-game", wanted

    @contextmanager
    def editor(self, level, driver=Driver, translate=""):
        create_project(self.root, empty=False)
        state = WindowState(Preferences(self.scratch / "settings.ini"))
        state.document.open(ProjectStore(self.root), level)
        window = MainWindow(state, ScriptedDialogs())
        if translate:
            window.translate_only(translate)
        window.resize(1360, 850)
        window.show()
        try:
            yield driver(window, _Waiter())
        finally:
            state.close()
            window.hide()

    def shoot(self, editor, name, *parts, top=0, bottom=None):
        """The window, or the rectangle round these widgets; of that, the pixel rows from `top` to `bottom`."""
        editor.wait()
        # Thumbnails are asked for only as they are painted.
        editor.window.grab()
        editor.wait()
        frame = QRect()
        for part in parts or [editor.window]:
            frame |= QRect(part.mapTo(editor.window, QPoint()), part.size())
        first, last, _ = slice(top, bottom).indices(frame.height())
        shot = editor.window.grab(QRect(frame.x(), frame.y() + first, frame.width(), last - first))
        self.keep(name, ImageQt.fromqpixmap(shot))

    def shoot_page(self, page, name):
        self.keep(name, Image.open(io.BytesIO(page.screenshot())))

    def keep(self, name, picture):
        if name in self.wanted:
            picture = picture.convert("RGB")
            if name not in _FULL_COLOR:
                picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
            picture.save(PICTURES / f"{name}.png", optimize=True)


def middle_of(editor, name):
    return editor.document.compiled.shapes[name].middle


def nudge(editor, name, dx, dy):
    x, y = middle_of(editor, name)
    editor.drag((x, y), (x + dx, y + dy))
