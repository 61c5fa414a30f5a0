"""The project's problems. A row jumps to its cause, and offers a fix where there is one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QTreeWidgetItem

from arkadia.checks.fixes import Fix, fix_for
from arkadia.compile import compile_board
from arkadia.gui.core.accepting import ACCEPT, ACCEPT_KEY, WARN_AGAIN, toggle_acceptance
from arkadia.gui.core.derived.conflicted_files import CONFLICT
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.value import bears_on_checks
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.labels import describe_problem_from
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.icons import NEUTRAL, OK, icon, icon_button, set_icon, severity_icon
from arkadia.gui.core.widgets.layouts import column, row, stack, table
from arkadia.gui.core.widgets.literal_text import caption
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.problems.two_lines import TwoLines
from arkadia.model.problem import Problem, count_problems, counted

PLAY_COLUMN, FIX_COLUMN, ACCEPT_COLUMN, HELP_COLUMN = 1, 2, 3, 4
_MEANING = "What this problem means"
_SHOW_PLAY = "Show the play"
_MOST_ROWS = 200
_ROWS_IN_VIEW = 5
_TEXT_INSET = 40
# Most checks end sooner than this, so the bar does not flicker with each edit.
_OVERDUE_MS = 700
_BY_COMMAND = {
    CONFLICT: ("Resolve…", "resolve-conflicts"),
    "no-art": ("Load artwork…", "load-art"),
    "bad-art": ("Relink…", "load-art"),
    "stretched-art": ("Match it…", "match-art"),
}


def _icon(problem: Problem) -> QIcon:
    return icon("ok", NEUTRAL) if problem.accepted else severity_icon(problem.is_error)


def _acceptance_link(problem: Problem) -> str:
    if problem.accepted:
        return WARN_AGAIN
    return ACCEPT if problem.can_be_accepted else ""


def _is_at(problem: Problem, board: str) -> bool:
    """A string that is on no board is at every one, or its accepted warning could not be found again."""
    return problem.level in (board, "") if problem.is_about_wording else problem.board == board


class _Remedy(NamedTuple):
    label: str
    run: Callable[[], object]


class ProblemsPanel(QFrame):
    """When folded, the panel is one line that shows the first problem of the board in focus."""

    jumped = Signal(object)
    play_wanted = Signal(object)
    """The user wants to see a problem's play. The signal carries the problem, whose board is in focus."""
    help_wanted = Signal(str)
    """The user asks what the problems with this code mean."""

    def __init__(
        self, document: Document, problems: Problems, replays: ReplayRuns, commands: Commands, dialogs: Dialogs
    ) -> None:
        super().__init__()
        self.setObjectName("problems")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._document, self._problems = document, problems
        self._commands, self._dialogs = commands, dialogs
        self.shown: list[Problem] = []
        self._here = ""
        self.summary = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._fold, self.first_fix, self.first = QToolButton(), QToolButton(), TwoLines()
        self.review_button = QToolButton()
        """This button shows only while some replays differ from what they expect."""
        self.review_button.setObjectName("alarm")
        self.review_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.review_button.setToolTip("Compare before and after, and accept or undo")
        self.review_button.clicked.connect(commands["review"].trigger)
        self.review_button.hide()
        replays.changed.connect(lambda: self._show_review_button(replays.headline))
        self.first_play = QToolButton()
        self.first_play.setText(_SHOW_PLAY)
        for link in (self.first_play, self.first_fix):
            link.setObjectName("link")
            # Two of them stand one above the other, to leave the room to the message.
            link.setStyleSheet("padding: 0 2px; border: none; font-size: 13px")
            link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.first_play.clicked.connect(lambda: self._act(self.shown[0], PLAY_COLUMN))
        self.first_fix.clicked.connect(lambda: self._act(self.shown[0], FIX_COLUMN))
        self.list = table(5)
        self.list.setWordWrap(True)
        self.list.setVerticalScrollMode(self.list.ScrollMode.ScrollPerPixel)
        # The connection is queued, since the width that a scroll bar leaves is known only afterwards.
        self.list.header().sectionResized.connect(self._fit_rows, Qt.ConnectionType.QueuedConnection)
        self.list.installEventFilter(self)
        self.list.itemClicked.connect(self._clicked)
        self.list.itemActivated.connect(lambda item: self._clicked(item, 0))
        for button in (self.summary, self._fold):
            button.setToolTip("Show or hide the problems  (F8)")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(self._toggle)
        self.first.clicked.connect(lambda: self._act(self.shown[0], 0))
        self.first_help = icon_button("help", _MEANING)
        self.first_help.clicked.connect(lambda: self._act(self.shown[0], HELP_COLUMN))
        links = column(self.first_play, self.first_fix), self.first_help, self.review_button
        line = row(self.summary, self.first, *links, self._fold, spacing=4, margins=(6, 1, 6, 1))
        line.setFixedHeight(self.first.minimumHeight() + 2)
        stack(self, line, self.list)
        self._grace = QTimer(self, singleShot=True, interval=_OVERDUE_MS)
        self._grace.timeout.connect(lambda: None if problems.is_current else self.refresh())
        self._problems.outdated.connect(self._grace.start)
        self._problems.changed.connect(self.refresh)
        self._document.changed.connect(lambda: None if self._here == self._document.focus.board else self.refresh())
        self.set_open(False)

    @property
    def is_open(self) -> bool:
        return not self.list.isHidden()

    @property
    def code_in_focus(self) -> str:
        """The code of the problem that the keyboard is on, if it is in the list."""
        number = self.list.currentIndex().row()
        return self.shown[number].code if self.list.hasFocus() and 0 <= number < len(self.shown) else ""

    def command(self) -> Command:
        return Command("problems", "Show problems", self._toggle, ("F8",), checked=lambda: self.is_open)

    def _toggle(self) -> None:
        self.set_open(not self.is_open)

    def _show_review_button(self, text: str) -> None:
        self.review_button.setText(caption(text))
        self.review_button.setVisible(bool(text))
        self._commands.refresh()

    def set_open(self, is_open: bool) -> None:
        self.list.setVisible(is_open)
        set_icon(self._fold, "down" if is_open else "up")
        self.refresh()

    def refresh(self) -> None:
        here = self._here = self._document.focus.board
        # The board in focus comes first, except while the user is working down the list.
        problems = [each for each in self._problems.problems if not each.accepted or _is_at(each, here)]
        if not (self.list.hasFocus() and set(self.shown) == set(problems)):
            self.shown = sorted(
                problems,
                key=lambda each: (bool(each.accepted), each.code != CONFLICT, each.board != here, not each.is_error),
            )
        unsettled = [problem for problem in self.shown if not problem.accepted]
        worst = min(unsettled, key=lambda problem: not problem.is_error, default=None)
        is_overdue = not self._problems.is_current and not self._grace.isActive()
        if (self._problems.has_checked or self._problems.has_failures) and (worst or not is_overdue):
            self.summary.setText(f" {count_problems(unsettled)}")
            self.summary.setIcon(_icon(worst) if worst else icon("ok", OK))
        else:
            self.summary.setText(" Checking…")
            self.summary.setIcon(icon("hourglass", NEUTRAL))
        first = unsettled[0] if unsettled and not self.is_open else None
        kind = "Warning: " if first and worst and first.is_error != worst.is_error else ""
        self.first.show_text(kind + self._describe(first) if first else "")
        remedy = first and self._remedies([first])[0]
        self.first_play.setVisible(bool(first and first.play))
        self.first_help.setVisible(first is not None)
        self.first_fix.setVisible(remedy is not None)
        self.first_fix.setText(caption(remedy.label) if remedy else "")
        if self.is_open:
            self._fill()

    def _describe(self, problem: Problem) -> str:
        return describe_problem_from(self._document.project, problem, self._here)

    def _fill(self) -> None:
        scrolled, current = self.list.verticalScrollBar().value(), self.list.currentIndex().row()
        self.list.clear()
        listed = self.shown[:_MOST_ROWS]
        for problem, remedy in zip(listed, self._remedies(listed), strict=True):
            text = self._describe(problem) + (f" Accepted: {problem.accepted}" if problem.accepted else "")
            fix = remedy.label if remedy and not problem.accepted else ""
            item = QTreeWidgetItem(
                self.list, [text, _SHOW_PLAY if problem.play else "", fix, _acceptance_link(problem)]
            )
            item.setIcon(0, _icon(problem))
            item.setIcon(HELP_COLUMN, icon("help", skin().muted))
            item.setToolTip(HELP_COLUMN, _MEANING)
            item.setForeground(0, QColor(skin().muted if problem.accepted else skin().text))
            for link in (PLAY_COLUMN, FIX_COLUMN, ACCEPT_COLUMN):
                item.setForeground(link, QColor(skin().accent_text))
        if len(listed) < len(self.shown) or not listed:
            more = f"and {counted(len(self.shown) - len(listed), 'more problem')}"
            item = QTreeWidgetItem(self.list, [more if listed else "Mistakes are listed here as you work."])
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._fit_rows()
        # The height is fixed. If it followed the count, the board would jump while it is being drawn on.
        self.list.setFixedHeight(_ROWS_IN_VIEW * (self.fontMetrics().height() + 6))
        self.list.setCurrentIndex(self.list.model().index(current, 0))
        self.list.verticalScrollBar().setValue(scrolled)

    def _fit_rows(self) -> None:
        """Make each row as tall as its wrapped text, which Qt's tree does not do by itself."""
        room = QRect(0, 0, self.list.columnWidth(0) - _TEXT_INSET, 0)
        for item in filter(None, map(self.list.topLevelItem, range(self.list.topLevelItemCount()))):
            needed = self.list.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.text(0))
            item.setSizeHint(0, QSize(0, needed.height() + 6))

    def _remedies(self, problems: list[Problem]) -> list[_Remedy | None]:
        checked, now = self._problems.project, self._document.project
        # A fix must keep the team notes that have been written since the check.
        project = checked if bears_on_checks(checked, now) else now
        names = {problem.board for problem in problems if problem.board}
        compiled = {name: compile_board(project.boards[name], project.sprites) for name in names}

        def remedy(problem: Problem) -> _Remedy | None:
            if problem.code in _BY_COMMAND:
                label, command = _BY_COMMAND[problem.code]
                if not self._commands[command].isVisible():
                    return None
                return _Remedy(label, partial(self._commands.run, "sprite-picture" if problem.ref else command))
            fix = fix_for(project, problem, compiled.get(problem.board))
            return fix and _Remedy(fix.label, partial(self._apply, fix))

        return [remedy(problem) for problem in problems]

    def _apply(self, fix: Fix) -> None:
        if fix.command and self._commands[fix.command].isEnabled():
            self._commands.run(fix.command)
        else:
            self._document.edit(fix.label, fix.apply())

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if (number := self.list.indexOfTopLevelItem(item)) < min(len(self.shown), _MOST_ROWS):
            self._act(self.shown[number], column if item.text(column) or column == HELP_COLUMN else 0)

    def _act(self, problem: Problem, column: int) -> None:
        document = self._document
        if column == FIX_COLUMN and problem.code == CONFLICT:
            self._commands.run(_BY_COMMAND[CONFLICT][1])
            return
        if column == HELP_COLUMN:
            self.help_wanted.emit(problem.code)
        elif column == PLAY_COLUMN and problem.board in document.project.boards:
            document.go_to(Focus(problem.board))
            self.play_wanted.emit(problem)
        elif problem.code == "property-declaration":
            self._commands.run("properties")
        elif problem.theme or (problem.holder and not problem.board):
            self.jumped.emit(problem)
        elif column == ACCEPT_COLUMN and problem.is_about_wording:
            pass  # Opening the string would hide the list that the user is working down.
        elif problem.locale:
            document.go_to(Focus(document.focus.board, locale=problem.locale))
            self.jumped.emit(problem)
        elif problem.board in document.project.boards:
            document.go_to(Focus(problem.board, selection=(problem.ref,) if problem.ref else ()))
            self.jumped.emit(problem)
        # A fix made for an older project would undo the edits since; the list is about to catch up.
        if bears_on_checks(self._problems.project, document.project):
            return
        if column == FIX_COLUMN and (remedy := self._remedies([problem])[0]):
            self._commands.guarded(remedy.run)
        elif column == ACCEPT_COLUMN:
            toggle_acceptance(document, self._dialogs, problem)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the list, the key that accepts a warning is for the row that the keyboard is on."""
        if not (isinstance(event, QKeyEvent) and QKeySequence(event.keyCombination()) == QKeySequence(ACCEPT_KEY)):
            return False
        if event.type() == QEvent.Type.KeyPress and (item := self.list.currentItem()) and item.text(ACCEPT_COLUMN):
            self._clicked(item, ACCEPT_COLUMN)
            self.list.setFocus()
        event.accept()
        return True
