"""Coverage's buttons, its summary, and the list of what is not covered."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QProgressBar, QSizePolicy

from arkadia.analysis.coverage.findings import Coverage, Finding
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.layouts import STRETCH, label, row, stack
from arkadia.gui.core.widgets.rich_text import plain, rich_label, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.playtest.coverage.canvas import COVERED, GAP
from arkadia.model.problem import counted

_LIST_HEIGHT = 132


class CoveragePanel(QFrame):
    pointed = Signal(object)
    """The user has chosen a line of the list. The signal carries the `Finding`."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._state: tuple[Coverage | str, bool] = "", False
        self._findings: list[Finding] = []
        self.progress, self.words, self.list = QProgressBar(), rich_label(), QListWidget()
        self.progress.setFormat("Generating… %p%")
        self.words.setContentsMargins(14, 0, 10, 8)
        self.list.setFixedHeight(_LIST_HEIGHT)
        self.list.setWordWrap(True)
        self.list.setAccessibleName("What is not covered")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.currentRowChanged.connect(lambda row: self.pointed.emit(self._findings[row]) if row >= 0 else None)
        buttons = commands.buttons("show-coverage generate-replays", side=16)
        for button, text in zip(buttons, ("Show", "Generate"), strict=True):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.defaultAction().setIconText(text)
        self._idle = row(label("COVERAGE", "heading"), STRETCH, *buttons, spacing=2, margins=(14, 0, 6, 0))
        self._busy = row(self.progress, commands.button("cancel-generating", side=16), margins=(14, 0, 6, 0))
        for part in (self._idle, self._busy):
            part.setFixedHeight(39)
        stack(self, self._idle, self._busy, self.words, self.list)
        self.show_progress(None)
        self.refresh()

    def show_progress(self, percent: int | None) -> None:
        self.progress.setValue(percent or 0)
        self._idle.setHidden(percent is not None)
        self._busy.setHidden(percent is None)

    def show_coverage(self, coverage: Coverage | str, *, is_detailed: bool) -> None:
        """Text in place of a coverage says why there is none."""
        if (coverage, is_detailed) != self._state:
            self._state = coverage, is_detailed
            self.refresh()

    def refresh(self) -> None:
        coverage, is_detailed = self._state
        self.list.clear()
        self._findings = []
        if isinstance(coverage, str):
            show_text(self.words, tinted(coverage, skin().muted) if coverage else "")
        else:
            show_text(self.words, "<br>".join(_lines(coverage, is_detailed=is_detailed)))
            if is_detailed:
                self._findings = [*coverage.gaps, *coverage.outdated, *coverage.ignored, *coverage.out_of_reach]
        for finding in self._findings:
            self.list.addItem(QListWidgetItem(finding.text))
        self.list.setVisible(bool(self._findings))


def _lines(coverage: Coverage, *, is_detailed: bool) -> list[str]:
    beyond = f", {len(coverage.out_of_reach)} out of reach" if coverage.out_of_reach else ""
    lines = [f"<b>{plain(coverage.tally)}</b>{tinted(beyond, skin().muted)}"]
    spoilt = [each for each in (*coverage.outdated, *coverage.ignored) if each.is_spoilt]
    lines += [tinted(f"{each.text}.", skin().bad) for each in spoilt]
    if others := sum(each not in spoilt for each in coverage.outdated):
        lines.append(tinted(f"{counted(others, 'generated replay')} outdated.", skin().bad))
    if is_detailed:
        legend = (tinted("■", GAP.name()), "not covered ", tinted("□", COVERED.name()), "covered")
        lines.append(" ".join(legend))
    return lines
