"""The open project, the place in it that the user is at, and undo."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from arkadia.compile import Compiled, compile_board
from arkadia.edits.campaign import with_board
from arkadia.edits.merge import merge
from arkadia.edits.sprites import as_board, from_board, with_sprite
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Project, Sprite, World
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.store import ProjectStore


@dataclass(frozen=True)
class Focus:
    """Where the user is: at a board, at a world, or else at the campaign. A sprite may be open over any of them."""

    board: str = ""
    world: str = ""
    selection: tuple[Ref, ...] = ()
    sprite: str = ""
    locale: str = ""
    text: str = ""
    """`locale` and `text` are the language and the key of the string that is being translated."""


class _Snapshot(NamedTuple):
    project: Project
    focus: Focus


class _Step(NamedTuple):
    label: str
    before: _Snapshot
    after: _Snapshot


class Document(QObject):
    changed = Signal(object, object)
    """Carries the old and the new project. They are the same if only the focus moved, or the project was saved."""
    opened = Signal()
    saved = Signal()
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
        """What the canvas shows: a level, a stage, or the open sprite as a board of its own."""
        return self.compiled.source if self.compiled else None

    @property
    def level(self) -> Board | None:
        """The level or stage in focus, unless a sprite is open over it."""
        return None if self.focus.sprite else self.board

    @property
    def sprite(self) -> Sprite | None:
        return self.project.sprites.get(self.focus.sprite)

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

    def is_open(self) -> bool:
        """Whether a project is open. This is a method, so that it can be a command's `enabled`."""
        return self.store is not None

    def open(self, store: ProjectStore, board_id: str = "") -> None:
        self.store, self._done, self._undone = store, [], []
        first = next((board.id for board in store.saved.boards_in_order), "")
        self._show(store.saved, Focus(board_id if board_id in store.saved.boards else first))
        self.opened.emit()

    def save(self, *, overwrite: bool = False) -> None:
        assert self.store is not None
        self.settling.emit()
        # The project is read only once the lock is ours, since the window goes on while it waits.
        with locked(self.store.root):
            self.store.save(self.project, overwrite=overwrite)
        self._show(self.project, self.focus)
        self.saved.emit()

    def go_to(self, focus: Focus) -> None:
        if focus != self.focus:
            if (focus.board, focus.sprite) != (self.focus.board, self.focus.sprite):
                self.settling.emit()
            self._show(self.project, focus)

    def select(self, refs: Iterable[Ref]) -> None:
        self.go_to(replace(self.focus, selection=tuple(dict.fromkeys(refs))))

    def edit(self, label: str, project: Project, focus: Focus | None = None, merge: Hashable | None = None) -> None:
        """Make an edit that can be undone. Edits in a row with the same `merge` key, such as typing, undo as one."""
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
        if sprite := self.sprite:
            if board is not self.board:
                self.edit(label, with_sprite(self.project, from_board(sprite, board)), merge=merge)
            return
        focus = None if select is None else Focus(board.id, selection=tuple(select))
        self.edit(label, with_board(self.project, board), focus, merge)

    def change_board(self, label: str, change: Callable[[Board], Board], merge: Hashable | None = None) -> None:
        if self.board is not None:
            self.edit_board(label, change(self.board), merge=merge)

    def merge_disk_changes(self, base: Project, theirs: Project) -> None:
        """Merge changes on disk into the project and into every undo step, so that Undo never takes them back."""
        merged: dict[int, Project] = {}

        def rebased(snapshot: _Snapshot) -> _Snapshot:
            if id(snapshot.project) not in merged:
                merged[id(snapshot.project)] = merge(base, snapshot.project, theirs).project
            return snapshot._replace(project=merged[id(snapshot.project)])

        now = rebased(_Snapshot(self.project, self.focus))
        self._done, self._undone = (
            [_Step(step.label, rebased(step.before), rebased(step.after)) for step in steps]
            for steps in (self._done, self._undone)
        )
        self._show(*now)

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._show(*self._undone[-1].before)

    def revert_to(self, project: Project) -> None:
        """Go back to `project`: by undoing if only the last step led away from it, and otherwise by a new edit."""
        if self._done and self._done[-1].before.project == project:
            self.undo()
        else:
            self.edit("Take back a change", project)

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._show(*self._done[-1].after)

    def _show(self, project: Project, focus: Focus, merging: Hashable | None = None) -> None:
        old, board, compiled = self.project, project.boards.get(focus.board), self.compiled
        if focus.world and all(world.id != focus.world for world in project.campaign.worlds):
            focus = Focus()
        if sprite := project.sprites.get(focus.sprite):
            board = self.board if sprite is self.sprite else as_board(sprite)
            focus = replace(focus, selection=(Ref(Part.ITEM, sprite.name),))
        else:
            focus = replace(focus, sprite="")
        if board is None:
            compiled = None
        elif compiled is None or compiled.source is not board or compiled.sprites is not project.sprites:
            compiled = compile_board(board, project.sprites)
        selection = tuple(ref for ref in focus.selection if compiled and compiled.bounds(ref))
        self.project, self.compiled, self._merging = project, compiled, merging
        self.focus = replace(focus, selection=selection)
        self.changed.emit(old, project)
