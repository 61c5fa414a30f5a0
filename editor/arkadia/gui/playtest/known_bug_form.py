"""The question of why a replay is a known bug, and what its verdict should be."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, LineField, Option
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.model.verdict import DrawingKind, Void
from arkadia.pipeline.regression.marking import flattened, stated_value

_ANY = "any"
_MOST_FIELDS = 11 + 3 * 20
"""The fields of twenty strokes are offered."""


def _in_words(value: object) -> str:
    return "yes" if value is True else "no" if value is False or value is None else str(value)


def _name_in_words(field: str) -> str:
    stroke, _, name = field.removeprefix("drawings[").rpartition("].")
    return f"Stroke {int(stroke) + 1}: {name}" if stroke else name.replace("_", " ").capitalize()


def _choices(field: str, now: object) -> list[object]:
    """The values that a field may have. A number has too many to list."""
    if field == "void":
        return [None, *(each.value for each in Void)]
    if field.endswith(".kind"):
        return [each.value for each in DrawingKind]
    return [True, False] if isinstance(now, bool) else []


class KnownBugForm(QWidget):
    def __init__(
        self,
        why: str,
        figures: Mapping[str, Any],
        stated: Mapping[str, object],
        check: Callable[[str, dict[str, object]], object],
    ) -> None:
        """Without `figures`, only the reason is asked for. `check` raises InputError for an answer that won't do."""
        super().__init__()
        self._check = check
        self.why, self.refusal = LineField("What is wrong, or the number of its ticket"), label(name="note", wrap=True)
        self.why.show_value(why)
        self.why.entered.connect(self._follow)
        self.should = dict(stated)
        self.fields: dict[str, LineField | ChoiceField] = {}
        advice = (
            "Fill in what the play should get; the rest is not checked." if figures else "Each keeps what it expects."
        )
        parts: list[QWidget] = [label(f"A known bug is expected to fail. {advice}", wrap=True), self.why]
        if figures:
            parts.append(self._table(flattened(figures)))
        stack(self, *parts, self.refusal, spacing=10)
        self.setMinimumWidth(440)

    def _table(self, figures: dict[str, object]) -> QScrollArea:
        grid = QGridLayout(table := QFrame())
        table.setObjectName("form")
        grid.setVerticalSpacing(4)
        for place, heading in enumerate(("", "NOW", "SHOULD BE")):
            grid.addWidget(label(heading, "heading"), 0, place)
            grid.setColumnStretch(place, 1)
        offered = [name for number, name in enumerate(figures) if number < _MOST_FIELDS or name in self.should]
        for number, name in enumerate(sorted(offered, key=lambda name: (name != "total", name not in self.should)), 1):
            self.fields[name] = self._field(name, figures[name])
            cells = label(_name_in_words(name)), label(_in_words(figures[name]), "note"), self.fields[name]
            for place, cell in enumerate(cells):
                grid.addWidget(cell, number, place)
        grid.setRowStretch(len(offered) + 1, 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(table)
        scroll.setMinimumHeight(min(340, 50 + 36 * len(offered)))
        return scroll

    def _field(self, name: str, now: object) -> LineField | ChoiceField:
        if choices := _choices(name, now):
            choice = ChoiceField()
            choice.show_options([Option(each, _in_words(each)) for each in (_ANY, *choices)])
            choice.show_value(self.should.get(name, _ANY))
            choice.entered.connect(lambda value: self._state(name, value))
            return choice
        line = LineField(_ANY)
        line.show_value(str(self.should.get(name, "")))
        line.entered.connect(lambda text: self._state(name, stated_value(text.strip() or _ANY)))
        return line

    def _state(self, name: str, value: object) -> None:
        self.should[name] = value
        if value == _ANY:
            del self.should[name]
        self._follow()

    def _follow(self) -> None:
        try:
            self._check(self.why.text(), self.should)
        except InputError as error:
            self.refusal.setText(f"Not yet: {error}.")
        else:
            self.refusal.setText("")
        allow_answer(self, not self.refusal.text())

    def showEvent(self, event: object) -> None:
        self._follow()
        self.why.setFocus()
