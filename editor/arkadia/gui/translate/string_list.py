"""A language's strings, with search and filters."""

from collections.abc import Callable, Collection
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QSizePolicy, QTableView

from arkadia.checks.translations import Findings
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.fields import ChoiceField, Option, SegmentField
from arkadia.gui.core.widgets.icons import NEUTRAL, OK, WARNING, icon, severity_icon
from arkadia.gui.core.widgets.keys import with_local_keys
from arkadia.gui.core.widgets.layouts import paint_notice, row, stack
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.translate.marking_report import MarkingReport
from arkadia.gui.translate.state import TranslationState
from arkadia.model.catalog import TranslationStatus
from arkadia.render.fonts import face_of, font_for
from arkadia.text.editing import listing
from arkadia.text.editing.listing import ListedString
from arkadia.text.source_string import StringKind
from arkadia.text.tally import Standing, Tally

_ALL, _PROBLEMS, UNREVIEWED, REVIEWED, IDENTICAL = "all", "problems", "unreviewed", "reviewed", "identical"
_STATE_FILTERS: dict[str, Callable[[ListedString], bool]] = {
    TranslationStatus.MISSING: lambda row: row.standing.state is TranslationStatus.MISSING,
    TranslationStatus.STALE: lambda row: row.standing.state is TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK: lambda row: row.standing.state is TranslationStatus.NEEDS_WORK,
    UNREVIEWED: lambda row: row.standing.awaits_review,
    REVIEWED: lambda row: row.standing.is_reviewed,
    IDENTICAL: lambda row: row.standing.is_identical,
}
_FILTERS = (_ALL, *_STATE_FILTERS, _PROBLEMS)
_FILTER_TIPS = {
    _PROBLEMS: "Strings with a warning that is not accepted, or with an error",
    _ALL: "Also built sentences, drafts and the glossary, which no number here includes",
    UNREVIEWED: "Translated, and not yet reviewed",
    IDENTICAL: "Counted as translated, but with the words of the source",
}
_STATE_ICONS = {
    TranslationStatus.MISSING: ("missing", NEUTRAL),
    TranslationStatus.STALE: ("hourglass", WARNING),
    TranslationStatus.NEEDS_WORK: ("flag", WARNING),
    TranslationStatus.TRANSLATED: ("ok", OK),
    TranslationStatus.OPTIONAL: ("blank", NEUTRAL),
}
_OTHER_PARTS = {
    listing.STAGES: "Special stages",
    listing.NAMES: "Families' names",
    listing.TEMPLATES: "Templates",
    listing.TOKENS: "Tokens",
    listing.PLAYER: "Web player",
    listing.GLOSSARY: "Glossary",
    listing.NOT_EXPORTED: "Not exported",
}
PLACE, SOURCE, TRANSLATION = range(3)
_ROOT, _ROLE = QModelIndex(), Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex


def state_icon(standing: Standing) -> QIcon:
    return icon("reviewed", OK) if standing.is_reviewed else icon(*_STATE_ICONS[standing.state])


class _Model(QAbstractTableModel):
    def __init__(self, translation: TranslationState, problems: Problems) -> None:
        super().__init__()
        self._translation, self._problems = translation, problems
        self.keys: list[str] = []
        self.font, self.is_right_to_left = QFont(), False
        # Qt asks seven times for each cell that it paints.
        self._cells: dict[tuple[int, int], dict[int, Any]] = {}

    @property
    def _checked(self) -> Findings:
        return self._problems.findings.get(self._translation.locale, {})

    @property
    def findings(self) -> Findings:
        """The check of the whole language lags behind the typing, so the open string has the editor's findings."""
        translation, checked = self._translation, self._checked
        live = tuple(each for each in translation.findings if not each.accepted)
        if translation.source is None or checked.get(translation.key, ()) == live:
            return checked
        merged = {**checked, translation.key: live}
        if not live:
            del merged[translation.key]
        return merged

    def set_keys(self, keys: list[str]) -> None:
        self.beginResetModel()
        self.keys = keys
        self.forget_cells()
        self.endResetModel()

    def forget_cells(self) -> None:
        self._cells.clear()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.keys)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 3

    def data(self, index: _Index, role: int = _ROLE.DisplayRole) -> Any:
        place = index.row(), index.column()
        if (cell := self._cells.get(place)) is None:
            found = self._translation.listing.rows.get(self.keys[place[0]])
            cell = self._cells[place] = self._cell(found, place[1]) if found else {}
        return cell.get(role)

    def _cell(self, row: ListedString, column: int) -> dict[int, Any]:
        source, muted = row.source, QColor(skin().muted)
        if column == PLACE:
            is_name = source.kind in (StringKind.NAME, StringKind.FORM, StringKind.GENDER)
            place = source.caption if is_name else f"{source.board}  {source.caption}"
            return {
                _ROLE.DisplayRole: place.strip(),
                _ROLE.DecorationRole: state_icon(row.standing),
                _ROLE.ForegroundRole: muted,
                _ROLE.ToolTipRole: f"{source.key}: {row.standing.name}",
                _ROLE.AccessibleDescriptionRole: row.standing.name,
            }
        if column == SOURCE:
            return {_ROLE.DisplayRole: " ".join(source.texts[-1 if source.kind is StringKind.TEMPLATE else 0].split())}
        cell: dict[int, Any] = {_ROLE.FontRole: self.font}
        if row.entry and not row.entry.is_empty:
            texts = (
                row.entry.texts[-1:] if source.kind is StringKind.TEMPLATE and all(row.entry.texts) else row.entry.texts
            )
            cell[_ROLE.DisplayRole] = " ".join(" · ".join(filter(None, texts)).split())
        elif source.recipe and (built := self._translation.language.finished(source)).locale != source.language:
            cell |= {_ROLE.DisplayRole: built.text, _ROLE.ForegroundRole: muted}
        if self.is_right_to_left:
            cell[_ROLE.DisplayRole] = "\N{RIGHT-TO-LEFT ISOLATE}" + cell.get(_ROLE.DisplayRole, "")
            cell[_ROLE.TextAlignmentRole] = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        is_open = source.key == self._translation.key
        if found := (self.findings if is_open else self._checked).get(source.key):
            cell[_ROLE.DecorationRole] = severity_icon(any(each.is_error for each in found))
        return cell


