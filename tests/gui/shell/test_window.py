"""The command search, the window's size, and what is remembered between starts."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QSplitter, QToolButton


def test_command_search_runs_commands_and_finds_levels(editor):
    editor.press("Ctrl+Shift+P")
    editor.type("low bat")
    editor.press("Return", "Ctrl+Shift+P")
    editor.type("ellps")
    editor.press("Return")
    assert (editor.board.id, editor.page.design.tool_name) == ("6-1", "ellipse")
    editor.press("Ctrl+Shift+P", "Esc", "V")
    assert not editor.window.search.isVisible()
    assert editor.page.design.tool_name == "select"


def test_every_menu_fits_below_the_bar_on_a_small_screen(editor):
    for menu in editor.window.menuBar().findChildren(QMenu):
        size = menu.sizeHint()
        # One that is too tall for the screen gets a second column.
        assert (menu.title(), size.height() <= 675, size.width() < 500) == (menu.title(), True, True)


def test_layout_level_and_recent_projects_are_remembered(editor, open_editor):
    handle = editor.page.findChild(QSplitter).handle(1)
    editor.drag_on(handle, [QPoint(0, 200), QPoint(60, 200)])
    editor.go_to("6-1")
    editor.press("F8")
    width = editor.page.sidebar.width()
    editor.window.close()
    again = open_editor()
    again.click(next(each for each in again.window.findChildren(QToolButton) if each.text().startswith("gra żółta")))
    assert (again.board.id, again.page.problems.is_open) == ("6-1", True)
    assert again.page.sidebar.width() == width > 280


def test_the_window_fits_1280_by_720_in_every_state(editor):
    editor.press("F8", "Ctrl+A")
    for key in ("V", "W", "K", "Ctrl+1", "Ctrl+3"):
        editor.canvas.setFocus()
        editor.press(key)
        editor.wait()
        least = editor.window.minimumSizeHint()
        assert least.width() <= 1280 and least.height() <= 690, key
        inspector = editor.page.design.inspector
        assert inspector.form.minimumSizeHint().width() <= inspector.viewport().width(), key
