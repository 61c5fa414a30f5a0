import numpy as np
from PIL import Image, ImageDraw

from arkadia.art.sheets import ByGaps, ByGrid, ground_color, slice_sheet, without_ground


def boxes(slices):
    return [(piece.x, piece.y, *piece.size) for piece in slices.pieces]


def test_gaps_part_figures_in_reading_order_and_keep_neighbours_out():
    sheet = Image.new("RGBA", (100, 100))
    draw = ImageDraw.Draw(sheet)
    draw.polygon([(5, 10), (45, 50), (5, 50)], "red")
    for box in ((35, 5, 54, 20), (60, 70, 69, 79), (72, 70, 81, 79), (95, 95, 95, 95)):
        draw.rectangle(box, "blue")
    slices = slice_sheet(np.asarray(sheet), ByGaps())
    assert (boxes(slices), slices.specks) == ([(5, 10, 41, 41), (35, 5, 20, 16), (60, 70, 22, 10)], 1)
    assert not slices.pieces[0].pixels[..., 2].any()
    assert len(slice_sheet(np.asarray(sheet), ByGaps(1)).pieces) == 4
    assert ground_color(sheet) is None


def test_a_plain_ground_is_made_clear_without_a_fringe_or_holes_in_the_eyes():
    large = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(large).ellipse((40, 40, 360, 360), "white", "black", 60)
    sheet = large.reduce(4)
    pixels = without_ground(sheet, ground_color(sheet), enclosed_too=False)
    assert (pixels[0, 0, 3], pixels[50, 50, 3]) == (0, 255)
    rim = (np.hypot(*(np.indices((100, 100)) - 49.5)) > 35) & (pixels[..., 3] > 60)
    assert pixels[rim, :3].max() < 70
    assert without_ground(sheet, (255, 255, 255), enclosed_too=True)[50, 50, 3] == 0


def test_a_grid_allows_for_margins_and_leaves_out_empty_cells():
    pixels = np.full((26, 38, 4), 255, np.uint8)
    pixels[13:, 25:] = 0
    cells = [(x, y, 10, 10) for y in (2, 14) for x in (2, 14, 26)]
    assert boxes(slice_sheet(pixels, ByGrid(3, 2, margin=2, spacing=2))) == cells[:-1]
    assert slice_sheet(pixels, ByGrid(3, 2, margin=50)).pieces == []
    assert slice_sheet(pixels, ByGrid(100, 100)).excess == 10_000
