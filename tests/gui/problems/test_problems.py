"""Finding problems in the background, going to their causes, and fixing or accepting them."""

import json
from concurrent.futures import Future
from types import SimpleNamespace

from PySide6.QtCore import QPoint

from arkadia.gui.core.derived import problems
from arkadia.gui.problems.panel import ACCEPT_COLUMN
from tests.builders import copy_small_campaign, replace_in


def test_nothing_is_called_sound_before_it_is_checked(open_editor, campaign_root, tmp_path, monkeypatch):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    editor = open_editor(campaign_root)
    watcher, bar, gallery = editor.window.state.problems, editor.page.problems.summary, editor.page.campaign.gallery
    editor.wait()
    assert "1 error" in bar.text()

    # Another project is opened while a check of this one is under way.
    held = []
    with monkeypatch.context() as patch:
        patch.setattr(watcher, "_jobs", SimpleNamespace(start=lambda work, done: held.append((work, done))))
        watcher.check_afresh()
        editor.qtbot.waitUntil(lambda: bool(held))
        editor.answer(copy_small_campaign(tmp_path / "sound"))
        editor.press("Ctrl+O")
    assert (bar.text().strip(), gallery.state_of("1-1", [])[0]) == ("Checking…", "Checking…")
    ((work, done),) = held
    late = Future()
    late.set_result(work())
    done(late)
    assert (bar.text().strip(), watcher.problems) == ("Checking…", [])

    editor.wait()
    assert (bar.text().strip(), gallery.state_of("1-1", [])[0]) == ("No problems", "Ready")

    # A check that takes long, as it does after a picture has changed, puts the green light out.
    watcher.invalidate(60_000)
    assert bar.text().strip() == "No problems"
    editor.qtbot.waitUntil(lambda: bar.text().strip() == "Checking…")
    watcher.invalidate(0)
    editor.wait()
    assert bar.text().strip() == "No problems"


def test_the_folded_bar_names_another_level_and_shows_the_whole_message(open_editor, campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    editor = open_editor(campaign_root, "1-1")
    editor.wait()
    message = "The link mission is set to 4×, but with 3 of stalactite and 1 of ship it can be done only 3×."
    bar = editor.page.problems.first
    assert " ".join(bar.lines()) == f"In 2-6 “The Penguin Ship”: {message}"
    editor.click(bar)
    assert (editor.board.id, bar.text()) == ("2-6", message)


def test_a_crossing_contour_is_shown_and_repaired(blank):
    blank.press("P")
    blank.tap((200, 200), (400, 400), (400, 200), (200, 400), (200, 200))
    assert blank.problems[0] == "contour-crossing"
    assert blank.color_at((300, 283)).red() > blank.color_at((300, 283)).green() + 30
    blank.click(blank.page.problems.first_fix)
    assert "contour-crossing" not in blank.problems
    assert blank.board.items[0].figure.shape.region.area > 19_000


def test_a_warning_is_accepted_with_a_reason_for_one_item(editor, arkadia, campaign_root):
    editor.drag((135, 425), (135, 940))
    editor.drag((340, 320), (500, 940))
    assert editor.problems == ["item-under-strip"] * 2
    editor.answer("  ")
    editor.fix("item-under-strip", ACCEPT_COLUMN)
    assert len(editor.problems) == 2
    editor.answer("Buried: treasure")
    editor.fix("item-under-strip", ACCEPT_COLUMN)
    editor.press("Ctrl+S")
    listed = json.loads(arkadia("check", "--json", "--project", campaign_root)[1])
    assert [each["id"] for each in listed] == ["pineapple-2"]
    assert [each.message for each in editor.page.problems.shown if not each.accepted] == [listed[0]["message"]]
    assert "Accepted: Buried: treasure" in arkadia("check", "--accepted", "--project", campaign_root)[1]


def test_an_export_with_errors_writes_nothing_and_the_problem_leads_to_its_cause(editor, tmp_path):
    editor.go_to("6-1")
    editor.tap((570, 724))
    editor.press("Del")
    editor.go_to("1-1")
    editor.export(tmp_path / "out")
    assert "orange-zone is a zone with no orange button" in editor.dialogs.told[0]
    assert not (tmp_path / "out").exists()
    editor.click(editor.page.problems.list.viewport(), QPoint(60, 10))
    assert (editor.board.id, editor.selected) == ("6-1", ["orange-zone"])


def test_going_to_another_level_checks_none_again(editor, monkeypatch):
    editor.wait()
    checked = []
    monkeypatch.setattr(problems, "check_board", lambda project, board: checked.append(board.id) or [])
    editor.go_to("2-6")
    editor.wait()
    assert editor.board.id == "2-6"
    assert checked == []


def test_a_contour_that_is_dragged_off_its_figure_is_snapped_back_and_that_is_undone(editor):
    def top():
        return editor.board.item(name).figure.shape.bounds.y

    before = editor.board
    editor.drag((135, 425), (135, 465))
    (name,) = editor.selected
    home = before.item(name).figure.shape.bounds.y
    assert editor.problems == ["unseen-item"]
    editor.fix("unseen-item")
    assert (editor.problems, round(abs(top() - home) / 4)) == ([], 0)
    editor.press("Ctrl+Z")
    assert editor.problems == ["unseen-item"] and top() > home + 30
