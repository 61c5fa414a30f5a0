"""How forms read from the document and write to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QToolButton

from arkadia.compile import Compiled
from arkadia.edits.items import families_in
from arkadia.edits.table.rows import Place
from arkadia.gui.core.cell_entry import CellEntry
from arkadia.gui.core.document import Document
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import Option
from arkadia.gui.core.widgets.form import Read, Write
from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.model.board import Board, Item, Level, Part, Ref, meaning_of
from arkadia.model.project import Project


class Binding:
    def __init__(self, document: Document, commands: Commands, entry: CellEntry, files: FilePicker) -> None:
        self.document, self.commands, self.entry, self.files = document, commands, entry, files

    @property
    def project(self) -> Project:
        return self.document.project

    @property
    def board(self) -> Board:
        return self.compiled.source

    @property
    def level(self) -> Level:
        assert isinstance(self.document.board, Level)
        return self.document.board

    @property
    def compiled(self) -> Compiled:
        assert self.document.compiled is not None
        return self.document.compiled

    @property
    def ref(self) -> Ref:
        return self.document.selection[0]

    @property
    def items(self) -> list[Item]:
        """The selected items, in the board's order."""
        ids = {ref.id for ref in self.document.selection if ref.part is Part.ITEM}
        return [item for item in self.board.items if item.id in ids]

    @property
    def item_places(self) -> list[Place]:
        return [Place(self.board.id, Ref(Part.ITEM, item.id)) for item in self.items]

    def buttons(self, names: str) -> list[QToolButton]:
        return [self.commands.button(name, side=18) for name in names.split()]

    def edit(self, what: str, change: Callable[[Any], Board], *, merge: bool = True) -> Write:
        """The function that a field writes with. `change` makes the new board from the entered value."""
        return lambda value: self.document.edit_board(f"Change {what}", change(value), merge=what if merge else None)

    def edit_project(self, what: str, change: Callable[[Any], Project], *, merge: bool = True) -> Write:
        return lambda value: self.document.edit(f"Change {what}", change(value), merge=what if merge else None)

    def attribute(
        self, name: str, read: Callable[[], Any], store: Callable[[Any], Board] = lambda board: board
    ) -> tuple[Read, Write]:
        """Bind one attribute of the object that `read` returns. `store` puts the changed object back on the board."""
        # A run of typing or stepping is one undo step, whereas each choice is a step of its own.
        is_typed = type(getattr(read(), name)) in (str, int, float)
        write = self.edit(name.replace("_", " "), lambda value: store(replace(read(), **{name: value})), merge=is_typed)
        return lambda: getattr(read(), name), write

    def family_options(self, *, shared: bool = False) -> list[Option]:
        """The level's families, and then those that the campaign shares."""
        board = self.board
        first_members = {item.family: item for item in reversed(board.items)}
        names = families_in(board) + [family.id for family in self.project.campaign.families if shared]
        icons = {name: icon(meaning_of(board, first_members[name])) for name in names if name in first_members}
        return [Option(name, name, icons.get(name, icon("add", NEUTRAL))) for name in dict.fromkeys(names)]
