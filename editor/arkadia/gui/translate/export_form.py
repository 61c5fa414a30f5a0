"""The body of the dialog that sends text out."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from arkadia.gui.core.labels import describe_language
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import label, stack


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
