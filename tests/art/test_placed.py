"""Everything that reads a board's artwork sees it as it lies on the board."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from arkadia.art.placed import art_on_board, load_art
from arkadia.compile import compile_board
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import board_to_picture, picture_to_board
from arkadia.model.board import ArtPlace
from arkadia.render.image import render_image
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import source_text
from tests.builders import SMALL_CAMPAIGN

PLACED = SMALL_CAMPAIGN.with_name("format-1-art-place")


@pytest.mark.parametrize("name", ["quay", "beach"])
def test_the_painter_and_the_pixels_show_the_figure_under_its_contour(arkadia, tmp_path, name):
    project = ProjectStore(PLACED).saved
    board = project.boards[name]
    figure = board.items[0].figure.shape.bounds
    assert picture_to_board(board).point((0.15, 0.25)) == pytest.approx(figure.centre)
    assert board_to_picture(board).point(figure.centre) == pytest.approx((0.15, 0.25))
    size = round(board.width / 5), round(board.height / 5)
    pixels = np.asarray(art_on_board(load_art(project.assets, board, 0.2), board, size))
    rows, columns = np.nonzero((pixels[..., 1] < 128) & (pixels[..., 3] > 128))
    assert (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) == tuple(
        each / 5 for each in (*figure[:2], figure.right, figure.bottom)
    )
    assert arkadia("render", name, "--project", PLACED, "--out", tmp_path / "a.png", "--size", max(size))[0] == 0
    painted = Image.open(tmp_path / "a.png")
    assert painted.getpixel((columns.min() + 1, rows.min() + 1))[1] < 128
    assert painted.getpixel((columns.max() + 3, rows.max() + 3)) == (0xBB, 0xDD, 0xEE)


def test_what_is_cropped_away_is_clear():
    project = ProjectStore(PLACED).saved
    board = project.boards["quay"]
    whole = replace(board, art_place=replace(board.art_place, crop=None))
    picture = load_art(project.assets, board, 0.1)
    assert [art_on_board(picture, each, (100, 200)).getpixel((50, 180))[3] for each in (whole, board)] == [255, 0]


def test_an_enlarged_drawing_stays_sharp():
    project = ProjectStore(PLACED).saved
    board = replace(project.boards["beach"], art_place=ArtPlace(Rect(-300, -200, 4800, 2400)), items=())
    image = render_image(compile_board(board, {}), source_text(project, board), project.assets, 200)
    assert [image.pixelColor(x, 90).name() for x in (43, 46)] == ["#bbddee", "#cc2222"]


def test_the_checks_find_the_figures(arkadia):
    assert "figure" not in arkadia("check", "--project", PLACED)[1]
