"""One string: its source beside its translation, with notes and checks."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextOption
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QVBoxLayout

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import LineField, ParagraphField
from arkadia.gui.core.widgets.keys import ENTER_KEYS, with_local_keys
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, bar, column, label, stack
from arkadia.gui.core.widgets.rich_text import difference_markup, plain, rich_label, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.translate.grammar_row import GrammarRow
from arkadia.gui.translate.state import TranslationState
from arkadia.gui.translate.string_findings import StringFindings
from arkadia.gui.translate.string_list import state_icon
from arkadia.model.catalog import MAX_TRANSLATION, TranslationStatus
from arkadia.model.exchange import PLURAL_CATEGORIES
from arkadia.render.fonts import Face, face_of, font_for
from arkadia.text.changes import source_forms
from arkadia.text.direction import in_own_direction, isolated
from arkadia.text.editing.difference import Difference, why_stale
from arkadia.text.plurals import plural_rule
from arkadia.text.source_string import SourceString, StringKind

_TEXT_PIXELS = 15


class _TranslationField(ParagraphField):
    finished = Signal()
    """Enter was pressed. Shift+Enter starts a line."""

    def __init__(self) -> None:
        super().__init__(limit=MAX_TRANSLATION)
        self._face: Face | None = None
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def set_face(self, face: Face) -> None:
        if face != self._face:
            self._face, font, option = face, font_for(face), QTextOption()
            font.setPixelSize(_TEXT_PIXELS)
            self.setFont(font)
            direction = Qt.LayoutDirection.RightToLeft if face.is_right_to_left else Qt.LayoutDirection.LeftToRight
            option.setTextDirection(direction)
            option.setAlignment(Qt.AlignmentFlag.AlignRight if face.is_right_to_left else Qt.AlignmentFlag.AlignLeft)
            option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            self.document().setDefaultTextOption(option)
            self._fit()

    def _fit(self) -> None:
        """Make the field as tall as its text, up to six lines."""
        lines = min(max(int(self.document().size().height()), 1), 6)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 13)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in ENTER_KEYS
        if is_enter and Qt.KeyboardModifier.ShiftModifier not in event.modifiers():
            self.finished.emit()
        else:
            super().keyPressEvent(event)


class StringEditor(QFrame):
    def __init__(self, translation: TranslationState, commands: Commands, checks: StringFindings) -> None:
        super().__init__()
        self._translation, self._commands = translation, commands
        self._shown_string: tuple[str, SourceString] | None = None
        self._difference: Difference = []
        self._icon, self.state, self._key = QLabel(), label(), ElidedLabel()
        self.fields = [_TranslationField() for _ in PLURAL_CATEGORIES]
        self.examples = [label(name="field-label") for _ in self.fields]
        self.sources = [label(name="source", wrap=True) for _ in self.fields]
        self.change, self.checks, self.note = rich_label(), checks, rich_label("note")
        self.comment = LineField(with_local_keys("Your comment, for the designer or the next translator  (Ctrl+M)"))
        self.grammar = GrammarRow(translation, commands)
        self._body = QFrame()
        self._body.setObjectName("form")
        self._lay_out()
        for form, field in enumerate(self.fields):
            field.entered.connect(partial(self._translation.write_form, form))
            field.finished.connect(partial(self._leave_form, form))
        self.comment.entered.connect(self._translation.write_comment)
        checks.toggled.connect(self.take_keyboard)
        self.comment.returnPressed.connect(self.take_keyboard)
        self._translation.changed.connect(self.refresh)
        self._translation.selection_changed.connect(self._show_key)

    def _lay_out(self) -> None:
        grid, top = QGridLayout(), Qt.AlignmentFlag.AlignTop
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        for form, (example, source, field) in enumerate(zip(self.examples, self.sources, self.fields, strict=True)):
            source.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            source.setMinimumWidth(1)
            source.setAlignment(top | Qt.AlignmentFlag.AlignLeft)
            example.setContentsMargins(0, 6, 0, 0)
            grid.addWidget(example, form, 0, top)
            grid.addWidget(source, form, 1)
            grid.addWidget(field, form, 2, top)
        grid.setColumnStretch(1, 4)
        grid.setColumnStretch(2, 5)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(12, 10, 12, 6)
        body.setSpacing(7)
        body.addWidget(self.grammar)
        body.addLayout(grid)
        for part in (self.change, self.note):
            body.addWidget(part)
        body.addStretch()
        self._scroll = scroll = QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self._body)
        buttons = self._commands.buttons("copy-source needs-work accept reviewed", with_text=True, side=16)
        top_bar = bar(self._icon, self.state, self._key, STRETCH, *buttons, spacing=8)
        footer = column(self.checks, self.comment, name="side", spacing=6, margins=(12, 4, 12, 8))
        stack(self, top_bar, scroll, footer, growing=scroll)

    def take_keyboard(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)
        self.fields[0].setFocus()
        self.fields[0].moveCursor(self.fields[0].textCursor().MoveOperation.End)

    def _leave_form(self, form: int) -> None:
        if form + 1 < len(self.fields) and not self.fields[form + 1].isHidden():
            self.fields[form + 1].setFocus()
            self._scroll.ensureWidgetVisible(self.fields[form + 1], 0, 24)
        else:
            self._commands["accept"].trigger()

    def refresh(self) -> None:
        translation, source = self._translation, self._translation.source
        if source is None:
            return
        language, entry, state = translation.language, translation.entry, translation.listing.rows[source.key].state
        is_new, self._shown_string = self._shown_string != (translation.locale, source), (translation.locale, source)
        # Typing one letter makes a stale translation current, but the source's change must stay in view.
        if is_new or state is TranslationStatus.STALE:
            self._difference = why_stale(source, entry) if state is TranslationStatus.STALE else []
        was_writing = any(field.hasFocus() for field in self.fields)
        self._show_forms(source, face_of(language.script))
        standing = translation.listing.rows[source.key].standing
        self._icon.setPixmap(state_icon(standing).pixmap(16))
        self._icon.setVisible(state is not TranslationStatus.OPTIONAL)
        self.state.setText(
            "Built" if state is TranslationStatus.OPTIONAL and source.recipe else standing.name.capitalize()
        )
        self._show_key()
        changed = tinted("The source has changed: ", skin().muted) + difference_markup(self._difference)
        show_text(self.change, changed if self._difference else "")
        show_text(self.note, plain(source.note))
        self.comment.show_value(entry.comment)
        self.comment.setEnabled(translation.can_write)
        if is_new and was_writing:
            self.take_keyboard()

    def _show_key(self) -> None:
        """The buttons beside it apply to all the selected strings, so it says when there are several."""
        if (count := len(self._translation.selected)) > 1:
            self._key.setText(f"{count} strings selected")
        elif source := self._translation.source:
            is_left_out = not source.is_shipped and source.kind is not StringKind.TERM
            self._key.setText(f"{source.key} · not exported" if is_left_out else source.key)

    def _show_forms(self, source: SourceString, face: Face) -> None:
        language, texts = self._translation.language, self._translation.entry.texts
        originals, rule = source_forms(language.catalog, source), plural_rule(language.catalog.plural_forms)
        count = len(originals)
        built = language.finished(source).text if source.recipe and not any(texts) else ""
        for form, (example, shown, field) in enumerate(zip(self.examples, self.sources, self.fields, strict=True)):
            example.setVisible(form < count and source.is_plural)
            shown.setVisible(form < count)
            field.setVisible(form < count)
            if form < count:
                numbers = rule.numbers[form] if source.is_plural else (1,)
                example.setText(rule.describe_form(form) + ("…" if len(numbers) > 3 else ""))
                shown.setText(in_own_direction(originals[form]))
                field.set_face(face)
                field.setAccessibleName(f"Translation for {example.text()}" if source.is_plural else "Translation")
                field.setPlaceholderText(isolated(built) if built and face.is_right_to_left else built)
                field.setReadOnly(not self._translation.can_write)
                field.show_value(texts[form] if form < len(texts) else "")
