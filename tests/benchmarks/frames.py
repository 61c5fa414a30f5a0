"""Frame times in the real window: from a mouse event to the painted picture."""

import math
import time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.gui.app import open_window
from arkadia.storage.project.store import ProjectStore

LEFT, MIDDLE, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.NoButton


def frame(action):
    start = time.perf_counter()
    action()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def _drag(canvas, positions, button):
    def send(kind, position, changed, held):
        event = QMouseEvent(kind, position, canvas.mapToGlobal(position), changed, held, Qt.KeyboardModifier.NoModifier)
        return frame(lambda: QApplication.sendEvent(canvas, event))

    send(QEvent.Type.MouseButtonPress, positions[0], button, button)
    frames = [send(QEvent.Type.MouseMove, position, NONE, button) for position in positions[1:]]
    send(QEvent.Type.MouseButtonRelease, positions[-1], button, NONE)
    return frames


def settle(window):
    QApplication.processEvents()
    while window.state.jobs.running or not (window.state.problems.is_current and window.state.replays.is_current):
        QApplication.processEvents()
        time.sleep(0.005)


def _orbit(centre):
    return [centre + QPointF(90 * math.sin(step / 12), 90 - 90 * math.cos(step / 12)) for step in range(150)]


def measure(root, level):
    """Lists of milliseconds, by what was done."""
    window = open_window(ProjectStore(root), level)
    settle(window)
    canvas, compiled = window.editor.design.canvas, window.document.compiled
    frames = {"Full repaint": [frame(canvas.invalidate) for _ in range(40)]}
    item = compiled.source.items[len(compiled.source.items) // 2]
    frames["Drag an item, a frame"] = _drag(
        canvas, _orbit(canvas.viewport.to_widget(compiled.shapes[item.id].middle)), LEFT
    )
    assert window.document.undo_label == "Move"
    window.document.undo()
    settle(window)
    steps = (Qt.Key.Key_Left, Qt.Key.Key_Right) * 10
    frames["Commit an edit"] = [frame(lambda key=key: QTest.keyClick(canvas, key)) for key in steps]
    settle(window)
    frames["Zoom, a step"] = [frame(window.commands[name].trigger) for name in (["zoom-in"] * 8 + ["zoom-out"] * 8) * 2]
    canvas.zoom_to(1.5)
    settle(window)
    frames["Pan, a frame"] = _drag(canvas, _orbit(QPointF(300, 300)), MIDDLE)
    canvas.fit()
    window.commands["playtest"].trigger()
    settle(window)
    canvas = window.editor.playtest.canvas
    wave = [(20 + 0.96 * step, 480 + 330 * math.sin(step / 64)) for step in range(1000)]
    frames["Live verdict while drawing, a frame"] = _drag(canvas, [canvas.viewport.to_widget(at) for at in wave], LEFT)
    assert window.editor.playtest.attempt.verdict.drawings[0].touched
    window.close()
    return frames
