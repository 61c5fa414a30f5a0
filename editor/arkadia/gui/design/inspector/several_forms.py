"""The form for several levels or boxes together. Its fields are the table's columns."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from arkadia.edits.table.columns import Column, box_columns, columns_of
from arkadia.edits.table.rows import Place, Row, count_rows, rows_at
from arkadia.edits.table.values import Choice, Number, Text, Value, shown
from arkadia.gui.core.cell_entry import HOW_TO_TYPE
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.fields import MIXED, ChoiceField, FieldEventFilter, LineField, Option, ParagraphField
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import line_up
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.board_forms import ALIGN_COMMANDS
from arkadia.gui.design.inspector.property_section import add_properties
from arkadia.model.board import Part
from arkadia.model.names import listed


class SelectedRows:
    """The rows that are selected together: in the table or the level list, or else as boxes of one board."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._known: tuple[object, object] = (None, None)
        self._rows: list[Row] = []
        self._by_kind: dict[type, list[Row]] = {}
        self.box_columns = box_columns(lambda: document.compiled.boxes if document.compiled else {})

    @property
    def are_on_the_board(self) -> bool:
        return not self._document.focus.places

    @property
    def places(self) -> Sequence[Place]:
        """It is empty unless several levels, boxes or rows are selected, or the row of a family or a sprite."""
        focus = self._document.focus
        if focus.places:
            return focus.places if len(focus.places) > 1 or focus.places[0].shared else ()
        boxes = (Part.MISSION, Part.ADVENTURE, Part.FIXTURE, Part.BADGE)
        if len(focus.selection) > 1 and all(ref.part in boxes for ref in focus.selection):
            return [Place(focus.board, ref) for ref in focus.selection]
        return ()

    @property
    def rows(self) -> list[Row]:
        document = self._document
        if self._known[0] is not document.project or self._known[1] is not document.focus:
            self._known, self._rows = (document.project, document.focus), rows_at(document.project, self.places)
            self._by_kind = defaultdict(list)
            for row in self._rows:
                self._by_kind[type(row.subject)].append(row)
        return self._rows

    @property
    def columns(self) -> list[Column]:
        """The columns that can be changed in any of the rows."""
        editable = (column for column in columns_of(self._document.project) if column.is_editable and not column.origin)
        return [column for column in editable if any(map(column.takes, self.under(column)))]

    def under(self, column: Column) -> Iterator[Row]:
        """The rows of the kinds that can have a value in the column."""
        kinds = self._by_kind if self.rows else {}
        return chain.from_iterable(rows for kind, rows in kinds.items() if issubclass(kind, column.subjects))


