"""Small pictures, made one at a time as they come into view."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from arkadia.gui.state.jobs import JobRunner


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._images: dict[Hashable, tuple[object, QImage]] = {}
        self._wanted: dict[Hashable, tuple[object, Callable[[], QImage]]] = {}
        self._is_working = False
        self._generation = 0

    def get(self, key: Hashable, subject: object, make: Callable[[], QImage]) -> QImage | None:
        """The last picture for the key. A new one is made if that was of another `subject`."""
        version, image = self._images.get(key, (None, None))
        if version != (subject, self._generation):
            self._wanted[key] = (subject, self._generation), make
            self._work()
        return image

    def outdate(self) -> None:
        self._generation += 1
        self.arrived.emit()

    def _work(self) -> None:
        if self._wanted and not self._is_working:
            self._is_working = True
            key, (version, make) = next(iter(self._wanted.items()))
            self._jobs.start(make, partial(self._store, key, version))

    def _store(self, key: Hashable, version: object, made: Future[QImage]) -> None:
        self._is_working = False
        if self._wanted[key][0] == version:
            del self._wanted[key]
        self._images[key] = version, made.result()
        self.arrived.emit()
        self._work()
