"""The balance of the board in focus, and what the last edit did to it."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.gui.balance.plays import count_plays, simulate_plays
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.model.balance import Balance, Tally, Trial
from arkadia.model.match import PENALTIES, Token


class PlaySource(Enum):
    SIMULATED = "Simulated players"
    OWN_REPLAYS = "This level's replays"
    FOLDER = "A folder of replays…"


class BalanceReading(NamedTuple):
    balance: Balance
    before: Balance | None
    """The balance as it was last seen before an edit that bears on play."""
    skipped: tuple[str, ...]
    series: tuple[Hashable, ...]
    """A series is a board with its players. Only readings of one series are compared."""
    play_key: Hashable
    question_key: Hashable


def simulation_key(board: PlayableBoard, trial: Trial) -> Hashable:
    return "simulate", board.key, trial


def simulation_question(board: PlayableBoard, trial: Trial, urgency: Urgency) -> Question:
    work = partial(simulate_plays, board.key, board.playable, trial)
    return Question(simulation_key(board, trial), urgency, work)


class LevelBalance(QObject):
    changed = Signal()
    progressed = Signal()

    def __init__(self, document: Document, boards: PlayableBoards, solver: SolverQueue, replays: ReplayRuns) -> None:
        super().__init__(boards)
        self.trial = Trial()
        """The trial has no penalties: those chosen are added for each question."""
        self.source, self.folder = PlaySource.SIMULATED, Path()
        self.penalties: tuple[Token, ...] = ()
        self.skill = ""
        """The skill whose plays are shown. It is empty for all skills together."""
        self.is_watched = False
        self.reading: BalanceReading | None = None
        """While `is_working`, the reading may be of an earlier version of the board."""
        self.notice = ""
        """The notice says why there is no reading."""
        self.is_working = False
        self._document, self._boards, self._solver, self._replays = document, boards, solver, replays
        self._readings: dict[Hashable, BalanceReading] = {}
        self._question: Question | None = None
        self._recounts = 0
        boards.changed.connect(self._ask)
        replays.changed.connect(lambda: None if self.source is PlaySource.SIMULATED else self._ask())
        solver.answered.connect(self._collect)
        solver.progressed.connect(self.progressed)
        document.opened.connect(self._readings.clear)

    @property
    def percent(self) -> int:
        return self._solver.percent(self._question.key) if self._question else 0

    @property
    def own_folder(self) -> Path | None:
        store, level = self._document.store, self._document.level
        return store.replay_folders(self._document.project).get(level.id) if store and level else None

    def tally_in(self, balance: Balance) -> Tally:
        return balance.groups.get(self.skill) or balance.overall

    def set_watched(self, is_watched: bool) -> None:
        """Nothing is played while nobody looks."""
        self.is_watched = is_watched
        self._ask_afresh()

    def count_plays_from(self, source: PlaySource, folder: Path | None = None) -> None:
        self.source, self.folder = source, folder or self.folder
        self._ask_afresh()

    def toggle_penalty(self, penalty: Token) -> None:
        chosen = set(self.penalties) ^ {penalty}
        self.penalties = tuple(each for each in PENALTIES if each in chosen)
        self._ask()

    def show_skill(self, skill: str) -> None:
        self.skill = skill
        self.changed.emit()

    def _ask_afresh(self) -> None:
        """Ask again, since replay files may have changed and what failed may work now."""
        self._recounts += 1
        if self._question:
            self._solver.forget_failure(self._question.key)
        self._ask()

    def _ask(self) -> None:
        board = self._boards.in_focus if self.is_watched else None
        self._question = self._question_about(board) if board and not board.why_unplayable else None
        self._solver.ask("level", [self._question] if self._question else [])
        self._collect(has_changed=True)

    def _question_about(self, board: PlayableBoard) -> Question | None:
        if self.source is PlaySource.SIMULATED:
            return simulation_question(board, replace(self.trial, penalties=self.penalties), Urgency.BALANCE_HERE)
        if (folder := self.folder if self.source is PlaySource.FOLDER else self.own_folder) is None:
            return None
        if self._are_replays_behind(board):
            return None
        files = tuple((each.path, each.total) for each in self._replays.results if each.board == board.playable.id)
        key = "count", board.key, board.playable.id, folder, files, self._recounts
        work = partial(count_plays, board.key, board.playable, self.trial.effort, folder)
        return Question(key, Urgency.BALANCE_HERE, work)

    def _are_replays_behind(self, board: PlayableBoard) -> bool:
        return self._document.store is not None and self._document.store.is_moved(board.compiled.source)

    def _collect(self, *, has_changed: bool = False) -> None:
        if self.is_watched:
            old = self.reading, self.notice, self.is_working
            self.reading, self.notice, self.is_working = self._current_state()
            has_changed = has_changed or old[0] is not self.reading or old[1:] != (self.notice, self.is_working)
        else:
            self.reading, self.is_working = None, False
        if has_changed:
            self.changed.emit()

    def _current_state(self) -> tuple[BalanceReading | None, str, bool]:
        """Return the reading, the notice, and whether work is under way."""
        board, question = self._boards.in_focus, self._question
        if self._document.level is None:
            return None, "Choose a level or a special stage to see how hard it is.", False
        if board is None:
            return None, self._boards.failure or "Looking at the board…", not self._boards.failure
        if board.why_unplayable:
            state = "is not analysed" if board.compiled.excess else "can't be played yet"
            return None, f"This board {state}. {board.why_unplayable}", False
        if question is None and self._are_replays_behind(board):
            return None, "The board has been mirrored, turned or shifted. Save the project to count replays.", False
        if question is None:
            return None, "This board is not saved yet, so it has no replays.", False
        is_simulated = self.source is PlaySource.SIMULATED
        series = board.compiled.source.identity, self.source, self.penalties if is_simulated else self.folder
        last, plays = self._readings.get(series), self._solver.answer(question.key)
        if isinstance(plays, Failure):
            return None, plays.reason, False
        if plays is None:
            # A change of penalties keeps the figures in view, or the panel would jump under the pointer.
            shown = self.reading if self.reading and self.reading.series[:2] == series[:2] else last
            return shown, "Solving and playing it…" if is_simulated else "Counting the replays…", True
        if last is None or last.question_key != question.key:
            before = last and (last.before if last.play_key == board.play_key else last.balance)
            self._readings[series] = BalanceReading(
                plays.balance_of(board.playable), before, plays.skipped, series, board.play_key, question.key
            )
        return self._readings[series], "", False
