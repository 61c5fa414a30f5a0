"""Small pictures, made one at a time as they come into view."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QImage

from arkadia.gui.core.derived.value import DerivedValue
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache


class Thumbnails(DerivedValue[QImage]):
    name, delay_ms = "Drawing a thumbnail", 0

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self._images: dict[Hashable, QImage] = {}
        self._versions: dict[Hashable, object] = {}
        """The version last asked for under each key. A failed picture is not tried again until its version changes."""
        self._wanted: dict[Hashable, Callable[[], QImage]] = {}
        self._making: Hashable = None
        self.changed.connect(lambda: self.invalidate() if self._wanted else None)
        document.opened.connect(self.invalidate_pictures)
        pictures.dropped.connect(self.invalidate_pictures)

    def get(self, key: Hashable, version: object, make: Callable[[], QImage]) -> QImage | None:
        """The last picture made for the key. If it is of another `version`, a new one is made in the background."""
        if key not in self._versions or self._versions[key] != version:
            self._versions[key], self._wanted[key] = version, make
            self.invalidate()
        return self._images.get(key)

    def invalidate_pictures(self) -> None:
        """Have every picture made again when it is next shown."""
        self._versions.clear()
        self._wanted.clear()
        self.changed.emit()

    def must_wait(self) -> bool:
        return False

    def plan(self) -> Callable[[], QImage] | None:
        self._making = next(iter(self._wanted), None)
        return self._wanted.pop(self._making, None)

    def take(self, result: QImage) -> None:
        self._images[self._making] = result

    def clear(self) -> None:
        self._images.pop(self._making, None)
