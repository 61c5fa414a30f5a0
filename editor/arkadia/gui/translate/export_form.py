"""The body of the dialog that sends text out."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QTreeWidget, QTreeWidgetItem, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.labels import describe_language
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import column, flatten, label, line_up
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.project import Project
from arkadia.pipeline.translation.text_export import workload_of
from arkadia.text.exchange.workload import UNFINISHED, Amount, Job, Selection, parse_genders, summed


class Format(NamedTuple):
    name: str
    ending: str
    holds_several: bool = False
    xliff: str = "1.2"


_FORMATS = (
    Format("Excel workbook", ".xlsx", True),
    Format("CSV table", ".csv", True),
    Format("gettext PO", ".po"),
    Format("XLIFF 1.2", ".xlf"),
    Format("XLIFF 2.0", ".xlf", xliff="2.0"),
)


_JOBS = {
    "Everything": frozenset(Job),
    "Unfinished: missing, stale or needs work": UNFINISHED,
    "Missing": frozenset([Job.MISSING]),
    "Stale": frozenset([Job.STALE]),
    "Needs work": frozenset([Job.NEEDS_WORK]),
    "Translated, but not reviewed": frozenset([Job.UNREVIEWED]),
}
_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_COUNTING = (
    "Each cell has strings / source words. A world brings the names and templates that it needs, and those that "
    "several need count in the first. Built sentences are no work. Drafts and the glossary are optional."
)


class ExportChoice(QWidget):
    def __init__(self, project: Project, current: str) -> None:
        super().__init__()
        self._locales, self._workload = sorted(project.catalogs), cache(partial(workload_of, project))
        self.formats, self.jobs, self.languages = ChoiceField(), ChoiceField(), QListWidget()
        self.formats.show_options([Option(each, each.name) for each in _FORMATS])
        self.jobs.show_options([Option(jobs, name) for name, jobs in _JOBS.items()])
        for locale in self._locales:
            item = QListWidgetItem(describe_language(locale), self.languages)
            item.setCheckState(_CHECKED if locale == current else _UNCHECKED)
        self.pictures, self.summary = QCheckBox("Add the boards' pictures"), label(wrap=True)
        self.pictures.setChecked(True)
        self.pictures.setToolTip("They go into a folder beside the file, which links to them.")
        self.parts = QTreeWidget()
        self._rows = self._list_parts(self._workload(current).names)
        note = label("A workbook or a table can hold several languages; the others hold one.", "note", wrap=True)
        file = label("FORMAT", "heading"), self.formats, self.pictures
        self.genders = QLineEdit(placeholderText="None, or such as m, f, n")
        self.genders.setAccessibleName("Genders to ask for")
        purpose = "Adds blank strings for each name's gender, and for the templates in each gender but the first."
        genders = label("GENDERS TO ASK FOR", "heading"), self.genders, label(purpose, "note", wrap=True)
        left = column(*file, label("LANGUAGES", "heading"), self.languages, note, *genders, spacing=6)
        left.setFixedWidth(230)
        strings = label("STRINGS", "heading"), self.jobs, self.parts
        right = column(*strings, label(_COUNTING, "note", wrap=True), self.summary, spacing=6)
        line_up(self, left, right, spacing=16, growing=[right])
        self.setMinimumSize(1000, 470)
        self.languages.itemChanged.connect(self._keep_one)
        self.formats.entered.connect(
            lambda: self._keep_one(self.languages.item(self._locales.index((self.locales or self._locales)[0])))
        )
        self.jobs.entered.connect(self._count)
        self.genders.textChanged.connect(self._count)
        self.parts.itemChanged.connect(self._tick)

    def _list_parts(self, names: Mapping[str, str]) -> dict[str, QTreeWidgetItem]:
        self.parts.setHeaderLabels(["World", *(job.capitalize() for job in Job)])
        flatten(self.parts)
        self.parts.setHeaderHidden(False)
        self.total = QTreeWidgetItem(self.parts, ["All that is ticked"])
        rows = {part: QTreeWidgetItem(self.parts, [name]) for part, name in names.items()}
        bold = self.font()
        bold.setBold(True)
        for item in (self.total, *rows.values()):
            item.setCheckState(0, _CHECKED)
        for at in range(self.parts.columnCount()):
            self.total.setFont(at, bold)
            for item in (self.parts.headerItem(), self.total, *rows.values()) if at else ():
                item.setTextAlignment(at, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return rows

    @property
    def format(self) -> Format:
        return _FORMATS[self.formats.currentIndex()]

    @property
    def locales(self) -> list[str]:
        return [locale for row, locale in enumerate(self._locales) if self.languages.item(row).checkState() == _CHECKED]

    @property
    def selection(self) -> Selection:
        parts = tuple(part for part, item in self._rows.items() if item.checkState(0) == _CHECKED)
        return Selection(parts, _JOBS[self.jobs.currentText()], parse_genders(self.genders.text()))

    def showEvent(self, event: object) -> None:
        self._count()

    def _keep_one(self, kept: QListWidgetItem) -> None:
        if not self.format.holds_several and kept.checkState() == _CHECKED:
            for item in map(self.languages.item, range(self.languages.count())):
                if item is not kept:
                    item.setCheckState(_UNCHECKED)
        self._count()

    def _tick(self, ticked: QTreeWidgetItem) -> None:
        with QSignalBlocker(self.parts):
            for item in self._rows.values() if ticked is self.total else ():
                item.setCheckState(0, ticked.checkState(0))
            states = {item.checkState(0) for item in self._rows.values()}
            self.total.setCheckState(0, states.pop() if len(states) == 1 else Qt.CheckState.PartiallyChecked)
        self._count()

    def _count(self) -> None:
        try:
            parts, jobs, _ = selection = self.selection
        except InputError as error:
            self.summary.setText(f"{error}.")
            allow_answer(self, False)
            return
        by_language = [self._workload(locale).amounts(parts) for locale in self.locales]
        amounts = {part: summed(each[part] for each in by_language) for part in self._rows}
        total = summed(amounts[part] for part in parts)
        with QSignalBlocker(self.parts):
            self._show(self.total, total, jobs)
            for part, item in self._rows.items():
                self._show(item, amounts[part], jobs if part in parts else frozenset())
        blanks = [
            each for locale in self.locales if parts and (each := self._workload(locale).described_blanks(selection))
        ]
        is_any = bool(total.of(jobs)[0] or blanks)
        why_not = "Tick a language." if not by_language else "Tick a world." if not parts else "There is none to send."
        self.summary.setText(f"To send: {' plus '.join([total.described(jobs), *blanks])}." if is_any else why_not)
        allow_answer(self, is_any)

    def _show(self, item: QTreeWidgetItem, amount: Amount, sent: frozenset[Job]) -> None:
        for at, job in enumerate(Job, 1):
            item.setText(at, "{} / {}".format(*amount.of([job])) if amount.strings[job] else "")
            item.setData(at, Qt.ItemDataRole.ForegroundRole, None if job in sent else QColor(skin().muted))
