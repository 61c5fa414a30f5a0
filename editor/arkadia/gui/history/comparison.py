"""The earlier version that is chosen, the commits to choose from, and how the open level differs from it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal

from arkadia.edits.comparing import Change
from arkadia.errors import InputError
from arkadia.gui.core.canvas.versions import BoardVersion
from arkadia.gui.core.derived.value import DerivedValue
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.project import Project
from arkadia.pipeline.history.level_history import LevelHistory
from arkadia.pipeline.history.pictures import unchanged
from arkadia.storage.git.repository import Commit, NoRepositoryError, Repository
from arkadia.storage.git.snapshot import Snapshot
from arkadia.storage.git.stamp import git_stamp
from arkadia.storage.project.loading import YAML_ENDINGS
from arkadia.storage.project.versions import Version
from arkadia.work.git import GitMissingError

SAVED, LAST_COMMIT = "", "HEAD"
_PAGE = 200
_KEPT_SNAPSHOTS = 3
_NO_REPOSITORY = "There are no commits, since the project is not in a git repository."


class Log(NamedTuple):
    commits: tuple[Commit, ...] = ()
    """Those that touched the project, the latest first."""
    of_level: tuple[Commit, ...] = ()
    """Those that touched the open level's file."""
    why_empty: str = ""
    has_more: bool = False
    has_more_of_level: bool = False


def _commits_to(repository: Repository, file: str, key: str, most: int) -> list[Commit]:
    """Git can't follow a renaming or a move that is not committed yet, so the file that has gone is looked for."""
    if found := repository.commits(file, most=most):
        return found
    names = {f"{stem}{ending}" for stem in (Path(file).stem, key) for ending in YAML_ENDINGS}
    alike = (
        name for name in sorted(repository.changed_files()) if name.startswith("levels/") and Path(name).name in names
    )
    gone = next((name for name in alike if not (repository.root / name).exists()), None)
    return repository.commits(gone, most=most) if gone else []


def _read_log(root: Path, file: str | None, key: str, most: int) -> Log:
    if git_stamp(root) is None:
        return Log(why_empty=_NO_REPOSITORY)
    try:
        repository = Repository.of(root)
        commits = repository.commits(most=most + 1)
        own = _commits_to(repository, file, key, most + 1) if file and commits else []
    except NoRepositoryError:
        return Log(why_empty=_NO_REPOSITORY)
    except GitMissingError:
        return Log(why_empty="Commits can't be listed, since the program git is not installed or not on the PATH.")
    except InputError as error:
        return Log(why_empty=f"Commits can't be listed; {error.cause}")
    why = "" if commits else "Nothing of this project has been committed yet."
    return Log(tuple(commits[:most]), tuple(own[:most]), why, len(commits) > most, len(own) > most)


class CommitLog(DerivedValue[Log]):
    name, delay_ms = "Listing the commits", 0

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self.log = Log(why_empty="Reading the commits…")
        self.is_wanted = False
        self._most = _PAGE

    def show_more(self) -> None:
        self._most *= 3
        self.invalidate()

    def must_wait(self) -> bool:
        return False

    def plan(self) -> Callable[[], Log] | None:
        store, board = self._document.store, self._document.level
        if store is None or not self.is_wanted:
            return None
        saved = store.saved.version_of(board) if board else None
        return partial(
            _read_log,
            store.root,
            store.version.board_files.get(saved.id) if saved else None,
            saved.text_key if saved else "",
            self._most,
        )

    def take(self, result: Log) -> None:
        self.log = result

    def clear(self) -> None:
        self.log = Log(why_empty=self.failure)


class Compared(NamedTuple):
    revision: str
    history: LevelHistory
    snapshot: Snapshot | None
    then: BoardVersion | None
    changes: list[Change] | None
    """None if only the old board was asked for."""


