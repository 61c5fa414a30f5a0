"""Solve, and the solver's warnings."""

from dataclasses import replace

from arkadia.gui.problems.panel import ACCEPT_COLUMN
from arkadia.model.board import Adventure
from arkadia.model.roles import Effect
from arkadia.storage.bundle.replay_file import read_replay
from tests.gui.corridors import block, corridor, save_project, stage

REACH = ("no-way", "skull-in-the-way")


def warnings(editor):
    return [(each.board, each.code) for each in editor.page.problems.shown if each.code in REACH and not each.accepted]


def test_the_answer_is_an_ordinary_replay_that_spares_the_users_ink(open_editor, empty_root):
    level = corridor("gate", 200)
    coin = Adventure("adventure-2", "coin", Effect.GAIN, 2)
    level = replace(level, items=(*level.items, block("coin", 250, 100, 60, 60)), adventures=(*level.adventures, coin))
    editor = open_editor(save_project(empty_root, [level], stages=[stage("beach")]), "gate").allow_analysis()
    attempt, panel = editor.page.playtest.attempt, editor.page.playtest.solver.panel
    editor.press("F5")
    editor.drag((100, 700), (300, 700))
    editor.click(editor.page.playtest.saved_replays.note)
    editor.type("mine\r")
    own = attempt.finished
    editor.button("design")

    editor.button("solve")
    assert panel.progress.isVisible()
    editor.wait()
    assert editor.page.workspace is editor.page.playtest
    assert attempt.verdict.total == 5
    assert "Best possible: 5" in panel.words.text() and not panel.progress.isVisible()
    editor.button("solve-safe")
    assert attempt.verdict.total == 3
    editor.menu("solve-mistake")
    editor.wait()
    assert attempt.verdict.total < 5 and "typical mistake" in editor.window.statusBar().currentMessage()
    assert attempt.unsaved_levels == ["gate"]
    editor.button("undo")
    assert attempt.finished == own

    editor.press("F9")
    editor.button("step-back")
    assert attempt.moment is not None
    editor.answer("found")
    editor.button("save-replay")
    (saved,) = empty_root.rglob("found.json")
    assert read_replay(saved).expect["total"] == 5

    editor.go_to("beach")
    assert not panel.words.isVisible()
    editor.press("F9")
    editor.wait()
    assert attempt.finished.token and attempt.verdict.total == 5
    assert attempt.unsaved_levels == []


def test_solving_stops_on_escape_or_on_leaving_and_an_unfinished_level_says_why(open_editor, empty_root):
    levels = [corridor("gate", 200), corridor("other", 100), replace(corridor("bare", 200), missions=())]
    editor = open_editor(save_project(empty_root, levels), "gate").allow_analysis()
    playtest = editor.page.playtest
    for stop in (lambda: editor.press("Esc"), lambda: editor.button("cancel-solve"), lambda: editor.go_to("other")):
        editor.press("F9")
        assert playtest.solver.is_solving
        stop()
        assert not playtest.solver.is_solving and not playtest.solver.panel.progress.isVisible()
    editor.wait()
    assert playtest.attempt.is_blank
    editor.go_to("gate")
    assert playtest.attempt.is_blank
    editor.go_to("bare")
    editor.press("F9")
    assert editor.dialogs.told == [
        "bare can't be solved yet. The level has no mission, so any drawing voids the screen."
    ]


def test_a_walled_off_target_is_a_warning_until_it_is_undone_or_accepted(open_editor, empty_root):
    editor = open_editor(save_project(empty_root, [corridor("gate", 200), corridor("shut", -20)]), "gate")
    editor.allow_analysis().wait()
    assert set(warnings(editor)) == {("shut", code) for code in REACH}

    editor.drag((500, 700), (500, 480))
    editor.wait()
    assert {("gate", code) for code in REACH} < set(walled := warnings(editor))
    seen = []
    editor.window.state.problems.changed.connect(lambda: seen.append(warnings(editor)))
    editor.press("Up")
    editor.wait()
    assert seen and all(each == walled for each in seen), "the warnings flickered"
    editor.press("Ctrl+Z", "Ctrl+Z")
    editor.wait()
    assert {board for board, _ in warnings(editor)} == {"shut"}

    editor.fix("skull-in-the-way", column=0)
    assert editor.board.id == "shut" and editor.selected[0].startswith("wall")
    editor.answer("It is a joke level.")
    editor.fix("no-way", ACCEPT_COLUMN)
    assert {code for _, code in warnings(editor)} == {"skull-in-the-way"}
    (accepted,) = (each for each in editor.page.problems.shown if each.code == "no-way")
    editor.press("F9")
    editor.wait()
    assert accepted.message in editor.page.playtest.solver.panel.words.text()
