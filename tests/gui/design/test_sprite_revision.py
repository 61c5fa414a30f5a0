"""Swapping, renaming, sizing and slicing sprites, and scenery, by mouse and keys."""

import shutil

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QTreeWidget

from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.sprites import uses_of
from arkadia.gui.core.view_options import OutOfPlay, Restriction
from arkadia.gui.core.widgets.dialogs import QtDialogs
from arkadia.gui.design.sprites.palette import name_lines
from arkadia.gui.design.sprites.swap_form import Scope, SwapForm
from arkadia.model.board import Item, Placement
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, replace_in
from tests.gui.driver import RIGHT


@pytest.fixture
def root(tmp_path):
    """Two levels of one world, and one of another, each with a crate."""
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-scenery"), tmp_path / "project")
    lawn = (root / "levels/meadow/lawn.yaml").read_text()
    for name in ("yard", "peak"):
        (root / f"levels/{name}.yaml").write_text(lawn.replace("id: lawn", f"id: {name}"))
    replace_in(root / "levels/campaign.yaml", "[lawn]}", "[lawn, yard]}\n  - {id: hills, levels: [peak]}")
    return root


def test_one_sprite_is_swapped_across_a_world(open_editor, root):
    editor = open_editor(root, "lawn")
    before, editor.dialogs.confirm = editor.document.project, QtDialogs(editor.window).confirm

    def work_the_real_dialog():
        form = QApplication.activeModalWidget().findChild(SwapForm)
        try:
            editor.qtbot.waitUntil(form.sprites.search.hasFocus)
            editor.type("bush")
            editor.click(form.form.fields["Where"].buttons[Scope.WORLD])
            editor.press("Return")
        finally:
            form.window().close()

    editor.tap((500, 500), button=RIGHT)
    QTimer.singleShot(100, work_the_real_dialog)
    editor.context("Swap")
    after = editor.document.project
    assert editor.gestures <= 8
    assert [board.id for board, _ in uses_of(after, "crate")] == ["peak"]
    for name in ("lawn", "yard"):
        assert after.boards[name].item("crate") == Item("crate", Placement("bush", (500, 500), 0.66667), family="crate")
    assert editor.window.statusBar().currentMessage() == "Swapped 2 sprites in lawn, yard."
    editor.press("Ctrl+Z")
    assert editor.document.project == before


def test_a_sprite_is_renamed_found_and_sized_from_the_palette(open_editor, root):
    editor = open_editor(root, "pond")
    file, palette = root / "assets/sprites/crate.yaml", editor.page.sidebar.sprites
    editor.press("K")
    editor.answer("Bush", "boats/old ship")
    for _ in range(2):
        editor.click(palette.viewport(), editor.sprite_cell("crate"), button=RIGHT)
        editor.context("Rename")
    assert "Bush is taken" in editor.dialogs.told.pop()

    def click_first(body):
        rows = body.findChild(QTreeWidget)
        editor.click_row(rows, 0)

    editor.answer(click_first)
    editor.click(palette.viewport(), editor.sprite_cell("boats/old-ship"), button=RIGHT)
    editor.context("Show where")
    (ship,) = editor.selected
    assert (editor.board.id, editor.board.item(ship).figure.sprite) == ("lawn", "boats/old-ship")
    bounds, width = (
        editor.document.compiled.shapes[ship].bounds,
        editor.document.project.sprites["boats/old-ship"].width,
    )
    editor.click(editor.field("Edit its contour and size"))
    editor.fill("Width", f"{width / 2:.0f}")
    editor.button("close-sprite")
    assert tuple(editor.document.compiled.shapes[ship].bounds) == pytest.approx(tuple(bounds), abs=0.1)
    editor.press("Ctrl+S")
    saved = ProjectStore(root).saved
    assert (saved.sprites["boats/old-ship"].width, file.exists()) == (round(width / 2), False)
    assert not any(sprite.is_patch for sprite in palette.shown)
    font = palette.font()
    font.setPixelSize(11)
    metrics = type(palette.fontMetrics())(font)
    assert name_lines("jungle-butterfly-a", metrics, 64) == ["jungle-", "butterfly-a"]


def test_a_sheet_becomes_scenery_which_is_painted_and_handled_but_not_played(blank, tmp_path):
    sheet = Image.new("RGB", (300, 100), "magenta")
    for number, color in enumerate(("red", "blue", "green")):
        ImageDraw.Draw(sheet).ellipse((100 * number + 10, 10, 100 * number + 89, 89), color)
    sheet.save(tmp_path / "Balls.png")

    def leave_out_the_second(form):
        blank.wait()
        blank.click(form.preview, form.preview.to_widget.map(QPoint(150, 50)))
        blank.click(form.holder.form.fields["They are scenery"], QPoint(8, 8))
        return True

    blank.answer(tmp_path / "Balls.png", leave_out_the_second)
    blank.menu("slice-sheet")
    blank.wait()
    assert list(blank.document.project.sprites) == ["balls-1", "balls-2"]
    empty, problems = fingerprint(blank.document.compiled.playable), blank.problems
    assert blank.page.sidebar.shows_sprites
    blank.carry("balls-1", (300, 300))
    blank.carry("balls-2", (990, 500))
    blank.drag((980, 500), (320, 300))
    blank.wait()
    assert blank.color_at((315, 300)).name() == "#008000"
    blank.press("Ctrl+[", "Z", "Ctrl+C", "Ctrl+V", "Del")
    assert blank.color_at((315, 300)).name() == "#ff0000"
    assert [(item.scenery, item.figure.turn) for item in blank.board.items] == [(True, 90), (True, 0)]
    assert (fingerprint(blank.document.compiled.playable), blank.problems) == (empty, problems)
    blank.window.state.view.set_restricted(Restriction.LOCKED, [OutOfPlay.SCENERY], True)
    blank.tap((290, 300))
    assert blank.selected == []
    blank.press("Shift+H")
    blank.tap((275, 300))
    blank.field("Role").setFocus()
    blank.press("Home")
    assert [item.role for item in blank.document.compiled.playable.items] == ["item"]
    blank.menu("make-scenery")
    assert blank.document.compiled.playable.items == ()
