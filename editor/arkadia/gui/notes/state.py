"""The team note that is chosen, who is writing, and the edits to notes."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor

from arkadia.edits import team_notes
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.widgets.dialogs import Dialogs, allow_answer, give_answer
from arkadia.gui.core.widgets.layouts import column, label
from arkadia.gui.notes.places import NotePlace, place_of
from arkadia.gui.notes.text_box import TextBox
from arkadia.model.project import Project
from arkadia.model.team_notes import LONGEST_AUTHOR, LONGEST_TEXT, Anchor, TeamNote


class NotesState(QObject):
    changed = Signal()

    def __init__(self, document: Document, preferences: Preferences, dialogs: Dialogs) -> None:
        super().__init__(document)
        self._document, self._preferences, self._dialogs = document, preferences, dialogs
        self.is_listed = False
        """Whether the list is on screen."""
        self.shows_pins = preferences.get("note-pins", True)
        self.drafts: dict[str, str] = {}
        """The replies that are typed and not yet added, by the note's id."""
        self._chosen_id = ""
        self._places: dict[Anchor, NotePlace] = {}
        self._by_board: dict[str, list[TeamNote]] | None = None
        document.changed.connect(self._follow)
        document.opened.connect(self.drafts.clear)
        document.saved.connect(self.look_again)

    @property
    def notes(self) -> list[TeamNote]:
        """Every note, the latest first."""
        notes = self._document.project.team_notes.values()
        return sorted(notes, key=lambda note: datetime.fromisoformat(note.date))[::-1]

    @property
    def chosen(self) -> TeamNote | None:
        return self._document.project.team_notes.get(self._chosen_id)

    def choose(self, note_id: str) -> None:
        self._chosen_id = note_id
        self.changed.emit()

    def place(self, note: TeamNote) -> NotePlace:
        if note.about not in self._places:
            self._places[note.about] = place_of(self._document, note.about)
        return self._places[note.about]

    def on_board(self, board_id: str) -> list[TeamNote]:
        if self._by_board is None:
            self._by_board = defaultdict(list)
            for note in self._document.project.team_notes.values():
                if board := team_notes.board_of(self._document.project, note.about):
                    self._by_board[board.id].append(note)
        return self._by_board.get(board_id, [])

    def look_again(self) -> None:
        """Find the notes' places afresh, since the project or its replays may have changed."""
        self._places, self._by_board = {}, None
        self.changed.emit()

    def _follow(self, old: Project, new: Project) -> None:
        if old is not new:
            self.look_again()

    def toggle_pins(self) -> None:
        self.shows_pins = not self.shows_pins
        self._preferences.set("note-pins", self.shows_pins)
        self.changed.emit()

    def ask_author(self) -> str:
        """Ask for the user's name and remember it. It is empty if the user gives none."""
        question = "Your name, as the team will see it on your notes and replies:"
        name = " ".join((self._dialogs.ask_text("Your name", question, self._known_author) or "").split())
        if len(name) > LONGEST_AUTHOR:
            raise InputError(f"The name has {len(name):,} characters, but the limit is {LONGEST_AUTHOR}.")
        if name:
            self._preferences.set("author", name)
        return name

    @property
    def _known_author(self) -> str:
        return self._preferences.get("author", "")

    def _author(self) -> str:
        return self._known_author or self.ask_author()

    def _ask_text(self, title: str, about: Anchor, text: str, answer: str) -> str | None:
        box, remark = TextBox("What should the team know?"), label(name="footnote")
        box.setMinimumSize(420, 130)
        body = column(label(f"On {place_of(self._document, about).caption}", wrap=True), box, remark, spacing=8)

        def judge() -> None:
            excess = len(box.text.strip()) - LONGEST_TEXT
            remark.setText(
                f"Too long, by {excess:,}." if excess > 0 else "Players never see it. Shift+Enter adds a line."
            )
            allow_answer(body, bool(box.text.strip()) and excess <= 0)

        box.textChanged.connect(judge)
        box.shown.connect(judge)
        box.submitted.connect(lambda: give_answer(body))
        box.setPlainText(text)
        box.moveCursor(QTextCursor.MoveOperation.End)
        return box.text if self._dialogs.confirm(title, body, answer) else None

    def add(self, about: Anchor) -> TeamNote | None:
        if not (author := self._author()) or (text := self._ask_text("New team note", about, "", "Add")) is None:
            return None
        self._write("Add team note", note := team_notes.new_note(about, author, text))
        return note

    def reword(self, note: TeamNote) -> None:
        if (text := self._ask_text("Edit team note", note.about, note.text, "Change")) is not None:
            self._write("Edit team note", replace(self._latest(note), text=team_notes.checked_text(text)))

    def repin(self, note: TeamNote, about: Anchor) -> None:
        self._write("Move team note", replace(self._latest(note), about=about))

    def reply(self, note: TeamNote) -> None:
        if author := self._author():
            answered = team_notes.replied(self._latest(note), author, self.drafts.get(note.id, ""))
            del self.drafts[note.id]
            self._write("Reply to team note", answered)

    def toggle_resolved(self, note: TeamNote) -> None:
        """Resolving also adds the reply that is being typed."""
        if not note.is_open:
            self._write("Reopen team note", replace(note, resolved_by=""))
        elif author := self._author():
            note = self._latest(note)
            if draft := self.drafts.get(note.id, "").strip():
                note = team_notes.replied(note, author, draft)
                del self.drafts[note.id]
            self._write("Resolve team note", replace(note, resolved_by=author))

    def delete(self, note: TeamNote) -> None:
        self._document.edit("Delete team note", team_notes.without_note(self._document.project, note.id))

    def may_leave(self) -> bool:
        notes = self._document.project.team_notes
        if not any(text.strip() for name, text in self.drafts.items() if name in notes):
            return True
        question = "You have typed a reply to a team note, and have not added it."
        return self._dialogs.choose("Unsent reply", question, ["Discard it"], is_risky=True) is not None

    def _latest(self, note: TeamNote) -> TeamNote:
        """The note may have changed while a question was on screen."""
        return self._document.project.team_notes.get(note.id, note)

    def _write(self, label: str, note: TeamNote) -> None:
        self._chosen_id = note.id
        self._document.edit(label, team_notes.with_note(self._document.project, note))
