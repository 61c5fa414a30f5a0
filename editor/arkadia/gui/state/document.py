"""The open project, the place in it that the user is at, and undo."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.compile import Compiled, compile_board
from arkadia.edits.campaign import with_board
from arkadia.model.board import Board, Ref
from arkadia.model.project import Project, World
from arkadia.storage.store import ProjectStore


@dataclass(frozen=True)
class Focus:
    """A board and what is selected on it; or a world; or, with neither, the campaign."""

    board: str = ""
    world: str = ""
    selection: tuple[Ref, ...] = ()


class _Snapshot(NamedTuple):
    project: Project
    focus: Focus


class _Step(NamedTuple):
    label: str
    before: _Snapshot
    after: _Snapshot


class Document(QObject):
    changed = Signal(object, object)
    """The old and the new project. They are the same if only the focus moved, or the project was saved."""
    settling = Signal()
    """The user is leaving or saving: whoever holds half-entered work commits it now."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store: ProjectStore | None = None
        self.project = Project(Path())
        self.focus = Focus()
        self.compiled: Compiled | None = None
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._merging: Hashable | None = None

    @property
    def board(self) -> Board | None:
        return self.project.boards.get(self.focus.board)

    @property
    def world(self) -> World | None:
        """The world in focus, or the one that the board in focus is in."""
        campaign = self.project.campaign
        return campaign.world(self.focus.world) if self.focus.world else campaign.world_of(self.focus.board)

    @property
    def selection(self) -> tuple[Ref, ...]:
        return self.focus.selection

    @property
    def is_modified(self) -> bool:
        return self.store is not None and self.project != self.store.saved

    @property
    def depth(self) -> int:
        """How many edits can be undone."""
        return len(self._done)

    @property
    def undo_label(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def open(self, store: ProjectStore, board_id: str = "") -> None:
        self.store, self._done, self._undone = store, [], []
        first = next((board.id for board in store.saved.boards_in_order), "")
        self._show(store.saved, Focus(board_id or first))

    def save(self, *, overwrite: bool = False) -> None:
        assert self.store is not None
        self.settling.emit()
        self.store.save(self.project, overwrite=overwrite)
        self._show(self.project, self.focus)

    def go_to(self, focus: Focus) -> None:
        if focus != self.focus:
            if focus.board != self.focus.board:
                self.settling.emit()
            self._show(self.project, focus)

    def select(self, refs: Iterable[Ref]) -> None:
        self.go_to(replace(self.focus, selection=tuple(dict.fromkeys(refs))))

    def edit(self, label: str, project: Project, focus: Focus | None = None, merge: Hashable | None = None) -> None:
        """Edits in a row with the same `merge` key, such as the letters of a title, undo as one."""
        if project == self.project:
            return
        before = _Snapshot(self.project, self.focus)
        if merge is not None and merge == self._merging and self._done:
            before = self._done.pop().before
        self._undone.clear()
        if project != before.project:
            self._done.append(_Step(label, before, _Snapshot(project, focus or self.focus)))
        else:
            merge = None
        self._show(project, focus or self.focus, merge)

    def edit_board(
        self, label: str, board: Board, select: Iterable[Ref] | None = None, merge: Hashable | None = None
    ) -> None:
        focus = None if select is None else Focus(board.id, selection=tuple(select))
        self.edit(label, with_board(self.project, board), focus, merge)

    def change_board(self, label: str, change: Callable[[Board], Board], merge: Hashable | None = None) -> None:
        if self.board is not None:
            self.edit_board(label, change(self.board), merge=merge)

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._show(*self._undone[-1].before)

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._show(*self._done[-1].after)

    def _show(self, project: Project, focus: Focus, merging: Hashable | None = None) -> None:
        old, board, compiled = self.project, project.boards.get(focus.board), self.compiled
        if board is None:
            compiled = None
        elif compiled is None or compiled.source is not board or compiled.sprites is not project.sprites:
            compiled = compile_board(board, project.sprites)
        selection = tuple(ref for ref in focus.selection if compiled and compiled.bounds(ref))
        self.project, self.compiled, self._merging = project, compiled, merging
        self.focus = replace(focus, selection=selection)
        self.changed.emit(old, project)
