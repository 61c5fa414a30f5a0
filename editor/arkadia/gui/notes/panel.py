"""The list of team notes, with the chosen one's thread below it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
)

from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.icons import OK, WARNING, icon, icon_button
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, paint_notice, paint_text, row, stack
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.notes.pins import PIN_COLOR
from arkadia.gui.notes.state import NotesState
from arkadia.gui.notes.text_box import TextBox
from arkadia.model.problem import counted
from arkadia.model.team_notes import Reply, TeamNote

_ID = Qt.ItemDataRole.UserRole
# No level can have these ids.
_ANY_LEVEL, _THIS_LEVEL, _NO_LEVEL = "*", ".", "/"
_STATES = {"Open": (True,), "Resolved": (False,), "All": (True, False)}


class _NoteRow(QStyledItemDelegate):
    def __init__(self, document: Document, state: NotesState, parent: QListWidget) -> None:
        super().__init__(parent)
        self._document, self._state = document, state

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, 46)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if (note := self._document.project.team_notes.get(index.data(_ID))) is None:
            return
        place, area = self._state.place(note), option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(skin().chosen))
        glyph = ("ok", OK) if not note.is_open else ("warning", WARNING) if place.loss else ("team-note", PIN_COLOR)
        icon(*glyph).paint(painter, QRect(area.x() + 9, area.y() + 7, 16, 16))
        line = QRect(area.x() + 32, area.y() + 5, area.width() - 38, 19)
        paint_text(painter, line, index.data(), skin().text, 13)
        replies = f"{len(note.replies)} {'reply' if len(note.replies) == 1 else 'replies'}" if note.replies else ""
        details = filter(None, (place.caption + (" (gone)" if place.loss else ""), note.author, replies))
        paint_text(painter, line.translated(0, 18), " · ".join(details), skin().muted, 12)
        painter.restore()


class _NoteList(QListWidget):
    entered_by_key = Signal()
    delete_wanted = Signal()
    notice = ""

    def event(self, event: QEvent) -> bool:
        # The Delete key would otherwise remove the item that a jump has just selected.
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_by_key.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.delete_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            paint_notice(self.viewport(), self.notice)


class NotesPanel(QFrame):
    jump_wanted = Signal(object)

    def __init__(self, document: Document, state: NotesState, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(280)
        self._document, self._state, self._commands = document, state, commands
        self._level, self._kind = _ANY_LEVEL, "Open"
        self._shown: tuple[TeamNote | None, object] = (None, None)
        self.levels, self.states = ChoiceField(), ChoiceField()
        self.states.show_options([Option(name, name) for name in _STATES])
        self.states.setFixedWidth(104)
        self.list = _NoteList()
        self.list.setUniformItemSizes(True)
        self.list.setItemDelegate(_NoteRow(document, state, self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([commands[f"{verb}-note"] for verb in ("resolve", "edit", "move", "delete")])
        self.unreadable, self.place, self.loss = label(wrap=True), label(wrap=True), label(wrap=True)
        self._heading = label(name="heading")
        self.messages, self.reply = QPlainTextEdit(readOnly=True), TextBox("Reply…")
        self.send, self.resolve = QPushButton("Reply"), QPushButton()
        self._lay_out()
        self.levels.entered.connect(lambda level: self._filter(level, self._kind))
        self.states.entered.connect(lambda kind: self._filter(self._level, kind))
        self.list.currentItemChanged.connect(lambda item: state.choose(item.data(_ID)) if item else None)
        self.list.clicked.connect(self._with_chosen(self.jump_wanted.emit))
        self.list.entered_by_key.connect(self._with_chosen(self.jump_wanted.emit))
        self.list.delete_wanted.connect(self._with_chosen(state.delete))
        self.reply.textChanged.connect(self._keep_draft)
        self.reply.submitted.connect(self._with_chosen(state.reply))
        self.send.clicked.connect(self._with_chosen(state.reply))
        self.resolve.clicked.connect(self._with_chosen(state.toggle_resolved))
        state.changed.connect(self.refresh)
        state.changed.connect(commands.refresh)
        document.changed.connect(lambda old, new: self.refresh() if old is new and self._level == _THIS_LEVEL else None)

    def _lay_out(self) -> None:
        commands = self._commands
        close, more = icon_button("close", "Close the list"), icon_button("down", "Edit, move or delete the note")
        close.clicked.connect(partial(commands.run, "team-notes"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(commands.fill(QMenu(more), "edit-note move-note | delete-note"))
        add = commands.button("add-note", side=16)
        heading = row(self._heading, STRETCH, add, close, spacing=0, margins=(10, 6, 6, 4))
        filters = row(self.levels, self.states, spacing=6, margins=(8, 0, 8, 6))
        for each in (self.unreadable, self.place, self.loss):
            # A long key must not widen the panel.
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.unreadable.setObjectName("banner-line")
        self.loss.setObjectName("banner-line")
        self.reply.setFixedHeight(54)
        buttons = row(self.send, self.resolve, STRETCH, more, spacing=6)
        parts = (self.place, self.loss, self.messages, self.reply, buttons)
        self._thread = column(*parts, name="footer", spacing=6, margins=(8, 8, 8, 8))
        self._thread.setFixedHeight(310)
        stack(self, heading, filters, self.unreadable, self.list, self._thread, growing=self.list)

    def _with_chosen(self, work: Callable[[TeamNote], object]) -> Callable[[], None]:
        return lambda: self._commands.guarded(lambda: (note := self._state.chosen) and work(note))

    def _filter(self, level: str, kind: str) -> None:
        self._level, self._kind = level, kind
        chosen = self._state.chosen
        self._state.choose(chosen.id if chosen and self._passes(chosen) else "")

    def reveal(self, note: TeamNote) -> None:
        """Choose a note, and drop whichever filter hides it."""
        self._level = self._level if self._is_on_level(note) else _ANY_LEVEL
        self._kind = self._kind if note.is_open in _STATES[self._kind] else "All"
        self._state.choose(note.id)

    def _level_of(self, note: TeamNote) -> str:
        board = self._state.place(note).board
        return board.id if board else _NO_LEVEL

    def _is_on_level(self, note: TeamNote) -> bool:
        wanted = self._document.focus.board if self._level == _THIS_LEVEL else self._level
        return wanted in (_ANY_LEVEL, self._level_of(note))

    def _passes(self, note: TeamNote) -> bool:
        return self._is_on_level(note) and note.is_open in _STATES[self._kind]

    def refresh(self) -> None:
        if not self._state.is_listed:
            return
        notes, chosen = self._state.notes, self._state.chosen
        self._show_filters(notes)
        chosen = chosen if chosen and self._is_on_level(chosen) else None
        # A note that has just been resolved stays until another is chosen, so that it can be reopened.
        self._show_rows([note for note in notes if note is chosen or self._passes(note)], chosen)
        hidden = f"These filters hide {counted(len(notes), 'note')}."
        self.list.notice = hidden if notes else "None yet. Use + to pin one to a spot, an item, a string or a replay."
        self._heading.setText(f"TEAM NOTES · {sum(note.is_open for note in notes)} OPEN")
        errors = self._document.project.unreadable_notes
        more = f" ({counted(len(errors), 'file')} in all)" if errors[1:] else ""
        self.unreadable.setText(f"Can't be read{more}: {errors[0]}" if errors else "")
        self.unreadable.setToolTip("\n".join(map(str, errors[:20])))
        self.unreadable.setVisible(bool(errors))
        # The thread keeps its room with nothing chosen, or else a press would move the rows from under the pointer.
        self._thread.setVisible(bool(notes))
        self._thread.setEnabled(chosen is not None)
        if chosen:
            self._show_thread(chosen)
        else:
            self._clear_thread()

    def _clear_thread(self) -> None:
        self._shown = None, None
        self.place.setText("Click a note to read it and to go to its place.")
        self.loss.hide()
        self.resolve.setText("Resolve")
        self.messages.clear()
        with QSignalBlocker(self.reply):
            self.reply.clear()

    def _show_filters(self, notes: list[TeamNote]) -> None:
        used = {self._level, *map(self._level_of, notes)}
        boards = (board for board in self._document.project.boards_in_order if board.id in used)
        options = [Option(_ANY_LEVEL, "All levels"), Option(_THIS_LEVEL, "This level")]
        options += [Option(board.id, f"{board.id} {board.title}") for board in boards]
        options += [Option(_NO_LEVEL, "No level")] if _NO_LEVEL in used else []
        if all(option.value != self._level for option in options):
            self._level = _ANY_LEVEL
        self.levels.show_options(options)
        self.levels.show_value(self._level)
        self.states.show_value(self._kind)

    def _show_rows(self, notes: list[TeamNote], chosen: TeamNote | None) -> None:
        rows = self.list
        with QSignalBlocker(rows):
            # Rows are changed in place, so that the list keeps its scroll.
            wanted = {note.id for note in notes}
            for number in reversed(range(rows.count())):
                if rows.item(number).data(_ID) not in wanted:
                    rows.takeItem(number)
            for number, note in enumerate(notes):
                if number == rows.count() or rows.item(number).data(_ID) != note.id:
                    rows.insertItem(number, QListWidgetItem())
                    rows.item(number).setData(_ID, note.id)
                rows.item(number).setText(" ".join(note.text[:200].split()))
            while rows.count() > len(notes):
                rows.takeItem(len(notes))
            rows.setCurrentRow(notes.index(chosen) if chosen else -1)
        rows.viewport().update()

    def _show_thread(self, note: TeamNote) -> None:
        place, draft = self._state.place(note), self._state.drafts.get(note.id, "")
        self.place.setText(f"On {place.caption}")
        self.loss.setText(place.loss)
        self.loss.setVisible(bool(place.loss))
        self.resolve.setText("Resolve" if note.is_open else "Reopen")
        if self.reply.text != draft:
            self.reply.setPlainText(draft)
        self.send.setEnabled(bool(draft.strip()))
        if self._shown != (note, skin()):
            is_same_note = self._shown[0] is not None and self._shown[0].id == note.id
            self._shown = note, skin()
            self._write_messages(note)
            self.messages.moveCursor(QTextCursor.MoveOperation.End if is_same_note else QTextCursor.MoveOperation.Start)

    def _write_messages(self, note: TeamNote) -> None:
        plain, name, aside = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        name.setFontWeight(QFont.Weight.Bold)
        aside.setForeground(QColor(skin().muted))
        self.messages.clear()
        cursor = self.messages.textCursor()
        for number, each in enumerate((Reply(note.author, note.date, note.text), *note.replies)):
            cursor.insertText("\n\n" * bool(number) + each.author, name)
            cursor.insertText(f"  {datetime.fromisoformat(each.date).astimezone():%Y-%m-%d %H:%M}\n", aside)
            cursor.insertText(each.text, plain)
        if note.resolved_by:
            cursor.insertText(f"\n\nResolved by {note.resolved_by}", aside)

    def _keep_draft(self) -> None:
        if note := self._state.chosen:
            self._state.drafts[note.id] = self.reply.text
            self.send.setEnabled(bool(self.reply.text.strip()))