class AmountField(QWidget):
    """A number for several things. Its buttons add to each, and what is typed is never brought into range."""

    entered = Signal(object)
    stepped = Signal(int)

    def __init__(self, step: float) -> None:
        super().__init__()
        self.line = QLineEdit(maxLength=40)
        self.line.setToolTip(HOW_TO_TYPE)
        self.line.setFixedHeight(28)
        self.line.setMinimumWidth(40)
        FieldEventFilter(self.line)
        self.less = icon_button("minus", f"Subtract {shown(step)} from each")
        self.more = icon_button("add", f"Add {shown(step)} to each")
        self.less.clicked.connect(lambda: self._step(-1))
        self.more.clicked.connect(lambda: self._step(1))
        self.line.editingFinished.connect(self.settle)
        line_up(self, self.line, self.less, self.more, spacing=2, growing=[self.line])

    def _step(self, direction: int) -> None:
        self.settle()
        self.stepped.emit(direction)

    def settle(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            if self.line.text().strip():
                self.entered.emit(self.line.text())

    def show_values(self, values: set[Value | None]) -> None:
        numbers = sorted(value for value in values if isinstance(value, int | float))
        if numbers and not self.line.isModified():
            self.line.setText(shown(numbers[0]) if len(numbers) == 1 else "")
            self.line.setPlaceholderText(
                "" if len(numbers) == 1 else f"{MIXED}: {shown(numbers[0])} to {shown(numbers[-1])}"
            )


def several(form: Form, binding: Binding, selected: SelectedRows) -> None:
    def name_of(row: Row) -> str:
        return row.place.shared[1] if row.place.shared else row.board.title or row.board.id

    def title() -> str:
        rows = selected.rows
        return f"{rows[0].noun.title()} {name_of(rows[0])}" if len(rows) == 1 else count_rows(rows)

    form.title(title)
    if not selected.are_on_the_board and len(selected.places) > 1:
        form.note(lambda: listed(list(dict.fromkeys(map(name_of, selected.rows))), 3))
    add_properties(form, binding, lambda: selected.places)
    for column in selected.columns:
        _add_field(form, binding, column, lambda: selected.places, partial(selected.under, column))
    if selected.are_on_the_board:
        form.heading("Boxes")
        form.tools(binding.buttons(ALIGN_COMMANDS))
        for column in selected.box_columns:
            _add_field(form, binding, column, lambda: selected.places, partial(selected.under, column))
    if len(selected.places) > 1:
        form.note(f"What you enter goes to all of them.\n{HOW_TO_TYPE}.")


def item_fields(form: Form, binding: Binding, *columns: Column) -> None:
    for column in columns:
        _add_field(
            form, binding, column, lambda: binding.item_places, lambda: rows_at(binding.project, binding.item_places)
        )


def _add_field(
    form: Form,
    binding: Binding,
    column: Column,
    places: Callable[[], Sequence[Place]],
    under: Callable[[], Iterable[Row]],
) -> None:
    def values() -> set[Value | None]:
        if not isinstance(kind, Text):
            return set(map(column.read, rows())) - {None}
        # A second text is enough to say that they are mixed.
        texts = (text for text in map(column.read, rows()) if text is not None)
        first = next(texts, None)
        return {first, next((text for text in texts if text != first), None)} - {None}

    def rows() -> Iterable[Row]:
        return filter(column.values, under()) if isinstance(kind, Text) else under()

    def guarded(work: Callable[..., None], value: object, **options: object) -> None:
        binding.commands.guarded(partial(work, places(), column, value, **options))

    kind, entry = next(filter(None, map(column.takes, under()))), binding.entry
    field: AmountField | ChoiceField | LineField | ParagraphField
    if isinstance(kind, Number):
        field = amount = AmountField(kind.step)
        amount.stepped.connect(form.writer(lambda direction: guarded(entry.add, direction * kind.step)))
        form.labelled(column.heading, amount, lambda: amount.show_values(values()))
    elif isinstance(kind, Choice):
        field = choice = ChoiceField()
        form.labelled(column.heading, choice, lambda: _show_choice(choice, column, rows()))
    else:
        field = text = LineField() if kind.is_line else ParagraphField()
        form.labelled(column.heading, text, lambda: _show_text(text, values()))
    merge = column if isinstance(kind, Text) else None
    field.entered.connect(form.writer(lambda value: guarded(entry.enter, value, merge=merge)))
    field.setToolTip(column.tip)


def _show_text(field: LineField | ParagraphField, values: set[Value | None]) -> None:
    field.setPlaceholderText(MIXED if len(values) > 1 else "")
    field.show_value(shown(next(iter(values))) if len(values) == 1 else "")


def _show_choice(field: ChoiceField, column: Column, rows: Iterable[Row]) -> None:
    """Offer the words that every row takes."""
    words: list[str] | None = None
    last = None
    values: set[Value | None] = set()
    for row in rows:
        # Once no word is common to all, the other rows can only tell whether the values are mixed.
        if words == [] and len(values) > 1:
            break
        if (value := column.read(row)) is not None and isinstance(choice := column.values(row), Choice):
            values.add(value)
            if choice is not last:
                words = [word for word in (choice.words if words is None else words) if word in choice.words]
            last = choice
    field.show_options([Option(word, word) for word in words or ()])
    field.setEnabled(bool(words))
    field.setPlaceholderText(MIXED if len(values) > 1 else "")
    field.show_value(values.pop() if len(values) == 1 else None)
