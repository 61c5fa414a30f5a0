"""Mirroring a level, placing its artwork, and taking the artist's next version of it."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from arkadia.art.pictures import load_picture
from arkadia.checks.regression import Status
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import art_bounds
from arkadia.model.board import STRIP_REF, ArtPlace
from arkadia.pipeline.artwork.revision import Way
from tests.art.next_versions import next_version
from tests.builders import tree_of


def statuses(editor):
    editor.wait()
    return {run.status for run in editor.window.state.replays.results}


def monkey(editor):
    return editor.document.compiled.shapes["monkey"].bounds


def jungle(root):
    return load_picture(root / "assets/boards/1-1.svg", 600, root)


def test_a_painted_level_is_mirrored(editor, campaign_root, arkadia):
    before, (x, y) = tree_of(campaign_root), monkey(editor).centre
    fur, strip = editor.color_at((x, y)).getRgb(), editor.color_at((60, 945)).getRgb()
    editor.menu("mirror-level")
    assert (statuses(editor), editor.problems) == ({Status.PASSED}, [])
    editor.press("Ctrl+S")
    assert editor.gestures <= 8
    assert monkey(editor).centre == pytest.approx((1000 - x, y))
    assert editor.color_at((1000 - x, y)).getRgb() == pytest.approx(fur, abs=12)
    assert editor.color_at((60, 945)).getRgb() == strip
    assert arkadia("replay", "--project", campaign_root)[0] == 0
    changed = {name for name, content in tree_of(campaign_root).items() if before[name] != content}
    assert changed == {f"levels/jungle/1-1.{end}" for end in ("yaml", "replays/safe.json", "replays/greedy.json")}
    # The play that is open goes back with the level, and the files follow when that is saved.
    editor.press("Ctrl+3")
    editor.open_replay("safe")
    attempt = editor.page.playtest.attempt
    total, start = attempt.verdict.total, attempt.strokes[0][0]
    editor.press("Ctrl+2", "Ctrl+Z", "Ctrl+3")
    assert statuses(editor) == {Status.PASSED}
    assert (attempt.verdict.total, attempt.strokes[0][0][0]) == (total, pytest.approx(1000 - start[0]))
    assert not attempt.is_edited
    editor.press("Ctrl+S")
    assert tree_of(campaign_root) == before


def test_padded_artwork_replaces_the_old(editor, campaign_root, tmp_path):
    items, spot = editor.board.items, monkey(editor).centre
    fur, ways = editor.color_at(spot).getRgb(), []
    next_version(jungle(campaign_root), (0.2, 0.05, 0.1, 0), scale=1.3)[0].save(path := tmp_path / "wide.png")

    def look(form):
        ways.append(form.headline.text())
        ways.extend(way for way, button in form.buttons.items() if button.isChecked())
        return True

    editor.answer(path, look)
    editor.press("Ctrl+L")
    editor.wait()
    assert editor.gestures + 3 <= 8  # Choosing the file takes two more, and agreeing one.
    assert ways == ["The new picture is padded", Way.KEEP_BOARD]
    assert (editor.board.art, editor.board.items, editor.board.rect) == ("boards/wide.png", items, (0, 0, 1000, 1000))
    assert art_bounds(editor.board) == pytest.approx((-200, -50, 1300, 1050), abs=1)
    assert editor.color_at(spot).getRgb() == pytest.approx(fur, abs=30)
    assert (campaign_root / "assets/boards/wide.png").read_bytes() == path.read_bytes()
    # Dropped, it may grow the board instead.
    editor.press("Ctrl+Z")
    editor.answer(lambda form: editor.click(form.buttons[Way.FIT_BOARD], QPoint(8, 8)) or True)
    editor.drop(path)
    assert editor.board.rect == pytest.approx((0, 0, 1300, 1050), abs=1)
    assert monkey(editor).centre == pytest.approx((spot[0] + 200, spot[1] + 50), abs=1)
    assert (statuses(editor), editor.board.art_place) == ({Status.PASSED}, ArtPlace())
    # Another picture is not guessed at.
    Image.radial_gradient("L").resize((300, 200)).save(other := tmp_path / "other.png")
    editor.answer(lambda form: ways.append(form.headline.text()))
    editor.drop(other)
    assert (ways[-1], editor.board.art) == ("No sure match was found", "boards/wide.png")


def test_a_picture_that_was_padded_on_disk_is_a_problem_that_offers_the_match(open_editor, campaign_root):
    next_version(jungle(campaign_root), (0.25, 0, 0.05, 0))[0].save(campaign_root / "assets/boards/1-1.png")
    level = campaign_root / "levels/jungle/1-1.yaml"
    level.write_text(level.read_text().replace("1-1.svg", "1-1.png"))
    editor = open_editor(campaign_root, "1-1")
    editor.answer(lambda form: True)
    editor.fix("stretched-art")
    assert art_bounds(editor.board) == pytest.approx((-250, 0, 1300, 1000), abs=3)
    assert editor.problems == []


def test_handles_and_numbers_place_the_artwork_and_size_the_board(editor):
    def enter(name, text):
        editor.click(editor.option(name).spin)
        editor.press("Ctrl+A")
        QTest.keyClicks(editor.option(name).spin, f"{text}\t")

    first, figure = editor.board, monkey(editor)
    editor.press("Shift+A")
    editor.drag((500, 500), (550, 520), (600, 540))
    assert art_bounds(editor.board)[:2] == pytest.approx((100, 40), abs=3)
    assert monkey(editor) == pytest.approx(figure.moved(*art_bounds(editor.board)[:2]))
    enter("X", 0)
    enter("Y", 0)
    assert editor.board == first
    editor.drag((1000, 1000), (700, 700), (500, 500))
    assert monkey(editor) == pytest.approx(figure.scaled(0.5, 0.5), abs=3)
    editor.drag((250, -26 / editor.canvas.viewport.zoom), (400, 100), (600, 250))
    assert editor.board.art_place.turn == pytest.approx(90, abs=1)
    editor.click(editor.option("Set it upright and fit it in"))
    assert editor.board.art_place == ArtPlace()
    assert monkey(editor) == pytest.approx(figure, abs=0.02)
    editor.click(editor.option("Items and replays follow"), QPoint(8, 8))
    editor.button("mirror-art")
    assert editor.board.art_place.flip
    assert monkey(editor) == pytest.approx(figure, abs=0.02)
    editor.press("Ctrl+Z")
    editor.menu("crop-art")
    editor.drag((0, 300), (20, 300), (40, 300))
    assert editor.board.art_place.crop == pytest.approx((0.04, 0, 0.96, 1), abs=0.003)
    enter("Left", 5)
    editor.menu("size-board")
    editor.drag((0, 500), (30, 500), (52, 500))
    assert editor.board.rect == (0, 0, 950, 1000)
    assert monkey(editor) == pytest.approx(figure.moved(-50, 0), abs=0.02)
    editor.click(editor.option("Put the strip below"))
    assert (art_bounds(editor.board), editor.document.compiled.boxes[STRIP_REF].y) == (Rect(0, 0, 950, 1000), 1000)
    enter("Width", 1150)
    assert (art_bounds(editor.board).x, statuses(editor)) == (100, {Status.PASSED})
    # Tracing sees the artwork where it lies.
    editor.press("Esc", "T")
    fruit = editor.document.compiled.shapes["pineapple-1"].bounds
    editor.drag(*fruit.grown(12).corners[::2])
    editor.wait()
    assert editor.board.items[-1].figure.shape.bounds.centre == pytest.approx(fruit.centre, abs=6)
    assert len(editor.board.items) == len(first.items) + 1
