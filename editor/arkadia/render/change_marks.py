"""Two versions of a board as pictures, with numbered marks on what has changed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QPolygonF

from arkadia.compile import Compiled, compile_board
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import bare_board
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Sprite
from arkadia.render.fonts import face_of, font_for
from arkadia.render.image import render_image
from arkadia.text.language import BoardText, Script

_TAG_RADIUS = 17
_PROBE_SIDE = 250
_LEAST_DIFFERENCE = 8
"""A colour that differs by less than this, of 255, may only have been compressed again."""


class View(NamedTuple):
    """All that one version of a board is painted from."""

    board: Board
    sprites: Mapping[str, Sprite]
    text: BoardText
    assets: Path


class Mark(NamedTuple):
    number: int
    color: str
    before: tuple[Ref, ...]
    after: tuple[Ref, ...]
    is_of_artwork: bool = False
    """The mark goes round the pixels in which the two versions' artwork differs."""


def marked_pair(before: View | None, after: View | None, marks: Sequence[Mark], side: int) -> list[QImage | None]:
    """What a picture's board has is outlined. What the other version has elsewhere is dashed, as a ghost."""
    views = (before, after)
    boards = [compile_board(view.board, view.sprites) if view else None for view in views]
    art = _differing_art(before, after) if before and after and any(each.is_of_artwork for each in marks) else None
    are_aligned = bool(
        before and after and (before.board.moved, before.board.rect) == (after.board.moved, after.board.rect)
    )
    images: list[QImage | None] = []
    for own, (view, compiled) in enumerate(zip(views, boards, strict=True)):
        if not (view and compiled):
            images.append(None)
            continue
        image = render_image(compiled, view.text, view.assets, side)
        scale, other = image.width() / view.board.width, boards[1 - own] if are_aligned else None
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tags: list[tuple[Mark, QRectF]] = []
            for mark in marks:
                here = _outlines(compiled, (mark.before, mark.after)[own], scale)
                here += [_box(art, scale)] if art and mark.is_of_artwork else []
                there = _outlines(other, (mark.after, mark.before)[own], scale) if other else []
                ghosts = [path for path in there if path not in here] if own or not here else []
                _stroke(painter, ghosts, mark.color, Qt.PenStyle.DashLine)
                _stroke(painter, here, mark.color, Qt.PenStyle.SolidLine)
                tags += [(mark, path.boundingRect()) for path in here or ghosts]
            _paint_tags(painter, tags, QRectF(image.rect()))
        images.append(image)
    return images


def _differing_art(before: View, after: View) -> Rect | None:
    if before.board.rect != after.board.rect:
        return None
    images = [
        render_image(compile_board(bare_board(each.board), {}), BoardText(), each.assets, _PROBE_SIDE)
        for each in (before, after)
    ]
    old, new = (np.frombuffer(each.constBits(), np.uint8).reshape(each.height(), -1, 4).astype(int) for each in images)
    rows, columns = np.nonzero(np.abs(old - new).max(axis=2) >= _LEAST_DIFFERENCE)
    if not len(rows):
        return None
    unit = after.board.width / images[1].width()
    return Rect.between((int(columns.min()), int(rows.min())), (int(columns.max()) + 1, int(rows.max()) + 1)).scaled(
        unit, unit
    )


def _box(rect: Rect, scale: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(*rect.scaled(scale, scale)), 6, 6)
    return path


def _outlines(compiled: Compiled, refs: Sequence[Ref], scale: float) -> list[QPainterPath]:
    paths = []
    for ref in refs:
        if ref.part is Part.ITEM and ref.id in compiled.shapes:
            paths.append(path := QPainterPath())
            for ring in compiled.shapes[ref.id].rings:
                path.addPolygon(QPolygonF([QPointF(x, y) for x, y in (ring * scale).tolist()]))
                path.closeSubpath()
        elif rect := compiled.bounds(ref):
            paths.append(_box(rect, scale))
    return paths


def _stroke(painter: QPainter, paths: list[QPainterPath], color: str, style: Qt.PenStyle) -> None:
    """A white edge keeps the line clear on any artwork."""
    width = 5 if style is Qt.PenStyle.SolidLine else 3
    edge, line = QPen(QColor("white"), width + 4), QPen(QColor(color), width, style)
    for pen in (edge, line):
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for path in paths:
            painter.strokePath(path, pen)


def _paint_tags(painter: QPainter, tags: list[tuple[Mark, QRectF]], picture: QRectF) -> None:
    """Each tag stands at its mark's upper left corner, or beside a tag that is there already."""
    font = font_for(face_of(Script()), QFont.Weight.Bold)
    font.setPixelSize(_TAG_RADIUS + 3)
    painter.setFont(font)
    size, taken = 2 * _TAG_RADIUS, set[tuple[int, int]]()
    for mark, bounds in tags:
        x = min(max(bounds.left() - 0.7 * size, 2), picture.right() - size - 2)
        y = min(max(bounds.top() - 0.7 * size, 2), picture.bottom() - size - 2)
        step = size if x < picture.center().x() else -size
        while (cell := (round(x / size), round(y / size))) in taken:
            x += step
        taken.add(cell)
        painter.setPen(QPen(QColor("white"), 2.5))
        painter.setBrush(QColor(mark.color))
        painter.drawEllipse(QRectF(x, y, size, size))
        painter.drawText(QRectF(x, y, size, size), Qt.AlignmentFlag.AlignCenter, str(mark.number))
