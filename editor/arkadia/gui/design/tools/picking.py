"""What the pointer finds on the board: the things under it, and the edges and middles that it snaps to."""

from collections.abc import Collection, Sequence

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import GUIDE
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.model.board import ON_THE_STRIP, Part, Ref
from arkadia.render.drawing import screen_pen


def things_at(compiled: Compiled, at: Point, reach: float) -> list[Ref]:
    """The things at a point, smallest first, so that a zone or the strip never hides what lies on it."""
    items = [
        Ref(Part.ITEM, name)
        for name, shape in compiled.shapes.items()
        if shape.bounds.grown(reach).contains(at) and shape.painted.is_near(at, reach)
    ]
    boxes = [ref for ref in (*compiled.boxes, Ref(Part.START)) if (rect := compiled.bounds(ref)) and rect.contains(at)]

    def area(ref: Ref) -> float:
        rect = compiled.bounds(ref)
        return rect.width * rect.height if rect else 0

    top_first = (items + boxes)[::-1]
    return sorted(top_first, key=area)


def things_within(compiled: Compiled, area: Rect) -> list[Ref]:
    boxes = (ref for ref in compiled.boxes if ref.part in ON_THE_STRIP)
    refs = (*(Ref(Part.ITEM, name) for name in compiled.shapes), *boxes, Ref(Part.START))
    return [ref for ref in refs if (rect := compiled.bounds(ref)) and area.contains_rect(rect)]


class Snapper:
    """Pulls the points of one gesture on to the edges and middles of other things, if snapping is on."""

    def __init__(self, compiled: Compiled | None, view: ViewOptions, moving: Collection[Ref] = ()) -> None:
        self._lines = np.empty((2, 0))
        self._guides: dict[int, float] = {}
        if compiled and view.is_on("snap"):
            left_out = {*moving, *(Ref(Part.ITEM, name) for name in view.items(Restriction.HIDDEN))}
            left_out |= {Ref(Part.ITEM, patch.id) for patch in compiled.source.patches}
            refs = (*(Ref(Part.ITEM, name) for name in compiled.shapes), *compiled.boxes)
            others = (compiled.bounds(ref) for ref in refs if ref not in left_out and ref.part is not Part.BADGE)
            rects = np.array([compiled.source.rect, *others], dtype=np.float64)
            self._lines = np.concatenate([rects[:, :2] + share * rects[:, 2:] for share in (0, 0.5, 1)]).T

    def pull(self, points: Sequence[Point], reach: float) -> Point:
        """The least move that puts one of the points on a line, along each axis."""
        self._guides, shift = {}, [0.0, 0.0]
        for axis, lines in enumerate(self._lines):
            gaps = lines[:, None] - [point[axis] for point in points]
            if gaps.size and abs(gap := float(gaps.flat[nearest := int(np.abs(gaps).argmin())])) <= reach:
                shift[axis], self._guides[axis] = gap, float(lines[nearest // len(points)])
        return shift[0], shift[1]

    def point(self, pointer: Pointer) -> Point:
        dx, dy = self.pull([pointer.at], pointer.reach)
        return round(pointer.at[0] + dx, 2), round(pointer.at[1] + dy, 2)

    def paint(self, painter: QPainter, clip: Rect) -> None:
        painter.setPen(screen_pen(painter, GUIDE, 1))
        for axis, at in self._guides.items():
            guide = QLineF(clip.x, at, clip.right, at) if axis else QLineF(at, clip.y, at, clip.bottom)
            painter.drawLine(guide)
