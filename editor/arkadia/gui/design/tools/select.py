"""Select, move and reshape."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from arkadia.edits import arrange
from arkadia.edits.shapes import with_contour
from arkadia.edits.strip import move_or_swap
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import paint_frame, paint_handles
from arkadia.gui.core.canvas.tool import Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.canvas.viewport import Viewport
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.core.widgets.keys import ARROW_STEPS
from arkadia.gui.design.tools import handles
from arkadia.gui.design.tools.handles import KNOB, Frame, Vertex
from arkadia.gui.design.tools.picking import Snapper, things_at, things_within
from arkadia.model.board import Board, Part, Ref
from arkadia.render import colors

_Refs = tuple[Ref, ...]
_DragEdit = Callable[[float, float, bool], Board]
"""Returns the board after a drag by (dx, dy), with or without Shift."""


@dataclass
class _Drag:
    label: str
    board_before: Board
    start: Point
    edit: _DragEdit
    anchors: list[Point]
    snapper: Snapper
    on_click: _Refs | None
    """What to select if the drag turns out to be only a click."""
    has_moved: bool = False


def _straightened(dx: float, dy: float, is_constrained: bool) -> Point:
    if not is_constrained:
        return dx, dy
    return (dx, 0) if abs(dx) > abs(dy) else (0, dy)


class SelectTool(Tool):
    def __init__(self, document: Document, view: ViewOptions, canvas: Canvas, edit_sprite: Callable[[], None]) -> None:
        self._document, self._view, self._canvas, self._edit_sprite = document, view, canvas, edit_sprite
        self._drag: _Drag | None = None
        self._marquee: tuple[Point, Point] | None = None
        self._picked: tuple[Board | None, _Refs, Vertex] | None = None

    @property
    def vertex(self) -> Vertex | None:
        """The selected vertex. Any other edit or change of selection deselects it."""
        picked, document = self._picked, self._document
        return picked[2] if picked and picked[0] is document.board and picked[1] == document.selection else None

    def _select_vertex(self, vertex: Vertex | None) -> None:
        self._picked = vertex and (self._document.board, self._document.selection, vertex)

    @property
    def _selection(self) -> _Refs:
        return self._view.unrestricted(self._document.selection)

    def _frame(self) -> Frame | None:
        compiled = self._canvas.compiled
        return Frame.around(compiled, self._selection, 1 / self._canvas.viewport.zoom) if compiled else None

    def _contour(self) -> Contour | None:
        selection, compiled = self._selection, self._canvas.compiled
        if compiled is None or [ref.part for ref in selection] != [Part.ITEM] or not compiled.bounds(selection[0]):
            return None
        figure = compiled.source.item(selection[0].id).figure
        return figure if isinstance(figure, Contour) else None

    def _editable_contour(self) -> Contour | None:
        """The selected contour, if its vertices are on show."""
        contour = self._contour()
        return contour if contour and handles.are_vertices_apart(contour, 1 / self._canvas.viewport.zoom) else None

    def _reshaped(self, contour: Contour) -> Board:
        assert self._document.board is not None
        return with_contour(self._document.board, self._document.selection[0].id, contour)

    def hint(self) -> str:
        if self.vertex:
            return "Drag the vertex or nudge it with the arrows. Delete removes it."
        if self._editable_contour():
            return "Drag a vertex, the inside or the frame. Double-click an edge to add a vertex."
        if self._contour():
            return "Drag to move, the frame to scale, the knob to turn. Double-click to zoom in to its vertices."
        if self._selection:
            return "Drag to move, or a handle to resize; Shift keeps it straight. Arrows nudge; Shift+click adds more."
        board = self._document.board
        if board and any(Ref(Part.ITEM, patch.id) in self._document.selection for patch in board.patches):
            return "A patch belongs to the artwork, and moves only with it."
        if self._document.selection:
            return "It is locked or hidden. Click its lock or eye in the list to change it."
        return "Click to select, or drag round several. Alt+click picks what lies beneath. Space+drag pans."

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        if (contour := self._editable_contour()) and handles.vertex_under(contour, pointer):
            return Qt.CursorShape.CrossCursor
        if (frame := self._frame()) and (grip := frame.grip_under(pointer)):
            return frame.cursor(grip)
        return Qt.CursorShape.ArrowCursor

    def _begin_drag(
        self, label: str, pointer: Pointer, edit: _DragEdit, anchors: list[Point], on_click: _Refs | None = None
    ) -> None:
        compiled = self._document.compiled
        assert compiled is not None
        snapper = Snapper(compiled, self._view, () if self.vertex else self._selection)
        self._drag = _Drag(label, compiled.source, pointer.at, edit, anchors, snapper, on_click)

    def press(self, pointer: Pointer) -> None:
        contour, frame = self._editable_contour(), self._frame()
        vertex = handles.vertex_under(contour, pointer) if contour and not (pointer.shift or pointer.alt) else None
        self._select_vertex(vertex)
        if contour and vertex and (place := handles.place_of(contour, vertex)):

            def reshaped(dx: float, dy: float, shift: bool) -> Board:
                return self._reshaped(handles.with_vertex_moved(contour, vertex, *_straightened(dx, dy, shift)))

            self._begin_drag("Reshape", pointer, reshaped, [place])
        elif frame and not pointer.alt and (grip := frame.grip_under(pointer)):
            label = "Turn" if grip == KNOB else "Resize"
            self._begin_drag(label, pointer, partial(frame.dragged, grip), frame.anchors(grip))
        else:
            self._press_on_board(pointer)

    def _press_on_board(self, pointer: Pointer) -> None:
        compiled, selection = self._document.compiled, self._selection
        assert compiled is not None
        hits = self._view.unrestricted(things_at(compiled, pointer.at, pointer.reach / 2))
        if not hits:
            self._document.select(selection if pointer.shift else ())
            self._marquee = (pointer.at, pointer.at)
            return
        held = next((ref for ref in hits if ref in selection), None)
        beneath = hits[(hits.index(held or hits[0]) + 1) % len(hits)]
        hit = beneath if pointer.alt else hits[0]
        if pointer.shift:
            moved = selection if hit in selection else (*selection, hit)
            on_click = tuple(ref for ref in moved if ref != hit or hit not in selection)
        else:
            # A selected item can be dragged from beneath another item. The selected strip yields to a box on it.
            is_held = held is not None and not pointer.alt and (held == hit or held.part is hit.part is Part.ITEM)
            moved, on_click = selection if is_held else (hit,), (hit,)
        self._document.select(moved)
        bounds = compiled.extent(moved)
        assert bounds is not None

        def edit(dx: float, dy: float, shift: bool) -> Board:
            return move_or_swap(compiled.source, moved, *_straightened(dx, dy, shift), compiled.boxes)

        self._begin_drag("Move", pointer, edit, [*bounds.corners[::2], bounds.centre], on_click)

    def move(self, pointer: Pointer, is_down: bool) -> None:
        if self._marquee:
            self._marquee = (self._marquee[0], pointer.at)
            self._canvas.update()
        elif board := self._dragged_board(pointer):
            self._canvas.preview(board)

    def _dragged_board(self, pointer: Pointer) -> Board | None:
        drag = self._drag
        if drag is None or drag.board_before is not self._document.board:
            return None
        drag.has_moved |= pointer.has_left(drag.start)
        if not drag.has_moved:
            return None
        dx, dy = pointer.rounded(pointer.at[0] - drag.start[0], pointer.at[1] - drag.start[1])
        pull_x, pull_y = drag.snapper.pull([(x + dx, y + dy) for x, y in drag.anchors], pointer.reach)
        return drag.edit(dx + pull_x, dy + pull_y, pointer.shift)

    def release(self, pointer: Pointer) -> None:
        drag, board, vertex, compiled = self._drag, self._dragged_board(pointer), self.vertex, self._document.compiled
        if self._marquee and compiled:
            within = things_within(compiled, Rect.between(*self._marquee))
            self._document.select([*self._selection, *self._view.unrestricted(within)])
        elif drag and board:
            self._commit(drag.label, board, vertex)
        elif drag and drag.on_click is not None:
            self._document.select(drag.on_click)
        self.cancel()

    def _commit(self, label: str, board: Board, vertex: Vertex | None, merge: object = None) -> None:
        self._document.edit_board(label, board, merge=merge)
        contour = self._contour()
        # A vertex dropped on its neighbour merges with it.
        self._select_vertex(vertex if contour and vertex and handles.place_of(contour, vertex) else None)

    def double_click(self, pointer: Pointer) -> None:
        contour, frame = self._contour(), self._frame()
        if pointer.alt or pointer.shift or (frame and frame.grip_under(pointer)):
            self.press(pointer)
        elif contour is None:
            self._edit_sprite()
        elif not self._editable_contour():
            self._canvas.set_viewport(Viewport.showing(contour.shape.bounds, self._canvas.size(), 60))
            if not self._editable_contour():
                self._canvas.zoom_to(2 / pointer.pixel, self._canvas.viewport.to_widget(pointer.at))
        else:
            inserted = None if handles.vertex_under(contour, pointer) else handles.with_vertex_on_edge(contour, pointer)
            if inserted:
                self._commit("Add vertex", self._reshaped(inserted[0]), inserted[1])
            self.press(pointer)

    def delete_vertex(self) -> bool:
        """Delete the selected vertex. Return False if the contour has none to spare."""
        contour, vertex = self._contour(), self.vertex
        smaller = handles.without_vertex(contour, vertex) if contour and vertex else None
        if smaller:
            self._document.edit_board("Delete vertex", self._reshaped(smaller))
        return smaller is not None

    def key(self, event: QKeyEvent) -> bool:
        compiled, vertex, contour = self._document.compiled, self.vertex, self._contour()
        if event.key() == Qt.Key.Key_Escape and self._document.selection:
            self._document.select(self._selection if vertex else ())
            self._select_vertex(None)
            return True
        if event.key() not in ARROW_STEPS or compiled is None or self.is_busy:
            return False
        step = 10 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1
        dx, dy = (step * unit for unit in ARROW_STEPS[event.key()])
        if vertex and contour:
            board = self._reshaped(handles.with_vertex_moved(contour, vertex, dx, dy))
        else:
            board = arrange.move(compiled.source, self._selection, dx, dy, compiled.boxes)
        self._commit("Nudge", board, vertex, merge=("nudge", vertex))
        return True

    @property
    def is_busy(self) -> bool:
        return bool(self._drag or self._marquee)

    def cancel(self) -> None:
        was_busy, self._drag, self._marquee = self.is_busy, None, None
        if was_busy:
            self._canvas.end_preview()

    def paint(self, painter: QPainter, pixel: float, clip: Rect) -> None:
        if self._marquee:
            paint_frame(painter, Rect.between(*self._marquee))
            return
        if self._drag and self._drag.has_moved:
            self._drag.snapper.paint(painter, clip)
        elif frame := self._frame():
            frame.paint(painter)
        if contour := self._editable_contour():
            paint_handles(painter, np.concatenate(contour.rings), size=5)
            if self.vertex and (place := handles.place_of(contour, self.vertex)):
                paint_handles(painter, np.array([place]), colors.COIN, 9)
