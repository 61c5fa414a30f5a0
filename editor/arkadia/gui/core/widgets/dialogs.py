"""Questions to the user, behind an interface that tests can answer."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from arkadia.gui.core.widgets.icons import ERROR, WARNING, icon
from arkadia.gui.core.widgets.layouts import column, label, row
from arkadia.gui.core.widgets.literal_text import caption, window_title
from arkadia.gui.core.widgets.skin import skin

Say = Callable[[str], None]
"""Shows a passing message in the status bar."""


class Dialogs(Protocol):
    """Each question gives None if the user cancels."""

    def choose_folder(self, title: str, start: Path) -> Path | None: ...

    def name_folder(self, title: str, question: str, suggestion: Path) -> Path | None:
        """Ask for a folder, which need not exist yet."""

    def choose_file(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> Path | None: ...

    def choose_files(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> list[Path]: ...

    def name_file(self, title: str, suggestion: Path, kind: str) -> Path | None:
        """Ask for a file to write. Its name gets the suggestion's ending."""

    def ask_text(self, title: str, question: str, suggestion: str) -> str | None: ...

    def show(self, title: str, body: QWidget) -> None:
        """Show a widget with only a Close button. The widget is deleted soon afterwards."""

    def confirm(self, title: str, body: QWidget, answer: str) -> bool:
        """Show a widget with the buttons `answer` and Cancel. The widget is deleted soon afterwards."""

    def choose(
        self, title: str, question: str, answers: Sequence[str], details: str = "", is_risky: bool = False
    ) -> str | None:
        """Ask the user to pick one of the answers. Long `details` can be unfolded.

        The first answer is the default, unless the question `is_risky`: then Cancel is.
        """

    def tell(self, title: str, message: str, *, failed: bool = False) -> None: ...


def _accepting_buttons(body: QWidget) -> list[QAbstractButton]:
    boxes, accepts = body.window().findChildren(QDialogButtonBox), QDialogButtonBox.ButtonRole.AcceptRole
    return [button for box in boxes for button in box.buttons() if box.buttonRole(button) == accepts]


def allow_answer(body: QWidget, is_allowed: bool) -> None:
    """Enable or disable the accepting button of the dialog in which `confirm` shows `body`."""
    for button in _accepting_buttons(body):
        # The skin greys out a disabled default button only if it has this name.
        button.setObjectName("primary")
        button.setEnabled(is_allowed)
        button.style().polish(button)


def give_answer(body: QWidget) -> None:
    """Press that button, if it is enabled."""
    for button in _accepting_buttons(body):
        button.click()


def _filter(kind: str, endings: Sequence[str]) -> str:
    return f"{kind} ({' '.join(f'*{ending}' for ending in endings)});;All files (*)"


class QtDialogs:
    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def choose_folder(self, title: str, start: Path) -> Path | None:
        chosen = QFileDialog.getExistingDirectory(self._parent, title, str(start))
        return Path(chosen) if chosen else None

    def name_folder(self, title: str, question: str, suggestion: Path) -> Path | None:
        line, browse = QLineEdit(str(suggestion)), QPushButton("Browse…", autoDefault=False)

        def pick() -> None:
            start = next((each for each in (Path(line.text()), *Path(line.text()).parents) if each.is_dir()), Path())
            line.setText(str(self.choose_folder(title, start) or line.text()))

        line.setMinimumWidth(420)
        line.selectAll()
        browse.clicked.connect(pick)
        body = column(label(question, wrap=True), row(line, browse, spacing=8), spacing=10)
        typed = self.confirm(title, body, "OK") and line.text().strip()
        return suggestion.parent / os.path.expanduser(typed) if typed else None  # noqa: PTH111

    def confirm(self, title: str, body: QWidget, answer: str) -> bool:
        return self._run(title, body, answer, QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel))

    def show(self, title: str, body: QWidget) -> None:
        self._run(title, body, "Close", QDialogButtonBox())

    def _run(self, title: str, body: QWidget, answer: str, buttons: QDialogButtonBox) -> bool:
        dialog = QDialog(self._parent)
        dialog.setWindowTitle(window_title(title))
        buttons.addButton(caption(answer), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(dialog.accept)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.setContentsMargins(16, 16, 16, 14)
        layout.setSpacing(14)
        layout.addWidget(body, 1)
        layout.addWidget(buttons)
        is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        return is_accepted

    def choose_file(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> Path | None:
        chosen, _ = QFileDialog.getOpenFileName(self._parent, title, str(start), _filter(kind, endings))
        return Path(chosen) if chosen else None

    def name_file(self, title: str, suggestion: Path, kind: str) -> Path | None:
        dialog = QFileDialog(self._parent, title, str(suggestion), f"{kind} (*{suggestion.suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suggestion.suffix)
        chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        return Path(chosen) if chosen else None

    def choose_files(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> list[Path]:
        chosen, _ = QFileDialog.getOpenFileNames(self._parent, title, str(start), _filter(kind, endings))
        return [Path(name) for name in chosen]

    def ask_text(self, title: str, question: str, suggestion: str) -> str | None:
        line = QLineEdit(suggestion)
        line.setMinimumWidth(380)
        line.selectAll()
        return line.text() if self.confirm(title, column(label(question, wrap=True), line, spacing=10), "OK") else None

    def choose(
        self, title: str, question: str, answers: Sequence[str], details: str = "", is_risky: bool = False
    ) -> str | None:
        box = self._box(title, question, "warning", WARNING)
        box.setDetailedText(details)
        buttons = {answer: box.addButton(caption(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers}
        cancel = box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(cancel if is_risky else buttons[answers[0]])
        box.exec()
        box.deleteLater()
        return next((answer for answer, button in buttons.items() if button is box.clickedButton()), None)

    def tell(self, title: str, message: str, *, failed: bool = False) -> None:
        box = self._box(title, message, *(("error", ERROR) if failed else ("ok", skin().good)))
        box.setDefaultButton(box.addButton("OK", QMessageBox.ButtonRole.AcceptRole))
        box.exec()
        box.deleteLater()

    def _box(self, title: str, text: str, glyph: str, color: str) -> QMessageBox:
        box = QMessageBox(self._parent)
        box.setWindowTitle(window_title(title))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        box.setIconPixmap(icon(glyph, color).pixmap(32))
        return box
