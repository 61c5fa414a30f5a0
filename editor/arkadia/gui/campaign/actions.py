"""Adding, duplicating, reordering and deleting worlds, levels and stages."""

from collections.abc import Callable
from dataclasses import dataclass

from arkadia.edits import campaign as edits
from arkadia.edits.campaign import levels_with, rename_board, rename_family
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.board import Level, Part, Stage
from arkadia.model.names import family_id, listed
from arkadia.model.problem import counted
from arkadia.model.project import Project


@dataclass
class CampaignActions:
    document: Document
    dialogs: Dialogs

    def commands(self) -> list[Command]:
        document = self.document

        def command(
            name: str, text: str, run: Callable[[], None], enabled: Callable[[], object], icon: str = "", *keys: str
        ) -> Command:
            def settled() -> None:
                document.settling.emit()
                run()

            return Command(name, text, settled, keys, icon, enabled)

        def can_duplicate() -> bool:
            return bool(document.level or document.focus.world)

        def can_delete() -> bool:
            return bool(document.focus.board or document.focus.world) and not document.sprite

        return [
            command("add-level", "Add a level", self._add_level, document.is_open, "level", "Ctrl+N"),
            command("add-world", "Add a world", self._add_world, document.is_open, "world"),
            command("add-stage", "Add a special stage", self._add_stage, document.is_open, "start"),
            command("duplicate-entry", "Duplicate level or world", self._duplicate, can_duplicate, "copy"),
            command("rename-level", "Rename the level's id…", self._rename_level, lambda: document.level, "", "F2"),
            command(
                "rename-family", "Rename the selected item's family everywhere…", self._rename_family, self._family
            ),
            command("move-up", "Move up", lambda: self._move(-1), lambda: self._moved(-1), "up", "Alt+Up"),
            command("move-down", "Move down", lambda: self._move(1), lambda: self._moved(1), "down", "Alt+Down"),
            command("delete-entry", "Delete level or world", self._delete, can_delete, "delete"),
        ]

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
        if document.level:
            project, board = edits.duplicate_board(document.project, document.level)
            document.edit("Duplicate level", project, Focus(board.id))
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

    def _moved(self, step: int) -> Project | None:
        document = self.document
        if document.focus.world and document.world:
            return edits.shift_world(document.project, document.world, step)
        return edits.shift_board(document.project, document.level.id, step) if document.level else None

    def _move(self, step: int) -> None:
        if project := self._moved(step):
            self.document.edit("Reorder", project)

    def _delete(self) -> None:
        document = self.document
        board, world, name = document.level, document.world, document.focus.board
        undoable = "Saving then removes it from the disk, replays included; until you close, Undo brings it back."
        if name:
            question = f"Delete {(board.title if board else '') or name}?\n\n{undoable}"
            if board is None or not board.items or self.dialogs.choose("Delete", question, ["Delete"]):
                document.edit(
                    "Delete level", edits.delete_board(document.project, name), Focus(world=world.id if world else "")
                )
        elif world:
            question = f"Delete {world.name} with its {counted(len(world.levels), 'level')}?\n\n{undoable}"
            if not world.levels or self.dialogs.choose("Delete", question, ["Delete"]):
                document.edit("Delete world", edits.delete_world(document.project, world), Focus())
