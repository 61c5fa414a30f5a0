"""What becomes of a shape once a tool has drawn it: a new item, an addition to a contour, or a cut from one."""

from collections.abc import Hashable
from dataclasses import replace
from enum import StrEnum

import shapely
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from arkadia.edits import items, shapes
from arkadia.edits.arrange import ids_of
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.regions import Region
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.design.tools.picking import Snapper, things_at
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Project
from arkadia.render import colors
from arkadia.render.verdict import BAD, GOOD


class Mode(StrEnum):
    NEW = "new"
    ADD = "add"
    CUT = "cut"


class Sketch(QObject):
    """The settings that all the shape tools share, and the edit that their shapes end in."""

    changed = Signal()

    def __init__(self, document: Document, view: ViewOptions, say: Say) -> None:
        super().__init__(document)
        self._document, self._view, self._say = document, view, say
        self.template = items.ItemTemplate()
        self.mode = Mode.NEW
        self._document.changed.connect(self._follow_family)

    def _follow_family(self, old: Project, new: Project) -> None:
        """Keep drawing in the same family if it is renamed, as it often is once it has its first member."""
        before, after = (project.boards.get(self._document.focus.board) for project in (old, new))
        members = before.members(self.template.family) if before else ()
        # An unsaved member's id changes with its family, and only its figure stays the same.
        ids, figures = {item.id for item in members}, {id(item.figure) for item in members}
        names = {item.family for item in (after.items if after else ()) if item.id in ids or id(item.figure) in figures}
        if len(names) == 1 and self.template.family not in names:
            self.set_template(replace(self.template, family=names.pop()))

    def set_template(self, template: items.ItemTemplate) -> None:
        self.template = template
        self.changed.emit()

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def mode_for(self, pointer: Pointer) -> Mode:
        return Mode.CUT if pointer.alt or pointer.is_eraser else Mode.ADD if pointer.ctrl else self.mode

    def color(self, mode: Mode) -> QColor:
        return {Mode.ADD: GOOD, Mode.CUT: BAD}.get(mode) or colors.BY_MEANING[self.template.meaning]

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
        """Commit a drawn contour to the document's board, or to the earlier version of it in `board`."""
        if (board := board or self._document.board) is None:
            return
        region = contour.shape.region
        targets = [] if mode is Mode.NEW else self._targets(board, region, mode)
        if mode is Mode.CUT and not targets:
            self._say("There is no contour there to cut from.")
        elif targets:
            operation = shapely.union if mode is Mode.ADD else shapely.difference
            try:
                board = shapes.reshape(board, targets, lambda own: operation(own, region))
            except InputError as error:
                self._say(str(error))
                return
            label = "Add to contour" if mode is Mode.ADD else "Cut from contour"
            self._document.edit_board(label, board, [Ref(Part.ITEM, name) for name in targets], merge)
        else:
            self._add(board, contour, merge, is_traced)

    def _targets(self, board: Board, region: Region, mode: Mode) -> list[str]:
        """The ids of the contours to add to or cut from: the selected, or else the one that the region covers most."""
        restricted = self._view.items(*Restriction)
        contours = shapes.contours_among(board, [item.id for item in board.items if item.id not in restricted])
        touched = [name for name, contour in contours.items() if shapely.intersects(contour.shape.region, region)]
        selected = [name for name in self.selected if name in contours]
        if chosen := selected[:1] if mode is Mode.ADD else [name for name in selected if name in touched]:
            return chosen
        return sorted(touched, key=lambda name: -shapely.intersection(contours[name].shape.region, region).area)[:1]

    def _add(self, board: Board, contour: Contour, merge: Hashable | None, is_traced: bool) -> None:
        # A traced figure is in the artwork already, so no symbol is drawn for it.
        board = items.add_item(board, contour, replace(self.template, painted=True) if is_traced else self.template)
        added = board.items[-1]
        self._document.edit_board(f"Draw {self.template.meaning}", board, [Ref(Part.ITEM, added.id)], merge)
        if self._view.has(Restriction.HIDDEN, self.template.meaning):
            self._view.set_restricted(Restriction.HIDDEN, [self.template.meaning], False)
        # More traps, gains and skulls usually follow the first, and share its box.
        if self.template.meaning.effect:
            self.set_template(replace(self.template, family=added.family))
