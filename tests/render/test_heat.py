from collections import Counter

import pytest
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from arkadia.geometry.rect import Rect
from arkadia.model.balance import Tally
from arkadia.render.heat import ISOLINE_SHARES, heat_color, paint_heat

WIDE = Rect(0, 0, 1000, 600)


def tally(plays, heat):
    return Tally(Counter({0: plays}), heat=Counter(heat))


def painted(tally, board=WIDE, ground="transparent"):
    image = QImage(round(board.right), round(board.bottom), QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        paint_heat(painter, tally, board)
    return image


@pytest.mark.parametrize("board", [WIDE, Rect(0, 0, 600, 1000), Rect(200, 100, 1000, 600)])
def test_the_glow_lies_on_its_cell_and_lets_the_board_show(board):
    image = painted(tally(100, {(20, 5): 100}), board)
    x, y = board.x + 410, board.y + 110
    assert 150 < image.pixelColor(x, y).alpha() < 240
    assert image.pixelColor(board.x + 110, board.y + 410).alpha() == 0
    around = [image.pixelColor(x + dx, y + dy).alpha() for dx, dy in ((85, 0), (-85, 0), (0, 85), (0, -85))]
    assert min(around) > 0
    assert max(around) - min(around) < 12


def test_the_scale_is_the_share_of_plays():
    assert painted(tally(100, {(9, 9): 10})) == painted(tally(1000, {(9, 9): 100}))
    centre = painted(tally(100, {(9, 9): 15})).pixelColor(190, 190)
    assert centre.getRgb() == pytest.approx(heat_color(0.15).getRgb(), abs=3)


def test_a_rare_slip_is_faint_even_if_it_is_the_worst():
    assert 0 < painted(tally(1000, {(9, 9): 3})).pixelColor(190, 190).alpha() < 50


@pytest.mark.parametrize("ground", ["white", "#203040", "#45bf55"])
def test_worse_is_darker_on_any_ground(ground):
    images = [painted(tally(1000, {(9, 9): round(1300 * share)}), ground=ground) for share in ISOLINE_SHARES]
    greys = [qGray(image.pixel(190, 190)) for image in images]
    assert greys == sorted(set(greys), reverse=True)


def test_a_tally_that_has_grown_is_painted_anew():
    growing = tally(10, {(9, 9): 5})
    assert painted(growing).pixelColor(810, 190).alpha() == 0
    growing.heat[40, 9] = 5
    assert painted(growing).pixelColor(810, 190).alpha() > 150


def test_nothing_is_painted_without_mishaps_or_plays():
    assert painted(tally(10, {}), ground="red").pixelColor(190, 190) == QColor("red")
    assert painted(tally(0, {(9, 9): 1}), ground="red").pixelColor(190, 190) == QColor("red")
