"""The shape tools and the commands on a selection."""

import math

import pytest
from PySide6.QtWidgets import QApplication, QProgressDialog

from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.gui.core.view_options import Restriction
from arkadia.gui.design.item_list import toggle_rect
from arkadia.storage.project.store import ProjectStore
from tests.builders import circle
from tests.gui.driver import ALT, SHIFT
from tests.intricate import CONTOURS, LEVEL, make_project


def shape(editor, number=0):
    return editor.document.compiled.shapes[editor.board.items[number].id]


def bounds(editor, number=0):
    return tuple(shape(editor, number).bounds)


def near(*values):
    return pytest.approx(values, abs=3)


def boxes(editor, *corners):
    editor.press("R")
    for first, second in corners:
        editor.drag(first, second)
    editor.press("V")


def frame_handle(editor, x, y, out_x, out_y):
    """A place on the selection's frame, which stands off from its bounds."""
    pixel = 1 / editor.canvas.viewport.zoom
    return x + out_x * pixel, y + out_y * pixel


def test_ellipse_freehand_and_brush(blank):
    blank.press("E")
    blank.drag((100, 100), (300, 150), keys=SHIFT)
    blank.press("F")
    blank.drag(*circle(600, 200, 100))
    blank.press("B")
    blank.drag((200, 600), (400, 600))
    blank.drag((400, 600), (400, 700))
    areas = [shape(blank, number).region.area for number in range(len(blank.board.items))]
    assert areas == pytest.approx([math.pi * 100**2, math.pi * 100**2, 300 * 30 + 660], rel=0.04)


def test_holes_and_parts_survive_every_step(blank):
    boxes(blank, ((200, 200), (500, 500)))
    blank.press("E")
    blank.drag((300, 300), (400, 400), keys=ALT)
    blank.click(blank.option("Mode").buttons["add"])
    blank.drag((600, 200), (700, 300))
    blank.press("V")
    for step in ("]", "[", "Shift+S", "Shift+L", "X", "Z", "Right", "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+S"):
        before = blank.board
        blank.press(step)
        assert (blank.board != before) == (step not in ("Ctrl+C", "Ctrl+S")), step
        assert [len(part) for part in shape(blank, -1).parts] in ([2, 1], [1, 2]), step
    assert ProjectStore(blank.document.project.root).saved.boards["1-1"] == blank.board
    blank.menu("fill-holes")
    blank.menu("split")
    assert [len(item.figure.rings) for item in blank.board.items] == [3, 3, 1, 1]


@pytest.mark.parametrize(("command", "area"), [("unite", 70_000), ("subtract", 30_000)])
def test_union_and_subtraction_keep_the_first(blank, command, area):
    boxes(blank, ((200, 200), (400, 400)), ((300, 300), (500, 500)))
    blank.tap((250, 250))
    blank.tap((450, 450), keys=SHIFT)
    blank.button(command)
    assert [item.id for item in blank.board.items] == ["figure-1"]
    assert shape(blank).region.area == pytest.approx(area, rel=0.03)


def test_grow_and_shrink_keep_a_box_a_box(blank):
    boxes(blank, ((200, 200), (400, 400)))
    before = shape(blank).bounds
    blank.button("grow")
    assert bounds(blank) == pytest.approx(before.grown(2))
    blank.button("shrink")
    assert (len(shape(blank).rings[0]), bounds(blank)) == (4, pytest.approx(before))


def test_the_frame_scales_and_turns(blank):
    boxes(blank, ((200, 300), (400, 400)))
    blank.drag(frame_handle(blank, 400, 350, 12, 0), frame_handle(blank, 600, 350, 12, 0))
    assert bounds(blank) == near(200, 300, 400, 100)
    blank.drag(frame_handle(blank, 400, 300, 0, -38), (700, 355), keys=SHIFT)
    assert bounds(blank) == near(350, 150, 100, 400)
    blank.fill("Width", "50")
    assert bounds(blank) == near(350, 150, 50, 400)


def test_a_sprite_is_flipped_and_turned_as_its_contour_would_be(open_editor, campaign_root):
    editor = open_editor(campaign_root, "2-6")
    editor.tap((258, 384))
    before = editor.document.compiled.shapes["bat-1"]
    editor.press("Y", "Z")
    x, y = before.bounds.centre
    expected = (before.rings[0] - (x, y))[:, ::-1] + (x, y)
    assert editor.document.compiled.shapes["bat-1"].rings[0] == pytest.approx(expected, abs=0.1)


def test_align_and_spread(blank):
    boxes(blank, ((100, 100), (200, 200)), ((250, 300), (350, 500)), ((700, 200), (800, 250)))
    blank.press("Ctrl+A")
    blank.button("align-bottom")
    blank.button("spread-across")
    assert [bounds(blank, n) for n in range(3)] == [
        near(100, 400, 100, 100),
        near(400, 300, 100, 200),
        near(700, 450, 100, 50),
    ]


