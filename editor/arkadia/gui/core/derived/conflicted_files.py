"""The project's files that git holds as conflicted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from arkadia.gui.core.derived.value import DerivedValue
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.problem import Problem

CONFLICT = "conflict"
_MESSAGE = "Git has left this file in conflict, since both sides have changed it."
_POLL_MS = 700


class _Found(NamedTuple):
    names: tuple[str, ...] = ()
    index_file: Path | None = None
    stamp: object = None


def _stamp(index: Path) -> object:
    try:
        status = index.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _look(root: Path) -> _Found:
    # These are loaded only here, to keep start-up quick.
    from arkadia.storage.git.operation import own_file
    from arkadia.storage.git.repository import NoRepositoryError, Repository
    from arkadia.work.git import GitMissingError

    try:
        repository = Repository.of(root)
    except (NoRepositoryError, GitMissingError):
        return _Found()
    stamp = _stamp(index := own_file(repository, "index"))
    return _Found(tuple(repository.conflicted_files()), index, stamp)


class ConflictedFiles(DerivedValue[_Found]):
    """Git's index is watched, since a conflict may begin or end without any change to the project's files."""

    name, delay_ms = "Looking for git's conflicts", 0
    names_changed = Signal()

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self._found = _Found()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._follow_index)

    @property
    def names(self) -> tuple[str, ...]:
        return self._found.names

    def plan(self) -> Callable[[], _Found] | None:
        return partial(_look, self._document.store.root) if self._document.store else None

    def take(self, result: _Found) -> None:
        before, self._found = self.names, result
        if result.index_file:
            self._poll.start()
        else:
            self._poll.stop()
        if result.names != before:
            self.names_changed.emit()

    def clear(self) -> None:
        self.take(_Found())

    def must_wait(self) -> bool:
        return False

    def named_among(self, problems: list[Problem]) -> list[Problem]:
        """A problem for each conflict, in place of the one that calls its file unreadable, and then the others."""
        boards = {each.file: each.board for each in problems if each.code == "unreadable"}
        others = (each for each in problems if each.code != "unreadable" or each.file not in self.names)
        return [*(Problem(CONFLICT, _MESSAGE, boards.get(name, ""), file=name) for name in self.names), *others]

    def _follow_index(self) -> None:
        if self.is_current and self._found.index_file and _stamp(self._found.index_file) != self._found.stamp:
            self.invalidate()
