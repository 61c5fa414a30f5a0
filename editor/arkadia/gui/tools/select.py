"""Select, move and reshape."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.edits import arrange
from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.outlines import paint_frame
from arkadia.gui.canvas.tool import Pointer, Tool
from arkadia.gui.canvas.view import Canvas
from arkadia.gui.canvas.viewport import Viewport
from arkadia.gui.state.document import Document
from arkadia.gui.tools import handles
from arkadia.gui.tools.handles import Handles, Vertex
from arkadia.gui.tools.picking import things_at, things_within
from arkadia.model.board import Board, Part, Ref
from arkadia.render import colors

_DRAG_FROM_PIXELS = 3
_NUDGES: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass
class _Drag:
    label: str
    origin: Board
    start: Point
    result: Callable[[float, float], Board]
    """The board after a drag by this much."""
    on_click: tuple[Ref, ...] | None = None
    """The selection if it turns out to be only a click."""
    has_moved: bool = False


class SelectTool(Tool):
    def __init__(self, document: Document, canvas: Canvas) -> None:
        self._document, self._canvas = document, canvas
        self._drag: _Drag | None = None
        self._marquee: tuple[Point, Point] | None = None
        self._picked: tuple[Board | None, tuple[Ref, ...], Vertex] | None = None

    @property
    def vertex(self) -> Vertex | None:
        """The selected vertex. Any other edit or selection lets go of it."""
        picked, document = self._picked, self._document
        return picked[2] if picked and picked[0] is document.board and picked[1] == document.selection else None

    def _pick(self, vertex: Vertex | None) -> None:
        self._picked = vertex and (self._document.board, self._document.selection, vertex)

    def _handles(self) -> Handles | None:
        selection, compiled = self._document.selection, self._canvas.compiled
        if len(selection) != 1 or compiled is None:
            return None
        return handles.handles_of(compiled, selection[0], 1 / self._canvas.viewport.zoom)

    def _contour(self) -> Contour | None:
        selection, board = self._document.selection, self._document.board
        figure = (
            board.item(selection[0].id).figure if board and [ref.part for ref in selection] == [Part.ITEM] else None
        )
        return figure if isinstance(figure, Contour) else None

    def hint(self) -> str:
        shown = self._handles()
        if self.vertex:
            return "Drag the vertex or nudge it with the arrows. Delete removes it."
        if shown and shown.vertices:
            return "Drag a vertex to reshape, or the inside to move. Double-click an edge to add a vertex."
        if shown and self._contour():
            return "Drag to move, or a corner to resize. Double-click to zoom in to its vertices."
        if self._document.selection:
            return f"Drag to move{', or a corner to resize' if shown else ''}. Arrows nudge; Shift+click adds more."
        return "Click to select, or drag round several. Alt+click picks what lies beneath. Space+drag pans."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shown = self._handles()
        handle = shown.under(pointer) if shown else None
        if shown is None or handle is None:
            return Qt.CursorShape.ArrowCursor
        if shown.vertices:
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.SizeBDiagCursor if handle % 2 else Qt.CursorShape.SizeFDiagCursor

    def press(self, pointer: Pointer) -> None:
        compiled, shown = self._document.compiled, self._handles()
        assert compiled is not None
        board, selection = compiled.source, self._document.selection
        handle = shown.under(pointer) if shown and not pointer.shift and not pointer.alt else None
        self._pick(shown.vertices[handle] if shown and shown.vertices and handle is not None else None)
        if shown and handle is not None:
            x, y = as_point(shown.points[handle])
            self._drag = _Drag("Reshape", board, pointer.at, lambda dx, dy: shown.dragged(handle, (x + dx, y + dy)))
            return
        hits = things_at(compiled, pointer.at, pointer.reach / 2)
        if not hits:
            self._document.select(selection if pointer.shift else ())
            self._marquee = (pointer.at, pointer.at)
            return
        held = next((ref for ref in hits if ref in selection), None)
        hit = (
            hits[(hits.index(held) + 1) % len(hits)] if pointer.alt and held else hits[min(pointer.alt, len(hits) - 1)]
        )
        if pointer.shift:
            self._document.select([ref for ref in selection if ref != hit] if hit in selection else [*selection, hit])
            return
        # What was picked from beneath can be dragged, unless a mission's box lies on the selected strip.
        is_held = held is not None and not pointer.alt and (held == hit or held.part is hit.part is Part.ITEM)
        moved = selection if is_held else (hit,)
        self._document.select(moved)
        self._drag = _Drag(
            "Move", board, pointer.at, lambda dx, dy: arrange.move(board, moved, dx, dy, compiled.boxes), (hit,)
        )

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._marquee:
            self._marquee = (self._marquee[0], pointer.at)
            self._canvas.update()
        elif board := self._dragged_board(pointer):
            self._canvas.preview(board)

    def _dragged_board(self, pointer: Pointer) -> Board | None:
        drag = self._drag
        if drag is None or drag.origin is not self._document.board:
            return None
        drag.has_moved |= math.dist(pointer.at, drag.start) >= _DRAG_FROM_PIXELS * pointer.pixel
        return drag.result(pointer.at[0] - drag.start[0], pointer.at[1] - drag.start[1]) if drag.has_moved else None

    def release(self, pointer: Pointer) -> None:
        drag, board, vertex, compiled = self._drag, self._dragged_board(pointer), self.vertex, self._document.compiled
        if self._marquee and compiled:
            self._document.select([*self._document.selection, *things_within(compiled, Rect.between(*self._marquee))])
        elif drag and board:
            self._commit(drag.label, board, vertex)
        elif drag and drag.on_click:
            self._document.select(drag.on_click)
        self.cancel()

    def _commit(self, label: str, board: Board, vertex: Vertex | None, merge: object = None) -> None:
        self._document.edit_board(label, board, merge=merge)
        shown = self._handles()
        # A vertex dropped on its neighbour merges with it.
        self._pick(vertex if shown and shown.vertices and vertex in shown.vertices else None)

    def double_click(self, pointer: Pointer) -> None:
        board, contour, shown = self._document.board, self._contour(), self._handles()
        if board is None or contour is None or shown is None or pointer.alt or pointer.shift:
            self.press(pointer)
        elif shown.vertices is None:
            self._canvas.look(Viewport.showing(contour.shape.bounds, self._canvas.size(), 50))
            if (closer := self._handles()) and closer.vertices is None:
                self._canvas.zoom_to(2 / pointer.pixel, self._canvas.viewport.to_widget(pointer.at))
        elif shown.under(pointer) is None and (inserted := handles.with_vertex_on_edge(contour, pointer)):
            self._commit(
                "Add vertex", handles.with_figure(board, self._document.selection[0], inserted[0]), inserted[1]
            )
            self.press(pointer)
        else:
            self.press(pointer)

    def delete_vertex(self) -> bool:
        """False if the contour has no vertex to spare."""
        board, contour, vertex = self._document.board, self._contour(), self.vertex
        smaller = handles.without_vertex(contour, vertex) if contour and vertex else None
        if board and smaller:
            self._document.edit_board("Delete vertex", handles.with_figure(board, self._document.selection[0], smaller))
        return smaller is not None

    def key(self, event: QKeyEvent) -> bool:
        compiled, selection, vertex, shown = (
            self._document.compiled,
            self._document.selection,
            self.vertex,
            self._handles(),
        )
        if event.key() == Qt.Key.Key_Escape:
            self._document.select(selection if vertex else ())
            self._pick(None)
            return True
        if event.key() not in _NUDGES or compiled is None or self.is_busy:
            return False
        step = 10 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1
        dx, dy = (step * unit for unit in _NUDGES[event.key()])
        if vertex and shown and shown.vertices:
            handle = shown.vertices.index(vertex)
            x, y = as_point(shown.points[handle])
            board = shown.dragged(handle, (x + dx, y + dy))
        else:
            board = arrange.move(compiled.source, selection, dx, dy, compiled.boxes)
        self._commit("Nudge", board, vertex, merge=("nudge", vertex))
        return True

    @property
    def is_busy(self) -> bool:
        return bool(self._drag or self._marquee)

    def cancel(self) -> None:
        was_busy, self._drag, self._marquee = self.is_busy, None, None
        if was_busy:
            self._canvas.end_preview()

    def paint(self, painter: QPainter, pixel: float, region: Rect) -> None:
        if self._marquee:
            paint_frame(painter, Rect.between(*self._marquee))
        elif shown := self._handles():
            handles.paint_handles(painter, shown.points)
            if shown.vertices and self.vertex in shown.vertices:
                chosen = shown.vertices.index(self.vertex)
                handles.paint_handles(painter, shown.points[chosen : chosen + 1], colors.COIN, 9)
