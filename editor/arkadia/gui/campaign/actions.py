"""Adding, duplicating, reordering and deleting worlds, levels and stages."""

from collections.abc import Callable

from arkadia.edits import campaign as edits
from arkadia.edits.rename import levels_with, rename_board, rename_family
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.board import Level, Part, Stage
from arkadia.model.names import family_id, listed
from arkadia.model.problem import counted
from arkadia.model.project import Project


class CampaignActions:
    def __init__(self, document: Document, dialogs: Dialogs) -> None:
        self._document, self._dialogs = document, dialogs

    def commands(self) -> list[Command]:
        document = self._document

        def command(
            name: str, text: str, run: Callable[[], None], keys: str, icon: str, enabled: Callable[[], object]
        ) -> Command:
            def settled() -> None:
                document.settling.emit()
                run()

            return Command(name, text, settled, (keys,) if keys else (), icon, enabled)

        def is_open() -> bool:
            return document.store is not None

        return [
            command("add-level", "Add a level", self._add_level, "Ctrl+N", "level", is_open),
            command("add-world", "Add a world", self._add_world, "", "world", is_open),
            command("add-stage", "Add a special stage", self._add_stage, "", "start", is_open),
            command(
                "duplicate-entry",
                "Duplicate level or world",
                self._duplicate,
                "",
                "copy",
                lambda: document.level or document.focus.world,
            ),
            command("rename-level", "Rename the level's id…", self._rename_level, "F2", "", lambda: document.level),
            command(
                "rename-family",
                "Rename the selected item's family everywhere…",
                self._rename_family,
                "",
                "",
                self._family,
            ),
            command("move-up", "Move up", lambda: self._move(-1), "Alt+Up", "up", lambda: self._moved(-1)),
            command("move-down", "Move down", lambda: self._move(1), "Alt+Down", "down", lambda: self._moved(1)),
            command(
                "delete-entry",
                "Delete level or world",
                self._delete,
                "",
                "delete",
                lambda: (document.focus.board or document.focus.world) and not document.sprite,
            ),
        ]

    def _add_level(self) -> None:
        blank = Level("", title="New level", draft=True)
        project, level = edits.add_level(self._document.project, blank, self._document.world)
        self._document.edit("Add level", project, Focus(level.id))

    def _add_stage(self) -> None:
        project = self._document.project
        stage = Stage(edits.new_board_id(project, None), title="New stage", draft=True)
        self._document.edit("Add stage", edits.add_board(project, stage, None), Focus(stage.id))

    def _add_world(self) -> None:
        project, world = edits.add_world(self._document.project, "New world")
        self._document.edit("Add world", project, Focus(world=world.id))

    def _duplicate(self) -> None:
        document = self._document
        if document.level:
            project, board = edits.duplicate_board(document.project, document.level)
            document.edit("Duplicate level", project, Focus(board.id))
        elif document.world:
            project, world = edits.duplicate_world(document.project, document.world)
            document.edit("Duplicate world", project, Focus(world=world.id))

    def _rename_level(self) -> None:
        old = self._document.focus.board
        question = "The new id. Its file, its replays and the campaign follow; games that know the old id will not."
        if new := (self._dialogs.ask_text("Change the id", question, old) or "").strip():
            self._document.edit("Change id", rename_board(self._document.project, old, new), Focus(new))

    def _family(self) -> str:
        level, selection = self._document.level, self._document.selection
        return level.item(selection[0].id).family if level and selection and selection[0].part is Part.ITEM else ""

    def _rename_family(self) -> None:
        old = self._family()
        users = [level.id for level in levels_with(self._document.project, old)]
        question = f"The new name of {old}, which is used in {listed(users)}."
        if new := family_id(self._dialogs.ask_text("Rename the family", question, old) or ""):
            self._document.edit("Rename family", rename_family(self._document.project, old, new))

    def _moved(self, step: int) -> Project | None:
        document = self._document
        if document.focus.world and document.world:
            return edits.shift_world(document.project, document.world, step)
        return edits.shift_board(document.project, document.level.id, step) if document.level else None

    def _move(self, step: int) -> None:
        if project := self._moved(step):
            self._document.edit("Reorder", project)

    def _delete(self) -> None:
        document = self._document
        board, world, name = document.level, document.world, document.focus.board
        undoable = "Saving then removes it from the disk, replays included; until you close, Undo brings it back."
        if name:
            question = f"Delete {(board.title if board else '') or name}?\n\n{undoable}"
            if board is None or not board.items or self._dialogs.choose("Delete", question, ["Delete"]):
                document.edit(
                    "Delete level", edits.delete_board(document.project, name), Focus(world=world.id if world else "")
                )
        elif world:
            question = f"Delete {world.name} with its {counted(len(world.levels), 'level')}?\n\n{undoable}"
            if not world.levels or self._dialogs.choose("Delete", question, ["Delete"]):
                document.edit("Delete world", edits.delete_world(document.project, world), Focus())
