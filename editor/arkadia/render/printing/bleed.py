"""The picture beyond the trim, which keeps a cut that misses its line from showing white."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from arkadia.compile import Compiled
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import art_bounds, picture_to_board, shown_part
from arkadia.model.board import STRIP_REF
from arkadia.render import colors
from arkadia.render.challenge import ChallengePainter
from arkadia.render.figures import FigurePainter
from arkadia.render.pictures import PictureSource
from arkadia.render.printing.paper_layout import PaperLayout, pixels_for
from arkadia.render.printing.pictures import canvas_of, embed
from arkadia.render.veil import draw_veil
from arkadia.text.language import BoardText

_OVERLAP = 1
"""The pixels by which two pictures overlap. Pictures that only meet show a hairline between them."""


def _scenery(compiled: Compiled, text: BoardText, pictures: PictureSource, width: int, height: int) -> QImage:
    """Paint the board without its text and boxes, which would look like a misprint when mirrored."""
    board, image, figures = compiled.source, canvas_of(width, height), FigurePainter(compiled, pictures, text)
    image.fill(colors.BLANK_BOARD)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / board.width, height / board.height)
        painter.setClipRect(QRectF(*board.rect))
        figures.draw_art(painter)
        draw_veil(painter, compiled, text.theme.veil, board.rect)
        for item in compiled.items_near(board.rect):
            figures.draw_item(painter, item)
        if STRIP_REF in compiled.boxes and not board.box(STRIP_REF).painted:
            ChallengePainter(compiled, figures).draw_strip(painter, compiled.boxes[STRIP_REF])
    return image


def _paint_overhang(painter: QPainter, compiled: Compiled, text: BoardText, pictures: PictureSource) -> None:
    """Paint the artwork that lies off the board, except beside and below a strip, which goes on mirrored."""
    board, figures, bounds = compiled.source, FigurePainter(compiled, pictures, text), art_bounds(compiled.source)
    art, kept = QPainterPath(), QPainterPath()
    art.addPolygon([QPointF(*picture_to_board(board).point(corner)) for corner in shown_part(board).corners])
    kept.setFillRule(Qt.FillRule.WindingFill)
    kept.addRect(QRectF(*board.rect))
    strip = compiled.boxes.get(STRIP_REF)
    if strip and not board.box(STRIP_REF).painted and strip.bottom >= board.height - 1:
        kept.addRect(QRectF(bounds.x, strip.y, bounds.width, max(bounds.bottom - strip.y, 0)))
    painter.setClipPath(art.subtracted(kept))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(QRectF(*bounds), colors.BLANK_BOARD)
    figures.draw_art(painter)
    draw_veil(painter, compiled, text.theme.veil, bounds)
    for item in compiled.items_near(bounds):
        figures.draw_item(painter, item)


def paint_bleed(
    painter: QPainter, layout: PaperLayout, compiled: Compiled, text: BoardText, pictures: PictureSource
) -> None:
    """Paint beyond the trim the artwork that reaches there, and elsewhere the board's edges, mirrored.

    Call this after the board is painted.
    """
    trim = layout.trim
    width, height = pixels_for(trim.width), pixels_for(trim.height)
    scenery, (dx, dy) = _scenery(compiled, text, pictures, width, height), (trim.width / width, trim.height / height)
    side, top = int(layout.bleed / dx) + 1, int(layout.bleed / dy) + 1
    pixels = np.frombuffer(scenery.constBits(), np.uint32).reshape(height, width)
    pixels = np.pad(pixels, ((top, top), (side, side)), "symmetric")
    whole = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)
    board = compiled.source
    if board.art and not board.rect.grown(0.5).contains_rect(art_bounds(board)):
        whole = whole.copy()
        with QPainter(whole) as beyond:
            beyond.setTransform(QTransform(*Affine.between(board.rect, Rect(side, top, width, height))))
            _paint_overhang(beyond, compiled, text, pictures)
    painter.save()
    painter.setClipRect(QRectF(*trim.grown(layout.bleed)))
    for band in (
        (0, 0, whole.width(), top + _OVERLAP),
        (0, top + height - _OVERLAP, whole.width(), top + _OVERLAP),
        (0, 0, side + _OVERLAP, whole.height()),
        (side + width - _OVERLAP, 0, side + _OVERLAP, whole.height()),
    ):
        target = Rect(*band).moved(-side, -top).scaled(dx, dy).moved(trim.x, trim.y)
        embed(painter, QRectF(*target), whole.copy(*band))
    painter.restore()
