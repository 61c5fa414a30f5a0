"""The Campaign workspace, problems, renaming, command search, and what is remembered."""

import json
from concurrent.futures import Future
from types import SimpleNamespace

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSplitter, QToolButton

from arkadia.gui.problems.panel import ACCEPT_COLUMN
from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_small_campaign, replace_in, tree_of


def card(editor, board, world=None):
    gallery = editor.page.campaign.gallery
    return next(each.rect for each in gallery.cards if each.board == board and world in (None, each.world))


def test_the_campaign_shows_pictures_and_states_and_opens_a_level(open_editor, campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    editor = open_editor(campaign_root)
    editor.button("campaign")
    gallery = editor.page.campaign.gallery
    editor.wait()
    problems = editor.window.state.problems.problems
    assert gallery.state_of("2-6", [each for each in problems if each.board == "2-6"])[0] == "1 error"
    lake = gallery.grab().toImage().pixelColor(card(editor, "1-1").center() - QPoint(0, 32))
    assert lake.blue() > 150 > lake.red()
    editor.click(gallery, card(editor, "", "jungle").center())
    assert editor.board.id == "1-2"
    editor.press("Left", "Return")
    assert (editor.board.id, editor.page.workspace) == ("1-1", editor.page.design)
    editor.button("campaign")
    editor.click(gallery, card(editor, "1-2").center(), action=QTest.mouseDClick)
    assert (editor.board.id, editor.page.workspace) == ("1-2", editor.page.design)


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


def test_a_new_id_takes_file_replays_and_campaign_along_and_undoes(editor, campaign_root):
    before = tree_of(campaign_root)
    editor.go_to("2-6")
    editor.answer("6-1", "ice-boss")
    editor.press("F2", "F2", "Ctrl+S")
    assert "already has a level" in editor.dialogs.told[0]
    assert ProjectStore(campaign_root).saved.campaign.world("ice").boss == "ice-boss"
    assert json.loads((campaign_root / "levels/ice/ice-boss.replays/safe.json").read_text())["level"] == "ice-boss"
    assert not list(campaign_root.glob("levels/ice/2-6*"))
    editor.press("Ctrl+Z", "Ctrl+S")
    assert tree_of(campaign_root) == before


def test_a_family_is_renamed_everywhere_in_one_step(editor):
    editor.go_to("2-6")
    editor.button("duplicate-entry")
    before = editor.document.project
    editor.tap((258, 384))
    editor.answer("ship", "Vampire")
    editor.menu("rename-family")
    assert "has both bat and ship" in editor.dialogs.told[0]
    editor.menu("rename-family")
    project = editor.document.project
    assert all(len(project.boards[name].members("vampire")) == 4 for name in ("2-1", "2-6"))
    assert project.boards["2-6"].adventure_of("vampire")
    assert (project.campaign.family("vampire").plural, project.sprites["ice/bat-a"].family) == ("bats", "vampire")
    editor.press("Ctrl+Z")
    assert editor.document.project is before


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
