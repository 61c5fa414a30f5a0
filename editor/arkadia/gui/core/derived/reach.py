"""The solver's warnings for every level, found again after each edit that bears on play."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from arkadia.checks.project import annotate_problems
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.derived.solver_work import find_reach
from arkadia.model.board import Board, Level
from arkadia.model.names import listed
from arkadia.model.problem import Problem


def _key(level: PlayableBoard) -> Hashable:
    return "reach", level.key, level.covers


def _question(level: PlayableBoard, urgency: Urgency) -> Question:
    board, sprites = level.board, level.compiled.sprites
    return Question(
        _key(level),
        urgency,
        partial(find_reach, board, {name: sprites[name] for name in board.placed_sprites}, level.covers),
    )


class ReachWarnings(QObject):
    """A level keeps its warnings until the new ones are known, so that the list does not flicker."""

    changed = Signal()
    progressed = Signal()
    """A level may have ceased to be pending, even if no warning has changed."""

    def __init__(self, boards: PlayableBoards, solver: SolverQueue) -> None:
        super().__init__(boards)
        self._boards, self._solver = boards, solver
        self._found: dict[object, list[Problem]] = {}
        """The warnings, by the level's identity."""
        self.failure = ""
        """Which levels the solver could not check, and why."""
        self._asked_about: object = None
        boards.changed.connect(self._ask)
        solver.answered.connect(self._collect)

    def problems_of(self, board: Board) -> list[Problem]:
        """The level's warnings. Accepting, renaming and deleting take effect at once, without the solver."""
        if not (found := self._found.get(board.identity)) or not isinstance(board, Level):
            return []
        present = {*(item.id for item in board.items), *(mission.id for mission in board.missions)}
        return annotate_problems(board, (replace(each, board=board.id) for each in found if each.about in present))

    def is_pending(self, board: Board) -> bool:
        """Whether the solver has yet to look at this version of the board."""
        if not isinstance(board, Level) or not self._solver.is_allowed:
            return False
        level = self._boards.by_id.get(board.id)
        if level is None or not self._boards.is_current:
            return True
        return not level.why_unplayable and self._solver.answer(_key(level)) is None

    @property
    def _levels(self) -> list[PlayableBoard]:
        return [
            each for each in self._boards.by_id.values() if isinstance(each.board, Level) and not each.why_unplayable
        ]

    def _ask(self) -> None:
        """A move to another level only makes that one urgent, and leaves the hundreds of other questions alone."""
        boards, here = self._boards, self._boards.in_focus
        is_asked = here and isinstance(here.board, Level) and not here.why_unplayable
        self._solver.ask("reach here", [_question(here, Urgency.REACH_HERE)] if here and is_asked else [])
        if boards.by_id is not self._asked_about:
            self._asked_about, edited = boards.by_id, set(boards.edited)
            levels = sorted(self._levels, key=lambda each: each.board.id not in edited)
            self._solver.ask("reach", (_question(each, Urgency.ELSEWHERE) for each in levels))
            self._collect()

    def _collect(self) -> None:
        found, failed = {}, {}
        for level in self._levels:
            identity, answer = level.board.identity, self._solver.answer(_key(level))
            if isinstance(answer, Failure):
                failed[level.board.id] = answer.reason
            elif problems := (self._found.get(identity) if answer is None else answer):
                found[identity] = problems
        reason = next(iter(failed.values()), "")
        failure = f"Looking for what can't be reached failed in {listed(list(failed))}. {reason}" if failed else ""
        if (found, failure) != (self._found, self.failure):
            self._found, self.failure = found, failure
            self.changed.emit()
        self.progressed.emit()
