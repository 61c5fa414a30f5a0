"""Cutting, copying and pasting what is on a board."""

from contextlib import nullcontext

from PySide6.QtGui import QGuiApplication

from arkadia.edits import arrange
from arkadia.edits.campaign import with_board
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.design.selection_actions import SelectionActions
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.pipeline.importers.artwork import NewAssets, writing_assets


class ClipboardActions:
    def __init__(self, document: Document, selection: SelectionActions, say: Say, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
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
        from arkadia.pipeline.importers.other_project.excerpt import excerpt_text

        text, errors = excerpt_text(self._document.project, arrange.excerpt(self._board, self._selection.refs))
        QGuiApplication.clipboard().setText(text)
        if errors:
            self._say(f"Copied, but not every sprite can go to another project. {listed(list(map(str, errors)), 1)}")

    def _cut(self) -> None:
        self._copy()
        self._selection.delete("Cut")

    def _paste(self) -> None:
        from arkadia.pipeline.importers.other_project.excerpt import bring_sprites, read_excerpt

        if (excerpt := read_excerpt(QGuiApplication.clipboard().text())) is None:
            self._say("The clipboard holds nothing from a board.")
            return
        project = self._document.project
        incoming = excerpt.sprites_lacking_in(project)
        with writing_assets(project.assets, "sprites") if incoming else nullcontext(NewAssets(project.assets)) as new:
            project, pasted, report = bring_sprites(project, excerpt, new)
        board, added = arrange.paste(self._board, pasted)
        self._document.edit("Paste", with_board(project, board), Focus(board.id, selection=tuple(added)))
        if report.notes:
            self._dialogs.tell("Pasted", "\n".join(report.notes))
        elif report.new:
            self._say(f"Pasted. {report.summary[0]}")
