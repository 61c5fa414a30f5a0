"""Asking the solver for a play, and putting its answer on the board."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.errors import InputError
from arkadia.gui.core.derived.playable_boards import PlayableBoard, playable_board
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.derived.solver_work import find_mistake, find_solution
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.playtest.attempt import Attempt
from arkadia.gui.playtest.solver_panel import SolverPanel
from arkadia.model.balance import Trial
from arkadia.model.problem import Problem
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution

_EFFORT = Trial().effort


class _Play(Enum):
    BEST = auto()
    SAFE = auto()
    MISTAKE = auto()


class _Request(NamedTuple):
    key: Hashable
    identity: object


class SolverActions(QObject):
    toggled = Signal()
    """Solving has begun or ended."""

    def __init__(
        self,
        document: Document,
        solver: SolverQueue,
        commands: Commands,
        say: Say,
        attempt: Attempt,
        end_overlay: Callable[[], None],
    ) -> None:
        super().__init__(attempt)
        self._document, self._solver, self._say = document, solver, say
        self._commands, self._attempt, self._end_overlay = commands, attempt, end_overlay
        self._request: _Request | None = None
        self._prepared: PlayableBoard | None = None
        self._asked_for: _Play | None = None
        self.panel = SolverPanel(commands)
        self._solver.answered.connect(lambda: self._collect() if self._request else None)
        self._solver.progressed.connect(self._show_progress)
        attempt.changed.connect(self._collect)

    @property
    def is_solving(self) -> bool:
        return self._request is not None

    def commands(self, is_offered: Callable[[], object]) -> list[Command]:
        def can_solve() -> bool:
            return self._solver.is_allowed and self._document.level is not None and bool(is_offered())

        def asking(name: str, text: str, play: _Play, key: str, icon: str, tip: str) -> Command:
            return Command(name, text, partial(self._solve, play), (key,), icon, can_solve, tip=tip)

        safe = "Find a play that takes no needless risk"
        mistake = "Show how a simulated player most often loses points"
        return [
            asking("solve", "Solve", _Play.BEST, "F9", "solve", "Find the play that scores most"),
            asking("solve-safe", "Safe play", _Play.SAFE, "Shift+F9", "shield", safe),
            asking("solve-mistake", "Typical mistake", _Play.MISTAKE, "Ctrl+F9", "", mistake),
            Command("cancel-solve", "Stop solving", self._stop, ("Esc",), "close", lambda: self.is_solving),
        ]

    def _current(self) -> PlayableBoard | None:
        compiled = self._document.compiled if self._document.level else None
        if compiled is None or self._prepared is None or self._prepared.compiled is not compiled:
            self._prepared = playable_board(compiled) if compiled else None
        return self._prepared

    def _key(self, prepared: PlayableBoard) -> Hashable:
        return "solve", prepared.key, self._asked_for is _Play.MISTAKE

    def _solve(self, play: _Play) -> None:
        self._document.settling.emit()
        if (prepared := self._current()) is None:
            return
        if prepared.why_unplayable:
            raise InputError(f"{prepared.board.id} can't be solved yet. {prepared.why_unplayable}")
        self._commands.run("play-free")
        self._asked_for = play
        key = self._key(prepared)
        self._request = _Request(key, prepared.board.identity)
        self._solver.forget_failure(key)
        work = partial(
            find_mistake if play is _Play.MISTAKE else find_solution, prepared.key, prepared.playable, _EFFORT
        )
        self._solver.ask("solve", [Question(key, Urgency.SOLVE, work)])
        self.toggled.emit()
        self._collect()

    def _stop(self) -> None:
        self.cancel()
        self._say("Solving was stopped.")

    def cancel(self) -> None:
        if self._request:
            self._request = None
            self._solver.ask("solve", [])
            self.toggled.emit()
            self._collect()

    def _collect(self) -> None:
        # An answer waits for the pen to lift.
        if self._asked_for is None or self._attempt.is_previewing:
            return
        prepared, request = self._current(), self._request
        key = prepared and self._key(prepared)
        answer = self._solver.answer(key)
        if request and not (prepared and (key, prepared.board.identity) == request):
            self.cancel()
            return
        if request and answer is not None:
            self._request = None
            self.toggled.emit()
            if isinstance(answer, Solution):
                self._show_on_board(answer)
        if self._request:
            self._show_progress()
        elif isinstance(answer, Failure):
            self.panel.show_failure(answer.reason)
        else:
            self.panel.show_solution(answer)

    def _show_progress(self) -> None:
        if self._request:
            self.panel.show_progress(self._solver.percent(self._request.key))

    def _show_on_board(self, solution: Solution) -> None:
        play: Replay | None = solution.best
        found, missing = f"{solution.summary}.", "The solver found no play that beats a blank screen."
        if self._asked_for is _Play.SAFE:
            play, found = solution.safe, f"The safe play scores {solution.safe_verdict.total}."
            missing = "The solver found no safe play that beats a blank screen."
        elif self._asked_for is _Play.MISTAKE:
            play = solution.mistake
            found, missing = play.note if play else "", "No simulated player loses a point by a mistake here."
        if play is None or (not play.strokes and play.token is None):
            self._say(missing)
            return
        self._propose(play, found)

    def show_exploit(self, problem: Problem) -> None:
        """Put a warning's play on its level, which must be in focus."""
        assert problem.play is not None
        self.cancel()
        self._commands.run("play-free")
        self._propose(replace(problem.play, level=problem.board), problem.message)

    def _propose(self, play: Replay, words: str) -> None:
        self._end_overlay()
        self._attempt.propose(play)
        self._say(words + (" Ctrl+Z brings your own play back." if self._attempt.covers_own_play else ""))
