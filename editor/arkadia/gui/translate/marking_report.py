"""The line under the list that says how many strings are selected, and which could not take a state."""

from collections import defaultdict

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from arkadia.gui.core.widgets.layouts import stack
from arkadia.gui.core.widgets.rich_text import link, plain, rich_label, show_text
from arkadia.gui.translate.state import TranslationState
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.text.editing.marking import Marked, Marking

_MOST_NAMED = 3


class MarkingReport(QFrame):
    strings_wanted = Signal(list)

    def __init__(self, translation: TranslationState) -> None:
        super().__init__()
        self._translation = translation
        self._refused: list[list[str]] = []
        self._reported: tuple[object, tuple[str, ...]] | None = None
        self.line = rich_label()
        self.setObjectName("side")
        stack(self, self.line, margins=(12, 5, 12, 5))
        self.line.linkActivated.connect(lambda number: self.strings_wanted.emit(self._refused[int(number)]))
        translation.changed.connect(self.refresh)
        translation.selection_changed.connect(self.refresh)

    def report(self, marking: Marking, marked: Marked) -> None:
        """The report stays until the selection or the text changes."""
        selected, by_cause = self._translation.selected, defaultdict[str, list[str]](list)
        for key, refusal in marked.refused.items():
            by_cause[refusal.cause].append(key)
        self._refused, self._reported = list(by_cause.values()), (self._translation.language, selected)
        unchanged = len(selected) - len(marked.changed) - len(marked.refused)
        summary = f"{len(marked.changed)} of {counted(len(selected), 'string')} {marking.outcome}."
        summary += f" {unchanged} needed no change." * bool(unchanged)
        summary += f" {len(marked.refused)} could not be:" * bool(marked.refused)
        causes = (
            link(f"{len(keys)} {cause}", str(number)) + plain(f": {listed(keys, _MOST_NAMED)}")
            for number, (cause, keys) in enumerate(by_cause.items())
        )
        self._show("<br>".join([plain(summary), *causes]))

    def refresh(self) -> None:
        selected = self._translation.selected
        if self._reported != (self._translation.language, selected):
            self._reported = None
            advice = "Reviewed, Needs work, Accept and Clear apply to them all."
            self._show(plain(f"{len(selected)} strings are selected. {advice}") if selected else "")

    def _show(self, text: str) -> None:
        show_text(self.line, text)
        self.setVisible(bool(text))
