"""Writes recovery copies of unsaved work beside the settings, and finds those that a crash has left."""

import contextlib
import secrets
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from threading import Lock

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.model.match import UnsavedMatch
from arkadia.model.project import Project
from arkadia.model.replay import UnsavedPlay
from arkadia.storage.disk.files import is_project
from arkadia.storage.project.recovery import UnsavedWork, origin_of, write_recovery

DELAY_MS = 2000


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    # The lock is stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0)
    return lock


class _Writer:
    """Writes the newest state from any thread. It holds no Qt object, so a worker may be the last to hold it."""

    def __init__(self) -> None:
        self.wanted: tuple[Path, UnsavedWork] | None = None
        self._written: tuple[Path, UnsavedWork] | None = None
        self._lock = Lock()

    def write(self) -> None:
        with self._lock:
            if (wanted := self.wanted) and (wanted != self._written or not wanted[0].exists()):
                write_recovery(*wanted)
                self._written = wanted


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, jobs: JobRunner, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._jobs, self._folder = document, jobs, preferences.folder / "recovery"
        self._token = secrets.token_hex(4)
        self._locked_copy: tuple[Path, QLockFile] | None = None
        self._writer, self._is_writing = _Writer(), False
        self._written: UnsavedWork | None = None
        self._plays: tuple[UnsavedPlay, ...] = ()
        self._match: UnsavedMatch | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        document.changed.connect(self._follow)
        document.opened.connect(self._discard)

    @property
    def _path(self) -> Path:
        return self._folder / f"{project_key(self._document.project.root)}-{self._token}.json"

    def orphans(self, root: Path) -> Iterator[Path]:
        """The copies for this project that no running editor owns, newest first."""
        return self._unowned(f"{project_key(root)}-*.json")

    def orphans_of(self, project: Project) -> list[Path]:
        """The project's orphans, and then those of any folder that is gone and may have been moved here."""
        own = list(self.orphans(project.root))
        others = ((path, origin_of(path)) for path in self._unowned("*.json") if path not in own)
        return own + [
            path
            for path, origin in others
            if origin and not is_project(origin.root) and project.resembles(origin.title, origin.text_keys)
        ]

    def _unowned(self, pattern: str) -> Iterator[Path]:
        for path in sorted(self._folder.glob(pattern), key=lambda path: -path.stat().st_mtime):
            if (lock := _lock_for(path)).tryLock(0):
                lock.unlock()
                yield path

    def keep_plays(self, plays: tuple[UnsavedPlay, ...], match: UnsavedMatch | None) -> None:
        """Say what is unsaved beside the project."""
        self._plays, self._match = plays, match
        self._follow()

    def write_now(self) -> Path | None:
        """Write the copy and return its path, or None if nothing is unsaved. A failed write raises InputError."""
        if not self._prepare():
            return None
        self._writer.write()
        return self._path

    def close(self) -> None:
        """Delete the copy, because the work is saved or the user has given it up."""
        self._timer.stop()
        self._discard()

    def _discard(self) -> None:
        if self._locked_copy:
            (path, lock), self._locked_copy, self._written = self._locked_copy, None, None
            with contextlib.suppress(OSError):
                path.unlink()
            lock.unlock()

    def _lock_copy(self) -> None:
        if self._locked_copy is None:
            with contextlib.suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
            self._locked_copy = self._path, _lock_for(self._path)
            self._locked_copy[1].tryLock(0)

    def _follow(self) -> None:
        if self._is_writing:
            return
        if (work := self._unsaved()) is None:
            self._discard()
        elif work != self._written and not self._timer.isActive():
            self._timer.start()

    def _unsaved(self) -> UnsavedWork | None:
        work = self._document.unsaved_work()
        is_needed = self._document.is_modified or self._plays or self._match
        return replace(work, plays=self._plays, match=self._match) if work and is_needed else None

    def _prepare(self) -> bool:
        if (work := self._unsaved()) is None:
            return False
        # The old copy of a project that has been moved goes only now, when the new one is about to be written.
        if self._locked_copy and self._locked_copy[0] != self._path:
            self._discard()
        self._lock_copy()
        self._writer.wanted, self._written = (self._path, work), work
        return True

    def _write(self) -> None:
        if self._prepare():
            self._is_writing = True
            self._jobs.start(self._writer.write, self._wrote)

    def _wrote(self, result: Future[None]) -> None:
        self._is_writing = False
        try:
            result.result()
        except InputError as error:
            self.failed.emit(f"No recovery copy could be kept, so save often. {error}")
        self._follow()
