"""The right column of Design and Campaign: the active tool's settings, over the inspector or the board's balance."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.core.widgets.keys import with_local_keys
from arkadia.gui.core.widgets.layouts import STRETCH, bar, panel_tab, stack
from arkadia.gui.design.tools.shape_tools import BrushTool
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.gui.design.tools.trace import LookAlikeTool
from arkadia.gui.design.tools.tracer import Tracer
from arkadia.model.problem import counted

_TRACE_MODES = [(Mode.NEW, "Box", "box"), (Mode.ADD, "This too", "add"), (Mode.CUT, "Not this", "minus")]
_MODES = [(Mode.NEW, "New", "item"), (Mode.ADD, "Add to", "unite"), (Mode.CUT, "Cut from", "subtract")]


class ToolOptions(QWidget):
    def __init__(
        self, sketch: Sketch, tracer: Tracer, brush: BrushTool, alike: LookAlikeTool, commands: Commands
    ) -> None:
        super().__init__()
        self._sketch, self._tracer, self._brush, self._alike, self._commands = sketch, tracer, brush, alike, commands
        self.form = Form()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.form)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()
        sketch.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.form.refresh()

    def show_for(self, tool: str, is_drawing: bool, fill: Callable[[Form], None] | None = None) -> None:
        self.form.retire()
        self.form = form = Form()
        form.setObjectName("tool-options")
        self._layout.addWidget(form)
        self.setVisible(fill is not None or is_drawing or tool == "alike")
        sketch, tracer, alike = self._sketch, self._tracer, self._alike
        if fill:
            fill(form)
        if is_drawing:
            form.segments("Mode", _TRACE_MODES if tool == "trace" else _MODES, lambda: sketch.mode, sketch.set_mode)
        if tool == "wand":
            form.slider("Tolerance", lambda: tracer.tolerance, tracer.set_tolerance, 0, 1)
        if tool in ("trace", "wand"):
            form.slider("Detail", lambda: tracer.detail, tracer.set_detail, 0, 1)
        if tool == "brush":
            form.slider("Size", lambda: self._brush.size, lambda size: setattr(self._brush, "size", size), 2, 120)
        if tool == "alike":
            form.note(lambda: f"{counted(len(alike.found), 'figure')} found; {len(alike.chosen)} chosen.")
            form.button("Add them to the family", alike.add_chosen, "add", lambda: alike.chosen, is_primary=True)
            form.button("Add none", lambda: self._commands.run("tool-select"))
        form.refresh()


class SideTabs(QFrame):
    switched = Signal()

    def __init__(
        self,
        document: Document,
        commands: Commands,
        options: QWidget,
        inspector: QWidget,
        balance_panel: Callable[[], QWidget],
    ) -> None:
        super().__init__()
        self._document, self._make_balance_panel = document, balance_panel
        self._pages, self._inspector, self.buttons = QStackedWidget(), inspector, QButtonGroup(self)
        self._pages.addWidget(inspector)
        tips = {"INSPECTOR": "The settings of what is selected", "BALANCE": "How hard this board is  (Ctrl+Shift+B)"}
        for number, (text, tip) in enumerate(tips.items()):
            self.buttons.addButton(tab := panel_tab(text), number)
            tab.setToolTip(with_local_keys(tip))
        self.buttons.button(0).setChecked(True)
        self.buttons.idClicked.connect(lambda number: self.show_balance(number == 1))
        top = bar(*self.buttons.buttons(), STRETCH, commands.button("solve", with_text=True, side=16))
        stack(self, top, options, self._pages, growing=self._pages)

    @cached_property
    def balance(self) -> QWidget:
        """The panel is built when it is first wanted."""
        panel = self._make_balance_panel()
        self._pages.addWidget(panel)
        return panel

    @property
    def shows_balance(self) -> bool:
        return self._pages.currentWidget() is not self._inspector

    def show_balance(self, is_shown: bool) -> None:
        self._document.settling.emit()
        self.buttons.button(int(is_shown)).setChecked(True)
        self._pages.setCurrentWidget(self.balance if is_shown else self._inspector)
        self.switched.emit()
