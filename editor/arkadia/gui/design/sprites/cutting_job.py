"""Cutting figures out of a board's artwork in the background."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from arkadia.compile import compile_board
from arkadia.edits.lifting import TracedFigures, figure_sprite, patch_sprite
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.gui.core.tasks import Tasks
from arkadia.model.board import Board
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.sprite_library import png_of
from arkadia.render.colors import BLANK_BOARD
from arkadia.storage.disk.fault_log import summary

if TYPE_CHECKING:
    from arkadia.art.lifting.ground import Cutout, Ground


class NewSprite(NamedTuple):
    sprite: Sprite
    png: bytes
    rect: Rect
    """Where on the board it was made."""


class CutFigure(NamedTuple):
    item_id: str
    figure: NewSprite | None
    patch: NewSprite | None
    """A contour with no figure under it has neither. A patch that is filled again has no figure."""
    digest: str


def _ground(project: Project, board: Board) -> "Ground":
    from arkadia.art.lifting.ground import Ground

    return Ground(project.assets, board, project.sprites, BLANK_BOARD.name())


def _new_patch(board: Board, name: str, cutout: "Cutout") -> NewSprite:
    return NewSprite(patch_sprite(board, name, cutout.rect, cutout.contour), png_of(cutout.pixels), cutout.rect)


def cut_figures(
    project: Project, board: Board, ids: Collection[str], *, with_shadow: bool = True, for_copies: bool = False
) -> Iterator[CutFigure]:
    """Cut out these traced figures, and first those that are painted on them."""
    ground, figures, gone = _ground(project, board), TracedFigures(board), set()
    order = figures.in_lifting_order(ids)
    for name in order:
        gone.add(name)
        region = figures.regions[name]
        # The ground behind a copy's original is never seen, unless it is a part of a figure that is cut later.
        is_quick = for_copies and not any(
            region.intersects(figures.regions[each]) for each in order if each not in gone
        )
        if lifted := ground.lift(region, figures.beside(region, gone), with_shadow=with_shadow, is_quick=is_quick):
            rect, pixels = lifted.figure
            figure = NewSprite(figure_sprite(project, board, board.item(name), rect), png_of(pixels), rect)
            yield CutFigure(name, figure, _new_patch(board, name, lifted.ground), ground.digest)
        else:
            yield CutFigure(name, None, None, ground.digest)


def fill_again(project: Project, board: Board, ids: Collection[str]) -> Iterator[CutFigure]:
    """Make these patches anew, from the artwork as it is now."""
    shapes, figures = compile_board(board, project.sprites).shapes, TracedFigures(board)
    ground = _ground(project, replace(board, items=tuple(item for item in board.items if item.id not in ids)))
    waiting = {patch.id: shapes[patch.id].painted.region for patch in board.patches if patch.id in ids}
    for name in list(waiting):
        region = waiting.pop(name)
        cutout = ground.fill(region, [*figures.beside(region, ()), *waiting.values()])
        yield CutFigure(name, None, cutout and _new_patch(board, name.removesuffix("-patch"), cutout), ground.digest)


class CuttingJob:
    """Each figure is a task of its own, so that cancelling or closing the window waits for one at most."""

    def __init__(self, tasks: Tasks, steps: Iterator[CutFigure], advanced: Callable[[], None]) -> None:
        self._tasks, self._steps, self._advanced = tasks, steps, advanced
        self.results: list[CutFigure] = []
        self.error: InputError | None = None
        self.is_done = self.is_cancelled = False
        self._start_step()

    def _start_step(self) -> None:
        # The job goes on if another project is opened, since what was copied may be pasted there.
        self._tasks.jobs.start(partial(next, self._steps, None), self._take)

    def _take(self, step: Future[CutFigure | None]) -> None:
        if self.is_cancelled:
            return
        fault = step.exception()
        if fault is None and (result := step.result()):
            self.results.append(result)
            self._start_step()
        else:
            self.is_done = True
            self.error = fault if fault is None or isinstance(fault, InputError) else InputError(summary(fault))
        try:
            self._advanced()
        except InputError as error:
            self._tasks.report(error)
        # A fault of ours is logged once whoever waits for the job has been let go.
        if fault and not isinstance(fault, InputError):
            raise fault
