"""Marks on the levels and worlds that have changed since the last commit."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arkadia.gui.core.derived.value import DerivedValue, bears_on_play
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.icons import OK
from arkadia.model.project import Project
from arkadia.storage.git.stamp import GitStamp, git_stamp
from arkadia.storage.project.versions import Version

if TYPE_CHECKING:
    from arkadia.pipeline.history.uncommitted import LastCommit

POLL_MS = 1000
_MOST_SENTENCES = 4
CHANGED = "#4a9df0"


class CommitMark(NamedTuple):
    is_new: bool
    tip: str

    @property
    def word(self) -> str:
        return "New" if self.is_new else "Changed"

    @property
    def color(self) -> str:
        return OK if self.is_new else CHANGED


class _Found(NamedTuple):
    last: "LastCommit | None"
    levels: dict[str, CommitMark]
    worlds: dict[str, CommitMark]


def _mark(sentences: list[str], *, is_new: bool = False) -> CommitMark:
    more = len(sentences) - _MOST_SENTENCES
    lines = [each if len(each) <= 120 else f"{each[:119]}…" for each in sentences[:_MOST_SENTENCES]]
    return CommitMark(is_new, "\n".join(["Since the last commit:", *lines, *[f"And {more} more."] * (more > 0)]))


def _find(project: Project, saved: Version, last: "LastCommit | None", asks_git: bool) -> _Found:
    # This is loaded only here, to keep start-up quick.
    from arkadia.pipeline.history.uncommitted import read_last_commit, uncommitted

    last = read_last_commit(saved, last) if asks_git else last
    if last is None:
        return _Found(None, {}, {})
    found = uncommitted(last, project)
    levels = {name: _mark(sentences, is_new=name in found.added) for name, sentences in found.levels.items()}
    return _Found(last, levels, {name: _mark(sentences) for name, sentences in found.worlds.items()})


class CommitMarks(DerivedValue[_Found]):
    """Git is asked only when its own files or a picture have changed. An edit is compared with its last answer."""

    repository_changed = Signal()
    name, delay_ms = "Comparing with the last commit", 250

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self.levels: dict[str, CommitMark] = {}
        self.worlds: dict[str, CommitMark] = {}
        """The campaign's own mark is under the empty id."""
        self._last: LastCommit | None = None
        self._stamp: GitStamp | None = None
        self._asks_git = False
        self._poll = QTimer(self, singleShot=True, interval=POLL_MS)
        self._poll.timeout.connect(self.look)
        self._poll.start()
        document.changed.connect(
            lambda old, new: self.invalidate() if self._stamp and bears_on_play(old, new) else None
        )
        document.opened.connect(self._forget_repository)
        pictures.dropped.connect(self.ask_again)

    @property
    def has_commit(self) -> bool:
        return self._last is not None

    def look(self) -> None:
        """See whether the repository has changed."""
        if store := self._document.store:
            self._jobs.start(partial(git_stamp, store.root), partial(self._compare, store))
        else:
            self._poll.start()

    def ask_again(self) -> None:
        if self._stamp:
            self._asks_git = True
            self.invalidate(0)

    def _forget_repository(self) -> None:
        self._stamp, self._asks_git = None, False

    def _compare(self, store: object, looked: Future[GitStamp | None]) -> None:
        self._poll.start()
        if store is self._document.store and (stamp := looked.result()) != self._stamp:
            self._stamp = stamp
            self.ask_again()
            if stamp is None:
                self.clear()
                self.changed.emit()
            self.repository_changed.emit()

    def must_wait(self) -> bool:
        """The marks need no pictures, so they wait only for a drag."""
        return bool(QGuiApplication.mouseButtons())

    def plan(self) -> Callable[[], _Found] | None:
        asks_git, self._asks_git = self._asks_git, False
        store = self._document.store
        if store is None or not (asks_git or self._last):
            return None
        return partial(_find, self._document.project, store.version, self._last, asks_git)

    def take(self, result: _Found) -> None:
        if self._stamp:
            self._last, self.levels, self.worlds = result

    def clear(self) -> None:
        self._last, self.levels, self.worlds = None, {}, {}
