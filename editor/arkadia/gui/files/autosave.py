"""Writes recovery copies of unsaved work beside the settings, and offers them again after a crash."""

import contextlib
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path
from threading import Lock

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.storage.project.recovery import read_recovery, write_recovery

DELAY_MS = 2000
_RESTORE, _DISCARD = "Restore", "Discard them"


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    # The lock is stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0)
    return lock


class _Writer:
    """Writes the newest state from any thread. It holds no Qt object, so a worker may be the last to hold it."""

    def __init__(self) -> None:
        self.wanted: tuple[Path, Project, Project] | None = None
        self._written: tuple[Path, Project, Project] | None = None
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
        """Make an orphan this editor's own copy, now that its changes are in the document."""
        self._lock_copy()
        with contextlib.suppress(OSError):
            orphan.replace(self._path)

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
        if not self._document.is_modified or (self._locked_copy and self._locked_copy[0] != self._path):
            self._discard()
        if self._document.is_modified and self._document.project is not self._written and not self._timer.isActive():
            self._timer.start()

    def _prepare(self) -> bool:
        document = self._document
        if not (document.store and document.is_modified):
            return False
        self._lock_copy()
        self._writer.wanted = self._path, document.store.saved, document.project
        return True

    def _write(self) -> None:
        if self._prepare():
            self._is_writing, self._written = True, self._document.project
            self._jobs.start(self._writer.write, self._wrote)

    def _wrote(self, result: Future[None]) -> None:
        self._is_writing = False
        try:
            result.result()
        except InputError as error:
            self.failed.emit(f"No recovery copy could be kept, so save often. {error}")
        self._follow()


class RecoveryOffer(QObject):
    def __init__(self, document: Document, autosave: Autosave, dialogs: Dialogs, say: Say) -> None:
        super().__init__(document)
        self._document, self._autosave, self._dialogs, self._say = document, autosave, dialogs, say
        document.opened.connect(self._offer_soon)
        self._offer_soon()

    def _offer_soon(self) -> None:
        """Put the question off until the window is on screen."""
        QTimer.singleShot(0, self, self._offer_recovery)

    def _offer_recovery(self) -> None:
        document, autosave = self._document, self._autosave
        for path in list(autosave.orphans(document.store.root)) if document.store else ():
            assert document.store is not None
            try:
                project, changed, outdated = read_recovery(path, document.store.saved)
                when = time.strftime("%d %B at %H:%M", time.localtime(path.stat().st_mtime))
            except (InputError, OSError) as error:
                self._say(f"A recovery copy can't be used: {error}")
                continue
            question = f"Arkadia stopped on {when} with unsaved changes to: {listed(changed) or 'this project'}."
            if outdated:
                question += f" The file of {listed(outdated)} has changed since."
            question += "\n\nRestoring opens them as edits; no file changes until you save."
            is_saved = project == document.store.saved
            answer = _DISCARD if is_saved else self._dialogs.choose("Unsaved work", question, [_RESTORE, _DISCARD])
            if answer == _RESTORE:
                first = next((name for name in changed if name in project.boards), "")
                document.edit("Restore unsaved work", project, Focus(first) if first else None)
                autosave.adopt(path)
                return
            if answer == _DISCARD:
                with contextlib.suppress(OSError):
                    path.unlink()
