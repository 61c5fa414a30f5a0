"""Questions to the user, behind an interface that tests can answer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from arkadia.gui.widgets.icons import ERROR, WARNING, icon
from arkadia.gui.widgets.theme import theme


class Dialogs(Protocol):
    """Each question gives None if the user cancels."""

    def choose_folder(self, title: str, start: Path) -> Path | None: ...

    def choose_file(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> Path | None: ...

    def ask_text(self, title: str, question: str, suggestion: str) -> str | None: ...

    def choose(self, title: str, question: str, answers: Sequence[str]) -> str | None:
        """The first answer is the default."""

    def tell(self, title: str, message: str, *, failed: bool = False) -> None: ...


class QtDialogs:
    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def choose_folder(self, title: str, start: Path) -> Path | None:
        chosen = QFileDialog.getExistingDirectory(self._parent, title, str(start))
        return Path(chosen) if chosen else None

    def choose_file(self, title: str, start: Path, kind: str, endings: Sequence[str]) -> Path | None:
        patterns = " ".join(f"*{ending}" for ending in endings)
        chosen, _ = QFileDialog.getOpenFileName(self._parent, title, str(start), f"{kind} ({patterns});;All files (*)")
        return Path(chosen) if chosen else None

    def ask_text(self, title: str, question: str, suggestion: str) -> str | None:
        text, accepted = QInputDialog.getText(self._parent, title, question, text=suggestion)
        return text if accepted else None

    def choose(self, title: str, question: str, answers: Sequence[str]) -> str | None:
        box = self._box(title, question, "warning", WARNING)
        buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
        box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(buttons[0])
        box.exec()
        box.deleteLater()
        return next(
            (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), None
        )

    def tell(self, title: str, message: str, *, failed: bool = False) -> None:
        box = self._box(title, message, *(("error", ERROR) if failed else ("ok", theme().good)))
        box.setDefaultButton(box.addButton("OK", QMessageBox.ButtonRole.AcceptRole))
        box.exec()
        box.deleteLater()

    def _box(self, title: str, text: str, glyph: str, color: str) -> QMessageBox:
        box = QMessageBox(self._parent)
        box.setWindowTitle(title)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        box.setIconPixmap(icon(glyph, color).pixmap(32))
        return box
