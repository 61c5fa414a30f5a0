"""The queue of the process that solves and plays boards, and its answers."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from enum import IntEnum
from itertools import chain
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
"""If cancelled work reports no progress for this long, its process is ended."""
_DIED = "The process that solves levels stopped, perhaps for lack of memory"


class Urgency(IntEnum):
    SOLVE = 0
    REACH_HERE = 1
    BALANCE_HERE = 2
    ELSEWHERE = 3


class Question(NamedTuple):
    key: Hashable
    """The key under which the answer is cached. It holds all that the answer depends on."""
    urgency: Urgency
    work: Callable[[Progress], object]


class Failure(NamedTuple):
    """Takes the place of an answer when the work has failed."""

    reason: str


class SolverQueue(QObject):
    """Runs the askers' questions one at a time, by urgency, and cancels work that nobody wants any more."""

    allowed = Signal()
    answered = Signal()
    progressed = Signal()
    restarted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_allowed = False
        self.worker = WorkerProcess(prepare_solver, _GRACE_SECONDS)
        # The queue has a runner of its own, so that its long jobs never count among the window's.
        self._jobs = JobRunner(self)
        self._wanted: dict[str, list[Question]] = {}
        self._answers: Cache[object] = Cache(_MOST_SPARE_ANSWERS)
        self._running: Hashable | None = None
        self._crashed_on: Hashable | None = None
        self._cancel: Callable[[], None] = lambda: None
        self._percent = 0

    @property
    def is_idle(self) -> bool:
        return self._running is None

    def allow(self) -> None:
        """Let the queue start work. No process is started before this call."""
        self.is_allowed = True
        self.allowed.emit()
        self._advance()

    def close(self) -> None:
        self.is_allowed = False
        self.worker.close()
        self._jobs.close()

    def ask(self, asker: str, questions: Iterable[Question]) -> None:
        """Replace this asker's earlier questions. Askers of the same urgency take turns."""
        before, self._wanted[asker] = self._wanted.get(asker), list(questions)
        if before or self._wanted[asker]:
            self._advance()

    def answer(self, key: Hashable) -> Any:
        """The work's result, a `Failure`, or None if there is no answer yet."""
        return self._answers.get(key)

    def percent(self, key: Hashable) -> int:
        return self._percent if key == self._running else 0

    def forget(self, key: Hashable) -> None:
        self._answers.forget(key)

    def forget_failure(self, key: Hashable) -> None:
        if isinstance(self._answers.get(key), Failure):
            self._answers.forget(key)

    def _waiting(self) -> Iterator[Question]:
        """The open questions, in their turn. Most callers need only the first few of hundreds."""
        numbered = (pair for questions in self._wanted.values() for pair in enumerate(questions))
        in_turn = sorted(numbered, key=lambda pair: (pair[1].urgency, pair[0]))
        return (question for _, question in in_turn if self._answers.get(question.key) is None)

    def _advance(self) -> None:
        waiting = self._waiting() if self.is_allowed else iter(())
        first = next(waiting, None)
        if self._running is not None:
            own = next((each for each in chain([first], waiting) if each.key == self._running), None) if first else None
            if first is None or own is None or first.urgency < own.urgency:
                self._cancel()
        elif first:
            self._running, self._percent = first.key, 0
            self._cancel = self._jobs.start_process(first.work, self._note_progress, self._finish, self.worker)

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
            # Work is tried again once. If it ends the process a second time, the work itself is to blame.
            if key == self._crashed_on:
                self._keep(key, Failure(f"{_DIED}."))
            else:
                self._crashed_on = key
                self.restarted.emit(f"{_DIED}, and was started again.")
        except InputError as error:
            self._keep(key, Failure(str(error)))
        except Exception as error:
            self._keep(key, Failure(f"{summary(error)}. {log_fault(error)}"))
        self.answered.emit()
        self._advance()

    def _keep(self, key: Hashable, answer: object) -> None:
        if key == self._crashed_on:
            self._crashed_on = None
        wanted = {question.key for questions in self._wanted.values() for question in questions}
        self._answers.put(key, answer, in_use=wanted)
