"""The open project, the place in it that the user is at, and undo."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from arkadia.compile import Compiled, compile_board
from arkadia.edits.campaign import levels_with, with_board
from arkadia.edits.carrying import carried_play
from arkadia.edits.history import History, Snapshot, Step
from arkadia.edits.merging import Clash, Merge, Side, differences
from arkadia.edits.sprites import as_board, from_board, with_sprite
from arkadia.edits.table.property_cells import place_of
from arkadia.edits.table.rows import Place, rows_at
from arkadia.edits.team_notes import with_notes_following
from arkadia.model.board import Board, Part, Ref
from arkadia.model.project import Project, Sprite, World
from arkadia.model.properties import Owner
from arkadia.model.property_holders import Holder
from arkadia.model.replay import Replay
from arkadia.pipeline.project.merge_base import MergeBase
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.recovery import UnsavedWork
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
    places: tuple[Place, ...] = ()
    """The rows that are selected in the table, or the levels if several are. `board` is the one last chosen."""

    @cached_property
    def whole_boards(self) -> tuple[str, ...]:
        """The ids of the boards among the places. Many commands ask, after every change."""
        return tuple(place.board for place in self.places if place.is_board)

    @classmethod
    def on(cls, places: Sequence[Place], current: Place) -> "Focus":
        if len(places) == 1 and current.shared and current.shared[0] is World:
            return cls(world=current.shared[1])
        is_one_level = len(places) == 1 and current.is_board
        selection = (current.ref,) if current.ref else ()
        return cls(current.board, selection=selection, places=() if is_one_level else tuple(places))

    @classmethod
    def at(cls, holder: Holder, project: Project, board: str = "") -> "Focus":
        """Where a thing is edited. A sprite opens over `board`, and a family at its members, if a level has any."""
        if holder.owner is Owner.SPRITES:
            return cls(board or next((each.id for each in project.boards_in_order), ""), sprite=holder.id)
        if holder.owner is Owner.FAMILIES and (levels := levels_with(project, holder.id)):
            members = tuple(Ref(Part.ITEM, item.id) for item in levels[0].members(holder.id))
            if members:
                return cls(levels[0].id, selection=members)
        place = place_of(holder)
        return cls(place.board, selection=(place.ref,)) if place.ref else cls.on([place], place)

    @classmethod
    def on_boards(cls, ids: Sequence[str], current: str = "") -> "Focus":
        return cls.on([Place(name) for name in ids], Place(current if current in ids else ids[0])) if ids else cls()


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
        self.choose_in_history: Callable[[str, Sequence[Clash]], Side | None] = lambda *_: None
        """Asks whether the named action may take back these changes, which may have come from the disk."""
        self._history = History(_following)
        self._base: MergeBase | None = None
        self._compared = self.project, self.project, False
        self._has_taken_in = False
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
    def selected_boards(self) -> list[str]:
        """The ids of the boards that are selected as wholes, or else of the board in focus."""
        focus = self.focus
        if focus.sprite or not focus.board:
            return []
        return list(focus.whole_boards) if focus.places else [focus.board]

    @property
    def is_modified(self) -> bool:
        if self._base is None:
            return False
        # Many listeners ask after every change, and comparing hundreds of boards takes milliseconds.
        project, base, _ = self._compared
        if project is not self.project or base is not self._base.project:
            self._compared = self.project, self._base.project, self.project != self._base.project
        return self._compared[2]

    @property
    def is_behind(self) -> bool:
        """Whether the store has read changes that are not in the project yet."""
        return self._base is not None and self._base.is_behind

    @property
    def depth(self) -> int:
        """How many edits can be undone."""
        return len(self._history.done)

    @property
    def undo_label(self) -> str:
        return self._history.done[-1].label if self._history.done else ""

    @property
    def redo_label(self) -> str:
        return self._history.undone[-1].label if self._history.undone else ""

    def is_open(self) -> bool:
        """Whether a project is open. This is a method, so that it can be a command's `enabled`."""
        return self.store is not None

    def open(self, store: ProjectStore, board_id: str = "") -> None:
        self.store, self._base, self._history, self._has_taken_in = store, MergeBase(store), History(_following), False
        first = next((board.id for board in store.saved.boards_in_order), "")
        self._show(store.saved, Focus(board_id if board_id in store.saved.boards else first))
        self.opened.emit()

    def save(
        self, *, set_aside: bool = False, before_losing_comments: Callable[[list[str]], None] | None = None
    ) -> bool:
        """Save, unless the disk has changes that must be taken in first. Returns whether the project was saved."""
        assert self.store is not None and self._base is not None
        self.settling.emit()
        # The project is read only once the lock is ours, since the window goes on while it waits.
        with locked(self.store.root):
            self.store.reload()
            if self.incoming():
                return False
            self.store.save(self.project, set_aside=set_aside, before_losing_comments=before_losing_comments)
        self._base.advance(self.project)
        self._show(self.project, self.focus)
        self.saved.emit()
        return True

    def go_to(self, focus: Focus) -> None:
        if focus != self.focus:
            if (focus.board, focus.sprite, focus.places) != (self.focus.board, self.focus.sprite, self.focus.places):
                self.settling.emit()
            self._show(self.project, focus)

    def select(self, refs: Iterable[Ref]) -> None:
        self.go_to(replace(self.focus, selection=tuple(dict.fromkeys(refs)), places=()))

    def edit(self, label: str, project: Project, focus: Focus | None = None, merge: Hashable | None = None) -> None:
        """Make an edit that can be undone. Edits in a row with the same `merge` key, such as typing, undo as one."""
        if project == self.project:
            return
        project = with_notes_following(self.project, project)
        before, history = Snapshot(self.project, self.focus), self._history
        if self._base:
            self._base.note_edit(self.project, project)
        if merge is not None and merge == self._merging and history.done:
            before = history.done.pop().before
        history.undone.clear()
        if project != before.project:
            history.done.append(Step(label, before, Snapshot(project, focus or self.focus)))
        else:
            merge = None
        self._show(project, focus or self.focus, merge)

    def amend(self, label: str, project: Project, made: Project) -> None:
        """Finish the edit that gave the project `made`: in its step if that is still the last, or else in a new one."""
        done = self._history.done
        if done and done[-1].after.project is made is self.project:
            label, self._merging = done[-1].label, object()
            self.edit(label, project, merge=self._merging)
        else:
            self.edit(label, project)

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

    def incoming(self) -> Merge | None:
        """The merge of what the store has last read into the project, or None if there is nothing to merge."""
        return self._base.merge(self.project, self._history.projects) if self._base else None

    def take_in(self, merge: Merge) -> None:
        """Take in the changes on disk, with ours winning any clash. This is no edit, so Undo does not take it back."""
        assert self._base is not None
        project = merge.result(Side.OURS)
        self._history.follow(merge, partial(self._base.base_of, theirs=merge.theirs))
        self._base.advance(merge.theirs)
        self._has_taken_in = True
        self._show(project, _following(self.focus, self.project, project))

    def unsaved_work(self) -> UnsavedWork | None:
        return self._base.unsaved(self.project) if self._base else None

    def restoring(self, work: UnsavedWork) -> Merge:
        assert self._base is not None
        return self._base.restoring(work, self.project)

    def read_replay(self, path: Path, on: Board | None = None) -> Replay:
        """A saved replay as it lies on a version of its board, by default the board in focus. Raises InputError."""
        replay, board = read_replay(path), on or self.level
        saved = self.store.saved.version_of(board) if self.store and board else None
        return carried_play(replay, saved, board) if saved and board else replay

    def note_own_replay(self, path: Path) -> None:
        """Tell the document of a replay that the editor has written, so that it is not taken for another's work."""
        if self._base:
            self._base.note_own_replay(path)

    def undo(self) -> None:
        self._go_back(self._history.undo(self.project, partial(self._ask, "Undo")))

    def redo(self) -> None:
        self._go_back(self._history.redo(self.project, partial(self._ask, "Redo")))

    def revert_to(self, project: Project) -> None:
        """Go back to `project`: by undoing if only the last step led away from it, and otherwise by a new edit."""
        done = self._history.done
        if done and done[-1].before.project == project:
            self.undo()
        elif not self._has_taken_in or self._ask("Take back", differences(project, self.project)) is Side.OURS:
            self.edit("Take back a change", project)

    def _ask(self, action: str, clashes: Sequence[Clash]) -> Side | None:
        project = self.project
        winner = self.choose_in_history(action, clashes)
        # A background task may have made an edit while the question was on screen.
        return winner if self.project is project else None

    def _go_back(self, snapshot: Snapshot[Focus] | None) -> None:
        if snapshot:
            self._show(*snapshot)

    def _show(self, project: Project, focus: Focus, merging: Hashable | None = None) -> None:
        old, board, compiled = self.project, project.boards.get(focus.board), self.compiled
        if focus.world and all(world.id != focus.world for world in project.campaign.worlds):
            focus = Focus()
        if sprite := project.sprites.get(focus.sprite):
            board = self.board if sprite is self.sprite else as_board(sprite)
            focus = replace(focus, selection=(Ref(Part.ITEM, sprite.name),), places=())
        else:
            focus = replace(focus, sprite="")
        if board is None:
            compiled = None
        elif compiled is None or compiled.source is not board or compiled.sprites is not project.sprites:
            compiled = compile_board(board, project.sprites)
        selection = tuple(ref for ref in focus.selection if compiled and compiled.bounds(ref))
        if focus.places:
            focus = replace(focus, places=tuple([row.place for row in rows_at(project, focus.places)]))
        self.project, self.compiled, self._merging = project, compiled, merging
        self.focus = replace(focus, selection=selection)
        self.changed.emit(old, project)


def _following(focus: Focus, old: Project, new: Project) -> Focus:
    """The focus under the id that its board has in a newer version of the project."""
    now = new.version_of(old.boards[focus.board]) if focus.board in old.boards else None
    new_ids = new.new_ids_since(old) if focus.places else {}
    places = tuple(place._replace(board=new_ids.get(place.board, place.board)) for place in focus.places)
    return replace(focus, board=now.id if now else focus.board, places=places)
