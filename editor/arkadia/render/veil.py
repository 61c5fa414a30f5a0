"""The veil, which pales the artwork and scenery everywhere but on what players must see of it."""

from functools import lru_cache

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import as_region
from arkadia.geometry.shape import Shape
from arkadia.model.board import STRIP_REF, Placement, Stage
from arkadia.model.theme import Style
from arkadia.render import colors
from arkadia.render.drawing import path_through
from arkadia.render.pictures import Picture
from arkadia.render.theme_pictures import draw_image


def draw_veil(painter: QPainter, compiled: Compiled, style: Style, clip: Rect) -> None:
    if not style.opacity:
        return
    board = compiled.source
    figures = (
        item
        for item in compiled.items_near(clip)
        if not isinstance(item.figure, Placement) and (item.painted or item.role.has_family)
    )
    # A box in the artwork is known only if it has been put round what the artist painted.
    boxes = [
        rect
        for ref, rect in compiled.boxes.items()
        if board.box(ref).painted and (board.box(ref).rect or ref == STRIP_REF)
    ]
    start = (*board.start, board.token_radius) if isinstance(board, Stage) and board.start_painted else None
    path = QPainterPath(_spared(tuple(compiled.shapes[item.id] for item in figures), tuple(boxes), start))
    path.addRect(QRectF(*Rect.enclosing([board.rect, clip])))
    painter.fillPath(path, colors.faded(colors.of(style.fill), style.opacity / 100))


def draw_veiled(painter: QPainter, picture: Picture, box: Rect, style: Style) -> None:
    """Draw a picture that lies over the veil, but is to be as pale as what lies beneath."""
    image = picture.copy_for(painter, box).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as wash:
        wash.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        wash.fillRect(image.rect(), colors.faded(colors.of(style.fill), style.opacity / 100))
    draw_image(painter, image, box)


@lru_cache(maxsize=8)
def _spared(
    shapes: tuple[Shape, ...], boxes: tuple[Rect, ...], start: tuple[float, float, float] | None
) -> QPainterPath:
    regions = [*(shape.painted.region for shape in shapes), *map(as_region, boxes)]
    regions += [shapely.Point(start[:2]).buffer(start[2])] if start else []
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all(regions)))
    return (
        path_through([shapely.get_coordinates(ring) for ring in rings], closed=True) if len(rings) else QPainterPath()
    )
