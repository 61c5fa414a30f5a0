"""Recording, playing back, editing and reviewing replays."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor

from arkadia.gui.core.play.player_view import TurnStep
from arkadia.render.verdict import INK, series_color
from tests.builders import replace_in, replay_data, write_json
from tests.gui.driver import CTRL

OVER_THE_BRIDGE = [(190, 700), (560, 700), (860, 620), (860, 260)]


def attempt(editor):
    return editor.page.playtest.attempt


def click_text(editor, panel, text):
    cursor = panel.document().find(text)
    assert not cursor.isNull(), f"{text!r} is not in {panel.toPlainText()!r}"
    cursor.movePosition(QTextCursor.MoveOperation.Left, n=1)
    cursor.movePosition(QTextCursor.MoveOperation.Right, n=2)
    panel.setTextCursor(cursor)
    editor.click(panel.viewport(), panel.cursorRect(cursor).center())


def record_and_break(editor):
    editor.press("F5")
    editor.drag((190, 700), (420, 660), (860, 640), (860, 260))
    editor.click(editor.page.playtest.saved_replays.note)
    editor.type("Along the path")
    editor.answer("path")
    editor.button("save-replay")
    editor.button("design")
    editor.drag((420, 500), (750, 620))
    editor.wait()
    editor.click(editor.page.problems.review_button)
    return editor.page.review


@pytest.fixture
def lone(open_editor, campaign_root):
    """Level 1-1 with no replays yet."""
    for path in campaign_root.glob("levels/jungle/1-1.replays/*"):
        path.unlink()
    return open_editor(campaign_root, "1-1")


def test_a_trap_moved_on_to_a_recorded_stroke_fails_it_until_accepted(lone, campaign_root, arkadia):
    review, path = record_and_break(lone), campaign_root / "levels/jungle/1-1.replays/path.json"
    recorded = json.loads(path.read_text())
    assert (recorded["note"], recorded["expect"]["total"], len(recorded["expect"])) == ("Along the path", 3, 11)
    times = [point[2] for point in recorded["strokes"][0]]
    assert times == sorted(times) and times[-1] > 0
    assert lone.page.problems.review_button.text() == "This change alters 1 replay of 1-1"
    assert "traps: expected 0, now 1. Trap: crocodile-2" in review.verdict_panel.toPlainText()
    assert [
        canvas.compiled.shapes["crocodile-2"].is_near((750, 620), 0) for canvas in (review.before, review.after)
    ] == [False, True]
    lone.press("Ctrl+S")
    status, output, _ = arkadia("replay", "--project", campaign_root)
    assert status == 1
    assert "Trap: crocodile-2" in output and "Level 1-1 has changed" in output
    lone.click(review.accept_all)
    lone.wait()
    assert (lone.page.workspace, lone.page.problems.review_button.isVisible()) == (lone.page.design, False)
    assert arkadia("replay", "--project", campaign_root)[0] == 0
    assert json.loads(path.read_text())["expect"]["total"] == 2
    lone.press("F5")
    lone.wait()
    assert "EXPECTS" not in lone.page.playtest.verdict_panel.toPlainText()


def test_the_change_can_be_undone_instead(lone):
    lone.click(record_and_break(lone).take_back)
    lone.wait()
    assert not lone.document.is_modified and not lone.page.problems.review_button.isVisible()


def test_the_timeline_marks_events_and_steps_through_them(open_editor, campaign_root):
    editor = open_editor(campaign_root, "6-1")
    editor.press("F5")
    editor.open_replay("greedy")
    timeline, total = editor.page.playtest.timeline, attempt(editor).verdict.total
    assert [event.items for event in timeline.events if event.kind == "press"] == [("orange-button",), ("blue-button",)]
    editor.click(timeline.bar, QPoint(0, timeline.bar.height() - 12))
    assert attempt(editor).moment == 0 and not attempt(editor).verdict.entries
    while editor.canvas.pointed_out[1] != ("cog-1",):
        editor.press(".")
    assert "Gain: cog-1" in [entry.text for entry in attempt(editor).verdict.entries]
    assert attempt(editor).verdict.total < total
    editor.pick(timeline.speed, "4×")
    editor.button("play-pause")
    editor.button("play-pause")
    assert not timeline.is_playing and attempt(editor).moment is not None
    editor.button("play-pause")
    editor.qtbot.waitUntil(lambda: not timeline.is_playing, timeout=30_000)
    assert (attempt(editor).moment, attempt(editor).verdict.total) == (None, total)


def test_a_line_of_the_verdict_shows_its_place_and_a_near_miss_its_distance(editor):
    editor.press("F5")
    top = editor.document.compiled.shapes["crocodile-2"].bounds.bottom
    editor.drag((190, 700), (260, top + 14), (450, top + 14), (860, 620), (860, 260))
    panel = editor.page.playtest.verdict_panel
    gap = float(panel.toPlainText().partition(" units from crocodile-2")[0].rpartition(" ")[2])
    assert gap == pytest.approx(10, abs=2)
    click_text(editor, panel, "links monkey")
    assert editor.canvas.pointed_out == (None, ("monkey", "bananas"))


def test_a_stroke_is_moved_trimmed_erased_and_deleted(editor):
    editor.press("F5")
    editor.drag((300, 700), (700, 700))
    editor.drag((300, 780), (700, 780))
    editor.press("V")
    editor.drag((500, 700), (500, 650))
    editor.drag((700, 650), (600, 660))
    (start, end), _ = attempt(editor).strokes
    assert [*start[:2], *end[:2]] == pytest.approx([300, 650, 600, 650], abs=3)
    editor.press("Del", "E")
    editor.drag((500, 750), (500, 810))
    left, right = attempt(editor).strokes
    assert left[-1][0] < 490 and right[0][0] > 510 and left[-1][2] <= right[0][2]


def test_many_replays_are_overlaid(editor):
    editor.press("F5")
    editor.open_replay("greedy")
    editor.open_replay("safe", keys=CTRL)
    for number, replay in enumerate(editor.page.playtest.saved_replays.overlaid):
        shown = editor.color_at(tuple(replay.strokes[0][len(replay.strokes[0]) // 2][:2]))
        assert shown.hue() == pytest.approx(series_color(number).hue(), abs=25)
    assert number == 1


def test_leaving_an_overlay_for_another_level_does_not_take_its_verdict_along(editor):
    editor.press("F5")
    editor.open_replay("greedy")
    editor.open_replay("safe", keys=CTRL)
    editor.go_to("6-1")
    assert attempt(editor).verdict.drawings == () and not editor.page.playtest.saved_replays.overlaid


def test_a_dropped_replay_is_shown_on_its_level_and_can_be_kept(editor, campaign_root, tmp_path):
    editor.drop(
        write_json(tmp_path / "Bug 7.json", replay_data([[[140, 728], [140, 300]]], "6-1", expect={"total": 5}))
    )
    assert (editor.board.id, attempt(editor).verdict.drawings[0].cut) == ("6-1", True)
    assert "total: expected 5, now 0" in editor.page.playtest.verdict_panel.toPlainText()
    editor.answer(...)
    editor.press("Ctrl+R")
    assert json.loads((campaign_root / "levels/mechanical/6-1.replays/bug-7.json").read_text())["expect"]["total"] == 0


def test_as_a_player_on_a_turned_board(editor):
    editor.press("F5", "T")
    editor.button("play-blind")
    player_view = editor.page.playtest.player_view
    screen = player_view.screen_canvas
    assert screen.viewport.to_widget((0, 0)).x() > screen.viewport.to_widget((0, 1000)).x()
    editor.drag_at(screen, *OVER_THE_BRIDGE)
    editor.drag_at(screen, (400, 100), (500, 100))
    assert screen.grab().toImage().pixelColor(screen.viewport.to_widget((860, 400)).toPoint()) == INK
    editor.drag_at(screen, (400, 300), (500, 300))
    editor.press("Ctrl+Z", "F6", "E")
    editor.drag_at(screen, (380, 100), (520, 100))
    editor.click(player_view.advance_button)
    assert (attempt(editor).verdict.total, len(attempt(editor).strokes), editor.canvas.isVisible()) == (3, 1, True)


def test_a_memory_level_is_hidden_and_time_runs_out(open_editor, campaign_root):
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "art:", "memory: true\nseconds: 2\nart:")
    editor = open_editor(campaign_root, "1-1")
    editor.wait()
    editor.press("F6")
    player_view = editor.page.playtest.player_view
    assert not player_view.board.isVisible()
    editor.click(player_view.advance_button)
    assert player_view.board.isVisible()
    editor.drag_at(player_view.screen_canvas, (100, 100), (300, 100))
    editor.qtbot.waitUntil(lambda: player_view.step is TurnStep.DRAWING, timeout=20_000)
    assert not player_view.board.isVisible()
    editor.drag_at(player_view.screen_canvas, (190, 700), (560, 700), release=False)
    editor.qtbot.waitUntil(editor.canvas.isVisible, timeout=20_000)
    editor.release((560, 700))
    assert len(attempt(editor).strokes) == 1
    assert [(each.kind, each.moment) for each in editor.page.playtest.timeline.events][-1] == ("time-up", 2000)


def test_a_flick_slides_to_the_same_place_each_time(open_editor, campaign_root):
    editor, rests = open_editor(campaign_root, "special-1"), []
    editor.press("F5")
    editor.open_replay("greedy")
    for length in (100, 100, 200):
        editor.drag((500, 880), (500, 880 - length))
        editor.qtbot.waitUntil(lambda: not editor.canvas.tool.is_busy, timeout=20_000)
        rests.append(attempt(editor).replay.token)
    assert rests[0] == rests[1] == pytest.approx((500, 880 - 89), abs=5)
    assert rests[2] == pytest.approx((500, 880 - 4 * 89), abs=8)
    assert (attempt(editor).verdict.total, attempt(editor).file) == (2, None)


def test_a_note_is_kept_at_once_and_an_edit_is_not_lost_on_closing(editor, campaign_root):
    editor.press("F5")
    editor.open_replay("safe")
    editor.click(editor.page.playtest.saved_replays.note)
    editor.type("Slow")
    assert json.loads((campaign_root / "levels/jungle/1-1.replays/safe.json").read_text())["note"] == "Slow"
    editor.drag((100, 100), (300, 100))
    editor.answer(None)
    assert not editor.window.close()
    editor.open_replay("safe")
    assert editor.window.close()


@pytest.mark.parametrize(("answer", "title"), [("Take back", "Banana Breakfast"), (None, "Theirs")])
def test_undoing_the_change_asks_before_it_takes_back_anothers_too(lone, campaign_root, answer, title):
    review = record_and_break(lone)
    lone.document.change_board("Hint", lambda board: replace(board, hint="Mine"))
    lone.answer("Keep both", answer)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    lone.wait_until(lambda: lone.board.title == "Theirs")
    lone.wait()
    lone.click(review.take_back)
    assert "1-1, title:  back to “Banana Breakfast”;  now “Theirs”" in lone.dialogs.asked[-1]
    assert lone.board.title == title
