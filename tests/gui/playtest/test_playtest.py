import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPointingDevice, QTabletEvent
from PySide6.QtWidgets import QApplication

from arkadia.render.verdict import INK, INVALID_INK
from tests.gui.driver import LEFT, PLAIN

OVER_THE_BRIDGE = [(190, 700), (560, 700), (860, 620), (860, 260)]


def verdict(editor):
    return editor.page.playtest.attempt.verdict


def explanation(editor):
    return editor.page.playtest.verdict_panel.toPlainText()


def test_one_key_switches_and_the_verdict_is_live(editor):
    editor.press("F5")
    unlit = editor.color_at((850, 230))
    editor.drag(*OVER_THE_BRIDGE, release=False)
    assert verdict(editor).total == 3
    assert editor.color_at((850, 230)) != unlit
    assert editor.color_at((400, 700)) == INK
    editor.release(OVER_THE_BRIDGE[-1])
    assert "Stroke 1 links monkey to bananas" in explanation(editor)
    editor.press("F5")
    assert editor.page.workspace is editor.page.design
    assert not editor.document.is_modified


def test_invalid_ink_is_red_and_marked_at_the_fault(editor):
    editor.press("F5")
    editor.drag((190, 700), (600, 700), (600, 780), (500, 780), (500, 620), (860, 620), (860, 260))
    assert "The line runs into itself." in explanation(editor)
    assert editor.color_at((400, 700)) == INVALID_INK
    assert editor.color_at((483, 711)) != editor.color_at((440, 711))
    assert verdict(editor).total == 0


def test_cut_ink_is_ghosted(open_editor, campaign_root):
    editor = open_editor(campaign_root, "6-1")
    editor.press("F5")
    bare = editor.color_at((200, 520))
    editor.drag((140, 728), (200, 728), (200, 450))
    assert verdict(editor).drawings[0].cut
    assert editor.color_at((200, 700)) == INK
    assert editor.color_at((200, 520)) not in (INK, bare)


def use_pen(canvas, end, points):
    kind, pressure = QPointingDevice.DeviceType.Stylus, QPointingDevice.Capability.Pressure
    device = QPointingDevice("pen", 1, kind, end, pressure, 1, 1)
    kinds = [QEvent.Type.TabletPress, *[QEvent.Type.TabletMove] * (len(points) - 2), QEvent.Type.TabletRelease]
    for kind, point in zip(kinds, points, strict=True):
        at, button = (
            canvas.viewport.to_widget(point),
            Qt.MouseButton.NoButton if kind == QEvent.Type.TabletMove else LEFT,
        )
        QApplication.sendEvent(canvas, QTabletEvent(kind, device, at, at, 0.5, 0, 0, 0, 0, 0, PLAIN, button, LEFT))


def test_a_pen_draws_and_its_other_end_erases(editor):
    tip, eraser = QPointingDevice.PointerType.Pen, QPointingDevice.PointerType.Eraser
    editor.press("F5")
    use_pen(editor.canvas, tip, OVER_THE_BRIDGE)
    assert verdict(editor).total == 3
    editor.menu("play-blind")
    blind = editor.page.playtest.player_view
    use_pen(blind.screen_canvas, tip, OVER_THE_BRIDGE)
    use_pen(blind.screen_canvas, eraser, [(400, 600), (400, 800)])
    assert [max(x for x, *_ in stroke) < 400 for stroke in blind.strokes] == [True, False]
    editor.click(blind.advance_button)
    use_pen(editor.canvas, eraser, [(150, 700), (420, 700)])
    assert len(editor.page.playtest.attempt.strokes) == 1


def test_strokes_undo_and_follow_the_design(editor):
    editor.press("F5")
    editor.drag(*OVER_THE_BRIDGE)
    editor.tap((700, 800))
    assert verdict(editor).void == "wrong-kind"
    editor.press("Ctrl+Z", "F5")
    editor.drag((420, 500), (420, 700))
    editor.press("F5")
    assert verdict(editor).figures()["traps"] == 1
    editor.click(editor.page.playtest.shields.more)
    assert verdict(editor).total == 3
    editor.press("Del")
    assert not verdict(editor).drawings


@pytest.mark.parametrize(("token", "total"), [((500, 150), 5), ((500, 290), 0), ((500, 700), 1)])
def test_a_stage_scores_where_the_token_rests(open_editor, campaign_root, token, total):
    editor = open_editor(campaign_root, "special-1")
    editor.press("F5", "V")
    editor.tap(token)
    assert verdict(editor).total == total


def test_a_replay_is_replaced_only_on_request(editor, campaign_root):
    path = campaign_root / "levels/jungle/1-1.replays/safe.json"
    before = path.read_bytes()
    editor.press("F5")
    editor.drag(*OVER_THE_BRIDGE)
    editor.answer("Safe", None)
    editor.press("Ctrl+R")
    assert path.read_bytes() == before
    editor.answer("Safe", "Replace it")
    editor.press("Ctrl+R")
    assert len(json.loads(path.read_text())["strokes"][0]) == 4


def test_undo_takes_back_the_latest_deed(editor):
    editor.press("F5")
    editor.drag(*OVER_THE_BRIDGE)
    editor.button("move-down")
    editor.press("Ctrl+Z")
    assert (editor.document.is_modified, verdict(editor).total) == (False, 3)
    editor.press("Ctrl+Z")
    assert verdict(editor).total == 0
    editor.press("Ctrl+Y")
    assert (editor.document.is_modified, verdict(editor).total) == (False, 3)