def _compare(
    revision: str, saved: Version, kept: dict[str, Snapshot], project: Project, board_id: str, lists_changes: bool
) -> Compared:
    snapshot = kept.get(revision)
    if revision != SAVED and snapshot is None:
        repository = Repository.of(project.root)
        commit = repository.commit_id(revision)
        snapshot = kept.get(commit) or Snapshot(repository, commit, saved)
    history = LevelHistory(snapshot.project if snapshot else saved.project, project, board_id)
    then = BoardVersion(history.old, was, unchanged(history.old, was, project)) if (was := history.was) else None
    return Compared(revision, history, snapshot, then, history.changes() if lists_changes else None)


class Comparison(DerivedValue[Compared]):
    """Nothing is worked out unless the changes or the ghost are in view."""

    name, delay_ms = "Comparing", 0
    chosen = Signal()

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self.revision = SAVED
        self.result: Compared | None = None
        self._shows_changes = self._shows_ghost = False
        self._snapshots: dict[str, Snapshot] = {}
        """The latest used comes last."""
        self._named: dict[str, Snapshot] = {}
        """What names such as HEAD stand for, until the repository changes."""
        self._naming = self._named
        """The names as they were when the running work began. Its answer is out of date if they have been dropped."""
        self._inputs: object = None
        document.changed.connect(self._follow)
        document.opened.connect(self._leave_project)
        pictures.dropped.connect(self.refresh)

    @property
    def shown(self) -> Compared | None:
        """The result, if it is for the chosen version of the open level. It may lag an edit behind."""
        result, board = self.result, self._document.level
        if result is None or board is None or result.revision != self.revision:
            return None
        return result if result.history.new.boards[result.history.board_id].identity is board.identity else None

    def choose(self, revision: str) -> None:
        if revision != self.revision:
            self.revision, self.failure = revision, ""
            self.refresh()
            self.chosen.emit()

    def show_changes(self, is_shown: bool) -> None:
        self._shows_changes = is_shown
        self.refresh()

    def show_ghost(self, is_shown: bool) -> None:
        self._shows_ghost = is_shown
        self.refresh()

    def refresh(self) -> None:
        if self._shows_changes or self._shows_ghost:
            self.invalidate()

    def follow_repository(self) -> None:
        self._named = {}
        self.refresh()

    def _follow(self) -> None:
        document = self._document
        # The ghost alone does not depend on edits.
        edited = id(document.project) if self._shows_changes else None
        inputs = edited, document.level and document.level.identity, document.store and id(document.store.saved)
        if inputs != self._inputs:
            self._inputs = inputs
            self.refresh()

    def must_wait(self) -> bool:
        return False

    def plan(self) -> Callable[[], Compared] | None:
        document = self._document
        if not (document.store and document.level and (self._shows_changes or self._shows_ghost)):
            return None
        self._naming = self._named
        saved, kept = document.store.version, self._snapshots | self._named
        return partial(_compare, self.revision, saved, kept, document.project, document.level.id, self._shows_changes)

    def take(self, result: Compared) -> None:
        old = self.result.then if self.result else None
        new = result.then
        if old and new and old.project is new.project and (old.board, old.unchanged) == (new.board, new.unchanged):
            result = result._replace(then=old)
        else:
            self._pictures.trim()
        self.result = result
        if snapshot := result.snapshot:
            self._snapshots.pop(snapshot.commit.id, None)
            self._snapshots[snapshot.commit.id] = self._naming[result.revision] = snapshot
            self._drop_snapshots(list(self._snapshots)[:-_KEPT_SNAPSHOTS])

    def clear(self) -> None:
        self.result = None

    def _leave_project(self) -> None:
        self.revision = SAVED
        self._drop_snapshots(list(self._snapshots))
        self.chosen.emit()

    def _drop_snapshots(self, ids: list[str]) -> None:
        for snapshot in map(self._snapshots.pop, ids):
            self._named = {name: each for name, each in self._named.items() if each is not snapshot}
            self._jobs.start(snapshot.close, Future.result)

    def close(self) -> None:
        for snapshot in self._snapshots.values():
            snapshot.close()
