"""Whose plays the window counts, and when there are more of them."""

import contextlib
import os
from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.model.evidence import PlayFilter, Versions

_POLL_MS = 1000


class PlaySource(Enum):
    SIMULATED = "Simulated players"
    OWN_REPLAYS = "This level's replays"
    FOLDER = "A folder of replays…"
    FILE = "A tester's file of plays…"


def _stamp_of(path: Path) -> Hashable:
    """This changes when a file comes, goes or is replaced by a rename. It reads no file's status but the folders'."""
    with contextlib.suppress(OSError):
        folders = [(name, os.stat(name).st_mtime_ns, len(files)) for name, _, files in os.walk(path)]  # noqa: PTH116
        return hash((path.stat().st_mtime_ns, *folders))
    return None


class ChosenPlays(QObject):
    changed = Signal()
    """The source or the filter is another."""
    arrived = Signal()
    """The folder holds other files than before."""

    def __init__(self, document: Document, jobs: JobRunner) -> None:
        super().__init__(document)
        self.source, self.path = PlaySource.SIMULATED, Path()
        self.filter = PlayFilter(version=Versions.CURRENT)
        self.revision = 0
        """This grows whenever the files may have changed."""
        self._jobs, self._is_looking = jobs, False
        self._stamp: Hashable = None
        self._watchers: set[str] = set()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.look)
        document.opened.connect(lambda: self.choose(PlaySource.SIMULATED))

    @property
    def is_outside(self) -> bool:
        """Whether the plays are those at `path`, which may be of any board."""
        return self.source in (PlaySource.FOLDER, PlaySource.FILE)

    def choose(self, source: PlaySource, path: Path | None = None) -> None:
        self.source, self.path = source, path or self.path
        # A level's own replays are its tests, which are meant to outlive its versions.
        self.filter = PlayFilter(version=Versions.ALL if source is PlaySource.OWN_REPLAYS else Versions.CURRENT)
        self.revision += 1
        self._keep_watch()
        self.changed.emit()

    def narrow(self, **fields: Any) -> None:
        self.filter = replace(self.filter, **fields)
        self.changed.emit()

    def watch(self, watcher: str, is_watching: bool) -> None:
        """The folder is looked at only while figures from it are in view."""
        if is_watching and watcher not in self._watchers:
            self.revision += 1
        self._watchers = self._watchers | {watcher} if is_watching else self._watchers - {watcher}
        self._keep_watch()

    def _keep_watch(self) -> None:
        if not (self._watchers and self.is_outside):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def look(self) -> None:
        if self._timer.isActive() and not self._is_looking:
            self._is_looking = True
            self._jobs.start(partial(_stamp_of, self.path), self._compare)

    def _compare(self, outcome: Future[Hashable]) -> None:
        self._is_looking = False
        if (stamp := outcome.result()) != self._stamp:
            self._stamp = stamp
            self.revision += 1
            self.arrived.emit()
