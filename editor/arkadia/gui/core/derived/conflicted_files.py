"""The project's files that git holds as conflicted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from arkadia.gui.core.derived.value import DerivedValue
from arkadia.model.problem import Problem
from arkadia.storage.git.stamp import git_stamp

CONFLICT = "conflict"
_MESSAGE = "Git has left this file in conflict, since both sides have changed it."


def _look(root: Path) -> list[str]:
    if git_stamp(root) is None:
        return []
    # These are loaded only here, to keep start-up quick.
    from arkadia.storage.git.repository import NoRepositoryError, Repository
    from arkadia.work.git import GitMissingError

    try:
        return Repository.of(root).conflicted_files()
    except (NoRepositoryError, GitMissingError):
        return []


class ConflictedFiles(DerivedValue[list[str]]):
    """Git is asked, since a conflict need not show in its file: a picture has no markers, nor has a deleted level."""

    name, delay_ms = "Looking for git's conflicts", 0
    names_changed = Signal()
    names: tuple[str, ...] = ()

    def plan(self) -> Callable[[], list[str]] | None:
        return partial(_look, self._document.store.root) if self._document.store else None

    def take(self, result: list[str]) -> None:
        if tuple(result) != self.names:
            self.names = tuple(result)
            self.names_changed.emit()

    def clear(self) -> None:
        self.take([])

    def must_wait(self) -> bool:
        return False

    def named_among(self, problems: list[Problem]) -> list[Problem]:
        """A problem for each conflict, in place of the one that calls its file unreadable, and then the others."""
        boards = {each.file: each.board for each in problems if each.code == "unreadable"}
        others = (each for each in problems if each.code != "unreadable" or each.file not in self.names)
        return [*(Problem(CONFLICT, _MESSAGE, boards.get(name, ""), file=name) for name in self.names), *others]
