import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QImage, QPainter

from arkadia.compile import compile_board
from arkadia.edits.arrange import with_box
from arkadia.edits.challenge import tidy_strip
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Box, Fixture, Item, Part, Ref
from arkadia.model.roles import Effect
from arkadia.model.theme import CLASSIC
from arkadia.model.verdict import Entry, LevelVerdict
from arkadia.render import colors
from arkadia.render.fonts import Face, font_for
from arkadia.render.image import as_png, render_image
from arkadia.render.lettering import fit_text
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import source_text
from tests.builders import SMALL_CAMPAIGN

PROJECT = ProjectStore(SMALL_CAMPAIGN).saved
LEVEL = replace(PROJECT.boards["2-6"], art="", memory=True, seconds=20)
BOXES = compile_board(LEVEL, PROJECT.sprites).boxes
SIDE = 500


def picture(board):
    png = as_png(render_image(compile_board(board, PROJECT.sprites), source_text(PROJECT, board), PROJECT.assets, SIDE))
    return Image.open(io.BytesIO(png))


@pytest.mark.parametrize("ref", [Ref(Part.MISSION, "mission-2"), *(Ref(Part.FIXTURE, name) for name in Fixture)])
def test_a_box_is_drawn_in_its_place_unless_the_artist_has_painted_it(ref):
    left_alone = with_box(LEVEL, ref, Box(BOXES[ref], painted=True))
    left, top, right, bottom = (
        1000 / SIDE * n for n in ImageChops.difference(picture(LEVEL), picture(left_alone)).getbbox()
    )
    assert BOXES[ref].grown(4).contains((left, top))
    assert BOXES[ref].grown(4).contains((right, bottom))


def test_a_field_is_light_for_an_only_member_and_dark_for_several():
    def shades(mission):
        box = BOXES[Ref(Part.MISSION, mission)].scaled(SIDE / 1000, SIDE / 1000)
        found = picture(LEVEL).crop((box.x, box.y, box.right, box.bottom)).getcolors(10_000)
        common = {color for count, color in found if count > 50}
        return [
            each.getRgb()[:3] in common
            for each in (colors.of(CLASSIC.sole_field.fill), colors.of(CLASSIC.several_field.fill))
        ]

    assert (shades("mission-1"), shades("mission-2")) == ([True, True], [False, True])


def test_outlines_do_not_depend_on_the_text_that_was_drawn_before():
    def outline_after_drawing_at(x):
        font = font_for(Face(), QFont.Weight.Bold)
        font.setPixelSize(11 + round(8 * x))
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        with QPainter(image := QImage(40, 40, QImage.Format.Format_RGB32)) as painter:
            painter.setFont(font)
            painter.drawText(QPointF(x, image.height() / 2), "Q")
        return fit_text.__wrapped__("World", 200, 30, 20, 12).path.boundingRect().getRect()

    assert len({outline_after_drawing_at(x) for x in (0, 0.25, 0.5, 0.75)}) == 1


def test_adventures_without_a_place_stand_in_their_order():
    boxes = compile_board(tidy_strip(LEVEL), PROJECT.sprites).boxes
    first, second = (boxes[Ref(Part.ADVENTURE, each.id)] for each in LEVEL.adventures)
    assert first.right < second.x


def test_a_small_crop_of_a_long_figure_is_not_lost_under_its_outline():
    level = PROJECT.boards["1-1"]
    wall = Item("wall", Contour.from_rect(Rect(0, 560, 1000, 40)), family="crocodile", crop=Rect(0.7, 0, 0.04, 1))
    x, y, _, height = compile_board(level, PROJECT.sprites).boxes[Ref(Part.ADVENTURE, "adventure-2")]
    near_its_edge = ((x + height / 2) * SIDE / 1000, (y + height * 0.32) * SIDE / 1000)
    assert picture(replace(level, items=(*level.items, wall))).getpixel(near_its_edge)[1] > 150


def test_a_lit_item_shines_beneath_the_boxes():
    sheet = Item("sheet", Contour.from_rect(LEVEL.rect))
    board = replace(LEVEL, items=(*LEVEL.items, sheet))
    compiled, text = compile_board(board, PROJECT.sprites), source_text(PROJECT, board)
    verdict = LevelVerdict((), None, (Entry(Effect.TRAP, "", -1, ("sheet",)),))
    plain, lit = (render_image(compiled, text, PROJECT.assets, 1000, each) for each in (None, verdict))
    assert lit.pixel(500, 500) != plain.pixel(500, 500)
    for name in (Fixture.TITLE, Fixture.BRIEF, Fixture.STRIP):
        x, y = map(int, BOXES[Ref(Part.FIXTURE, name)].centre)
        assert lit.pixel(x, y) == plain.pixel(x, y)


def test_a_sprite_that_dwarfs_the_board_is_drawn_no_larger_than_twice_the_board():
    ship = LEVEL.item("ship")
    board = replace(LEVEL, items=(replace(ship, figure=replace(ship.figure, scale=500)),))
    asked = []
    render_image(
        compile_board(board, PROJECT.sprites), source_text(PROJECT, board), PROJECT.assets, 50, source=asked.append
    )
    assert {wanted.side for wanted in asked} == {2000}
