"""Works the Translate workspace as a translator does."""

from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.gui.driver import Driver


class Translator(Driver):
    @property
    def desk(self):
        return self.window.state.translation

    @property
    def space(self):
        return self.page.translate

    @property
    def state(self):
        return self.space.editor.state.text()

    @property
    def checks(self):
        return self.space.editor.checks.text()

    def texts(self, key=None, locale="pl"):
        return self.document.project.catalogs[locale].entries[key or self.desk.key].texts

    def write(self, text):
        """As an input method does, which has no limit to ASCII."""
        self._activate()
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def rewrite(self, text):
        self.press("Ctrl+A")
        self.write(text)

    def find(self, key):
        self.press("Ctrl+F")
        self.type(key)
        while self.desk.key != key:
            keys = self.space.strings.keys
            self.press("Up" if self.desk.key in keys[keys.index(key) :] else "Down")
        self.press("Return")

    def add_language(self, typed):
        def choose(body):
            body.line.setFocus()
            self.qtbot.keyClicks(body.line, typed)
            return True

        self.answer(choose)
        self.press("Ctrl+T")
