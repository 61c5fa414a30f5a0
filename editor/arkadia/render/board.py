"""A board as players see it."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.geometry.rect import Rect
from arkadia.model.board import STRIP_REF, Fixture, Level, Part, Ref, Stage
from arkadia.render import colors
from arkadia.render.captions import captions_of, draw_caption
from arkadia.render.challenge import ChallengePainter
from arkadia.render.drawing import (
    GLYPHS,
    draw_coin,
    draw_disc,
    draw_glyph,
    draw_text,
    draw_tile,
    pixels_per_unit,
    round_pen,
)
from arkadia.render.figures import FigurePainter
from arkadia.render.pictures import PictureSource
from arkadia.render.verdict import LIGHT_PIXELS, paint_light
from arkadia.text.language import BoardText


def paint_board(
    painter: QPainter,
    compiled: Compiled,
    text: BoardText,
    pictures: PictureSource,
    clip: Rect | None = None,
    hidden: Collection[str] = (),
    lit: Mapping[str, QColor] | None = None,
) -> None:
    """Paint in board units, skipping what is outside `clip`. The `lit` items are highlighted beneath the boxes."""
    board = compiled.source
    clip = clip or board.rect
    lit_region = clip.grown(LIGHT_PIXELS / pixels_per_unit(painter))
    figures = FigurePainter(compiled, pictures)
    painter.save()
    painter.setClipRect(QRectF(*board.rect), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    figures.draw_art(painter)
    for item in compiled.items_near(clip):
        if figures.draws(item) and item.id not in hidden:
            figures.draw_item(painter, item)
    for name, color in (lit or {}).items():
        if (shape := compiled.shapes.get(name)) and shape.bounds.overlaps(lit_region):
            paint_light(painter, shape, color)
    if isinstance(board, Stage):
        _draw_start(painter, board)
    challenge, captions = ChallengePainter(compiled, figures), captions_of(compiled, text)
    for ref, box in compiled.boxes.items():
        if not box.grown(1).overlaps(clip) or board.box(ref).painted or (ref.part is Part.BADGE and ref.id in hidden):
            continue
        if ref in captions:
            draw_caption(painter, ref.id, captions[ref], box, layout_unit(board))
        elif ref.part is Part.BADGE:
            draw_coin(painter, box, board.item(ref.id).points)
        elif ref == STRIP_REF:
            challenge.draw_strip(painter, box)
        elif ref == Ref(Part.FIXTURE, Fixture.HOURGLASS):
            _draw_hourglass(painter, box)
        elif ref == Ref(Part.FIXTURE, Fixture.CLOCK) and isinstance(board, Level):
            _draw_clock(painter, box, board.seconds)
        elif ref.part is Part.MISSION and isinstance(board, Level):
            challenge.draw_mission(painter, board.mission(ref.id), box)
        elif ref.part is Part.ADVENTURE and isinstance(board, Level):
            challenge.draw_adventure(painter, board.adventure(ref.id), box)
    painter.restore()


def paint_cover(painter: QPainter, board: Rect) -> None:
    """Paint the cover that hides a memory level until it is studied."""
    painter.fillRect(QRectF(*board), colors.DARK_GROUND)
    _draw_hourglass(painter, Rect.around(board.centre, board.width / 5, board.height / 5))


def _draw_hourglass(painter: QPainter, box: Rect) -> None:
    side = min(box.width, box.height)
    draw_disc(painter, box.centre, side * 0.47, colors.PAPER, round_pen(colors.OUTLINE, side * 0.05))
    draw_glyph(painter, GLYPHS["hourglass"], Rect.around(box.centre, side * 0.66, side * 0.66), colors.OUTLINE)


def clock_text(seconds: float) -> str:
    """A time limit as a stopwatch shows it, which needs no translation."""
    minutes, rest = divmod(round(seconds, 2), 60)
    return f"{minutes:.0f}:{'0' * (rest < 10)}{round(rest, 2):g}"


def _draw_clock(painter: QPainter, box: Rect, seconds: float) -> None:
    side = min(box.height, box.width / 2)
    plate = Rect.around(box.centre, box.width, side)
    draw_tile(painter, plate, colors.PAPER, side / 2, side * 0.055)
    symbol = Rect.around((plate.x + side * 0.54, plate.centre[1]), side * 0.68, side * 0.68)
    draw_glyph(painter, GLYPHS["clock"], symbol, colors.OUTLINE)
    digits = Rect(plate.x + side * 0.95, plate.y + side * 0.17, plate.width - side * 1.22, side * 0.66)
    draw_text(painter, clock_text(seconds), digits, colors.OUTLINE)


def _draw_start(painter: QPainter, stage: Stage) -> None:
    if not stage.start_painted:
        radius = stage.token_radius
        draw_disc(painter, stage.start, radius * 0.96, colors.PAPER, round_pen(colors.OUTLINE, radius * 0.08))
        draw_glyph(painter, GLYPHS["start"], Rect.around(stage.start, radius * 1.7, radius * 1.7), colors.DARK_TILE)
