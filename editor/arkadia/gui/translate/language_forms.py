"""The bodies of the dialogs that add a language and choose its font."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from arkadia.gui.core.widgets.keys import LIST_KEYS
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.render.fonts import Face, font_for, load_font_file
from arkadia.text.locales import known_locale, language_name, locales_by_name, normal_locale

OTHER_FILE = Path()
_LEAST_SIZE = (440, 360)


class LanguageChoice(QWidget):
    def __init__(self, taken: list[str]) -> None:
        super().__init__()
        self._taken = taken
        self._offered: list[str] = []
        self.line = QLineEdit(placeholderText="A name such as German, or a code such as pt-BR")
        self._list = QListWidget()
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stack(self, self.line, self._list, spacing=8)
        self.setMinimumSize(*_LEAST_SIZE)
        self.line.textChanged.connect(self._offer)
        self.line.installEventFilter(self)
        self._offer()
        self._list.setCurrentRow(-1)

    @property
    def locale_chosen(self) -> str:
        """The locale of the selected row. With no row selected, the typed text is taken as a code."""
        number = self._list.currentRow()
        return self._offered[number] if number >= 0 else normal_locale(self.line.text())

    def _offer(self) -> None:
        typed = self.line.text().strip().casefold()
        names = sorted(locales_by_name().items(), key=lambda each: not each[0].casefold().startswith(typed))
        by_name = {code: name for name, code in names if typed in name.casefold()}
        # Only a known locale counts as a code, so that "ger" finds German by its name.
        code = known_locale(typed)
        offered = ({code: language_name(code)} if code else {}) | by_name
        self._offered = [each for each in offered if each not in self._taken]
        self._list.clear()
        self._list.addItems([f"{offered[each]} ({each})" for each in self._offered])
        self._list.setCurrentRow(0 if code not in self._taken else -1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in LIST_KEYS:
            self._list.keyPressEvent(event)
            return True
        return False


class FontChoice(QWidget):
    def __init__(self, files: list[Path], sample: str) -> None:
        super().__init__()
        self._files: list[Path | None] = [*files, None, OTHER_FILE]
        self.list, self._sample = QListWidget(), label(sample, wrap=True, centred=True)
        self.list.addItems(
            [*(path.name for path in files), "The packaged font: Latin, Greek and Cyrillic", "Another file…"]
        )
        self._sample.setFixedHeight(72)
        note = "It is copied into the project, so that text fits alike everywhere. Its licence must allow that."
        stack(self, self.list, self._sample, label(note, "note", wrap=True), spacing=8)
        self.setMinimumSize(*_LEAST_SIZE)
        self.list.currentRowChanged.connect(self._show_sample)
        self.list.setCurrentRow(0)

    @property
    def file(self) -> Path | None:
        """The chosen font file. It is None for the packaged font."""
        return self._files[self.list.currentRow()]

    def _show_sample(self) -> None:
        path, face = self.file, Face()
        if path and path.is_file():
            families, style = load_font_file((path, path.stat().st_mtime_ns, path.stat().st_size))
            face = Face(families[0], style) if families else face
        font = font_for(face)
        font.setPixelSize(24)
        self._sample.setFont(font)
