"""Replays with how each stands against what it expects. Those that belong together fold into one row."""

from collections import Counter
from collections.abc import Callable, Sequence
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
    Status.FAILED: ("error", ERROR, "differs"),
    None: ("error", ERROR, "unreadable"),
    Status.FIXED: ("bug", OK, "fixed"),
    Status.UNCHECKED: ("warning", WARNING, "unchecked"),
    Status.KNOWN_BUG: ("bug", WARNING, "known bug"),
    Status.PASSED: ("ok", OK, ""),
}
"""A group's row looks like the first of these that it holds."""


class ReplayList(QTreeWidget):
    chosen_changed = Signal()
    shows_inks = True
    """Whether several chosen replays are overlaid, each in its own colour."""

    def __init__(self, notice: str, group_of: Callable[[ReplayRun], str] = lambda _: "") -> None:
        """`group_of` gives the heading that a replay is folded under, if any. Choosing that row chooses them all."""
        super().__init__(columnCount=2)
        flatten(self)
        self._notice, self._group_of = notice, group_of
        self.results: Sequence[ReplayRun] = ()
        self.rows: dict[Path, QTreeWidgetItem] = {}
        self.groups: dict[str, QTreeWidgetItem] = {}
        self._layout: list[tuple[Path, str]] = []
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        # Generated replays' names differ most at their ends.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.itemSelectionChanged.connect(self._decorate)
        self.itemSelectionChanged.connect(self.chosen_changed)

    @property
    def chosen(self) -> list[ReplayRun]:
        groups = {heading for heading, row in self.groups.items() if row.isSelected()}
        pairs = zip(self.results, self._layout, strict=True)
        return [result for result, (path, heading) in pairs if heading in groups or self.rows[path].isSelected()]

    def show_results(self, results: Sequence[ReplayRun]) -> None:
        layout = [(each.path, self._group_of(each)) for each in results]
        with QSignalBlocker(self):
            if layout != self._layout:
                self._build(layout)
        self.results = results
        self._decorate()

    def _build(self, layout: list[tuple[Path, str]]) -> None:
        """Make the rows anew. What was chosen or unfolded stays so."""
        chosen = [path for path, row in self.rows.items() if row.isSelected()]
        states = {heading: (row.isSelected(), row.isExpanded()) for heading, row in self.groups.items()}
        self.clear()
        self._layout, self.rows = layout, {path: QTreeWidgetItem() for path, _ in layout}
        self.groups = {heading: QTreeWidgetItem([heading]) for _, heading in layout if heading}
        self.addTopLevelItems([*(self.rows[path] for path, heading in layout if not heading), *self.groups.values()])
        for path, heading in layout:
            if heading:
                self.groups[heading].addChild(self.rows[path])
        self.setRootIsDecorated(bool(self.groups))
        for heading, row in self.groups.items():
            is_chosen, is_unfolded = states.get(heading, (False, False))
            row.setSelected(is_chosen)
            row.setExpanded(is_unfolded)
        self._select(chosen)

    def _select(self, paths: Sequence[Path]) -> None:
        for row in (self.rows[path] for path in paths if path in self.rows):
            row.setSelected(True)
            if group := row.parent():
                group.setExpanded(True)

    def choose(self, paths: Sequence[Path]) -> None:
        if [result.path for result in self.chosen] != list(paths):
            with QSignalBlocker(self):
                self.clearSelection()
                self._select(paths)
            self._decorate()

    def choose_group_of(self, result: ReplayRun) -> None:
        with QSignalBlocker(self):
            self.setCurrentItem(row := self.groups[self._group_of(result)])
            row.setExpanded(len(self.groups) == 1)
        self._decorate()

    def _decorate(self) -> None:
        with measured_once(self, 1):
            self._fill_rows()
            for heading, row in self.groups.items():
                members = (each for each, (_, own) in zip(self.results, self._layout, strict=True) if own == heading)
                _fill_group(row, Counter(each.status for each in members))

    def _fill_rows(self) -> None:
        series = {result.path: number for number, result in enumerate(self.chosen if self.shows_inks else ())}
        for result in self.results:
            row, (glyph, color, word) = self.rows[result.path], _LOOKS[result.status]
            if len(series) > 1 and result.path in series:
                glyph, color = "mark", series_color(series[result.path]).name()
            row.setIcon(0, icon(glyph, color))
            row.setText(0, result.path.stem)
            points = counted(result.total, "point") if result.status else ""
            # More words would leave no room for the name, and a group's row says how its replays stand.
            words = ["pinned", word or points] if result.is_pinned else [points] if row.parent() else [word, points]
            _set_figure(row, ", ".join(filter(None, words)))
            tips = [result.path.name, result.note, result.known_bug and f"Known bug: {result.known_bug}"]
            if result.is_pinned:
                tips.append("Pinned: Accept and --update leave it alone.")
            if result.level_changed:
                tips.append("Recorded on another version of the level.")
            row.setToolTip(0, "\n".join(filter(None, tips)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.results:
            paint_notice(self.viewport(), self._notice)


def _fill_group(row: QTreeWidgetItem, counts: Counter[Status | None]) -> None:
    worst = next(status for status in _LOOKS if counts[status])
    glyph, color, word = _LOOKS[worst]
    row.setIcon(0, icon(glyph, color))
    row.setToolTip(0, row.text(0))
    if counts[worst] == counts.total():
        _set_figure(row, counted(counts.total(), "replay"))
    else:
        verb = word.removesuffix("s") if counts[worst] > 1 else word
        _set_figure(row, f"{counts[worst]} of {counts.total()} {verb}")


def _set_figure(row: QTreeWidgetItem, text: str) -> None:
    row.setText(1, text)
    row.setForeground(1, QColor(NEUTRAL))
    row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
