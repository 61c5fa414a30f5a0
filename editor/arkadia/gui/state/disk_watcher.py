"""Notices when another program changes the project's files."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.storage.disk.signature import Signature, signature_of
from arkadia.storage.project.store import YAML_ENDINGS

POLL_MS = 600
_NO_PICTURES = (*YAML_ENDINGS, ".json", ".replays", ".po")


class DiskWatcher(QObject):
    """It polls: file events get lost when a file is replaced by a rename, and on network drives."""

    changed = Signal(bool)
    """Whether a picture is among the changes."""

    def __init__(self, document: Document, jobs: JobRunner) -> None:
        super().__init__(document)
        self._document, self._jobs = document, jobs
        self._seen: Signature | None = None
        self._reported: Signature | None = None
        self._timer = QTimer(self, singleShot=True, interval=POLL_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def _is_good_moment(self) -> bool:
        return not (QApplication.mouseButtons() or QApplication.activeModalWidget())

    def _look(self) -> None:
        if self._document.store and self._is_good_moment():
            self._jobs.start(partial(signature_of, self._document.store.root), self._compare)
        else:
            self._timer.start()

    def _compare(self, looked: Future[Signature]) -> None:
        signature, seen = looked.result(), self._seen
        self._seen = signature
        if seen is None:
            # The levels may have changed since they were read, so the first look always reports.
            self._reported = signature | {(CAMPAIGN_FILE, 0, 0)}
        try:
            # Only once it has come to rest, so that a file is not read while it is being written.
            if signature == seen and signature != self._reported and self._is_good_moment():
                differences, self._reported = signature ^ (self._reported or signature), signature
                self.changed.emit(any(not name.lower().endswith(_NO_PICTURES) for name, _, _ in differences))
        finally:
            self._timer.start()