def test_snapping_lands_exactly_on_an_edge(blank):
    boxes(blank, ((100, 100), (200, 200)), ((600, 600), (740, 700)))
    blank.button("snap")
    blank.drag((650, 650), (256, 330))
    assert shape(blank, 1).bounds.x == pytest.approx(shape(blank).bounds.right)
    blank.press("R")
    blank.drag((6, 760), (995, 800))
    assert bounds(blank, 2)[::2] == (0, 1000)


def test_pasting_into_another_level_brings_the_adventure_and_repeats_no_id(editor):
    editor.tap((420, 500))
    editor.press("Ctrl+Shift+A", "Ctrl+C")
    editor.go_to("6-1")
    editor.press("Ctrl+V", "Ctrl+V")
    assert [item.id for item in editor.board.members("crocodile")] == [f"crocodile-{n}" for n in (1, 2, 3, 4)]
    assert editor.board.adventure_of("crocodile").effect == "trap"
    editor.go_to("special-1")
    editor.press("Ctrl+V", "Ctrl+S")
    assert editor.board.item("crocodile-1").deadly
    assert not editor.document.is_modified


def test_other_text_on_the_clipboard_is_no_edit(editor):
    QApplication.clipboard().setText("hello: [")
    editor.press("Ctrl+V")
    assert not editor.document.is_modified


def toggle(editor, text, guard):
    rows = editor.page.sidebar.item_list
    item = rows.item([row.text for row in rows.rows].index(text))
    rows.scrollToItem(item)
    editor.click(rows.viewport(), toggle_rect(rows.visualItemRect(item), guard).center())


def test_locked_items_stay_put_and_hidden_ones_vanish(open_editor, campaign_root):
    editor = open_editor(campaign_root, "2-6")
    toggle(editor, "ship", Restriction.LOCKED)
    bat = editor.color_at((258, 384))
    toggle(editor, "Traps", Restriction.HIDDEN)
    assert editor.color_at((258, 384)) != bat
    editor.drag((500, 750), (520, 760))
    editor.press("Ctrl+A", "Del")
    assert [item.id for item in editor.board.items] == ["ship", "bat-1", "bat-2", "bat-3", "bat-4"]
    assert editor.board.item("ship").figure.at == (500, 630)
    editor.press("Ctrl+Z")
    editor.double_tap((170, 160))
    editor.button("close-sprite")
    again = open_editor(campaign_root, "2-6")
    assert len(again.window.state.view.items(*Restriction)) == 5
    again.press("Shift+H")
    assert again.color_at((258, 384)) == bat


def test_the_reach_overlay_ends_half_a_pen_out(blank):
    blank.fill("Pen", "60")
    blank.tap((700, 700))
    boxes(blank, ((200, 200), (400, 400)))
    blank.press("Esc")
    bare = blank.color_at((425, 300))
    blank.button("reach")
    assert blank.color_at((425, 300)) != bare == blank.color_at((436, 300))


@pytest.mark.parametrize("tool", ["freehand", "box", "ellipse", "brush", "mission", "adventure"])
def test_what_is_drawn_across_the_limit_of_coordinates_can_be_saved(editor, tool):
    editor.canvas.reveal(Rect(500, MAX_COORDINATE, 0, 0))
    editor.window.commands[f"tool-{tool}"].trigger()
    editor.drag((300, MAX_COORDINATE - 200), (300, MAX_COORDINATE + 100), (700, MAX_COORDINATE + 200))
    editor.drag((100, MAX_COORDINATE + 100), (100, MAX_COORDINATE + 300), (250, MAX_COORDINATE + 300))
    editor.press("Ctrl+S")
    assert editor.document.depth and not editor.document.is_modified
    assert ProjectStore(editor.document.store.root).saved.boards["1-1"] == editor.board


def test_a_heavy_contour_is_repaired_behind_a_progress_bar_in_one_undo_step(open_editor, tmp_path, qtbot):
    make_project(tmp_path / "heavy", CONTOURS["knotted"](6000))
    editor = open_editor(tmp_path / "heavy", LEVEL)
    before = editor.board
    editor.tap((500, 450))
    editor.window.commands["repair"].trigger()
    assert editor.window.findChild(QProgressDialog).isVisible() and editor.board is before
    qtbot.waitUntil(lambda: editor.board is not before, timeout=60_000)
    assert before.items[0].figure.shape.flaw and not shape(editor).flaw
    assert editor.board.identity is before.identity and editor.board.items[1] is before.items[1]
    editor.window.commands["undo"].trigger()
    assert editor.board == before
