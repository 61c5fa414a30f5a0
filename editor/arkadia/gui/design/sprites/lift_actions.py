"""Lifting traced figures off the artwork, and mending the patches that they leave."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog

from arkadia.art.assets import picture_stamp
from arkadia.art.patches import artwork_digest
from arkadia.checks.figures import is_drawn
from arkadia.compile import compile_board
from arkadia.edits import arrange, lifting
from arkadia.edits.campaign import with_board
from arkadia.edits.items import change_items
from arkadia.errors import InputError
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.literal_text import window_title
from arkadia.gui.design.selection_actions import SelectionActions
from arkadia.gui.design.sprites.cutting_job import CutFigure, CuttingJob, NewSprite, cut_figures, fill_again
from arkadia.model.artwork import bare_board
from arkadia.model.board import Board, Part, Placement, Ref
from arkadia.model.names import listed
from arkadia.pipeline.importers.sprite_library import NewSprites


def _placed(new: NewSprites, made: NewSprite) -> Placement:
    return lifting.placement_in(new.add(made.sprite, made.png), made.rect)


def _basis(board: Board, results: list[CutFigure]) -> object:
    """What the results were made from. All else may change meanwhile, as when a copy gets its picture."""
    ids = {each.item_id for each in results}
    return board.id, bare_board(board), board.patches, [item for item in board.items if item.id in ids]


class LiftActions:
    def __init__(self, tasks: Tasks, dialogs: Dialogs, selection: SelectionActions, new_pictures: NewPictures) -> None:
        self._tasks, self._document, self._dialogs = tasks, tasks.document, dialogs
        self._selection, self._new_pictures = selection, new_pictures

    def commands(self) -> list[Command]:
        def can_mend() -> object:
            return self._patches() and self._board.art

        tip = "Make it a sprite that can be moved or deleted, and fill the ground behind it."
        lift, lift_bare = (partial(self._lift, with_shadow=each) for each in (True, False))
        return [
            Command("lift", "Lift it off the artwork", lift, ("J",), "lift", self._traced, tip=tip),
            Command("lift-bare", "Lift it, but leave its shadow", lift_bare, enabled=self._traced),
            Command("patch-again", "Fill the patch again", self._fill_again, icon="patch", enabled=can_mend),
            Command("patch-keep", "Keep the patch as it is", self._keep, icon="ok", enabled=can_mend),
            Command("patch-remove", "Remove the patch", self._remove, icon="delete", enabled=self._patches),
        ]

    @property
    def _board(self) -> Board:
        assert self._document.level is not None
        return self._document.level

    def _traced(self) -> list[str]:
        contours = self._selection.contours if self._selection.is_on_level() else []
        traced = lifting.traced_figures(self._board) if contours else {}
        return [name for name in contours if name in traced]

    def _patches(self) -> list[str]:
        patches = self._board.patches if self._selection.is_on_level() else ()
        return [patch.id for patch in patches if Ref(Part.ITEM, patch.id) in self._document.selection]

    def _run(self, title: str, count: int, steps: Iterator[CutFigure], done: Callable[[list[CutFigure]], None]) -> None:
        """The board must hold still meanwhile, or a contour could be dragged off the figure that is being cut."""
        board, progress = self._board, QProgressDialog("Filling the ground…", "Cancel", 0, 0, self._tasks.window)

        def advanced() -> None:
            if not job.is_done:
                progress.setLabelText(f"Filling the ground… {len(job.results)} of {max(count, len(job.results))} done.")
                return
            progress.hide()
            progress.deleteLater()
            if job.error:
                raise job.error
            if not (now := self._document.level) or _basis(now, job.results) != _basis(board, job.results):
                raise InputError(f"{board.id} changed while its ground was being filled, so nothing was done.")
            done(job.results)

        def cancel() -> None:
            job.is_cancelled = True
            progress.deleteLater()
            self._tasks.say("That was cancelled, and nothing was changed.")

        job = CuttingJob(self._tasks, steps, advanced)
        progress.setWindowTitle(window_title(title))
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        progress.canceled.connect(cancel)
        progress.show()

    def _commit(self, label: str, board: Board, new: NewSprites) -> None:
        project = self._document.project
        self._new_pictures.note(new.write())
        self._document.edit(label, with_board(replace(project, sprites={**project.sprites, **new.sprites}), board))

    def _lift(self, *, with_shadow: bool) -> None:
        ids = self._traced()
        steps = cut_figures(self._document.project, self._board, ids, with_shadow=with_shadow)
        self._run("Lift", len(ids), steps, partial(self._take_lifted, ids))

    def _take_lifted(self, asked: list[str], results: list[CutFigure]) -> None:
        project, board = self._document.project, self._board
        new, before = NewSprites(project, self._new_pictures.reserved), compile_board(board, project.sprites)
        covers, lifted = {item.id for item in board.items if is_drawn(board, item) and not item.patch}, []
        for name, figure, patch, digest in results:
            if figure and patch:
                board = lifting.with_figures_placed(board, {name: _placed(new, figure)}, before.boxes)
                board = lifting.tucked_under(board, name, covers, before.shapes)
                board = lifting.with_patch(board, name, _placed(new, patch), digest)
                covers.add(name)
                lifted.append(name)
        if lifted:
            self._commit("Lift", board, new)
            riders = [name for name in lifted if name not in asked]
            along = f" That takes in what was painted on top: {listed(riders)}." if riders else ""
            self._tasks.say(f"Lifted {listed(lifted)}, and filled the ground behind.{along}")
        if bare := [name for name in asked if name not in lifted]:
            message = f"Not lifted: {listed(bare)}. The artwork has no figure there that stands out from the ground."
            self._dialogs.tell("Lift", message, failed=True)

    def _fill_again(self) -> None:
        ids = self._patches()
        self._run("Fill again", len(ids), fill_again(self._document.project, self._board, ids), self._take_patches)

    def _take_patches(self, results: list[CutFigure]) -> None:
        board, new = self._board, NewSprites(self._document.project, self._new_pictures.reserved)
        for name, _, patch, digest in results:
            if patch:
                board = change_items(board, [name], partial(replace, figure=_placed(new, patch), patch=digest))
        self._commit("Fill the patch again", board, new)
        if bare := [each.item_id for each in results if not each.patch]:
            self._dialogs.tell("Fill again", f"Not filled: {listed(bare)}. No artwork lies there.", failed=True)

    def _keep(self) -> None:
        assets, board = self._document.project.assets, self._board
        digest = artwork_digest(assets, board.art, picture_stamp(assets, board.art))
        self._document.edit_board(
            "Keep the patch", change_items(board, self._patches(), partial(replace, patch=digest))
        )

    def _remove(self) -> None:
        refs = [Ref(Part.ITEM, name) for name in self._patches()]
        self._document.edit_board("Remove the patch", arrange.delete(self._board, refs))
