from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtTest import QTest

from arkadia.gui.core.widgets.skin import DARK, LIGHT
from arkadia.gui.problems.panel import HELP_COLUMN


def help_of(editor):
    window = editor.window.help.window
    assert QTest.qWaitForWindowActive(window)
    return window


def in_view(view):
    cursor = view.cursorForPosition(QPoint())
    end = view.cursorForPosition(view.viewport().rect().bottomRight())
    cursor.setPosition(end.position(), QTextCursor.MoveMode.KeepAnchor)
    return cursor.selectedText()


def click_link(editor, view, text):
    link = view.document().find(text)
    link.setPosition(link.selectionStart() + 2)
    view.setTextCursor(link)
    editor.click(view.viewport(), view.cursorRect().center())


def test_the_manual_is_read_searched_and_followed_in_both_themes(blank):
    blank.press("F1")
    window = help_of(blank)
    view = window.view
    assert window.place.page == "editor.md"
    click_link(blank, view, "guide for designers")
    assert window.place.page == "guides/designers.md"
    click_link(blank, view, "correct it with a stroke")
    assert window.place[:2] == ("editor.md", "tracing") and "without its shadow" in in_view(view)
    blank.press("Alt+Left")
    assert "correct it with a stroke" in in_view(view)

    blank.press("Ctrl+F")
    blank.type("example game draws a scene in Phaser")
    blank.press("Return")
    click_link(blank, view, "example game")
    assert view.toPlainText().startswith("An example game\n")
    click_link(blank, view, "JavaScript runtime")
    assert window.place[:2] == ("runtimes.md", "javascript")

    blank.press("Ctrl+F")
    blank.type("photoshop DEFAULT names")
    blank.press("Return")
    assert window.place[:2] == ("import.md", "default-names") and "Photoshop" in in_view(view)
    assert {mark.cursor.selectedText().lower() for mark in view.extraSelections()} == {"photoshop", "default", "names"}

    for skin in (LIGHT, DARK):
        blank.window.commands.run("light-window")
        assert view.grab().toImage().pixelColor(4, 4) == QColor(skin.panel)
        assert view.document().find("Printers' PDFs").charFormat().foreground().color() == QColor(skin.accent_text)
    blank.press("Esc", "Esc")
    assert not window.isVisible()

    blank.wait()
    blank.click(blank.page.problems.first_help)
    assert help_of(blank).place.code == "no-mission" and "The level asks for nothing" in in_view(view)
    blank.press("Esc")
    blank.fix("no-art", HELP_COLUMN)
    assert "The board has no artwork" in in_view(view) and "The level asks for nothing" not in in_view(view)

    blank.menu("help-keys")
    listed = view.toPlainText()
    assert all(each.text.removesuffix("…") in listed for each in blank.window.commands.declared if each.keys)
    assert "Redo\nCtrl+Shift+Z or Ctrl+Y" in listed and "Bring to front\nCtrl+]" in listed


def test_a_translator_with_locked_levels_gets_help_and_only_their_keys(editor):
    editor.window.translate_only("pl")
    editor.press("F1")
    window = help_of(editor)
    assert window.place.page == "guides/translators.md"
    editor.menu("help-keys")
    assert "Save" in window.view.toPlainText() and "Trace a figure" not in window.view.toPlainText()
