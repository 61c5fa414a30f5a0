"""What becomes of a shape once a tool has drawn it: a new item, or more or less of one."""

from collections.abc import Hashable
from dataclasses import replace
from enum import StrEnum

import shapely
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from arkadia.edits import items, shapes
from arkadia.edits.arrange import ids_of
from arkadia.geometry.contour import Contour
from arkadia.geometry.regions import Region
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.design.tools.picking import things_at
from arkadia.gui.design.tools.snapping import Snapper
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Project
from arkadia.render import colors
from arkadia.render.verdict import BAD, GOOD


class Mode(StrEnum):
    NEW = "new"
    ADD = "add"
    CUT = "cut"


class Sketch(QObject):
    changed = Signal()

    def __init__(self, document: Document, view: ViewOptions, say: Say) -> None:
        super().__init__(document)
        self._document, self._view, self._say = document, view, say
        self.brush = items.Brush()
        self.mode = Mode.NEW
        self._document.changed.connect(self._follow_family)

    def _follow_family(self, old: Project, new: Project) -> None:
        """The family that is being drawn may get its name after its first member."""
        before, after = (project.boards.get(self._document.focus.board) for project in (old, new))
        members = before.members(self.brush.family) if before else ()
        # An unsaved member's id changes with its family, and only its figure stays the same.
        ids, figures = {item.id for item in members}, {id(item.figure) for item in members}
        names = {item.family for item in (after.items if after else ()) if item.id in ids or id(item.figure) in figures}
        if len(names) == 1 and self.brush.family not in names:
            self.set_brush(replace(self.brush, family=names.pop()))

    def set_brush(self, brush: items.Brush) -> None:
        self.brush = brush
        self.changed.emit()

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def mode_for(self, pointer: Pointer) -> Mode:
        return Mode.CUT if pointer.alt else Mode.ADD if pointer.ctrl else self.mode

    def color(self, mode: Mode) -> QColor:
        return {Mode.ADD: GOOD, Mode.CUT: BAD}.get(mode) or colors.BY_MEANING[self.brush.meaning]

    def snapper(self) -> Snapper:
        return Snapper(self._document.compiled, self._view)

    @property
    def selected(self) -> dict[str, Contour]:
        """The selected contours that may be changed."""
        board, refs = self._document.board, self._view.unrestricted(self._document.selection)
        return shapes.contours_among(board, ids_of(refs, Part.ITEM)) if board and refs else {}

    def select_at(self, pointer: Pointer) -> None:
        compiled = self._document.compiled
        self._document.select(self._view.unrestricted(things_at(compiled, pointer.at, 0))[:1] if compiled else ())

    def finish(
        self,
        contour: Contour,
        mode: Mode,
        merge: Hashable | None = None,
        board: Board | None = None,
        *,
        is_traced: bool = False,
    ) -> None:
        """On the document's board, unless another version of it is given."""
        if (board := board or self._document.board) is None:
            return
        region = contour.shape.region
        targets = [] if mode is Mode.NEW else self._targets(board, region, mode)
        if mode is Mode.CUT and not targets:
            self._say("There is no contour there to cut from.")
        elif targets:
            operation = shapely.union if mode is Mode.ADD else shapely.difference
            board = shapes.reshape(board, targets, lambda own: operation(own, region))
            label = "Add to contour" if mode is Mode.ADD else "Cut from contour"
            self._document.edit_board(label, board, [Ref(Part.ITEM, name) for name in targets], merge)
        else:
            self._add(board, contour, merge, is_traced)

    def _targets(self, board: Board, region: Region, mode: Mode) -> list[str]:
        """The selected contour; failing that, the one that the region covers most of."""
        guarded = self._view.items(*Restriction)
        contours = shapes.contours_among(board, [item.id for item in board.items if item.id not in guarded])
        met = [name for name, contour in contours.items() if shapely.intersects(contour.shape.region, region)]
        selected = [name for name in self.selected if name in contours]
        if chosen := selected[:1] if mode is Mode.ADD else [name for name in selected if name in met]:
            return chosen
        return sorted(met, key=lambda name: -shapely.intersection(contours[name].shape.region, region).area)[:1]

    def _add(self, board: Board, contour: Contour, merge: Hashable | None, is_traced: bool) -> None:
        # What is traced is in the artwork already.
        board = items.add_item(board, contour, replace(self.brush, painted=True) if is_traced else self.brush)
        added = board.items[-1]
        self._document.edit_board(f"Draw {self.brush.meaning}", board, [Ref(Part.ITEM, added.id)], merge)
        if self._view.has(Restriction.HIDDEN, self.brush.meaning):
            self._view.set_restricted(Restriction.HIDDEN, [self.brush.meaning], False)
        # More traps, gains and skulls usually follow the first, and share its box.
        if self.brush.meaning.effect:
            self.set_brush(replace(self.brush, family=added.family))
