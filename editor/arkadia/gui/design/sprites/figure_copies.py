"""Giving the copy of a traced figure its picture.

The contour is copied at once, and becomes a sprite when the picture has been cut out, in the same step of Undo.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from arkadia.compile import compile_board
from arkadia.edits import lifting
from arkadia.edits.campaign import with_board
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.design.sprites.cutting_job import CuttingJob, cut_figures
from arkadia.model.artwork import bare_board
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.importers.sprite_library import NewSprites

_WAIT_FOR_DRAG_MS = 50


@dataclass(eq=False)
class Originals:
    """Traced figures that are being cut out, as they were when they were copied."""

    project: Project
    board: Board
    contours: dict[str, Contour]
    job: CuttingJob = field(init=False)
    waiting: list[Callable[[], None]] = field(default_factory=list)

    def advanced(self) -> None:
        while self.job.is_done and self.waiting:
            self.waiting.pop(0)()

    def with_pictures(self, board: Board, copies: Mapping[str, str], new: NewSprites) -> Board:
        """The board with sprites for those copies that still have their originals' contours."""
        before, placed = compile_board(board, self.project.sprites), set[str]()
        present = {item.id: item.figure for item in board.items}
        for original, figure, *_ in self.job.results:
            for name in (name for name, source in copies.items() if source == original):
                contour = present.get(name)
                shift = (
                    lifting.shift_between(self.contours[original], contour) if isinstance(contour, Contour) else None
                )
                if figure and shift is not None:
                    placement = lifting.placement_in(new.add(figure.sprite, figure.png), figure.rect.moved(*shift))
                    board = lifting.with_figures_placed(board, {name: placement}, before.boxes)
                    board = lifting.tucked_under(board, name, placed, before.shapes)
                    placed.add(name)
        return board


class FigureCopies:
    def __init__(self, tasks: Tasks, new_pictures: NewPictures) -> None:
        self._tasks, self._document, self._new_pictures = tasks, tasks.document, new_pictures
        self._awaited: dict[tuple[object, str], tuple[Originals, str]] = {}
        """The original of each copy that has no picture yet, by its board's identity and its id."""

    def cut_out(self, project: Project, board: Board, ids: list[str]) -> Originals | None:
        """Begin to cut out the traced figures among these items, if there are any."""
        traced = lifting.traced_figures(board)
        if not (contours := {name: traced[name] for name in ids if name in traced}):
            return None
        originals = Originals(project, board, contours)
        originals.job = CuttingJob(
            self._tasks, cut_figures(project, board, contours, for_copies=True), originals.advanced
        )
        return originals

    def follow_duplicate(self, board: Board, copies: Mapping[str, str]) -> None:
        """`copies` has the id of each copy's original, which is on this board."""
        fresh = {}
        for copy, name in copies.items():
            if awaited := self._awaited.get((board.identity, name)):
                self.give_pictures(awaited[0], {copy: awaited[1]})
            else:
                fresh[copy] = name
        if originals := self.cut_out(self._document.project, board, list(fresh.values())):
            self.give_pictures(originals, fresh)

    def give_pictures(self, originals: Originals, copies: Mapping[str, str]) -> None:
        """Call this just after the edit that has made the copies."""
        board, source = self._document.level, originals.board
        assert board is not None
        is_same_ground = originals.project.root == self._document.project.root and (
            (bare_board(board), board.patches) == (bare_board(source), source.patches)
        )
        # A contour that is pasted back on to its own figure needs no picture.
        copies = {
            copy: name
            for copy, name in copies.items()
            if name in originals.contours
            and not (is_same_ground and board.item(copy).figure == originals.contours[name])
        }
        if copies:
            self._awaited |= {(board.identity, copy): (originals, name) for copy, name in copies.items()}
            self._tasks.say("Cutting the picture out of the artwork…")
            originals.waiting.append(partial(self._place, originals, board, copies, self._document.project))
            originals.advanced()

    def _place(self, originals: Originals, target: Board, copies: Mapping[str, str], made: Project) -> None:
        if QGuiApplication.mouseButtons():
            # An edit would end the drag that is under way.
            QTimer.singleShot(_WAIT_FOR_DRAG_MS, self._document, partial(self._place, originals, target, copies, made))
            return
        for name in copies:
            self._awaited.pop((target.identity, name), None)
        project = self._document.project
        if (board := project.version_of(target)) is None:
            return
        new = NewSprites(project, self._new_pictures.reserved)
        board, why = originals.with_pictures(board, copies, new), originals.job.error
        try:
            if new.sprites:
                self._new_pictures.note(new.write())
                project = with_board(replace(project, sprites={**project.sprites, **new.sprites}), board)
                self._document.amend("Copy its picture", project, made)
        except InputError as error:
            self._tasks.report(error)
            return
        bare = [item.id for item in board.items if item.id in copies and isinstance(item.figure, Contour)]
        cause = why or "No figure stands out under the original, or the copy has been reshaped."
        if bare:
            self._tasks.say(f"Only the contour was copied for {listed(bare)}. {cause}")
        elif new.sprites:
            self._tasks.say("The copy is a sprite, cut from the artwork. The original is still painted there.")
