"""Asking for an installed font, or for a font file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from arkadia.art.fonts import FONT_ENDINGS
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.render.fonts import Face, font_for, load_font_file

_OTHER_FILE = Path()
_LEAST_SIZE = (440, 360)


def ask_for_font(
    dialogs: Dialogs, title: str, files: list[Path], sample: str, use: Callable[[Path | None], None]
) -> None:
    """Unless the user cancels, `use` gets the chosen file, or None for the packaged font."""
    choice = FontChoice(files, sample)
    if dialogs.confirm(title, choice, "Use it"):
        path = choice.file
        if path is not _OTHER_FILE or (path := dialogs.choose_file(title, Path.home(), "Fonts", FONT_ENDINGS)):
            use(path)


class FontChoice(QWidget):
    def __init__(self, files: list[Path], sample: str) -> None:
        super().__init__()
        self._files: list[Path | None] = [_OTHER_FILE, *files, None]
        self.list, self._sample = QListWidget(), label(sample, wrap=True, centred=True)
        self.list.addItems(
            ["A font file of your own…", *(path.name for path in files), "The packaged font: Latin, Greek and Cyrillic"]
        )
        self._sample.setFixedHeight(72)
        note = "It is copied into the project, so that text fits alike everywhere. Its licence must allow that."
        stack(self, self.list, self._sample, label(note, "note", wrap=True), spacing=8)
        self.setMinimumSize(*_LEAST_SIZE)
        self.list.currentRowChanged.connect(self._show_sample)
        self.list.setCurrentRow(1)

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
