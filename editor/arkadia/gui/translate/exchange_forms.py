"""The bodies of the dialogs that send text out and take it in."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from arkadia.gui.core.labels import describe_language
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.text.locales import language_name
from arkadia.text.receiving import ImportPlan


class Format(NamedTuple):
    name: str
    ending: str
    holds_several: bool = False
    xliff: str = "1.2"


_FORMATS = (
    Format("Excel workbook, with pictures", ".xlsx", True),
    Format("CSV table", ".csv", True),
    Format("gettext PO", ".po"),
    Format("XLIFF 1.2", ".xlf"),
    Format("XLIFF 2.0", ".xlf", xliff="2.0"),
)


class ExportChoice(QWidget):
    def __init__(self, locales: list[str], current: str) -> None:
        super().__init__()
        self._locales = locales
        self.formats, self.languages = ChoiceField(), QListWidget()
        self.formats.show_options([Option(each, each.name) for each in _FORMATS])
        for locale in locales:
            item = QListWidgetItem(describe_language(locale), self.languages)
            item.setCheckState(Qt.CheckState.Checked if locale == current else Qt.CheckState.Unchecked)
        note = label("A workbook or a table can hold several languages; the others hold one.", "note", wrap=True)
        headings = label("FORMAT", "heading"), label("LANGUAGES", "heading")
        stack(self, headings[0], self.formats, headings[1], self.languages, note, spacing=6)
        self.setMinimumWidth(380)
        self.languages.itemChanged.connect(self._keep_one)
        self.formats.entered.connect(
            lambda: self._keep_one(self.languages.item(locales.index((self.locales or locales)[0])))
        )

    @property
    def format(self) -> Format:
        return _FORMATS[self.formats.currentIndex()]

    @property
    def locales(self) -> list[str]:
        items = enumerate(self._locales)
        return [locale for row, locale in items if self.languages.item(row).checkState() == Qt.CheckState.Checked]

    def _keep_one(self, kept: QListWidgetItem) -> None:
        if not self.format.holds_several and kept.checkState() == Qt.CheckState.Checked:
            for item in map(self.languages.item, range(self.languages.count())):
                if item is not kept:
                    item.setCheckState(Qt.CheckState.Unchecked)


class ImportPreview(QWidget):
    def __init__(self, plan_for: Callable[[bool], ImportPlan], plan: ImportPlan) -> None:
        """`plan_for` plans the import again. Its argument says whether the file's text wins conflicts."""
        super().__init__()
        self.summary, self.rows = label(wrap=True), QTreeWidget()
        self.rows.setRootIsDecorated(False)
        self.rows.setUniformRowHeights(True)
        self.overwrite = QCheckBox("In a conflict, take the file's text")
        self.rows.setHeaderLabels(["String", "Now", "After the import"])
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        stack(self, self.summary, self.rows, self.overwrite, spacing=6)
        self.setMinimumSize(900, 440)
        self.overwrite.setVisible(bool(plan.conflicts))
        self.overwrite.toggled.connect(lambda overwrite: self._show(plan_for(overwrite)))
        self._show(plan)

    def _show(self, plan: ImportPlan) -> None:
        new = [f"It adds {language_name(locale)}." for locale in plan.new_locales]
        self.summary.setText(" ".join([f"{plan.summary()}.", *new, *plan.remarks]))
        self.rows.clear()
        for found, glyph in (
            (plan.errors, ("error", ERROR)),
            (plan.conflicts, ("warning", WARNING)),
            (plan.unknown, ("missing", NEUTRAL)),
        ):
            for each in found:
                text = ": ".join(filter(None, (each.place, each.key, each.cause)))
                self._add([text], glyph).setFirstColumnSpanned(True)
        for change in plan.changes:
            after = f"{change.after}  ({change.remark})" if change.remark else change.after
            self._add([f"{change.locale}  {change.key}", change.before, after], ("ok", OK))

    def _add(self, texts: list[str], glyph: tuple[str, str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.rows, [" ".join(text.split("\n")) for text in texts])
        item.setIcon(0, icon(*glyph))
        for column, text in enumerate(texts):
            item.setToolTip(column, textwrap.fill(text, 80, replace_whitespace=False))
        return item
