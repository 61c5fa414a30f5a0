"""The balance of the board in focus, and what the last edit did to it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.gui.balance.play_source import ChosenPlays, PlaySource
from arkadia.gui.balance.plays import Counted, Plays, count_plays, simulate_plays
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.model.balance import Balance, Origin, Tally, Trial
from arkadia.model.evidence import CountedPlay, Versions, recorded_balance
from arkadia.model.match import PENALTIES, Token


class BalanceReading(NamedTuple):
    balance: Balance
    before: Balance | None
    """The balance as it was last seen before an edit that bears on play."""
    plays: Sequence[CountedPlay]
    """The recorded plays, before they are filtered."""
    series: tuple[Hashable, ...]
    """A series is a board with its players. Only readings of one series are compared."""
    play_key: Hashable
    board_key: Hashable
    made_from: Hashable


def simulation_key(board: PlayableBoard, trial: Trial) -> Hashable:
    return "simulate", board.key, trial


def simulation_question(board: PlayableBoard, trial: Trial, urgency: Urgency) -> Question:
    work = partial(simulate_plays, board.key, board.playable, trial)
    return Question(simulation_key(board, trial), urgency, work)


class LevelBalance(QObject):
    changed = Signal()
    progressed = Signal()

    def __init__(
        self, document: Document, boards: PlayableBoards, solver: SolverQueue, replays: ReplayRuns, chosen: ChosenPlays
    ) -> None:
        super().__init__(boards)
        self.trial = Trial()
        """The trial has no penalties: those chosen are added for each question."""
        self.chosen = chosen
        self.penalties: tuple[Token, ...] = ()
        self.skill = ""
        """The skill whose plays are shown. It is empty for all skills together."""
        self.is_watched = False
        self.reading: BalanceReading | None = None
        """While `is_working`, the reading may be of an earlier version of the board."""
        self.notice = ""
        """The notice says why there is no reading."""
        self.is_working = False
        self.recorded: Sequence[CountedPlay] = ()
        """The board's recorded plays, also if the filter leaves none."""
        self.skipped: tuple[str, ...] = ()
        self._document, self._boards, self._solver, self._replays = document, boards, solver, replays
        self._readings: dict[Hashable, BalanceReading] = {}
        self._question: Question | None = None
        self._counted: tuple[Hashable, Counted] | None = None
        """The last count, and what it was of. It stands in while plays that have arrived since are counted."""
        self._revision = 0
        boards.changed.connect(self._ask)
        replays.changed.connect(lambda: None if self.is_simulated else self._ask())
        chosen.changed.connect(self._ask_afresh)
        chosen.arrived.connect(self._collect)
        solver.answered.connect(self._collect)
        solver.progressed.connect(self.progressed)
        document.opened.connect(self._readings.clear)

    @property
    def percent(self) -> int:
        return self._solver.percent(self._question.key) if self._question else 0

    @property
    def is_simulated(self) -> bool:
        return self.chosen.source is PlaySource.SIMULATED

    @property
    def is_outdated(self) -> bool:
        """Whether the reading is of another board or other players, and not merely short of the latest plays."""
        board, reading = self._boards.in_focus, self.reading
        return not (board and reading and (reading.series, reading.board_key) == (self._series(board), board.key))

    @property
    def full_trial(self) -> Trial:
        return replace(self.trial, penalties=self.penalties)

    @property
    def own_folder(self) -> Path | None:
        store, level = self._document.store, self._document.level
        return store.replay_folders(self._document.project).get(level.id) if store and level else None

    @property
    def _path(self) -> Path | None:
        return self.chosen.path if self.chosen.is_outside else self.own_folder

    def tally_in(self, balance: Balance) -> Tally:
        return balance.groups.get(self.skill) or balance.overall

    def set_watched(self, is_watched: bool) -> None:
        """Nothing is played while nobody looks."""
        self.is_watched = is_watched
        self.chosen.watch("level", is_watched)
        self._ask_afresh()

    def count_plays_from(self, source: PlaySource, folder: Path | None = None) -> None:
        self.chosen.choose(source, folder)

    def toggle_penalty(self, penalty: Token) -> None:
        chosen = set(self.penalties) ^ {penalty}
        self.penalties = tuple(each for each in PENALTIES if each in chosen)
        self._ask()

    def show_skill(self, skill: str) -> None:
        self.skill = skill
        self.changed.emit()

    def _ask_afresh(self) -> None:
        """Ask again, since what failed may work now."""
        if self._question:
            self._solver.forget_failure(self._question.key)
        self._ask()

    def _ask(self) -> None:
        board, old = self._boards.in_focus if self.is_watched else None, self._question
        self._revision = self.chosen.revision
        self._question = self._question_about(board) if board and not board.why_unplayable else None
        questions = [self._question] if self._question else []
        if board and questions and not self.is_simulated:
            questions.append(simulation_question(board, self.trial, Urgency.BALANCE_HERE))
        self._solver.ask("level", questions)
        # A playtest is counted again for each play, and the counts that are passed would fill the memory.
        if (
            old
            and old.key not in [each.key for each in questions]
            and isinstance(self._solver.answer(old.key), Counted)
        ):
            self._solver.forget(old.key)
        self._collect(has_changed=True)

    def _question_about(self, board: PlayableBoard) -> Question | None:
        if self.is_simulated:
            return simulation_question(board, self.full_trial, Urgency.BALANCE_HERE)
        if self._path is None or self._are_replays_behind(board):
            return None
        files = tuple((each.path, each.total) for each in self._replays.results if each.board == board.playable.id)
        key = "count", board.key, board.playable.id, self._path, files, self._revision
        work = partial(count_plays, [(board.key, board.playable)], self.trial.effort, self._path)
        return Question(key, Urgency.BALANCE_HERE, work)

    def _are_replays_behind(self, board: PlayableBoard) -> bool:
        return self._document.store is not None and self._document.store.is_moved(board.compiled.source)

    def _collect(self, *, has_changed: bool = False) -> None:
        if self.is_watched:
            old = self.reading, self.recorded, self.notice, self.is_working, self.skipped
            self.recorded, self.skipped = (), ()
            self.reading, self.notice, self.is_working = self._current_state()
            has_changed |= old[0] is not self.reading or old[1] is not self.recorded
            has_changed |= old[2:] != (self.notice, self.is_working, self.skipped)
        else:
            self.reading, self.is_working = None, False
        if has_changed:
            self.changed.emit()
        # A count is finished before the next begins, or a stream of plays would let none finish.
        if self._question and not self.is_working and self._revision != self.chosen.revision:
            self._ask()

    def _series(self, board: PlayableBoard) -> tuple[Hashable, ...]:
        players = self.penalties if self.is_simulated else (self._path, self.chosen.filter)
        return board.compiled.source.identity, self.chosen.source, players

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
        answer, subject = self._solver.answer(question.key), (board.key, board.playable.id, self._path)
        if isinstance(answer, Failure):
            return None, answer.reason, False
        if isinstance(answer, Plays):
            return self._reading_of(board, question.key, lambda: answer.balance_of(board.playable)), "", False
        if answer is not None:
            self._counted = subject, answer
        if not self.is_simulated and self._counted and self._counted[0] == subject:
            return *self._recorded_state(board, self._counted[1]), answer is None
        # A change of penalties keeps the figures in view, or the panel would jump under the pointer.
        series = self._series(board)
        shown = self.reading if self.reading and self.reading.series[:2] == series[:2] else self._readings.get(series)
        return shown, "Solving and playing it…" if self.is_simulated else "Counting the replays…", True

    def _recorded_state(self, board: PlayableBoard, counted: Counted) -> tuple[BalanceReading | None, str]:
        playable, chosen = board.playable, self.chosen.filter
        self.recorded, self.skipped = counted.plays.get(playable.id, ()), counted.skipped
        simulated = self._solver.answer(simulation_key(board, self.trial))
        taken, apart = chosen.split(self.recorded)
        if not taken:
            return None, self._why_none(playable.id, apart)

        def balance() -> Balance:
            people = recorded_balance(playable, counted.solutions[playable.id], self.recorded, chosen)
            assert people is not None
            return replace(people, simulated=simulated.balance_of(playable) if isinstance(simulated, Plays) else None)

        # The reading holds on to the plays, so no other list can take their id.
        return self._reading_of(board, (id(self.recorded), isinstance(simulated, Plays)), balance), ""

    def _why_none(self, board_id: str, apart: Sequence[CountedPlay]) -> str:
        if apart:
            return f"No play is of the chosen version of {board_id}."
        if any(play.origin is not Origin.GENERATED for play in self.recorded):
            return f"No play of {board_id} fits the choice below: {self.chosen.filter.words}."
        assert self._path is not None
        generated = " Generated replays are not counted." if self.recorded else ""
        coming = " Plays appear here as they arrive." if self.chosen.source is PlaySource.FOLDER else ""
        cause = "".join(f" {each}" for each in self.skipped[:1])
        return f"There is no replay of {board_id} to count in {self._path.name}.{generated}{coming}{cause}"

    def _reading_of(self, board: PlayableBoard, made_from: Hashable, balance: Callable[[], Balance]) -> BalanceReading:
        series = self._series(board)
        last = self._readings.get(series)
        if last is None or last.made_from != made_from:
            before = last and (last.before if last.play_key == board.play_key else last.balance)
            # After an edit the plays of this version are other plays, so a change would not be the edit's doing.
            before = before if self.is_simulated or self.chosen.filter.version is Versions.ALL else None
            self._readings[series] = BalanceReading(
                balance(), before, self.recorded, series, board.play_key, board.key, made_from
            )
        return self._readings[series]
