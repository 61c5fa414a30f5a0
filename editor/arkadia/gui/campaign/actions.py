"""Adding, duplicating, reordering and deleting worlds, levels and stages."""

from collections.abc import Callable
from dataclasses import dataclass, field

from arkadia.edits import campaign as edits
from arkadia.edits.campaign import levels_with, rename_board, rename_family
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.board import Board, Level, Part, Stage
from arkadia.model.names import family_id, listed
from arkadia.model.problem import counted
from arkadia.model.project import Project


@dataclass
class CampaignActions:
    document: Document
    dialogs: Dialogs
    _asked_about: tuple[Project | None, Focus | None] = field(default=(None, None), init=False)
    _is_free: dict[int, bool] = field(default_factory=dict, init=False)

    def commands(self) -> list[Command]:
        document = self.document

        def command(
            name: str,
            text: str,
            run: Callable[[], None],
            enabled: Callable[[], object],
            icon: str = "",
            *keys: str,
            detail: Callable[[], str] | None = None,
        ) -> Command:
            def settled() -> None:
                document.settling.emit()
                run()

            return Command(name, text, settled, keys, icon, enabled, detail=detail)

        def can_duplicate() -> bool:
            return bool(self._boards() or document.focus.world)

        def can_delete() -> bool:
            return bool(document.selected_boards or document.focus.world) and not document.sprite

        def can_rename() -> bool:
            return len(self._boards()) == 1 and self._boards()[0] is document.level

        def marking(name: str, text: str, glyph: str, *, draft: bool) -> Command:
            def mark() -> None:
                document.edit(text, edits.with_drafts(document.project, document.selected_boards, draft=draft))

            return command(name, text, mark, lambda: any(board.draft != draft for board in self._boards()), glyph)

        return [
            command("add-level", "Add a level", self._add_level, document.is_open, "level", "Ctrl+N"),
            command("add-world", "Add a world", self._add_world, document.is_open, "world"),
            command("add-stage", "Add a special stage", self._add_stage, document.is_open, "start"),
            command("duplicate-entry", "Duplicate", self._duplicate, can_duplicate, "copy", detail=self._subject),
            command("rename-level", "Rename the level's id…", self._rename_level, can_rename, "", "F2"),
            marking("mark-draft", "Mark as a draft", "pen", draft=True),
            marking("mark-ready", "Mark as ready", "ok", draft=False),
            command(
                "rename-family", "Rename the selected item's family everywhere…", self._rename_family, self._family
            ),
            command("move-up", "Move up", lambda: self._move(-1), lambda: self._can_move(-1), "up", "Alt+Up"),
            command("move-down", "Move down", lambda: self._move(1), lambda: self._can_move(1), "down", "Alt+Down"),
            command("delete-entry", "Delete", self._delete, can_delete, "delete", detail=self._subject),
        ]

    def _subject(self) -> str:
        """What duplicating and deleting would act on."""
        document = self.document
        if len(names := document.selected_boards) > 1:
            return counted(len(names), "level")
        if names:
            return "the special stage" if isinstance(document.level, Stage) else "the level"
        return "the world" if document.focus.world else "level or world"

    def _boards(self) -> list[Board]:
        boards = self.document.project.boards
        return [boards[name] for name in self.document.selected_boards if name in boards]

    def _add_level(self) -> None:
        blank = Level("", title="New level", draft=True)
        project, level = edits.add_level(self.document.project, blank, self.document.world)
        self.document.edit("Add level", project, Focus(level.id))

    def _add_stage(self) -> None:
        project = self.document.project
        stage = Stage(edits.new_board_id(project, None), title="New stage", draft=True)
        self.document.edit("Add stage", edits.add_board(project, stage, None), Focus(stage.id))

    def _add_world(self) -> None:
        project, world = edits.add_world(self.document.project, "New world")
        self.document.edit("Add world", project, Focus(world=world.id))

    def _duplicate(self) -> None:
        document = self.document
        if boards := self._boards():
            project, copies = document.project, []
            for name in edits.in_campaign_order(project, [board.id for board in boards]):
                project, copy = edits.duplicate_board(project, project.boards[name])
                copies.append(copy.id)
            document.edit("Duplicate levels" if copies[1:] else "Duplicate level", project, Focus.on_boards(copies))
        elif document.world:
            project, world = edits.duplicate_world(document.project, document.world)
            document.edit("Duplicate world", project, Focus(world=world.id))

    def _rename_level(self) -> None:
        old = self.document.focus.board
        question = "The new id. Its file, its replays and the campaign follow; games that know the old id will not."
        if new := (self.dialogs.ask_text("Change the id", question, old) or "").strip():
            self.document.edit("Change id", rename_board(self.document.project, old, new), Focus(new))

    def _family(self) -> str:
        level, selection = self.document.level, self.document.selection
        return level.item(selection[0].id).family if level and selection and selection[0].part is Part.ITEM else ""

    def _rename_family(self) -> None:
        old = self._family()
        users = [level.id for level in levels_with(self.document.project, old)]
        question = f"The new name of {old}, which is used in {listed(users)}."
        if new := family_id(self.dialogs.ask_text("Rename the family", question, old) or ""):
            self.document.edit("Rename family", rename_family(self.document.project, old, new))

    def _moved(self, ids: list[str], step: int) -> Project | None:
        document = self.document
        if document.focus.world and document.world:
            return edits.shift_world(document.project, document.world, step)
        return edits.shift_boards(document.project, ids, step) if ids else None

    def _can_move(self, step: int) -> bool:
        """Only the leading level and the leading stage can be in the way, so the others are not tried."""
        project, focus = self.document.project, self.document.focus
        # Commands are asked several times after each change, and hundreds of levels may be selected.
        if self._asked_about[0] is not project or self._asked_about[1] is not focus:
            boards, names = project.boards, edits.in_campaign_order(project, self.document.selected_boards)
            self._asked_about = project, focus
            for way in (-1, 1):
                leading = {type(boards[name]): name for name in names[::way] if name in boards}
                self._is_free[way] = self._moved(list(leading.values()), way) is not None
        return self._is_free[step]

    def _move(self, step: int) -> None:
        if project := self._moved([board.id for board in self._boards()], step):
            self.document.edit("Reorder", project)

    def _delete(self) -> None:
        document = self.document
        boards, world, names = self._boards(), document.world, document.selected_boards
        it = "them" if names[1:] else "it"
        undoable = f"Saving then removes {it} from the disk, replays included; until you close, Undo brings {it} back."
        if names:
            titles = {board.id: board.title for board in boards}
            count = f"{len(names)} levels: " if names[1:] else ""
            question = f"Delete {count}{listed([titles.get(name) or name for name in names])}?\n\n{undoable}"
            if not any(board.items for board in boards) or self.dialogs.choose("Delete", question, ["Delete"]):
                label, focus = "Delete levels" if names[1:] else "Delete level", Focus(world=world.id if world else "")
                document.edit(label, edits.delete_boards(document.project, set(names)), focus)
        elif world:
            question = f"Delete {world.name} with its {counted(len(world.levels), 'level')}?\n\n{undoable}"
            if not world.levels or self.dialogs.choose("Delete", question, ["Delete"]):
                document.edit("Delete world", edits.delete_world(document.project, world), Focus())
