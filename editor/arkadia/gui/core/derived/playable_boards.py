"""Each board as the solver sees it, brought up to date in the background after an edit."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from arkadia.checks.content import check_content
from arkadia.checks.exploits import covers_of
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.gui.core.derived.solver_queue import SolverQueue
from arkadia.gui.core.derived.value import DerivedValue, bears_on_play
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Board
from arkadia.model.exploit import Cover
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.project import Project
from arkadia.work.threads import give_way


class PlayableBoard(NamedTuple):
    compiled: Compiled
    play_key: Hashable
    """A key that changes whenever anything that bears on play changes."""
    key: Hashable
    """Like `play_key`, but it also changes with the ids of items and missions, which the solver's answers name."""
    why_unplayable: str
    """The board's first error, or that it is too heavy to analyse; empty if the board can be played."""
    covers: tuple[Cover, ...] = ()
    """The strip and the captions. They bear on no verdict, and so are in neither key, but exploits depend on them."""

    @property
    def board(self) -> Board:
        return self.compiled.source

    @property
    def playable(self) -> Playable:
        return self.compiled.playable


def playable_board(compiled: Compiled) -> PlayableBoard:
    if compiled.excess:
        # Nothing is asked about such a board, so its vertices are not even read.
        return PlayableBoard(compiled, compiled, compiled, f"It {compiled.excess}.")
    playable = compiled.playable
    play_key = fingerprint(playable), playable.memory if isinstance(playable, PlayLevel) else playable.start
    missions = playable.missions if isinstance(playable, PlayLevel) else ()
    ids = " ".join([*(item.id for item in playable.items), *(mission.id for mission in missions)])
    why_unplayable = next((problem.message for problem in check_content(compiled) if problem.is_error), "")
    return PlayableBoard(compiled, play_key, (play_key, ids), why_unplayable)


def playable_boards(project: Project, known: dict[str, PlayableBoard]) -> dict[str, PlayableBoard]:
    def current(board: Board) -> PlayableBoard:
        give_way()
        old = known.get(board.id)
        is_same = old and old.board is board and old.compiled.sprites is project.sprites
        new = old if old and is_same else playable_board(compile_board(board, project.sprites))
        # A label changes with the campaign, even if its board does not.
        covers = covers_of(project, new.compiled)
        return new if covers == new.covers else new._replace(covers=covers)

    return {board.id: current(board) for board in project.boards_in_order}


class PlayableBoards(DerivedValue[dict[str, PlayableBoard]]):
    """Every board, prepared for the solver. `changed` is also emitted when another board comes into focus."""

    name, delay_ms = "Preparing the boards for the solver", 200

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache, solver: SolverQueue) -> None:
        super().__init__(document, jobs, pictures)
        self._solver, self._focused_id = solver, ""
        self.by_id: dict[str, PlayableBoard] = {}
        """The boards, in the campaign's order."""
        self.edited: list[str] = []
        """The ids of the boards whose `key` changed most recently."""
        solver.allowed.connect(self.invalidate)
        document.changed.connect(self._follow)

    @property
    def in_focus(self) -> PlayableBoard | None:
        """The board in focus, perhaps as it was a moment ago."""
        level = self._document.level
        return next((each for each in self.by_id.values() if level and each.board.identity is level.identity), None)

    def plan(self) -> Callable[[], dict[str, PlayableBoard]] | None:
        return partial(playable_boards, self._document.project, self.by_id) if self._solver.is_allowed else None

    def take(self, result: dict[str, PlayableBoard]) -> None:
        old, self.by_id = self.by_id, result
        self.edited = [
            name for name, each in result.items() if name in old and old[name].key != each.key
        ] or self.edited

    def clear(self) -> None:
        self.by_id, self.edited = {}, []

    def _follow(self, old: Project, new: Project) -> None:
        if not self._solver.is_allowed:
            return
        if bears_on_play(old, new):
            self.invalidate()
        if (focused_id := self._document.level.id if self._document.level else "") != self._focused_id:
            self._focused_id = focused_id
            self.changed.emit()
