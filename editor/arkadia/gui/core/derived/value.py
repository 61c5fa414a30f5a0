"""The one kind of value that follows from the project in the background."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.project import Project
from arkadia.storage.disk.fault_log import summary

T = TypeVar("T")


def bears_on_play(old: Project, new: Project) -> bool:
    """Whether an edit has changed more than translations."""
    return old.boards is not new.boards or old.sprites is not new.sprites or old.campaign is not new.campaign


def bears_on_checks(old: Project, new: Project) -> bool:
    """Whether an edit has changed more than the team's notes."""
    has_other_files = (old.root, old.unreadable) != (new.root, new.unreadable)
    return bears_on_play(old, new) or old.catalogs is not new.catalogs or has_other_files


class DerivedValue(QObject, Generic[T]):
    """Owns the delay after an edit, the single running job, staleness and failure.

    A subclass says what to work out (`plan`), how to keep the result (`take`) and how to drop it (`clear`), and calls
    `invalidate` when its inputs change.
    """

    changed = Signal()
    outdated = Signal()
    """The value has ceased to be current."""

    name: ClassVar[str]
    """What the work is called when it fails."""
    delay_ms: ClassVar[int]

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document)
        self.failure = ""
        """Why the last attempt gave no result. The next edit tries again."""
        self._document, self._jobs, self._pictures = document, jobs, pictures
        self._is_running = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)
        document.opened.connect(self._start_over)

    @abstractmethod
    def plan(self) -> Callable[[], T] | None:
        """The work for another thread, with its inputs as they are now. None if there is nothing to do."""

    @abstractmethod
    def take(self, result: T) -> None:
        """Keep what the work has found."""

    @abstractmethod
    def clear(self) -> None:
        """Drop the result, because another project is open or the work has failed."""

    def must_wait(self) -> bool:
        """Whether to put the work off, because it would slow down a drag or the loading of a picture."""
        return self._pictures.is_loading or bool(QGuiApplication.mouseButtons())

    @property
    def is_current(self) -> bool:
        return not self._is_running and not self._timer.isActive()

    def invalidate(self, delay_ms: int | None = None) -> None:
        was_current = self.is_current
        self._timer.start(self.delay_ms if delay_ms is None else delay_ms)
        if was_current:
            self.outdated.emit()

    def _start_over(self) -> None:
        self.failure = ""
        self.clear()
        self.changed.emit()
        self.invalidate()

    def _start(self) -> None:
        if self._is_running or self.must_wait():
            self.invalidate(max(self.delay_ms, 20))
        elif work := self.plan():
            self._is_running = True
            self._jobs.start(work, partial(self._finish, self._document.store))

    def _finish(self, store: object, outcome: Future[T]) -> None:
        self._is_running = False
        if store is not self._document.store:
            return
        try:
            self.take(outcome.result())
            self.failure = ""
        except Exception as error:
            # An old result must not pass for a current one.
            self.failure = f"{self.name} failed. {error if isinstance(error, InputError) else summary(error)}"
            self.clear()
            if not isinstance(error, InputError):
                raise
        finally:
            self.changed.emit()
