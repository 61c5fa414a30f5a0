"""Drawing, selecting, moving and reshaping."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.model.board import Part, Ref
from tests.builders import circle
from tests.gui.driver import ALT, MIDDLE, PLAIN, RIGHT, SHIFT

TRIANGLE = [(200, 200), (500, 200), (350, 500)]


def near(*values):
    """A pixel is about two units."""
    return pytest.approx(values, abs=2.5)


def bounds(editor, name):
    return tuple(editor.document.compiled.shapes[name].bounds)


def vertices(editor, number=-1):
    return editor.board.items[number].figure.rings[0].tolist()


@pytest.fixture
def square(blank):
    blank.press("R")
    blank.drag((200, 200), (400, 400))
    blank.press("V")
    return blank


@pytest.mark.parametrize(
    "close",
    [
        lambda editor: editor.tap(TRIANGLE[2], TRIANGLE[0]),
        lambda editor: (editor.tap(TRIANGLE[2]), editor.press("Return")),
        lambda editor: editor.double_tap(TRIANGLE[2]),
        lambda editor: (editor.tap(TRIANGLE[2]), editor.press("Ctrl+S")),
    ],
    ids=["first point", "Enter", "double-click", "saving"],
)
def test_a_polygon_closes(blank, close):
    blank.press("P")
    blank.tap(*TRIANGLE[:2])
    close(blank)
    assert vertices(blank) == [near(*point) for point in TRIANGLE]


@pytest.mark.parametrize("key", ["Backspace", "Ctrl+Z"])
def test_the_last_point_is_dropped_and_escape_cancels(blank, key):
    blank.press("P")
    blank.tap(*TRIANGLE, (700, 700))
    blank.press(key, "Return")
    blank.tap((600, 600), (800, 600), (700, 800))
    blank.press("Esc", "Return")
    assert [len(item.figure.rings[0]) for item in blank.board.items] == [3]


def test_freehand_that_overshoots_is_a_sound_contour(blank):
    blank.press("P")
    blank.drag(*circle(500, 400, 150), (655, 430), (640, 440), keys=SHIFT)
    shape = blank.document.compiled.shapes["figure-1"]
    assert shape.flaw is None
    assert tuple(shape.bounds) == pytest.approx((350, 250, 300, 300), abs=6)


def test_a_drag_moves_in_one_undo_step(square):
    before = square.board
    square.drag((300, 300), (350, 320), (400, 350))
    assert bounds(square, "figure-1") == near(300, 250, 200, 200)
    square.press("Ctrl+Z")
    assert square.board is before
    square.press("Ctrl+Shift+Z")
    assert bounds(square, "figure-1") == near(300, 250, 200, 200)


def test_escape_abandons_a_drag_and_a_click_is_no_edit(square):
    before = square.board
    square.drag((300, 300), (600, 600), release=False)
    square.press("Esc")
    square.release((600, 600))
    square.tap((300, 300))
    assert square.board is before
    assert square.canvas.compiled.source is before


def test_vertices_are_moved_inserted_and_deleted(square):
    square.drag((400, 400), (500, 450))
    square.double_tap((300, 200))
    square.press("Shift+Up")
    assert vertices(square) == [near(200, 200), near(300, 190), near(400, 200), near(500, 450), near(200, 400)]
    square.tap((200, 400))
    square.press("Del")
    assert len(vertices(square)) == 4
    square.press("Del")
    assert not square.board.items


def test_a_contour_that_crosses_itself_is_named(square):
    square.drag((400, 400), (300, 100))
    assert "contour-crossing" in square.problems


def test_several_things_are_selected_duplicated_and_deleted(editor):
    editor.drag((60, 230), (700, 560))
    assert editor.selected == ["pineapple-1", "pineapple-2", "pineapple-3", "crocodile-1", "crocodile-2"]
    editor.tap((135, 425), keys=SHIFT)
    editor.press("Ctrl+D")
    assert editor.selected == ["pineapple-4", "pineapple-5", "crocodile-3", "crocodile-4"]
    editor.press("Del")
    assert len(editor.board.items) == 7
    editor.press("Ctrl+Z")
    assert editor.selected == ["pineapple-4", "pineapple-5", "crocodile-3", "crocodile-4"]


def test_alt_click_picks_what_lies_beneath(square):
    square.press("R")
    square.drag((280, 280), (340, 340))
    square.press("V", "Esc")
    square.tap((310, 310))
    assert square.selected == ["figure-2"]
    square.tap((310, 310), keys=ALT)
    assert square.selected == ["figure-1"]


def test_a_box_is_moved_sized_and_left_to_the_artist(editor):
    ref = Ref(Part.MISSION, "mission-1")
    editor.drag((100, 945), (150, 945))
    editor.drag((394, 988), (494, 988))
    assert tuple(editor.document.compiled.boxes[ref]) == near(64, 902, 430, 86)
    drawn = editor.color_at((80, 945))
    editor.tick("Already painted in the artwork")
    assert editor.board.box(ref).painted
    assert editor.color_at((80, 945)) != drawn


def test_an_adventure_box_takes_the_selected_family(square):
    square.press("A")
    square.drag((800, 905), (960, 985))
    square.click(square.field("Effect").buttons["gain"])
    square.fill("Points", "4")
    (adventure,) = square.board.adventures
    assert (adventure.family, adventure.effect, adventure.points) == ("figure-1", "gain", 4)
    assert tuple(adventure.box.rect) == near(800, 905, 160, 80)


def test_naming_a_whole_family_takes_its_mission_along(editor):
    editor.tap((190, 700))
    editor.fill("Family", "Big Ape")
    assert editor.board.missions[0].families == ("big-ape", "bananas")


def test_an_item_takes_its_familys_name_until_it_is_saved(square):
    square.fill("Family", "crate")
    assert square.selected == [item.id for item in square.board.items] == ["crate-1"]
    square.press("Ctrl+S")
    square.fill("Family", "wooden crate")
    assert square.board.items[0].name == "crate-1"
    square.fill("Family", "barrel")
    assert square.board.items[0].name == "barrel (crate-1)"


def test_opening_the_problems_takes_no_more_room_than_their_list(editor):
    panel, folded = editor.page.problems, editor.page.problems.height()
    editor.press("F8")
    editor.wait()
    assert panel.height() == folded + panel.list.height()


def test_a_tag_does_not_cover_a_stages_start(editor):
    editor.go_to("special-1")
    x, y = editor.board.start
    before = editor.color_at((x, y))
    editor.press("R")
    editor.drag((x - 4, y + 14), (x + 4, y + 50))
    assert editor.document.compiled.shapes[editor.selected[0]].top[1] == pytest.approx(y + 14, abs=2.5)
    assert editor.color_at((x, y)) == before


def test_a_field_shows_the_chosen_crop(editor):
    editor.tap((190, 700))
    editor.click(editor.field("Crop its picture for the strip"))
    x, y, width, height = bounds(editor, "monkey")
    editor.drag((x, y), (x + width, y + height / 2))
    assert tuple(editor.board.item("monkey").crop) == pytest.approx((0, 0, 1, 0.5), abs=0.02)


def test_a_stage_gets_areas_and_a_start(blank):
    blank.menu("add-stage")
    blank.press("R")
    blank.drag((100, 100), (900, 300))
    blank.fill("Points", "5")
    blank.brush("deadly")
    blank.drag((400, 400), (600, 500))
    blank.button("tool-start")
    blank.tap((300, 800))
    blank.drag((300, 800), (350, 820))
    assert [(area.points, area.deadly) for area in blank.board.items] == [(5, False), (0, True)]
    assert blank.board.start == near(350, 820)


def test_the_right_button_offers_commands_for_what_it_is_on(editor):
    editor.tap((190, 700), button=RIGHT)
    menu = QApplication.activePopupWidget()
    editor.click(menu, menu.actionGeometry(editor.window.commands["remove"]).center())
    assert "monkey" not in editor.document.compiled.shapes


def test_zoom_keeps_the_point_under_the_cursor_and_reaches_3200(editor):
    before = editor.pixel((200, 700))
    editor.wheel((200, 700), 3)
    assert (editor.pixel((200, 700)) - before).manhattanLength() <= 2
    editor.wheel((200, 700), 40)
    assert editor.canvas.viewport.zoom == 32
    editor.press("Ctrl+0")
    assert editor.canvas.viewport.zoom == 1
    editor.press("Ctrl+/")
    assert editor.pixel((200, 700)) == before


def test_the_middle_button_and_space_pan_without_editing(editor):
    board, target = editor.board, editor.pixel((400, 600))
    editor.drag((190, 700), (400, 600), button=MIDDLE)
    assert (editor.pixel((190, 700)) - target).manhattanLength() <= 1
    target = editor.pixel((300, 700))
    QTest.keyPress(editor.canvas, Qt.Key.Key_Space, PLAIN)
    editor.drag((190, 700), (300, 700))
    QTest.keyRelease(editor.canvas, Qt.Key.Key_Space, PLAIN)
    assert (editor.pixel((190, 700)) - target).manhattanLength() <= 1
    assert editor.board is board


def test_a_trap_with_a_new_name_is_still_a_trap_and_its_box_goes_with_it(editor):
    editor.tap((420, 500))
    editor.fill("Family", "alligator")
    assert editor.board.adventure_of("alligator").effect == "trap"
    editor.menu("remove")
    assert [each.family for each in editor.board.adventures] == ["pineapple", "crocodile"]


def test_undo_restores_order_selection_and_what_referred_to_the_deleted(editor):
    before = editor.board
    editor.tap((420, 500))
    editor.press("Ctrl+Shift+A", "Ctrl+[", "Del")
    assert editor.board.adventure_of("crocodile") is None
    editor.press("Ctrl+Z")
    assert [item.id for item in editor.board.items[:2]] == editor.selected == ["crocodile-1", "crocodile-2"]
    editor.press("Ctrl+Z")
    assert editor.board is before
