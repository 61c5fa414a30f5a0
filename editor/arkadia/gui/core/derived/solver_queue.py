"""The queue of the process that solves and plays boards, and its answers."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from enum import IntEnum
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.errors import InputError
from arkadia.gui.core.derived.solver_work import prepare_solver
from arkadia.gui.core.jobs import JobRunner
from arkadia.storage.disk.fault_log import log_fault, summary
from arkadia.work.cache import Cache
from arkadia.work.process import ProcessDiedError, WorkerProcess
from arkadia.work.progress import CancelledError, Progress

_MOST_SPARE_ANSWERS = 200
_GRACE_SECONDS = 2
"""Cancelled work that reports no progress for this long is ended with its process."""
_DIED = "The process that solves levels stopped, perhaps for lack of memory"


class Urgency(IntEnum):
    SOLVE = 0
    REACH_HERE = 1
    BALANCE_HERE = 2
    ELSEWHERE = 3


class Question(NamedTuple):
    key: Hashable
    """All that the answer depends on."""
    urgency: Urgency
    work: Callable[[Progress], object]


class Failure(NamedTuple):
    """The answer to a question that has none."""

    reason: str


class SolverQueue(QObject):
    """Askers say what they want to know now. What nobody wants any more is cancelled."""

    allowed = Signal()
    answered = Signal()
    progressed = Signal()
    troubled = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_allowed = False
        self.worker = WorkerProcess(prepare_solver, _GRACE_SECONDS)
        # Its own thread: the others stay free, and nothing waits for it.
        self._jobs = JobRunner(self)
        self._wanted: dict[str, list[Question]] = {}
        self._answers: Cache[object] = Cache(_MOST_SPARE_ANSWERS)
        self._running: Hashable | None = None
        self._fatal: Hashable | None = None
        self._cancel: Callable[[], None] = lambda: None
        self._percent = 0

    @property
    def is_idle(self) -> bool:
        return self._running is None

    def allow(self) -> None:
        """Until then no process starts."""
        self.is_allowed = True
        self.allowed.emit()
        self._advance()

    def close(self) -> None:
        self.is_allowed = False
        self.worker.close()
        self._jobs.close()

    def ask(self, asker: str, questions: Iterable[Question]) -> None:
        """In place of this asker's earlier questions. Askers of the same urgency take turns."""
        self._wanted[asker] = list(questions)
        self._advance()

    def answer(self, key: Hashable) -> Any:
        """The work's result, a Failure, or None as yet."""
        return self._answers.get(key)

    def percent(self, key: Hashable) -> int:
        return self._percent if key == self._running else 0

    def forget_failure(self, key: Hashable) -> None:
        if isinstance(self._answers.get(key), Failure):
            self._answers.forget(key)

    def _waiting(self) -> list[Question]:
        numbered = (pair for questions in self._wanted.values() for pair in enumerate(questions))
        in_turn = sorted(numbered, key=lambda pair: (pair[1].urgency, pair[0]))
        return [question for _, question in in_turn if self._answers.get(question.key) is None]

    def _advance(self) -> None:
        waiting = self._waiting() if self.is_allowed else []
        if self._running is not None:
            own = next((each for each in waiting if each.key == self._running), None)
            if own is None or waiting[0].urgency < own.urgency:
                self._cancel()
        elif waiting:
            self._running, self._percent = waiting[0].key, 0
            self._cancel = self._jobs.start_process(waiting[0].work, self._note_progress, self._finish, self.worker)

    def _note_progress(self, done: int, total: int) -> None:
        self._percent = max(self._percent, 100 * done // total)
        self.progressed.emit()

    def _finish(self, outcome: Future[object]) -> None:
        key, self._running = self._running, None
        try:
            self._keep(key, outcome.result())
        except CancelledError:
            pass
        except ProcessDiedError:
            # A second death on the same work is the work's doing.
            if key == self._fatal:
                self._keep(key, Failure(f"{_DIED}."))
            else:
                self._fatal = key
                self.troubled.emit(f"{_DIED}, and was started again.")
        except InputError as error:
            self._keep(key, Failure(str(error)))
        except Exception as error:
            self._keep(key, Failure(f"{summary(error)}. {log_fault(error)}"))
        self.answered.emit()
        self._advance()

    def _keep(self, key: Hashable, answer: object) -> None:
        if key == self._fatal:
            self._fatal = None
        wanted = {question.key for questions in self._wanted.values() for question in questions}
        self._answers.put(key, answer, in_use=wanted)
