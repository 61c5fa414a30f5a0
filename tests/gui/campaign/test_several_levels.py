"""Selecting, dragging and the context menu, on the cards and in the level list."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.gui.campaign.test_campaign import card, levels
from tests.gui.corridors import corridor, save_project, stage
from tests.gui.driver import CTRL, RIGHT, SHIFT


@pytest.fixture
def editor(open_editor, empty_root):
    worlds = [[corridor(name, 200) for name in names] for names in ("abc", "de")]
    return open_editor(save_project(empty_root, *worlds, stages=[stage("s")]), "a", size=(1280, 900))


def order(editor):
    return ["".join(names) for names in levels(editor).values()]


def choose(editor, widget, position, *texts):
    """Right-click, and follow the menu's entries."""
    editor.click(widget, position, button=RIGHT)
    menu = QApplication.activePopupWidget()
    for text in texts:
        action = next(each for each in menu.actions() if each.text() == text)
        editor.click(menu, menu.actionGeometry(action).center())
        menu = QApplication.activePopupWidget()
    editor.window.activateWindow()
    QApplication.processEvents()


def test_cards_are_selected_together_dragged_and_changed_from_their_menu(editor):
    editor.press("Ctrl+1")
    gallery, document, start = editor.page.campaign.gallery, editor.document, editor.document.project
    editor.click(gallery, card(editor, "b").center(), SHIFT)
    assert document.selected_boards == ["a", "b"]
    editor.drag_on(gallery, [card(editor, "a").center(), card(editor, "s").center()])
    assert document.project is start, "levels have gone among the stages"
    editor.drag_on(gallery, [card(editor, "a").center(), card(editor, "d").center() + QPoint(30, 0)])
    assert order(editor) == ["c", "dabe"]
    editor.click(gallery, card(editor, "b").center())
    editor.click(gallery, card(editor, "d").center(), CTRL)
    choose(editor, gallery, card(editor, "b").center(), "Mark as a draft")
    assert document.project.draft_ids == {"b", "d"}
    choose(editor, gallery, card(editor, "b").center(), "Move to a world", "1. World 1")
    assert order(editor) == ["dbc", "ae"]
    editor.button("move-down")
    assert order(editor) == ["cdb", "ae"] and not editor.window.commands["rename-level"].isEnabled()
    editor.answer("Delete")
    editor.press("Del")
    assert editor.dialogs.asked[0].startswith("Delete 2 levels: D, B?") and order(editor) == ["c", "ae"]
    editor.press(*["Ctrl+Z"] * 5)
    assert document.project is start and document.selected_boards == ["a", "b"]


def test_the_level_list_selects_several_and_numbers_levels_as_their_boards_do(editor):
    tree = editor.page.sidebar.level_tree
    editor.click(tree.viewport(), editor.tree_position("b"), SHIFT)
    choose(editor, tree.viewport(), editor.tree_position("a"), "Duplicate 2 levels")
    assert editor.document.selected_boards == ["1-1", "1-2"]
    choose(editor, tree.viewport(), editor.tree_position("1-1"), "Mark as ready")
    assert [(row.text, row.note) for row in tree.rows[2:6]] == [
        ("1. A", "id a"),
        ("2. A (copy)", "id 1-1"),
        ("3. B", "id b"),
        ("4. B (copy)", "id 1-2"),
    ]
    editor.drag_on(tree.viewport(), [editor.tree_position("1-1"), editor.tree_position(world="w2")])
    assert order(editor) == ["abc", "1-11-2de"]
    editor.go_to("1-2")
    assert editor.document.selected_boards == ["1-2"] and editor.field("Title").text() == "B (copy)"
