"""High zoom, scaled screens, and very large boards and campaigns."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QStyledItemDelegate

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas import outlines
from arkadia.gui.core.derived import problems
from arkadia.gui.core.derived.replays import ReplayRun
from arkadia.gui.playtest.replay_list import ReplayList
from arkadia.model.board import Item, Level
from arkadia.model.project import World
from tests.builders import REPOSITORY


def pixels(editor):
    editor.wait()
    image = editor.canvas.grab().toImage()
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., 2::-1]


def test_at_3200_percent_pixels_are_sharp_and_handles_keep_their_size(blank, tmp_path):
    checks = np.indices((500, 500)).sum(axis=0) % 2
    Image.fromarray(np.array([(200, 0, 0), (0, 0, 200)], np.uint8)[checks]).save(tmp_path / "checks.png")
    blank.drop(tmp_path / "checks.png")
    blank.press("R")
    blank.drag((300, 300), (500, 500))
    blank.press("V")
    corner = tuple(blank.board.items[0].figure.rings[0][2])
    blank.tap(corner)
    ratio, widths = blank.canvas.devicePixelRatioF(), []
    assert ratio == float(os.environ.get("QT_SCALE_FACTOR", 1))
    for notches in (0, 40):
        blank.wheel(corner, notches)
        shot, at = pixels(blank), blank.pixel(corner) * ratio
        widths.append((shot[at.y(), at.x() - 20 : at.x() + 20] == (255, 203, 61)).all(axis=1).sum())
    assert blank.canvas.viewport.zoom == 32
    assert widths == pytest.approx([9 * ratio] * 2, abs=ratio)
    beyond = shot[at.y() + int(40 * ratio) :, at.x() + int(40 * ratio) :]
    assert np.unique(beyond.reshape(-1, 3), axis=0).tolist() == [[0, 0, 200], [200, 0, 0]]


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_the_same_holds_on_a_scaled_screen(scale, tmp_path):
    """Qt reads the scale only as it starts."""
    command = [sys.executable, "-m", "pytest", __file__, "-k", "3200", "--basetemp", tmp_path / "inner"]
    done = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": scale}, cwd=REPOSITORY, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_a_board_of_8192_pixels_is_shown(blank, tmp_path):
    picture = Image.new("P", (8192, 8192))
    picture.putpalette([0, 90, 0, 250, 250, 0])
    picture.paste(1, (4096, 0, 8192, 8192))
    picture.save(tmp_path / "vast.png", compress_level=1)
    blank.drop(tmp_path / "vast.png")
    assert [blank.color_at((x, 400)).name() for x in (490, 510)] == ["#005a00", "#fafa00"]


def test_a_drag_among_2000_items_paints_only_its_neighbours(blank, monkeypatch):
    squares = (Contour.from_rect(Rect(20 * (n % 50), 70 + 20 * (n // 50), 14, 14)) for n in range(2000))
    items = tuple(Item(f"tile-{n}", square, family="tile") for n, square in enumerate(squares))
    blank.document.edit_board("Fill", replace(blank.board, items=items))
    blank.drag((507, 477), (515, 485), release=False)
    painted, outlines_at = [], outlines._outlines_at
    monkeypatch.setattr(outlines, "_outlines_at", lambda shapes, at: painted.extend(shapes) or outlines_at(shapes, at))
    blank.move((525, 490))
    assert 0 < len(painted) < 200
    blank.release((525, 490))
    assert blank.document.undo_label == "Move"


def test_going_to_another_level_checks_none_again(editor, monkeypatch):
    editor.wait()
    checked = []
    monkeypatch.setattr(problems, "check_board", lambda project, board: checked.append(board.id) or [])
    editor.go_to("2-6")
    editor.wait()
    assert editor.board.id == "2-6"
    assert checked == []


class CountingDelegate(QStyledItemDelegate):
    count = 0

    def sizeHint(self, option, index):
        self.count += 1
        return super().sizeHint(option, index)


def test_a_long_level_list_measures_each_row_only_a_few_times(blank):
    tree, project = blank.page.sidebar.level_tree, blank.document.project
    tree.setItemDelegate(cells := CountingDelegate(tree))
    boards = {f"level-{n}": Level(f"level-{n}", draft=True) for n in range(100)}
    campaign = replace(project.campaign, worlds=(World("long", "Long", tuple(boards)),))
    blank.document.edit("Fill", replace(project, campaign=campaign, boards=boards))
    QApplication.processEvents()
    assert 100 <= cells.count < 2000
    assert tree.columnWidth(1) > tree.fontMetrics().horizontalAdvance("draft  level-10")


def test_a_long_replay_list_does_too(qtbot):
    rows = ReplayList("")
    qtbot.addWidget(rows)
    rows.setItemDelegate(cells := CountingDelegate(rows))
    rows.show()
    rows.show_results([ReplayRun(Path(f"{n}.json"), "1-1", None) for n in range(100)])
    QApplication.processEvents()
    assert 100 <= cells.count < 2000
