"""Under a text field: the translations that an edit has made stale, and a way to keep them current."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget

from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.core.widgets.layouts import column
from arkadia.gui.core.widgets.rich_text import difference_markup, plain, rich_label
from arkadia.text.changes import mark_minor, stale_wordings
from arkadia.text.editing.difference import wording_difference
from arkadia.text.source_string import SourceString, StringKind


def minor_edit_notice(form: Form, document: Document, name: str, source: Callable[[], SourceString]) -> None:
    notice = form.fields[f"Minor edit of {name}"] = _Notice(document, source)
    form.add(notice, notice.refresh)


def plain_source(key: str, text: str) -> SourceString:
    return SourceString(key, StringKind.PLAIN, "", (text,), "")


class _Notice(QFrame):
    def __init__(self, document: Document, source: Callable[[], SourceString]) -> None:
        super().__init__()
        self._document, self._source = document, source
        self._old_wordings: list[tuple[str, ...]] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._parts: list[tuple[QWidget, QLabel]] = []

    def refresh(self) -> None:
        source = self._source()
        wordings = stale_wordings(self._document.project, source) if source.texts[0].strip() else {}
        self.setVisible(bool(wordings))
        while len(self._parts) < len(wordings):
            note, button = rich_label("note"), QPushButton("Minor edit: keep translations")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._keep_translations, len(self._parts)))
            self._parts.append((column(note, button, spacing=4), note))
            self._layout.addWidget(self._parts[-1][0])
        self._old_wordings = list(wordings)
        for number, (part, _) in enumerate(self._parts):
            part.setVisible(number < len(wordings))
        for (_, note), (old, locales) in zip(self._parts, wordings.items(), strict=False):
            change = difference_markup(wording_difference(old, source.texts))
            note.setText(plain(f"Stale in {', '.join(locales)}: ") + change)

    def _keep_translations(self, number: int) -> None:
        self._document.edit(
            "Minor edit", mark_minor(self._document.project, self._source(), self._old_wordings[number])
        )
