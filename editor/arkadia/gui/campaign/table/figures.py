"""The columns that follow from a level: difficulty, problems and replays. A figure shows only while it is current."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from arkadia.checks.regression import Status
from arkadia.edits.table.columns import Column
from arkadia.edits.table.rows import USUAL_SUBJECTS, Row
from arkadia.edits.table.values import Value
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.derived.replays import ReplayRun, ReplayRuns
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.problem import Problem, count_problems, counted

_MOST_IN_TIP = 8
_UNKNOWN = "unknown"


class Difficulties(Protocol):
    def current(self, board: Board) -> float | None:
        """The difficulty of this very version of the board, if it is known."""

    def is_played(self, board_id: str) -> bool: ...

    def play_first(self, ids: set[str]) -> None: ...

    def why_left_out(self, board: Board) -> str: ...

    def why_out_of_order(self, board: Board) -> str: ...


class Figure(NamedTuple):
    value: Value
    """What is sorted, compared and copied. It is a word where there is no number."""
    text: str
    glyph: str = ""
    color: str = NEUTRAL
    tip: str = ""
    is_awaited: bool = False


def _waiting(tip: str) -> Figure:
    return Figure(_UNKNOWN, "…", "hourglass", tip=tip, is_awaited=True)


class Figures(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, problems: Problems, replays: ReplayRuns, difficulties: Difficulties) -> None:
        super().__init__(parent)
        self._problems, self._replays, self._difficulties = problems, replays, difficulties
        self._problems_by_board: dict[str, list[Problem]] | None = None
        self._runs_by_board: dict[str, list[ReplayRun]] | None = None
        self.columns: dict[Column, Callable[[Board], Figure]] = {}
        self._add("Difficulty", self._difficulty, 82, "How hard simulated players find the level, from 0 to 1")
        self._add("Problems", self._problem_count, 98, "The level's errors, and its warnings that are not accepted")
        self._add("Altered replays", self._replay_count, 108, "How many of the level's replays now end differently")
        for source in (problems, replays):
            source.changed.connect(self._forget)
            source.outdated.connect(self.changed)
        problems.reach.progressed.connect(self.changed)

    def _add(self, heading: str, figure: Callable[[Board], Figure], width: int, tip: str) -> None:
        def read(row: Row) -> Value:
            return figure(row.board).value

        column = Column(heading, read, subjects=USUAL_SUBJECTS, width=width, tip=tip, is_number=True, is_measured=True)
        self.columns[column] = figure

    def find_first(self, rows: Iterable[Row]) -> None:
        """Have these rows' levels played before the others."""
        self._difficulties.play_first({row.board.id for row in rows})

    def _forget(self) -> None:
        self._problems_by_board = self._runs_by_board = None
        self.changed.emit()

    def _difficulty(self, board: Board) -> Figure:
        if why := self._difficulties.why_left_out(board):
            return Figure("not played", "Not played", tip=why)
        if (difficulty := self._difficulties.current(board)) is None:
            if not self._difficulties.is_played(board.id):
                return Figure(_UNKNOWN, "Off", "blank", tip="Turn on Difficulty to have simulated players play it.")
            return _waiting("Simulated players have not played this version yet.")
        why = self._difficulties.why_out_of_order(board)
        return Figure(round(difficulty, 2), f"{difficulty:.2f}", "warning" if why else "blank", WARNING, why)

    def _problem_count(self, board: Board) -> Figure:
        problems = self._problems
        if not problems.is_current or not (problems.has_checked or problems.has_failures):
            return _waiting("The level is being checked.")
        if self._problems_by_board is None:
            self._problems_by_board = defaultdict(list)
            for problem in problems.problems:
                if not problem.accepted:
                    self._problems_by_board[problem.board or problem.level].append(problem)
        found = self._problems_by_board[board.id]
        errors = [problem for problem in found if problem.is_error]
        if not errors and problems.has_failures:
            return Figure(_UNKNOWN, "Not checked", "warning", WARNING, "A check has failed: see Problems.")
        if not errors and problems.reach.is_pending(board):
            return _waiting("The solver is looking for what can't be reached.")
        if not found:
            return Figure(0, "None", "ok", OK)
        tip = "\n".join(problem.message for problem in found[:_MOST_IN_TIP])
        glyph, color = ("error", ERROR) if errors else ("warning", WARNING)
        return Figure(len(found), count_problems(errors or found), glyph, color, tip)

    def _replay_count(self, board: Board) -> Figure:
        replays = self._replays
        if not replays.is_current:
            return _waiting("The replays are being run.")
        if replays.failure:
            return Figure(_UNKNOWN, "Not run", "warning", WARNING, replays.failure)
        if self._runs_by_board is None:
            self._runs_by_board = defaultdict(list)
            for run in replays.results:
                self._runs_by_board[run.board].append(run)
        runs = self._runs_by_board[board.id]
        altered = [run.path.stem for run in runs if run.status in (Status.FAILED, Status.FIXED)]
        bugs = [run.path.stem for run in runs if run.status is Status.KNOWN_BUG]
        passed = sum(run.status is Status.PASSED for run in runs)
        unreadable = [run.path.stem for run in runs if run.status is None]
        if altered:
            return Figure(len(altered), f"{len(altered)} altered", "error", ERROR, listed(altered))
        if unreadable:
            return Figure(
                _UNKNOWN, f"{len(unreadable)} unread", "warning", WARNING, f"Unreadable: {listed(unreadable)}"
            )
        if bugs:
            return Figure(0, counted(len(bugs), "bug"), "bug", WARNING, f"Known bugs: {listed(bugs)}")
        if not passed:
            return Figure(0, "Untested", "blank", tip="It has no replay that expects a result.")
        return Figure(0, f"{passed} pass", "ok", OK)
