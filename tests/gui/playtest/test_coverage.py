"""Coverage in Playtest."""

from PySide6.QtCore import QPoint

from arkadia.analysis.solver.solving import solve
from arkadia.compile import compile_board
from arkadia.storage.bundle.replay_file import read_replay, write_replay
from tests.cli.test_cover import CAVE
from tests.gui.corridors import save_project


def test_gaps_are_shown_and_closed_and_a_spoilt_best_is_flagged_and_refreshed(open_editor, empty_root):
    best = save_project(empty_root, [CAVE]) / "levels/w1/cave.replays/best.json"
    write_replay(best, solve(compile_board(CAVE, {}).playable).best)
    editor = open_editor(empty_root, "cave").allow_analysis()
    playtest = editor.page.playtest
    panel = playtest.coverage.panel
    editor.press("F5")
    editor.wait()
    plain = editor.color_at((412, 312))
    assert "0 of 9 covered" in panel.words.text() and not panel.list.isVisible()
    editor.button("show-coverage")
    assert editor.color_at((412, 312)) != plain
    editor.click(panel.list.viewport(), QPoint(20, 8))
    assert playtest.canvas.pointed_out == (None, ("gem",))
    editor.button("generate-replays")
    editor.wait()
    assert "9 of 9 covered" in panel.words.text() and editor.color_at((412, 312)) == plain
    assert "cover-touches-bat-1" in [run.path.stem for run in playtest.saved_replays.list.results]

    editor.button("design")
    editor.drag((130, 330), (130, 630))
    editor.wait()
    editor.menu("review")
    editor.click(editor.page.workspace.accept_all)
    editor.wait()
    assert "best.json is no longer best" in editor.window.statusBar().currentMessage()
    editor.menu("play-free")
    editor.wait()
    assert "best.json is no longer best" in panel.words.text()
    editor.menu("generate-replays")
    editor.wait()
    assert read_replay(best).expect["total"] == 3 and "no longer" not in panel.words.text()
