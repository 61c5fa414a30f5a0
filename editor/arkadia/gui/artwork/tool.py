"""The handles that move, scale, turn and crop the artwork, and that grow or trim the board."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import assert_never

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPolygonF

from arkadia.edits.artwork import cropped
from arkadia.edits.carrying import turn_of
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.artwork.placing import Placing
from arkadia.gui.core.canvas.outlines import HALO, paint_handles
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.canvas.viewport import Viewport
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.model.artwork import WHOLE_PICTURE, art_bounds, picture_to_board, shown_part
from arkadia.model.board import Board
from arkadia.pipeline.artwork.resizing import LEAST_SIDE
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, screen_pen
from arkadia.render.figures import art_request, draw_placed_art
from arkadia.render.pictures import Picture

_Grip = tuple[float, float]
"""A handle's place on the frame, in fractions of its sides."""

_CORNERS: list[_Grip] = [(0, 0), (1, 0), (1, 1), (0, 1)]
_SIDES: list[_Grip] = [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
_INSIDE: _Grip = (0.5, 0.5)
_KNOB: _Grip = (0.5, -1)
_KNOB_PIXELS, _ROOM_PIXELS = 26, 64
_TURN_STEP = 15
_LEAST_SCALE, _LEAST_CROP = 0.05, 0.02
_GHOST_OPACITY = 0.35
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Mode(Enum):
    PLACE = "Drag the artwork to move it, a corner to scale it, or the knob to turn it. Alt turns snapping off."
    CROP = "Drag an edge or a corner to crop the artwork. Its file is not changed."
    BOARD = "Drag an edge or a corner to grow or trim the board. Alt turns snapping off."


def _snap(values: Sequence[float], lines: Sequence[float], pointer: Pointer) -> float:
    """The least shift that puts one of the values on one of the lines, or 0 if none is in reach."""
    shift = min((line - value for value in values for line in lines), key=abs)
    return shift if abs(shift) <= pointer.reach and not pointer.alt else 0


def _with_edges_moved(rect: Rect, grip: _Grip, to: Point, least: float) -> Rect:
    left = min(to[0], rect.right - least) if grip[0] == 0 else rect.x
    right = max(to[0], rect.x + least) if grip[0] == 1 else rect.right
    top = min(to[1], rect.bottom - least) if grip[1] == 0 else rect.y
    bottom = max(to[1], rect.y + least) if grip[1] == 1 else rect.bottom
    return Rect.between((left, top), (right, bottom))


class ArtworkTool(Tool):
    def __init__(self, canvas: Canvas, pictures: PictureCache, placing: Placing, say: Say) -> None:
        self._canvas, self._pictures, self._placing, self._say = canvas, pictures, placing, say
        self.mode = Mode.PLACE
        self._held: tuple[_Grip, Point] | None = None
        self._dragged: Affine | Rect | None = None
        """What the drag has come to: a move of the artwork, its crop, or the board's new area."""

    def hint(self) -> str:
        return self.mode.value

    @property
    def is_busy(self) -> bool:
        return self._held is not None

    def make_room(self) -> None:
        """Show the board and the whole picture, with room to drag their edges outward."""
        board = self._placing.board
        area = Rect.enclosing([board.rect, picture_to_board(board).bounds(WHOLE_PICTURE)])
        self._canvas.set_viewport(Viewport.showing(area, self._canvas.size(), _ROOM_PIXELS))

    def _frame(self, board: Board) -> Affine:
        """From a grip to its place on the board."""
        if self.mode is Mode.BOARD:
            return Affine.between(WHOLE_PICTURE, self._dragged if isinstance(self._dragged, Rect) else board.rect)
        return Affine.between(WHOLE_PICTURE, shown_part(board)).then(picture_to_board(board))

    def _handles(self, board: Board, pixel: float) -> dict[_Grip, Point]:
        frame = self._frame(board)
        if self.mode is not Mode.PLACE:
            return {grip: frame.point(grip) for grip in _CORNERS + _SIDES}
        knob = frame.point((0.5, -_KNOB_PIXELS * pixel / math.hypot(frame.c, frame.d)))
        return {grip: frame.point(grip) for grip in _CORNERS} | {_KNOB: knob}

    def _grip_under(self, pointer: Pointer) -> _Grip | None:
        board = self._placing.board
        frame, handles = self._frame(board), self._handles(board, pointer.pixel)
        grip = min(handles, key=lambda each: math.dist(handles[each], pointer.at))
        if math.dist(handles[grip], pointer.at) <= 1.5 * pointer.reach:
            return grip
        x, y = frame.inverse.point(pointer.at)
        if self.mode is not Mode.PLACE:
            # An edge can be taken anywhere along it.
            for side in _SIDES:
                foot = (side[0], min(max(y, 0), 1)) if side[1] == 0.5 else (min(max(x, 0), 1), side[1])
                if math.dist(frame.point(foot), pointer.at) <= pointer.reach:
                    return side
        return _INSIDE if WHOLE_PICTURE.contains((x, y)) and self.mode is not Mode.BOARD else None

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes, grip = Qt.CursorShape, self._grip_under(pointer)
        if grip is None or grip in (_KNOB, _INSIDE):
            return {None: shapes.ArrowCursor, _KNOB: shapes.PointingHandCursor, _INSIDE: shapes.SizeAllCursor}[grip]
        pose = self._frame(self._placing.board)
        pose = Affine.scaling(1 / math.hypot(pose.a, pose.b), 1 / math.hypot(pose.c, pose.d)).then(pose)
        dx, dy = pose.vector((grip[0] - 0.5, grip[1] - 0.5))
        by_angle = shapes.SizeHorCursor, shapes.SizeFDiagCursor, shapes.SizeVerCursor, shapes.SizeBDiagCursor
        return by_angle[round(math.degrees(math.atan2(dy, dx)) / 45) % 4]

    def press(self, pointer: Pointer) -> None:
        if grip := self._grip_under(pointer):
            self._held = grip, pointer.at

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if not (is_down and self._held and (self._dragged or pointer.has_left(self._held[1]))):
            return
        board, (grip, start) = self._placing.board, self._held
        match self.mode:
            case Mode.PLACE:
                move = self._dragged_move(board, grip, start, pointer)
                try:
                    self._canvas.preview(self._placing.moved(move))
                except InputError:
                    return  # The artwork stops at the limit.
                self._dragged = move
            case Mode.CROP:
                self._dragged = self._dragged_crop(board, grip, start, pointer)
                self._canvas.preview(cropped(board, self._dragged))
            case Mode.BOARD:
                (x, y), art = pointer.rounded(*pointer.at), art_bounds(board)
                x += _snap([x], (0, board.width, art.x, art.right), pointer)
                y += _snap([y], (0, board.height, art.y, art.bottom), pointer)
                self._dragged = _with_edges_moved(board.rect, grip, (x, y), LEAST_SIDE)
            case _:
                assert_never(self.mode)
        self._canvas.update()

    def _dragged_move(self, board: Board, grip: _Grip, start: Point, pointer: Pointer) -> Affine:
        frame = self._frame(board)
        if grip == _INSIDE:
            dx, dy = pointer.rounded(pointer.at[0] - start[0], pointer.at[1] - start[1])
            art = art_bounds(board).moved(dx, dy)
            dx += _snap((art.x, art.right), (0, board.width), pointer)
            dy += _snap((art.y, art.bottom), (0, board.height), pointer)
            return Affine.shift(*(((dx, 0) if abs(dx) > abs(dy) else (0, dy)) if pointer.shift else (dx, dy)))
        if grip == _KNOB:
            x, y = frame.point(_INSIDE)
            step = _TURN_STEP if pointer.shift else 1
            degrees = round(math.degrees(math.atan2(pointer.at[0] - x, y - pointer.at[1])) / step) * step
            return Affine.turning(degrees - turn_of(frame)).about((x, y))
        fixed = frame.point((1 - grip[0], 1 - grip[1]))
        span, reach = np.subtract(frame.point(grip), fixed), np.subtract(pointer.at, fixed)
        scale = round(float(span @ reach / (span @ span)), 3)
        for axis in (0, 1):
            if abs(span[axis]) > 1 and (
                by := _snap([fixed[axis] + span[axis] * scale], (0, board.rect[axis + 2]), pointer)
            ):
                scale += float(by / span[axis])
                break
        return Affine.scaling(max(scale, _LEAST_SCALE), max(scale, _LEAST_SCALE)).about(fixed)

    def _dragged_crop(self, board: Board, grip: _Grip, start: Point, pointer: Pointer) -> Rect:
        part, to_picture = shown_part(board), picture_to_board(board).inverse
        (x, y), (from_x, from_y) = to_picture.point(pointer.at), to_picture.point(start)
        if grip != _INSIDE:
            return _with_edges_moved(part, grip, (round(x, 3), round(y, 3)), _LEAST_CROP)
        dx, dy = min(max(x - from_x, -part.x), 1 - part.right), min(max(y - from_y, -part.y), 1 - part.bottom)
        return part.moved(round(dx, 3), round(dy, 3))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer, True)
        held, dragged = self._held, self._dragged
        self.cancel()
        try:
            if isinstance(dragged, Affine) and held:
                self._placing.move({_INSIDE: "Move", _KNOB: "Turn"}.get(held[0], "Scale") + " artwork", dragged)
            elif isinstance(dragged, Rect):
                self._placing.crop(dragged) if self.mode is Mode.CROP else self._placing.resize(dragged)
        except InputError as error:
            self._say(str(error))

    def key(self, event: QKeyEvent) -> bool:
        if self.mode is not Mode.PLACE or self.is_busy or event.key() not in _ARROWS:
            return False
        (dx, dy), step = (
            _ARROWS[Qt.Key(event.key())],
            10 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1,
        )
        try:
            self._placing.move("Nudge artwork", Affine.shift(dx * step, dy * step), merge=True)
        except InputError as error:
            self._say(str(error))
        return True

    def cancel(self) -> None:
        was_shown, self._held, self._dragged = self._dragged is not None, None, None
        if was_shown:
            self._canvas.end_preview()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if (compiled := self._canvas.compiled) is None:
            return
        board = compiled.source
        if board.art and isinstance(picture := self._pictures.get(art_request(compiled)), Picture):
            _paint_ghost(painter, picture, board, clip)
        frame, handles = self._frame(board), self._handles(board, pixel)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for color, width in ((HALO, 3), (colors.WHITE, 1)):
            painter.setPen(screen_pen(painter, color, width))
            painter.drawPolygon(_polygon(frame))
            if _KNOB in handles:
                painter.drawLine(QPointF(*handles[_KNOB]), QPointF(*frame.point((0.5, 0))))
        if knob := handles.pop(_KNOB, None):
            draw_disc(painter, knob, 5 * pixel, colors.COIN, screen_pen(painter, colors.OUTLINE, 1.5))
        paint_handles(painter, np.array(list(handles.values())), size=8)


def _polygon(frame: Affine) -> QPolygonF:
    return QPolygonF([QPointF(*frame.point(corner)) for corner in _CORNERS])


def _paint_ghost(painter: QPainter, picture: Picture, board: Board, clip: Rect) -> None:
    """Paint faintly what is cropped away or lies off the board."""
    on_board, shown, outside = QPainterPath(), QPainterPath(), QPainterPath()
    on_board.addRect(QRectF(*board.rect))
    shown.addPolygon(_polygon(Affine.between(WHOLE_PICTURE, shown_part(board)).then(picture_to_board(board))))
    outside.addRect(QRectF(*clip.grown(1)))
    painter.save()
    painter.setClipPath(outside.subtracted(on_board.intersected(shown)), Qt.ClipOperation.IntersectClip)
    painter.setOpacity(_GHOST_OPACITY)
    draw_placed_art(painter, picture, cropped(board, WHOLE_PICTURE))
    painter.restore()
