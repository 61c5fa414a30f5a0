"""Replays with how each stands against what it expects."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from arkadia.checks.regression import Status
from arkadia.gui.core.derived.replays import ReplayRun
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.layouts import flatten, measured_once, paint_notice
from arkadia.model.problem import counted
from arkadia.render.verdict import series_color

_LOOKS = {
    Status.PASSED: ("ok", OK, ""),
    Status.FAILED: ("error", ERROR, "differs"),
    Status.UNCHECKED: ("warning", WARNING, "unchecked"),
    None: ("error", ERROR, "unreadable"),
}


class ReplayList(QTreeWidget):
    chosen_changed = Signal()

    def __init__(self, notice: str, *, names_levels: bool = False) -> None:
        super().__init__(columnCount=2)
        flatten(self)
        self._notice, self._names_levels = notice, names_levels
        self.results: Sequence[ReplayRun] = ()
        self.setUniformRowHeights(True)
        if not names_levels:
            self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.itemSelectionChanged.connect(self._decorate)
        self.itemSelectionChanged.connect(self.chosen_changed)

    @property
    def chosen(self) -> list[ReplayRun]:
        return [self.results[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())]

    def show_results(self, results: Sequence[ReplayRun]) -> None:
        chosen = [result.path for result in self.chosen]
        with QSignalBlocker(self):
            if [each.path for each in results] != [each.path for each in self.results]:
                self.clear()
                self.addTopLevelItems([QTreeWidgetItem() for _ in results])
            self.results = results
        self.choose(chosen)

    def choose(self, paths: Sequence[Path]) -> None:
        with QSignalBlocker(self):
            for item, result in self._rows():
                item.setSelected(result.path in paths)
        self._decorate()

    def _rows(self) -> list[tuple[QTreeWidgetItem, ReplayRun]]:
        return [(item, result) for n, result in enumerate(self.results) if (item := self.topLevelItem(n))]

    def _decorate(self) -> None:
        with measured_once(self, 1):
            self._fill_rows()

    def _fill_rows(self) -> None:
        """Overlaid replays are shown with the colour of their ink."""
        series = {result.path: number for number, result in enumerate(self.chosen)}
        for item, result in self._rows():
            glyph, color, word = _LOOKS[result.status]
            is_overlaid = len(series) > 1 and result.path in series
            item.setIcon(
                0, icon("mark", series_color(series[result.path]).name()) if is_overlaid else icon(glyph, color)
            )
            item.setText(0, f"{result.board}: {result.path.stem}" if self._names_levels else result.path.stem)
            item.setText(1, ", ".join(filter(None, (word, counted(result.total, "point") if result.status else ""))))
            item.setForeground(1, QColor(NEUTRAL))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            tips = [result.path.name, result.note]
            if result.level_changed:
                tips.append("Recorded on another version of the level.")
            item.setToolTip(0, "\n".join(filter(None, tips)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.results:
            paint_notice(self.viewport(), self._notice)
