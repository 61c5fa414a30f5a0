"""The bodies of the dialogs that add a language and choose its font."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from arkadia.gui.core.widgets.keys import LIST_KEYS
from arkadia.gui.core.widgets.layouts import stack
from arkadia.text.locales import known_locale, language_name, locales_by_name, normal_locale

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
