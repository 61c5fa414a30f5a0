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
    pixels_per_unit,
)
from arkadia.render.elements import ElementPainter
from arkadia.render.figures import FigurePainter
from arkadia.render.pictures import PictureSource
from arkadia.render.veil import draw_veil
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
    figures = FigurePainter(compiled, pictures, text)
    elements = figures.elements
    painter.save()
    painter.setClipRect(QRectF(*board.rect), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    figures.draw_art(painter)
    draw_veil(painter, compiled, text.theme.veil, clip)
    for item in compiled.items_near(clip):
        if figures.draws(item) and item.id not in hidden:
            figures.draw_item(painter, item)
    for name, color in (lit or {}).items():
        if (shape := compiled.shapes.get(name)) and shape.bounds.overlaps(lit_region):
            paint_light(painter, shape, color)
    if isinstance(board, Stage) and not board.start_painted:
        elements.draw_start(painter, board.start, board.token_radius)
    captions = captions_of(compiled, text)
    for ref, box in compiled.boxes.items():
        is_in_view = (captions[ref].plaque if ref in captions else box).grown(1).overlaps(clip)
        if not is_in_view or board.box(ref).painted or (ref.part is Part.BADGE and ref.id in hidden):
            continue
        if ref in captions:
            draw_caption(painter, elements, ref.id, captions[ref], layout_unit(board))
        else:
            draw_box(painter, compiled, figures, ref)
    painter.restore()


def draw_box(painter: QPainter, compiled: Compiled, figures: FigurePainter, ref: Ref) -> None:
    """Draw one of the board's boxes, unless it is a caption."""
    board, box = compiled.source, compiled.boxes[ref]
    elements, challenge = figures.elements, ChallengePainter(compiled, figures)
    if ref.part is Part.BADGE:
        elements.draw_coin(painter, box, board.item(ref.id).points)
    elif ref == STRIP_REF:
        challenge.draw_strip(painter, box)
    elif ref == Ref(Part.FIXTURE, Fixture.HOURGLASS):
        elements.draw_hourglass(painter, box)
    elif ref == Ref(Part.FIXTURE, Fixture.CLOCK) and isinstance(board, Level):
        elements.draw_clock(painter, box, board.seconds)
    elif ref.part is Part.MISSION and isinstance(board, Level):
        challenge.draw_mission(painter, board.mission(ref.id), box)
    elif ref.part is Part.ADVENTURE and isinstance(board, Level):
        challenge.draw_adventure(painter, board.adventure(ref.id), box)


def paint_cover(painter: QPainter, board: Rect, text: BoardText, pictures: PictureSource) -> None:
    """Paint the cover that hides a memory level until it is studied."""
    painter.fillRect(QRectF(*board), colors.of(text.theme.dark_ground.fill))
    ElementPainter(text, pictures).draw_hourglass(painter, Rect.around(board.centre, board.width / 5, board.height / 5))
