"""The bodies of the dialogs before and after printing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QListWidgetItem, QPushButton, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.labels import describe_language, describe_problem
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, NumberField, Option
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.core.widgets.icons import ERROR, OK, icon, severity_icon
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, row, stack
from arkadia.model.problem import count_problems
from arkadia.model.project import Project
from arkadia.model.theme import SHIPPED
from arkadia.pipeline.targets.interface import ExportReport
from arkadia.pipeline.targets.printing.options import (
    LONG_EDGE,
    MOST_BLEED,
    MOST_OFFSET,
    MOST_SCREENS,
    PAPERS,
    SHORT_EDGE,
    SMALLEST_SIZE,
    PrintOptions,
)
from arkadia.pipeline.targets.printing.plan import plan_print
from arkadia.pipeline.targets.printing.target import PrintTarget
from arkadia.pipeline.targets.scope import scope_of
from arkadia.text.language import locales_of
from arkadia.text.locales import PSEUDO, language_name

_LARGEST_SIZE = 1000
_REMEMBERED = {
    "size": float,
    "bleed": float,
    "paper": str,
    "screens": int,
    "turn": str,
    "back_right": float,
    "back_down": float,
}
_OFFSETS = {"Right, mm": "back_right", "Down, mm": "back_down"}


def _board_sets(project: Project, ready: Sequence[str], current: str) -> list[Option]:
    """The usual sets of boards to print, each as ids in the campaign's order."""
    sets = [("All ready boards", ready), (f"Only {current}", [current] if current in project.boards else [])]
    for world in project.campaign.worlds:
        sets.append((f"World: {world.name or world.id}", [name for name in ready if name in world.levels]))
    sets.append(("Special stages", [name for name in ready if name in project.campaign.stages]))
    return [*(Option(tuple(ids), text) for text, ids in sets if ids), Option((), "None")]


def _as_column(form: Form, width: int) -> Form:
    for field in form.findChildren(NumberField):
        # A click on the disabled button would not end the typing that mends it.
        field.spin.setKeyboardTracking(True)
    form.setFixedWidth(width)
    if layout := form.layout():
        layout.setContentsMargins(14, 0, 0, 0)
    return form


