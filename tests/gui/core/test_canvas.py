"""The canvas repaints only parts of itself, and must end as if it had painted everything."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.gui.driver import MIDDLE


def on_screen(editor):
    editor.wait()
    canvas, window = editor.canvas, editor.window
    corner = canvas.mapTo(window, QPoint())
    shot = window.screen().grabWindow(window.winId(), corner.x(), corner.y(), canvas.width(), canvas.height())
    image = shot.toImage()
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3].astype(int)


def draw_in_playtest(editor):
    editor.drag((170, 180), (170, 260), (240, 480), (300, 520), (480, 700))
    editor.drag((500, 180), (600, 300), (650, 420), (400, 450), (200, 420), (180, 440), release=False)


GESTURES = {
    "move a sprite": lambda editor: editor.drag((170, 160), (300, 500), (700, 120)),
    "move a box": lambda editor: editor.drag((750, 945), (640, 945), (640, 800)),
    "select": lambda editor: editor.tap((500, 700), (170, 160), (100, 945)),
    "scale the first of a family": lambda editor: (editor.tap((258, 384)), editor.fill("Scale", "1.5")),
    "pan": lambda editor: (editor.press("Ctrl+0"), editor.drag((500, 500), (530, 480), (450, 560), button=MIDDLE)),
    "draw": draw_in_playtest,
}


@pytest.mark.parametrize("gesture", GESTURES.values(), ids=GESTURES)
def test_nothing_stale_is_left(open_editor, campaign_root, gesture):
    editor = open_editor(campaign_root, "2-6")
    if gesture is draw_in_playtest:
        editor.press("F5")
    before = on_screen(editor)
    gesture(editor)
    after = on_screen(editor)
    editor.canvas.invalidate()
    QApplication.processEvents()
    assert (np.abs(after - before).max(axis=2) > 60).sum() > 100
    assert (np.abs(after - on_screen(editor)).max(axis=2) > 60).sum() < 10
    editor.release((180, 440))