class _Table(QTableView):
    """The list's view. A table asks only about the rows in view, where a tree would ask about all of them."""

    def __init__(self, model: _Model) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(25)
        header = self.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PLACE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PLACE, 176)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            paint_notice(self.viewport(), "No string fits the search and the filters.")


class StringList(QFrame):
    """Rows stay while they are edited, even if they no longer fit the filter."""

    entered = Signal()
    """The user has picked a string, and wants to type its translation."""
    refiltered = Signal()

    def __init__(self, document: Document, translation: TranslationState, problems: Problems) -> None:
        super().__init__()
        self._translation, self._document = translation, document
        self._model = _Model(translation, problems)
        self._model.setParent(self)
        self.table, self._filter, self._part = _Table(self._model), _ALL, ""
        self._listed: tuple[str, list[str]] = ("", [])
        self._is_following = self._is_picking = False
        self._shown_key = ""
        self._shown_selection: tuple[str, ...] = ()
        self.report = MarkingReport(translation)
        self.search = QLineEdit(placeholderText=with_local_keys("Search  (Ctrl+F)"), clearButtonEnabled=True)
        self.filters, self.parts = SegmentField([(each, "", "") for each in _FILTERS]), ChoiceField()
        for name, button in self.filters.buttons.items():
            button.setToolTip(_FILTER_TIPS.get(name, ""))
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.parts.setFixedWidth(140)
        self.parts.setAccessibleName("World")
        top = row(self.search, self.filters, name="bar", spacing=8, margins=(10, 6, 8, 6))
        stack(self, top, self.table, self.report, growing=self.table)
        # Opening a string paints its board, which would hold up the next letter of the search.
        self._pause = QTimer(self, singleShot=True, interval=300)
        self._pause.timeout.connect(self._open_a_match)
        self.search.textChanged.connect(self._search)
        self.filters.entered.connect(self.filter_by)
        self.parts.entered.connect(self._show_part)
        self.table.selectionModel().currentRowChanged.connect(self._picked)
        self.table.selectionModel().selectionChanged.connect(self._selected)
        self.table.clicked.connect(self._clicked)
        self.report.strings_wanted.connect(self.select)
        self._translation.selection_changed.connect(self._show_selection)
        self.table.activated.connect(self.entered)
        self.search.returnPressed.connect(self._enter_a_match)
        self.search.installEventFilter(self)
        self._translation.changed.connect(self._follow)
        problems.changed.connect(self._findings_arrived)

    @property
    def keys(self) -> list[str]:
        return self._model.keys

    @property
    def tally(self) -> Tally:
        """The count of the chosen world or part."""
        return self._translation.listing.tally(self._part)

    def filter_by(self, name: str) -> None:
        self._filter = name
        self.filter_again()

    def next_filter(self) -> None:
        self.filter_by(_FILTERS[(_FILTERS.index(self._filter) + 1) % len(_FILTERS)])

    def _show_part(self, part: str) -> None:
        self._part = part
        self.filter_again()

    def _matching(self) -> list[str]:
        strings, search, findings = self._translation.listing, self.search.text(), self._model.findings
        if keep := _STATE_FILTERS.get(self._filter):
            return strings.find_counted(search, self._part, keep)
        return strings.find(
            search, self._part, None if self._filter == _ALL else lambda row: row.source.key in findings
        )

    def _list_again(self) -> None:
        """The selection goes, so that no state is given to rows that are out of sight."""
        self._model.set_keys(self._matching())
        self._translation.select(())
        self._translation.is_filtered_out = not self.keys
        self.refiltered.emit()

    def filter_again(self) -> None:
        self._list_again()
        self._open_a_match()

    def _search(self) -> None:
        self._list_again()
        self._follow()
        self._pause.start()

    def _open_a_match(self) -> None:
        self._pause.stop()
        if self._translation.is_open and self.keys and self._translation.key not in self.keys:
            self._translation.go_to(self.keys[0])
        else:
            self._follow()

    def _enter_a_match(self) -> None:
        self._open_a_match()
        if self.keys:
            self.entered.emit()

    def select(self, keys: Collection[str]) -> None:
        """Select those of the strings that are listed, and give the list the keyboard."""
        wanted = set(keys)
        if found := tuple(key for key in self.keys if key in wanted):
            if self._translation.key not in wanted:
                self._translation.go_to(found[0])
            self.table.setFocus()
            self._translation.select(found)

    def reveal(self, key: str) -> None:
        """Go to a string, and drop the filters if they hide it."""
        if key not in self.keys:
            self._filter, self._part = _ALL, ""
            self.search.clear()
            self._pause.stop()
            self._list_again()
        self._translation.go_to(key)
        self._follow()

    def step(self, steps: int, is_wanted: Callable[[ListedString], bool] = lambda row: True) -> bool:
        """Go to the nearest wanted row in the direction of `steps`, and return whether there is one."""
        keys, rows = self.keys, self._translation.listing.rows
        here = keys.index(self._translation.key) if self._translation.key in keys else -1
        ahead = keys[here + 1 :] if steps > 0 else keys[: max(here, 0)][::-1]
        if key := next((key for key in ahead if is_wanted(rows[key])), ""):
            self._translation.go_to(key)
        return bool(key)

    def _picked(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_following:
            self._is_picking = True
            self._translation.go_to(self.keys[index.row()])
            self._is_picking = False
            self._selected()

    def _selected(self) -> None:
        if not self._is_following:
            spans = self.table.selectionModel().selection().toList()
            rows = sorted({number for span in spans for number in range(span.top(), span.bottom() + 1)})
            keys = tuple(self.keys[number] for number in rows)
            self._shown_selection = () if keys == (self._translation.key,) else keys
            self._translation.select(keys)

    def _clicked(self) -> None:
        if not self._translation.selected:
            self.entered.emit()

    def _findings_arrived(self) -> None:
        if self._translation.is_open:
            if self._filter == _PROBLEMS and not {*self._matching()} <= {*self.keys}:
                self._list_again()
            self._follow()

    def _follow(self) -> None:
        translation, model = self._translation, self._model
        listed = (translation.locale, list(translation.listing.rows))
        if self._part and self._part not in self._parts():
            self._part, self._listed = "", ("", [])
        if listed != self._listed:
            self._listed = listed
            self._list_again()
        face = face_of(translation.language.script)
        model.font, model.is_right_to_left = font_for(face), face.is_right_to_left
        model.font.setPixelSize(self.font().pixelSize())
        model.forget_cells()
        self._show_filters()
        if not self._is_picking:
            self._show_selection()
        self.table.viewport().update()
        has_moved, self._shown_key = translation.key != self._shown_key, translation.key
        if has_moved and not self.keys and translation.source:
            self.reveal(translation.key)

    def _show_selection(self) -> None:
        translation, model = self._translation, self._model
        index = model.index(self.keys.index(translation.key), SOURCE) if translation.key in self.keys else QModelIndex()
        if (index.row(), translation.selected) == (self.table.currentIndex().row(), self._shown_selection):
            return
        wanted, selection = set(translation.selected or (translation.key,)), QItemSelection()
        for is_wanted, run in groupby(enumerate(self.keys), lambda each: each[1] in wanted):
            if is_wanted and (rows := list(run)):
                selection.select(model.index(rows[0][0], PLACE), model.index(rows[-1][0], TRANSLATION))
        self._is_following, self._shown_selection = True, translation.selected
        # Right after a new listing, the table could scroll only as far as the last one went.
        self.table.updateGeometries()
        # The table's own setCurrentIndex would extend the selection while a shortcut's Shift or Ctrl is held.
        self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._is_following = False

    def _show_filters(self) -> None:
        tally, findings = self.tally, self._model.findings
        in_part = self._translation.listing.rows_in(self._part) if self._part and findings else None
        numbers = {
            **{state.value: tally.states[state] for state in TranslationStatus},
            UNREVIEWED: tally.unreviewed,
            REVIEWED: tally.reviewed,
            IDENTICAL: tally.identical,
            _PROBLEMS: len(findings) if in_part is None else sum(row.source.key in findings for row in in_part),
        }
        for name, button in self.filters.buttons.items():
            caption = "Warnings" if name == _PROBLEMS else name.capitalize()
            button.setText(f"{caption} {numbers.get(name, '')}".strip())
        self.filters.show_value(self._filter)
        self.parts.show_options([Option("", "Everything"), *(Option(*each) for each in self._parts().items())])
        self.parts.show_value(self._part)

    def _parts(self) -> dict[str, str]:
        return {world.id: world.name or world.id for world in self._document.project.campaign.worlds} | _OTHER_PARTS

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A command must not reach the string that was open before the search.
        is_command = (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and bool(event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier))
        )
        if (is_command or event.type() == QEvent.Type.FocusOut) and self._pause.isActive():
            self._open_a_match()
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self.step(1 if event.key() == Qt.Key.Key_Down else -1)
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.search.clear()
                return True
        return False
