"""The body of the dialog that takes text in."""

import textwrap
from collections.abc import Callable

from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.text.locales import language_name
from arkadia.text.receiving import ImportPlan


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
