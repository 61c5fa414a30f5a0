"""Recovery copies of unsaved work. They are kept beside the settings, and never touch the project."""

import contextlib
import secrets
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from arkadia.errors import InputError
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.preferences import Preferences, project_key
from arkadia.storage.recovery import write_recovery

DELAY_MS = 2000


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    # Stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0)
    return lock


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, jobs: JobRunner, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._jobs, self._folder = document, jobs, preferences.folder / "recovery"
        self._token = secrets.token_hex(4)
        self._held: tuple[Path, QLockFile] | None = None
        self._is_writing = False
        self._written: object = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        document.changed.connect(self._follow)

    @property
    def _path(self) -> Path:
        return self._folder / f"{project_key(self._document.project.root)}-{self._token}.json"

    def orphans(self, root: Path) -> Iterator[Path]:
        """The copies for this project that no running editor owns, newest first."""
        copies = self._folder.glob(f"{project_key(root)}-*.json")
        for path in sorted(copies, key=lambda path: -path.stat().st_mtime):
            if (lock := _lock_for(path)).tryLock(0):
                lock.unlock()
                yield path

    def adopt(self, orphan: Path) -> None:
        """Its changes are in the document now, so it becomes this editor's copy."""
        self._hold()
        with contextlib.suppress(OSError):
            orphan.replace(self._path)

    def close(self) -> None:
        """The work is saved, or the user has given it up."""
        self._timer.stop()
        self._discard()

    def _discard(self) -> None:
        if self._held:
            (path, lock), self._held, self._written = self._held, None, None
            with contextlib.suppress(OSError):
                path.unlink()
            lock.unlock()

    def _hold(self) -> None:
        if self._held is None:
            with contextlib.suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
            self._held = self._path, _lock_for(self._path)
            self._held[1].tryLock(0)

    def _follow(self) -> None:
        if self._is_writing:
            return
        if not self._document.is_modified or (self._held and self._held[0] != self._path):
            self._discard()
        if self._document.is_modified and self._document.project is not self._written and not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        document = self._document
        if document.store and document.is_modified:
            self._hold()
            self._is_writing, self._written = True, document.project
            self._jobs.start(partial(write_recovery, self._path, document.store.saved, document.project), self._wrote)

    def _wrote(self, result: Future[None]) -> None:
        self._is_writing = False
        try:
            result.result()
        except InputError as error:
            self.failed.emit(f"No recovery copy could be kept, so save often. {error}")
        self._follow()
