"""The settings of the active tool, above the inspector."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.design.tools.brush import BrushTool
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.gui.design.tools.trace import OfferTool
from arkadia.gui.design.tools.tracer import Tracer
from arkadia.model.problem import counted

_MODES = {
    "trace": [(Mode.NEW, "Box", "box"), (Mode.ADD, "This too", "add"), (Mode.CUT, "Not this", "minus")],
    "": [(Mode.NEW, "New", "item"), (Mode.ADD, "Add to", "unite"), (Mode.CUT, "Cut from", "subtract")],
}


class ToolOptions(QWidget):
    def __init__(self, sketch: Sketch, tracer: Tracer, brush: BrushTool, offer: OfferTool, commands: Commands) -> None:
        super().__init__()
        self._sketch, self._tracer, self._brush, self._offer, self._commands = sketch, tracer, brush, offer, commands
        self.form = Form()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.form)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()
        sketch.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.form.refresh()

    def show_for(self, tool: str, is_drawing: bool) -> None:
        self.form.retire()
        self.form = form = Form()
        form.setObjectName("tool-options")
        self._layout.addWidget(form)
        self.setVisible(is_drawing or tool == "offer")
        sketch, tracer, offer = self._sketch, self._tracer, self._offer
        if is_drawing:
            form.segments("Mode", _MODES.get(tool, _MODES[""]), lambda: sketch.mode, sketch.set_mode)
        if tool == "wand":
            form.slider("Tolerance", lambda: tracer.tolerance, tracer.set_tolerance, 0, 1)
        if tool in ("trace", "wand"):
            form.slider("Detail", lambda: tracer.detail, tracer.set_detail, 0, 1)
        if tool == "brush":
            form.slider("Size", lambda: self._brush.size, lambda size: setattr(self._brush, "size", size), 2, 120)
        if tool == "offer":
            form.note(lambda: f"{counted(len(offer.offers), 'figure')} found; {len(offer.wanted)} chosen.")
            form.button("Add them to the family", offer.take, "add", lambda: offer.wanted, is_primary=True)
            form.button("Add none", lambda: self._commands.run("tool-select"))
        form.refresh()
