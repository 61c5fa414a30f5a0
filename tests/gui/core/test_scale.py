"""The canvas at high zoom, on scaled screens and with very many items."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas import outlines
from arkadia.model.board import Item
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
