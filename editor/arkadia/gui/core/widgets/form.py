"""A column of labelled fields, each declared with how to read and write its value."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from arkadia.gui.core.widgets.fields import (
    ChoiceField,
    LineField,
    NumberField,
    Option,
    ParagraphField,
    SegmentField,
    SliderField,
)
from arkadia.gui.core.widgets.icons import set_icon
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, label, row
from arkadia.gui.core.widgets.literal_text import caption

Read = Callable[[], Any]
Write = Callable[[Any], object]
Field = LineField | ParagraphField | NumberField | ChoiceField | SegmentField | SliderField


@runtime_checkable
class _Settling(Protocol):
    def settle(self) -> None:
        """Commit what is half entered."""


class Form(QFrame):
    def __init__(self, margins: tuple[int, int, int, int] = (14, 10, 14, 10)) -> None:
        super().__init__()
        self.setObjectName("form")
        self.fields: dict[str, QWidget] = {}
        """The fields, by the text of their labels."""
        self._refreshers: list[Callable[[], object]] = []
        self._is_live = True
        self._grid = QGridLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*margins)
        layout.addLayout(self._grid)
        layout.addStretch()
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(6)
        self._grid.setColumnMinimumWidth(0, 66)
        self._grid.setColumnStretch(1, 1)

    def refresh(self) -> None:
        for refresher in self._refreshers if self._is_live else ():
            refresher()

    def settle(self) -> None:
        for field in self.fields.values():
            if isinstance(field, _Settling):
                field.settle()

    def retire(self) -> None:
        """Delete the form without letting it write, since the thing that it edits may be gone."""
        self._is_live = False
        self.hide()
        self.deleteLater()

    def title(self, read: Callable[[], str]) -> None:
        title = ElidedLabel("form-title")
        self.add(title)
        self._refreshers.append(lambda: title.setText(read()))

    def heading(self, text: str) -> None:
        heading = ElidedLabel("heading")
        heading.setText(text.upper())
        heading.setContentsMargins(0, 8, 0, 0)
        self.add(heading)

    def note(self, text: str | Callable[[], str]) -> None:
        note = label(name="note", wrap=True)
        note.setMinimumWidth(1)
        self.add(note)
        self._refreshers.append(lambda: note.setText(text() if callable(text) else text))

    def line(self, name: str, read: Read, write: Write, placeholder: str = "") -> None:
        self._bind(name, LineField(placeholder), read, write)

    def paragraph(self, name: str, read: Read, write: Write, placeholder: str = "") -> None:
        self._bind(name, ParagraphField(placeholder), read, write)

    def number(
        self, name: str, read: Read, write: Write, low: float, high: float, decimals: int = 0, step: float = 1
    ) -> None:
        self._bind(name, NumberField(low, high, decimals, step), read, write)

    def slider(self, name: str, read: Read, write: Write, low: float, high: float) -> None:
        self._bind(name, SliderField(low, high), read, write)

    def tools(self, buttons: Sequence[QWidget]) -> None:
        self.add(row(*buttons, STRETCH, spacing=1))

    def choice(
        self, name: str, options: Callable[[], Sequence[Option]], read: Read, write: Write, typed: str | None = None
    ) -> None:
        """Add a drop-down list. With `typed` as its placeholder, it also takes values that the user types."""
        field = ChoiceField(typed)
        self._refreshers.append(lambda: field.show_options(options()))
        self._bind(name, field, read, write)

    def segments(
        self, name: str, options: Sequence[tuple[Any, str, str]], read: Read, write: Write, *, is_wide: bool = False
    ) -> None:
        self._bind(name, SegmentField(options), read, write, is_wide=is_wide or len(options) > 2)

    def check(self, name: str, read: Read, write: Write) -> None:
        box = self.fields[name] = QCheckBox(caption(name))
        box.clicked.connect(lambda checked: self._write(write, checked))
        self._refreshers.append(lambda: box.setChecked(bool(read())))
        self.add(box)

    def button(
        self,
        name: str,
        run: Callable[[], object],
        glyph: str = "",
        enabled: Read = lambda: True,
        *,
        is_primary: bool = False,
    ) -> None:
        button = self.fields[name] = QPushButton(caption(f" {name}" if glyph else name))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if is_primary:
            button.setObjectName("primary")
        elif glyph:
            set_icon(button, glyph)
        button.clicked.connect(lambda: self._write(lambda _: run(), None))
        self._refreshers.append(lambda: button.setEnabled(bool(enabled())))
        self.add(button)

    def _bind(self, name: str, field: Field, read: Read, write: Write, *, is_wide: bool = False) -> None:
        field.entered.connect(self.writer(write))
        self.labelled(name, field, lambda: field.show_value(read()), is_wide=is_wide)

    def writer(self, write: Write) -> Write:
        """The slot for a field's signal. It writes only while the form is in use."""
        return lambda value: self._write(write, value)

    def refresh_with(self, refresh: Callable[[], object]) -> None:
        self._refreshers.append(refresh)

    def labelled(
        self,
        name: str,
        field: QWidget,
        refresh: Callable[[], object],
        *,
        is_wide: bool = False,
        beside: QWidget | None = None,
    ) -> None:
        self.fields[name] = field
        field.setAccessibleName(name)
        self._refreshers.append(refresh)
        if is_wide:
            self.add(field)
            return
        number, field_label = self._grid.rowCount(), label(name, "field-label")
        field_label.setMaximumWidth(110)
        field_label.setFixedHeight(28)
        self._grid.addWidget(field_label, number, 0, Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(row(field, beside, spacing=2) if beside else field, number, 1)

    def add(self, widget: QWidget, refresh: Callable[[], object] | None = None) -> None:
        self._grid.addWidget(widget, self._grid.rowCount(), 0, 1, 2)
        if refresh:
            self._refreshers.append(refresh)

    def _write(self, write: Write, value: object) -> None:
        if self._is_live:
            write(value)
            # An entry that changed nothing must not stay on show.
            self.refresh()


class FormHolder(QScrollArea):
    """Shows one form at a time."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Forms come and go inside one page, since taking a form out of the area would style all its fields again.
        self.setWidget(page := QWidget())
        self._page = QVBoxLayout(page)
        self._page.setContentsMargins(0, 0, 0, 0)
        self.form = Form()
        self._page.addWidget(self.form)

    def fresh(self) -> Form:
        """Replace the form with an empty one, and return that."""
        # The old form may still be emitting a signal, so Qt deletes it later.
        self.form.retire()
        self.form = Form()
        # Qt shows it once it is filled. A form in view would be laid out again for each field.
        self._page.addWidget(self.form)
        self.verticalScrollBar().setValue(0)
        return self.form
