"""Find a family, a sprite or a word anywhere in the project, and go there."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QWidget

from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.shell.command_search import Entry, SearchBox
from arkadia.gui.shell.editor_page import EditorPage
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.text.editing.listing import searchable

if TYPE_CHECKING:
    from arkadia.pipeline.revising.search import Hit, SearchIndex

_MOST_LISTED = 300
_WIDTHS = (210, 230)


class ProjectSearch(SearchBox):
    """It opens again with the last words and the last result, so that the results can be visited one by one."""

    def __init__(
        self, window: QWidget, commands: Commands, document: Document, replays: ReplayRuns, editor: EditorPage
    ) -> None:
        super().__init__(window, "Search for a family, a sprite or a word", (880, 480), _WIDTHS)
        self._commands, self._document, self._replays, self._editor = commands, document, replays, editor
        self._index: SearchIndex | None = None

    def command(self) -> Command:
        return Command(
            "search-project", "Search the project…", self.open, ("Ctrl+Shift+F",), "search", self._document.is_open
        )

    def open(self) -> None:
        from arkadia.pipeline.revising.search import SearchIndex

        self._document.settling.emit()
        if self._index is None or self._index.project is not self._document.project:
            self._index = SearchIndex(self._document.project)
        last = self.list.currentIndex().row()
        self.appear()
        self.list.setCurrentIndex(self.list.model().index(max(0, min(last, len(self.found) - 1)), 0))
        self.line.selectAll()

    def entries_for(self, typed: str) -> tuple[list[Entry], str]:
        if self._index is None or not typed.strip():
            return [], "Looks through families, sprites, titles, briefs, hints, notes, names and translations."
        hits, words = self._index.find(typed), searchable(typed).split()
        noted = [
            run
            for run in self._replays.results
            if run.status and not run.is_generated and all(word in searchable(run.note) for word in words)
        ]
        entries = [
            Entry((hit.excerpt(typed), hit.what, hit.where), icon(_glyph(hit), NEUTRAL), partial(self._go_to, hit))
            for hit in hits[:_MOST_LISTED]
        ]
        for run in noted[: _MOST_LISTED - len(entries)]:
            show = partial(self._commands.guarded, partial(self._editor.open_play, run.path))
            texts = " ".join(run.note.split()), "Replay's note", f"{run.path.stem} ({run.board})"
            entries.append(Entry(texts, icon("play", NEUTRAL), show))
        count, levels = len(hits) + len(noted), {*(hit.board for hit in hits), *(run.board for run in noted)} - {""}
        summary = f"{counted(count, 'result')}, in {counted(len(levels), 'level')}." if count else "Nothing was found."
        if count > len(entries):
            summary += f" The first {len(entries)} are listed; add a word to narrow them."
        project = self._document.project
        if unread := [error.file for error in (*project.unreadable, *project.unreadable_notes)]:
            summary += f" Not searched, since they can't be read: {listed(unread, 3)}."
        return entries, summary

    def _go_to(self, hit: "Hit") -> None:
        document, editor = self._document, self._editor
        if hit.team_note:
            if note := document.project.team_notes.get(hit.team_note):
                self._commands.guarded(partial(editor.notes.jump_to, note))
            return
        if hit.locale:
            document.go_to(Focus(hit.board or document.focus.board, locale=hit.locale, text=hit.key))
            editor.show_string(hit.key)
            return
        document.go_to(Focus(document.focus.board if hit.sprite else hit.board, hit.world, hit.refs, hit.sprite))
        editor.show_selection()
        inspector = editor.design.inspector
        if field := inspector.form.fields.get(hit.field):
            editor.design.tabs.show_balance(False)
            inspector.ensureWidgetVisible(field)
            field.setFocus()
            if isinstance(field, QLineEdit):
                field.deselect()


def _glyph(hit: "Hit") -> str:
    if hit.team_note:
        return "team-note"
    if hit.locale:
        return "translate"
    if hit.sprite or hit.what.startswith(("Sprite", "Scenery")):
        return "stamp"
    return "world" if hit.world else "text" if hit.field else "item" if hit.refs else "level"
