"""Cutting, copying and pasting what is on a board."""

from PySide6.QtGui import QGuiApplication

from arkadia.edits import arrange
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.design.selection_actions import SelectionActions
from arkadia.model.board import Board
from arkadia.storage.project.source_files import board_yaml, read_board


class ClipboardActions:
    def __init__(self, document: Document, selection: SelectionActions, say: Say) -> None:
        self._document, self._selection, self._say = document, selection, say

    @property
    def _board(self) -> Board:
        assert self._document.board is not None
        return self._document.board

    def commands(self) -> list[Command]:
        selection = self._selection
        return [
            Command("cut", "Cut", self._cut, ("Ctrl+X",), enabled=selection.has_removable),
            Command("copy", "Copy", self._copy, ("Ctrl+C",), enabled=selection.has_removable),
            Command("paste", "Paste", self._paste, ("Ctrl+V",), enabled=selection.is_on_level),
        ]

    def _copy(self) -> None:
        """Copy the selection as a level's YAML, so that it also pastes into another editor or a file."""
        QGuiApplication.clipboard().setText(board_yaml(arrange.excerpt(self._board, self._selection.refs)))

    def _cut(self) -> None:
        self._copy()
        self._selection.delete("Cut")

    def _paste(self) -> None:
        try:
            pasted = read_board(QGuiApplication.clipboard().text())
        except InputError:
            self._say("The clipboard holds nothing from a board.")
            return
        self._document.edit_board("Paste", *arrange.paste(self._board, pasted))
