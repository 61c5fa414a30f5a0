"""The project's problems. A row jumps to its cause."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QToolButton, QVBoxLayout

from arkadia.gui.state.document import Focus
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.icons import ERROR, WARNING, icon, set_icon
from arkadia.gui.widgets.layouts import ElidedLabel, row
from arkadia.model.problem import Problem, count_problems

_LIST_HEIGHT = 120


def as_text(problem: Problem) -> str:
    return f"{problem.board or problem.file}: {problem.message}"


class ProblemsPanel(QFrame):
    """Folded, it is one line that shows the first problem of the board in focus."""

    jumped = Signal(object)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("problems")
        self._document, self._watcher = services.document, services.problems
        self.shown: list[Problem] = []
        self.summary = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._fold = QToolButton()
        self._first = ElidedLabel()
        self.list = QListWidget()
        self.list.setFixedHeight(_LIST_HEIGHT)
        self.list.setWordWrap(True)
        for button in (self.summary, self._fold):
            button.setToolTip("Show or hide the problems")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda: self.set_open(self.list.isHidden()))
        self.list.itemClicked.connect(self._jump)
        self.list.itemActivated.connect(self._jump)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(row(self.summary, self._first, self._fold, spacing=8, margins=(6, 2, 6, 2)))
        layout.addWidget(self.list)
        self._watcher.changed.connect(self._refresh)
        self._document.changed.connect(self._refresh)
        self.set_open(False)

    def set_open(self, is_open: bool) -> None:
        self.list.setVisible(is_open)
        set_icon(self._fold, "down" if is_open else "up")
        self._refresh()

    def _refresh(self) -> None:
        problems, here = self._watcher.problems, self._document.focus.board
        has_errors = any(problem.is_error for problem in problems)
        self.summary.setText(f" {count_problems(problems)}")
        self.summary.setIcon(
            icon(*(("error", ERROR) if has_errors else ("warning", WARNING) if problems else ("ok", "#45bf55")))
        )
        first = min(problems, key=lambda problem: (problem.board != here, not problem.is_error), default=None)
        self._first.setText(as_text(first) if first and self.list.isHidden() else "")
        if problems != self.shown or not self.list.count():
            self.shown = problems
            self.list.clear()
            for problem in problems:
                glyph = icon("error", ERROR) if problem.is_error else icon("warning", WARNING)
                self.list.addItem(QListWidgetItem(glyph, as_text(problem)))
            if not problems:
                self.list.addItem("Whatever would stop an export is listed here as you work.")
                self.list.item(0).setFlags(Qt.ItemFlag.NoItemFlags)

    def _jump(self, item: QListWidgetItem) -> None:
        if self.shown and (problem := self.shown[self.list.row(item)]).board in self._document.project.boards:
            self._document.go_to(Focus(problem.board, selection=(problem.ref,) if problem.ref else ()))
            self.jumped.emit(problem)
