"""Cutting, copying and pasting what is on a board."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from arkadia.edits import arrange
from arkadia.edits.campaign import with_board
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.design.selection_actions import SelectionActions
from arkadia.gui.design.sprites.figure_copies import FigureCopies, Originals
from arkadia.model.board import Board, Part
from arkadia.model.names import listed
from arkadia.pipeline.importers.artwork import NewAssets, writing_assets
from arkadia.pipeline.importers.sprite_library import NewSprites


@dataclass
class _TracedCopy:
    """Traced figures on the clipboard, whose pictures are cut out in the background."""

    originals: Originals
    bare_text: str
    text: str
    """What the clipboard holds for them: at first their contours, and then their sprites."""


class ClipboardActions:
    def __init__(
        self,
        document: Document,
        selection: SelectionActions,
        say: Say,
        dialogs: Dialogs,
        copies: FigureCopies,
        new_pictures: NewPictures,
    ) -> None:
        self._dialogs, self._copies, self._new_pictures = dialogs, copies, new_pictures
        self._traced: _TracedCopy | None = None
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

        project, excerpt = self._document.project, arrange.excerpt(self._board, self._selection.refs)
        text, errors = excerpt_text(project, excerpt)
        QGuiApplication.clipboard().setText(text)
        # The last copy's figures are still wanted only if a paste is waiting for them too.
        if self._traced and len(self._traced.originals.waiting) < 2:
            self._traced.originals.job.is_cancelled = True
        self._traced = None
        if originals := self._copies.cut_out(project, self._board, [item.id for item in excerpt.items]):
            self._traced = _TracedCopy(originals, text, text)
            originals.waiting.append(partial(self._offer_pictures, self._traced, excerpt))
        if errors:
            self._say(f"Copied, but not every sprite can go to another project. {listed(list(map(str, errors)), 1)}")

    def _offer_pictures(self, copy: _TracedCopy, excerpt: Board) -> None:
        """Put the figures on the clipboard as sprites, for another window to paste."""
        from arkadia.pipeline.importers.other_project.excerpt import excerpt_text

        if copy is self._traced and QGuiApplication.clipboard().text() == copy.text:
            project, new = copy.originals.project, NewSprites(copy.originals.project, {})
            board = copy.originals.with_pictures(excerpt, {name: name for name in copy.originals.contours}, new)
            copy.text, _ = excerpt_text(
                replace(project, sprites={**project.sprites, **new.sprites}), board, new.pictures
            )
            QGuiApplication.clipboard().setText(copy.text)

    def _cut(self) -> None:
        self._copy()
        self._selection.delete("Cut")

    def _paste(self) -> None:
        from arkadia.pipeline.importers.other_project.excerpt import bring_excerpt, read_excerpt

        text = QGuiApplication.clipboard().text()
        traced = self._traced if self._traced and self._traced.text == text else None
        if (excerpt := read_excerpt(traced.bare_text if traced else text)) is None:
            self._say("The clipboard holds nothing from a board.")
            return
        project = self._document.project
        writing = writing_assets(project.assets, "sprites", self._new_pictures.reserved)
        with writing if excerpt.brings_files_to(project) else nullcontext(NewAssets(project.assets)) as new:
            project, pasted, report = bring_excerpt(project, excerpt, new)
        self._new_pictures.note(new.files)
        board, added = arrange.paste(self._board, pasted)
        self._document.edit("Paste", with_board(project, board), Focus(board.id, selection=tuple(added)))
        if traced:
            copies = zip(arrange.ids_of(added, Part.ITEM), (item.id for item in pasted.items), strict=True)
            self._copies.give_pictures(traced.originals, dict(copies))
        if report.notes:
            self._dialogs.tell("Pasted", "\n".join(report.notes))
        elif report.new:
            self._say(f"Pasted. {report.summary[0]}")
