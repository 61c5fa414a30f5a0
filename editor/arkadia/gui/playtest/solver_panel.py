"""The solver's buttons, its progress, and what it has found out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.layouts import STRETCH, label, row, stack
from arkadia.gui.core.widgets.rich_text import link, plain, rich_label, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.solution import Solution

_MOST_UNREACHED = 3


class SolverPanel(QFrame):
    pointed = Signal(object)
    """The user has clicked something that the solver did not reach. The signal carries the `Unreached`."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._solution: Solution | None = None
        self._failure = ""
        self.progress, self.words = QProgressBar(), rich_label()
        self.progress.setFormat("Solving… %p%")
        self.words.setContentsMargins(14, 0, 10, 10)
        self.words.linkActivated.connect(self._follow)
        buttons = commands.buttons("solve solve-safe", with_text=True, side=16)
        self._idle = row(label("SOLVER", "heading"), STRETCH, *buttons, spacing=2, margins=(14, 0, 6, 0))
        self._busy = row(self.progress, commands.button("cancel-solve", side=16), margins=(14, 0, 6, 0))
        for part in (self._idle, self._busy):
            part.setFixedHeight(39)
        stack(self, self._idle, self._busy, self.words)
        self.show_solution(None)

    def show_progress(self, percent: int) -> None:
        self.progress.setValue(percent)
        self._show(None, "", is_busy=True)

    def show_solution(self, solution: Solution | None) -> None:
        self._show(solution, "")

    def show_failure(self, reason: str) -> None:
        self._show(None, reason)

    def _show(self, solution: Solution | None, failure: str, *, is_busy: bool = False) -> None:
        self._solution, self._failure = solution, failure
        self._idle.setHidden(is_busy)
        self._busy.setHidden(not is_busy)
        self.refresh()

    def refresh(self) -> None:
        lines = [tinted(self._failure, skin().bad)] if self._failure else []
        if solution := self._solution:
            unreached, safe = solution.unreached, solution.safe_verdict.total
            lines.append(f"<b>{plain(solution.summary)}</b>")
            if safe != solution.verdict.total:
                lines.append(tinted(f"The safe play scores {safe}.", skin().muted))
            lines += [link(each.text, str(number)) for number, each in enumerate(unreached[:_MOST_UNREACHED])]
            if more := len(unreached[_MOST_UNREACHED:]):
                lines.append(tinted(f"and {more} more, listed under the problems", skin().muted))
        show_text(self.words, "<br>".join(lines))

    def _follow(self, number: str) -> None:
        if self._solution:
            self.pointed.emit(self._solution.unreached[int(number)])
