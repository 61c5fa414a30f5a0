"""The queue of the process that solves and plays boards, and its answers."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from concurrent.futures import Future
from enum import IntEnum
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.errors import InputError
from arkadia.gui.state.analyses import SOLVER_MODULE
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.worker_process import AbandonedError, DiedError, Work, WorkerProcess, as_fault

_MOST_SPARE_ANSWERS = 200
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
    work: Work


class Failure(NamedTuple):
    """The answer to a question that has none."""

    reason: str


class Analyst(QObject):
    """Askers say what they want to know now. What nobody wants any more is cancelled."""

    allowed = Signal()
    answered = Signal()
    progressed = Signal()
    troubled = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_allowed = False
        self.worker = WorkerProcess(SOLVER_MODULE)
        # Its own thread: the others stay free, and nothing waits for it.
        self._jobs = JobRunner(self)
        self._wanted: dict[str, list[Question]] = {}
        self._answers: OrderedDict[Hashable, Any] = OrderedDict()
        self._running: Hashable | None = None
        self._fatal: Hashable | None = None
        self._cancelled, self._percent = Event(), 0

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
            del self._answers[key]

    def _waiting(self) -> list[Question]:
        numbered = (pair for questions in self._wanted.values() for pair in enumerate(questions))
        in_turn = sorted(numbered, key=lambda pair: (pair[1].urgency, pair[0]))
        return [question for _, question in in_turn if question.key not in self._answers]

    def _advance(self) -> None:
        waiting = self._waiting() if self.is_allowed else []
        if self._running is not None:
            own = next((each for each in waiting if each.key == self._running), None)
            if own is None or waiting[0].urgency < own.urgency:
                self._cancelled.set()
        elif waiting:
            self._running, self._cancelled, self._percent = waiting[0].key, Event(), 0
            run = partial(self.worker.run, waiting[0].work, self._cancelled)
            self._jobs.start_reporting(run, self._note_progress, self._finish)

    def _note_progress(self, done: int, total: int) -> None:
        self._percent = max(self._percent, 100 * done // total)
        self.progressed.emit()

    def _finish(self, outcome: Future[object]) -> None:
        key, self._running = self._running, None
        try:
            self._keep(key, outcome.result())
        except AbandonedError:
            pass
        except InputError as error:
            self._keep(key, Failure(str(error)))
        except DiedError:
            # A second death on the same work is the work's doing.
            if key == self._fatal:
                self._keep(key, Failure(f"{_DIED}."))
            else:
                self._fatal = key
                self.troubled.emit(f"{_DIED}, and was started again.")
        except Exception as error:
            # Or the queue would stall.
            self._keep(key, Failure(str(as_fault(error))))
        self.answered.emit()
        self._advance()

    def _keep(self, key: Hashable, answer: object) -> None:
        self._answers[key] = answer
        if key == self._fatal:
            self._fatal = None
        wanted = {question.key for questions in self._wanted.values() for question in questions}
        for spare in [each for each in self._answers if each not in wanted][:-_MOST_SPARE_ANSWERS]:
            del self._answers[spare]
