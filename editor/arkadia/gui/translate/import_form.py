"""The body of the dialog that takes text in."""

import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.model.problem import counted
from arkadia.text.exchange.receiving import ImportPlan
from arkadia.text.locales import language_name

_DETAIL_LINES = 3


class ImportChoice(NamedTuple):
    overwrite: bool = False
    with_reviews: bool = True


class ImportPreview(QWidget):
    def __init__(self, plans: Mapping[ImportChoice, ImportPlan]) -> None:
        """There is a plan for each choice that makes a difference."""
        super().__init__()
        self._plans = plans
        self.summary, self.rows, self.detail = label(wrap=True), QTreeWidget(), QPlainTextEdit()
        self._details: list[str] = []
        self.rows.setRootIsDecorated(False)
        self.rows.setUniformRowHeights(True)
        self.rows.setAccessibleName("What the import does")
        self.overwrite = QCheckBox("In a conflict, take the file's text")
        self.reviews = QCheckBox()
        self.reviews.setChecked(True)
        self.rows.setHeaderLabels(["String", "Now", "After the import"])
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.detail.setReadOnly(True)
        self.detail.setTabChangesFocus(True)
        self.detail.setAccessibleName("The chosen row in full")
        self.detail.setFixedHeight((_DETAIL_LINES + 1) * self.fontMetrics().lineSpacing() + 8)
        stack(self, self.summary, self.rows, self.detail, self.overwrite, self.reviews, spacing=6)
        self.setMinimumSize(900, 480)
        self.overwrite.setVisible(any(choice.overwrite for choice in plans))
        self.overwrite.toggled.connect(self._show)
        self.reviews.toggled.connect(self._show)
        self.rows.currentItemChanged.connect(self._show_detail)
        self._show()

    @property
    def choice(self) -> ImportChoice:
        return ImportChoice(self.overwrite.isChecked(), self.reviews.isChecked())

    @property
    def plan(self) -> ImportPlan:
        return self._plans.get(self.choice) or self._plans[self.choice._replace(with_reviews=True)]

    def _show(self) -> None:
        plan = self.plan
        self.reviews.setVisible(bool(plan.reviews))
        self.reviews.setText(
            f"Mark {counted(plan.reviews, 'string')} as reviewed, as the file says. "
            "Some tools say so of all finished text."
        )
        new = [f"It adds {language_name(locale)}." for locale in plan.new_locales]
        self.summary.setText(" ".join([f"{plan.summary()}.", *new, *plan.remarks]))
        self.rows.clear()
        self._details.clear()
        for kind, found, glyph in (
            ("Skipped", plan.errors, ("error", ERROR)),
            ("Conflict", plan.conflicts, ("warning", WARNING)),
            ("Unknown", plan.unknown, ("missing", NEUTRAL)),
            ("Left out", plan.copies, ("missing", NEUTRAL)),
            ("Warning", plan.warnings, ("warning", WARNING)),
        ):
            for each in found:
                subject = f"{each.key} ({each.locale})" if each.key else ""
                heading = ", ".join(filter(None, (kind, each.place, subject)))
                self._add([f"{heading}: {each.cause}"], glyph, f"{heading}\n{each.cause}").setFirstColumnSpanned(True)
        for change in plan.changes:
            after = f"{change.after}  ({change.remark})" if change.remark else change.after
            detail = f"{change.place}, {change.key} ({change.locale})\nNow: {change.before}\nAfter: {after}"
            self._add([f"{change.locale}  {change.key}", change.before, after], ("ok", OK), detail)
        if first := self.rows.topLevelItem(0):
            self.rows.setCurrentItem(first)

    def _show_detail(self, item: QTreeWidgetItem | None) -> None:
        self.detail.setPlainText(self._details[self.rows.indexOfTopLevelItem(item)] if item else "")

    def _add(self, texts: list[str], glyph: tuple[str, str], detail: str) -> QTreeWidgetItem:
        self._details.append(detail)
        item = QTreeWidgetItem(self.rows, [" ".join(text.split("\n")) for text in texts])
        item.setIcon(0, icon(*glyph))
        for column, text in enumerate(texts):
            item.setToolTip(column, textwrap.fill(text, 80, replace_whitespace=False))
        return item