class PrintForm(QWidget):
    def __init__(
        self, project: Project, preferences: Preferences, current_board: str, shown_locale: str, *, pieces: bool = False
    ) -> None:
        super().__init__()
        self._project, self._preferences, self._is_possible = project, preferences, False
        self._ready = tuple(board.id for board in project.boards_in_order if not board.draft)
        self.options = self._first_options(current_board, shown_locale)
        if pieces:
            self.options = self.options._replace(boards=(), pieces=True)
        self._ids = [board.id for board in project.boards_in_order]
        self.board_sets, self.boards = ChoiceField(), QListWidget()
        self.board_sets.setPlaceholderText("The ticked boards")
        self.board_sets.setAccessibleName("Boards")
        self.board_sets.show_options(_board_sets(project, self._ready, current_board))
        self.boards.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.boards.setSpacing(2)
        for board in project.boards_in_order:
            self.boards.addItem("  ·  ".join(filter(None, (board.id, "draft" if board.draft else "", board.title))))
        self.form, self._status_icon, self.outcome = self._make_form(), QLabel(), label(wrap=True)
        self.backs = self._make_backs_form()
        self.outcome.setMinimumHeight(40)
        self._status_icon.setFixedWidth(18)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        heading = label("BOARDS", "heading")
        layout.addWidget(column(heading, self.board_sets, self.boards, spacing=6, margins=(0, 8, 0, 0)), 0, 0)
        layout.addWidget(self.form, 0, 1)
        layout.addWidget(self.backs, 0, 2)
        layout.addWidget(row(self._status_icon, self.outcome, spacing=8), 1, 0, 1, 3)
        layout.setColumnStretch(0, 1)
        layout.setRowStretch(0, 1)
        self.setMinimumWidth(920)
        self.board_sets.entered.connect(self._accessors("boards")[1])
        self.boards.itemChanged.connect(self._take_ticks)
        self._refresh()

    @property
    def target(self) -> PrintTarget:
        # If no board is named, a level whose file can't be read is an error, as it is in a bundle.
        takes_all = self.options.boards == self._ready and not self.options.pieces
        return PrintTarget(self.options._replace(boards=()) if takes_all else self.options)

    def remember(self) -> None:
        """The next print starts with this paper and these sizes, so that a further board matches the earlier ones."""
        for name, stored_as in _REMEMBERED.items():
            self._preferences.set(f"print/{name}", stored_as(getattr(self.options, name)))

    def _first_options(self, current_board: str, shown_locale: str) -> PrintOptions:
        locales, remembered, default = locales_of(self._project), self._preferences.get, PrintOptions()
        paper = remembered("print/paper", default.paper)
        right, down = (
            min(MOST_OFFSET, max(-MOST_OFFSET, remembered(f"print/{name}", 0.0))) for name in _OFFSETS.values()
        )
        return PrintOptions(
            boards=self._ready or tuple({current_board} & self._project.boards.keys()),
            size=max(SMALLEST_SIZE, remembered("print/size", float(default.size))),
            paper=paper if paper in PAPERS else default.paper,
            bleed=min(MOST_BLEED, max(0, remembered("print/bleed", float(default.bleed)))),
            locale=shown_locale if shown_locale in (*locales, PSEUDO) else locales[0],
            screens=min(MOST_SCREENS, max(0, remembered("print/screens", default.screens))),
            turn=SHORT_EDGE if remembered("print/turn", default.turn) == SHORT_EDGE else LONG_EDGE,
            back_right=right,
            back_down=down,
        )

    def _accessors(self, name: str) -> tuple[Read, Write]:
        def write(value: Any) -> None:
            self.options = self.options._replace(**{name: value})
            self._refresh()

        return lambda: getattr(self.options, name), write

    def _make_form(self) -> Form:
        form, codes = Form(), locales_of(self._project)
        languages = [Option(code, describe_language(code)) for code in codes]
        languages.append(Option(PSEUDO, language_name(PSEUDO)))
        form.heading("Page")
        form.segments("Paper", [(key, paper.name, "") for key, paper in PAPERS.items()], *self._accessors("paper"))
        form.number("Size, mm", *self._accessors("size"), SMALLEST_SIZE, _LARGEST_SIZE, 1, 5)
        form.number("Bleed, mm", *self._accessors("bleed"), 0, MOST_BLEED, 1)
        form.note("Size is a board's longer side. Bleed is picture beyond the cut.")
        form.heading("Contents")
        form.choice("Language", lambda: languages, *self._accessors("locale"))
        themes = [Option("", "The project's own"), *(Option(name, each.name) for name, each in SHIPPED.items())]
        form.choice("Theme", lambda: themes, *self._accessors("theme"))
        form.number("Screens", *self._accessors("screens"), 0, MOST_SCREENS)
        form.note("Blank, at the levels' size, for transparent film.")
        form.check("A contour proof after each board", *self._accessors("proof"))
        return _as_column(form, 330)

    def _make_backs_form(self) -> Form:
        form = Form()
        form.heading("Pieces")
        form.check("The pieces", *self._accessors("pieces"))
        form.note(
            "Tokens with their backs, markers, the score track, the rules card, and a Vortex backing for each screen."
        )
        form.heading("Both sides")
        form.check("Double-sided boards", *self._accessors("double_sided"))
        form.segments(
            "Turn on", [(LONG_EDGE, "Long edge", ""), (SHORT_EDGE, "Short edge", "")], *self._accessors("turn")
        )
        for caption, name in _OFFSETS.items():
            form.number(caption, *self._accessors(name), -MOST_OFFSET, MOST_OFFSET, 1, 0.5)
        form.note("If the backs miss their fronts, move them. Negative is left or up.")

        def enable_placing() -> None:
            for caption in ("Turn on", *_OFFSETS):
                form.fields[caption].setEnabled(self.options.has_backs)

        form.refresh_with(enable_placing)
        return _as_column(form, 290)

    def _take_ticks(self) -> None:
        states = (self.boards.item(number).checkState() for number in range(len(self._ids)))
        ticked = (name for name, state in zip(self._ids, states, strict=True) if state == Qt.CheckState.Checked)
        self._accessors("boards")[1](tuple(ticked))

    def _describe(self) -> str:
        """Say what will be printed. Raises InputError if nothing can be."""
        if not (self.options.boards or self.options.pieces):
            raise InputError("Tick the boards to print, or the pieces")
        plan = plan_print(scope_of(self._project, self.target.selection()), self.options)
        text, name = plan.text, language_name(plan.text.locale)
        unfinished = f"\n{len(text.fallbacks)} of their {len(text.strings)} strings are not finished in {name}."
        return f"{plan.contents()}.{unfinished if text.fallbacks else ''}"

    def _refresh(self) -> None:
        with QSignalBlocker(self.boards):
            for number, name in enumerate(self._ids):
                is_ticked = name in self.options.boards
                self.boards.item(number).setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        self.boards.viewport().update()
        self.board_sets.show_value(self.options.boards)
        self.form.refresh()
        self.backs.refresh()
        try:
            words, self._is_possible = self._describe(), True
        except InputError as error:
            words, self._is_possible = f"{error}.", False
        self.outcome.setText(words)
        self._status_icon.setPixmap((icon("ok", OK) if self._is_possible else icon("error", ERROR)).pixmap(18))
        allow_answer(self, self._is_possible)

    def showEvent(self, event: QShowEvent) -> None:
        allow_answer(self, self._is_possible)


class PrintOutcome(QWidget):
    def __init__(self, target: PrintTarget, report: ExportReport, out: Path) -> None:
        super().__init__()
        refusal = f"{target.refusal_for(report)} Mend them, or leave those boards out."
        self.summary, self.problems = label(refusal if report.errors else report.summary, wrap=True), QListWidget()
        self.problems.setWordWrap(True)
        self.problems.setSpacing(2)
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.problems.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        problems = report.errors or report.problems
        for problem in problems:
            QListWidgetItem(severity_icon(problem.is_error), describe_problem(problem), self.problems)
        self.open = QPushButton("Open the PDF", autoDefault=False)
        self.open.clicked.connect(lambda: self._open(out))
        self._advice = label("Print it at actual size (100%), not fitted to the page.", "note")
        heading, footer = label(count_problems(problems).upper(), "heading"), row(self._advice, STRETCH, self.open)
        stack(self, self.summary, heading, self.problems, footer, spacing=10)
        heading.setVisible(bool(problems) and not report.errors)
        self.problems.setVisible(bool(problems))
        self.problems.setMaximumHeight(48 * len(problems) + 8)
        footer.setVisible(not report.errors)
        self.setMinimumWidth(600)

    def _open(self, out: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(out))):
            self._advice.setText("No program was found that opens PDF files.")
