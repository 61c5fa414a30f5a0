"""The menu of recent projects."""

from tests.builders import copy_small_campaign


def test_the_menu_offers_the_other_projects_and_opens_one_where_it_was_left(editor, campaign_root, tmp_path):
    menu = editor.window.recent_menu
    menu.aboutToShow.emit()
    assert [(each.text(), each.isEnabled()) for each in menu.actions()] == [("No other project yet", False)]
    editor.go_to("6-1")
    editor.answer(copy_small_campaign(tmp_path / "other"))
    editor.press("Ctrl+O")
    menu.aboutToShow.emit()
    (first,) = menu.actions()
    first.trigger()
    assert (editor.document.project.root, editor.board.id) == (campaign_root, "6-1")
