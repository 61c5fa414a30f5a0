"""The Design workspace: the board with its tools, and the inspector."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from arkadia.compile import Compiled
from arkadia.edits import arrange, challenge
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.core.canvas.outlines import paint_outlines, paint_problem_places, paint_reach
from arkadia.gui.core.canvas.tool import Overlay, Pointer, Tool
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.cell_entry import CellEntry
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.document import Document
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.core.widgets.layouts import column, separator
from arkadia.gui.core.workspace import Workspace, beside_tools
from arkadia.gui.design.clipboard import ClipboardActions
from arkadia.gui.design.inspector import Inspector
from arkadia.gui.design.role_bar import RoleBar
from arkadia.gui.design.selection_actions import SelectionActions
from arkadia.gui.design.side_panel import SideTabs, ToolOptions
from arkadia.gui.design.sprites.figure_copies import FigureCopies
from arkadia.gui.design.sprites.lift_actions import LiftActions
from arkadia.gui.design.tools.picking import things_at
from arkadia.gui.design.tools.select import SelectTool
from arkadia.gui.design.tools.shape_tools import BoxTool, BrushTool, PolygonTool, ShapeTool, ellipse_in
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.gui.design.tools.stamp import StampTool
from arkadia.gui.design.tools.trace import LookAlikeTool, TraceTool, WandTool
from arkadia.gui.design.tools.tracer import Tracer
from arkadia.model.board import Board, Item, Level, Part, Ref, Stage
from arkadia.model.project import Sprite
from arkadia.model.roles import Effect, Look

_SHAPE_TOOLS = ("trace", "wand", "polygon", "freehand", "box", "ellipse", "brush")
_TOOL_BUTTONS: dict[str, tuple[str, str, type[Board]]] = {
    "select": ("Select and reshape", "V", Board),
    "trace": ("Trace a figure", "T", Board),
    "wand": ("Colour wand", "W", Board),
    "polygon": ("Polygon", "P", Board),
    "freehand": ("Freehand", "F", Board),
    "box": ("Box", "R", Board),
    "ellipse": ("Ellipse", "E", Board),
    "brush": ("Brush", "B", Board),
    "mission": ("Mission box", "M", Level),
    "adventure": ("Adventure box", "A", Level),
    "start": ("The token's start", "S", Stage),
}
_MOST_PROBLEM_RINGS = 20
"""At most this many problems are ringed, errors first. More rings would hide the board."""
_BOARD_MENU = (
    "cut copy paste duplicate remove | lift find-alike select-family | "
    "swap-sprite open-sprite rename-sprite sprite-uses make-scenery | "
    "to-front to-back hide lock | crop tidy-strip load-art"
)


class DesignWorkspace(Workspace):
    menu_opening = Signal(object, object)
    """Carries the board's context menu and the `Pointer`, so that other features can add to the menu."""

    def __init__(
        self,
        *,
        document: Document,
        commands: Commands,
        dialogs: Dialogs,
        say: Say,
        entry: CellEntry,
        tasks: Tasks,
        new_pictures: NewPictures,
        pictures: PictureCache,
        view: ViewOptions,
        problems: Problems,
        overlays: Sequence[Overlay],
        balance_panel: Callable[[], QWidget],
    ) -> None:
        super().__init__(document, commands)
        self._say, self._view, self._problems, self._overlays = say, view, problems, overlays
        self._selected: set[Ref] = set()
        self._hidden: frozenset[str] = frozenset()
        self._problem_places: list[Point] = []
        self.main = self.canvas = Canvas(document, pictures, self._paint_layer, lambda: self._hidden)
        self._sketch = Sketch(document, view, say)
        self.tracer = Tracer(document, tasks.jobs, pictures, say, self._sketch)
        copies = FigureCopies(tasks, new_pictures)
        self._selection = SelectionActions(document, view, tasks, lambda: self._is_editing(Board), copies)
        self._select = SelectTool(document, view, self.canvas, commands["open-sprite"].trigger)
        self._stamp, self._brush = StampTool(document, pictures, self.canvas), BrushTool(self.canvas, self._sketch)
        self._alike = LookAlikeTool(self._document, self.canvas, lambda: self.use(self._tool_before_alike))
        self._tools = self._make_tools()
        self.tool_name = self._tool_before_alike = "select"
        self._last_shape_tool = ""
        self.canvas.use(self._select)
        commands.add(self._make_commands())
        for overlay in overlays:
            commands.add(overlay.commands())
            overlay.changed.connect(self.canvas.invalidate)
        commands.add(ClipboardActions(document, self._selection, say, dialogs, copies, new_pictures).commands())
        commands.add(LiftActions(tasks, dialogs, self._selection, new_pictures).commands())
        commands.add(self._selection.commands())
        self.inspector = Inspector(self._document, commands, entry, FilePicker(dialogs, tasks, new_pictures))
        self.options = ToolOptions(self._sketch, self.tracer, self._brush, self._alike, commands)
        self.side = self.tabs = SideTabs(document, commands, self.options, self.inspector, balance_panel)
        self.role_bar = RoleBar(self._document, self._sketch, commands)
        self._buttons = {name: commands.button(f"tool-{name}", side=20) for name in _TOOL_BUTTONS}
        tools: list[QWidget] = [*self._buttons.values(), commands.button("sprites", side=20)]
        for position in (1 + len(_SHAPE_TOOLS), 1):
            tools.insert(position, separator(upright=False))
        self.centre = column(self.role_bar, beside_tools(self.canvas, tools))
        self.role_bar.picked.connect(self._start_drawing)
        self.canvas.menu_wanted.connect(self._show_menu)
        self.canvas.escaped.connect(lambda: self.use("select"))
        self.canvas.tool_acted.connect(self.options.refresh)
        self._sketch.changed.connect(self.canvas.acted)
        self._view.changed.connect(self._view_changed)
        self._document.changed.connect(self._refresh)
        self.tabs.switched.connect(self.status_changed)
        problems.changed.connect(self._refresh)
        self._refresh()

    def _make_tools(self) -> dict[str, Tool]:
        canvas, sketch = self.canvas, self._sketch
        boxed, modes = partial(BoxTool, canvas, sketch), "Ctrl adds to the selected contour; Alt cuts from it."
        on_strip = "Drag a box on the challenge strip, or click to let it find its place."
        return {
            "select": self._select,
            "trace": TraceTool(canvas, sketch, self.tracer),
            "wand": WandTool(sketch, self.tracer),
            "polygon": PolygonTool(canvas, sketch),
            "freehand": PolygonTool(canvas, sketch, is_freehand=True),
            "box": ShapeTool(canvas, sketch, f"Drag a box; Shift makes it square. {modes}", Contour.from_rect),
            "ellipse": ShapeTool(canvas, sketch, f"Drag an ellipse; Shift makes it round. {modes}", ellipse_in),
            "brush": self._brush,
            "mission": boxed(on_strip, self._add_mission, lambda _: self._add_mission(None)),
            "adventure": boxed(on_strip, self._add_adventure, lambda _: self._add_adventure(None)),
            "start": boxed("Click where the token starts.", lambda rect: self._set_start(rect.centre), self._set_start),
            "crop": boxed("Drag a box round the part of the figure that its fields should show.", self._crop),
            "stamp": self._stamp,
            "alike": self._alike,
        }

    def _is_editing(self, kind: type[Board]) -> bool:
        return self.is_active and isinstance(self._document.board, kind)

    def _make_commands(self) -> list[Command]:
        on_board = partial(self._is_editing, Board)

        def tool(name: str, text: str, keys: str, kind: type[Board]) -> Command:
            glyph, use = f"{name}-box" if kind is Level else name, partial(self.use, name)
            is_enabled = partial(self._is_editing, kind)
            return Command(f"tool-{name}", text, use, (keys,), glyph, is_enabled, lambda: self.tool_name == name)

        def switch(name: str, text: str, keys: str, glyph: str) -> Command:
            toggle, is_on = partial(self._view.toggle, name), partial(self._view.is_on, name)
            return Command(name, text, toggle, (keys,), glyph, on_board, is_on)

        def can_find_alike() -> bool:
            return len(self._selection.contours) == 1 and bool(self._document.level and self._document.level.art)

        return [
            *(tool(name, *rest) for name, rest in _TOOL_BUTTONS.items()),
            Command("find-alike", "Find others like this", self._find_alike, ("Shift+F",), "search", can_find_alike),
            Command("crop", "Crop its picture for the strip", partial(self.use, "crop"), enabled=self._item_to_crop),
            Command("select-all", "Select all items", self._select_all, ("Ctrl+A",), enabled=on_board),
            Command("tidy-strip", "Tidy the strip's boxes", self._tidy_strip, enabled=partial(self._is_editing, Level)),
            switch("outlines", "Show contours", "O", "eye"),
            switch("reach", "Show the pen's reach", "Shift+O", "reach"),
            switch("snap", "Snap to edges and middles", "G", "magnet"),
        ]

    def use_other(self, tool: Tool, fill: Callable[[Form], None]) -> None:
        """Use another feature's tool on the level in focus. `fill` adds its options to a form."""
        self._tools["other"] = tool
        self._document.select(())
        self.use("other")
        self.options.show_for("other", False, fill)
        self.canvas.acted()

    def use(self, name: str) -> None:
        if name != self.tool_name:
            self.tool_name = name
            self.canvas.use(self._tools[name])
            self._sketch.set_mode(Mode.NEW)
            self.options.show_for(name, name in _SHAPE_TOOLS)
        if name in _SHAPE_TOOLS:
            self._last_shape_tool = name
        if name in ("trace", "wand"):
            self.tracer.warm_up()
        self.role_bar.show_drawing(name in _SHAPE_TOOLS)
        self._commands.refresh()
        self.canvas.setFocus()

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        if not is_active:
            self.use("select")

    def _start_drawing(self) -> None:
        """Switch to the last shape tool once a role is picked, unless it needs a figure that the artwork lacks."""
        last, board, template = self._last_shape_tool, self._document.board, self._sketch.template
        if last and last not in ("trace", "wand"):
            self.use(last)
        elif template.meaning.facts.look is Look.STRIPES and not template.painted:
            self.use("box")
        else:
            self.use((last or "trace") if board and board.art else "polygon")
        # A tool that was chosen for the user does not become their habit.
        self._last_shape_tool = last
        self._sketch.set_mode(Mode.NEW)

    def take_sprite(self, sprite: Sprite) -> None:
        if self.is_active and self._document.level:
            self._stamp.sprite_id = sprite.id
            self.use("stamp")
            self.canvas.acted()

    def carry_sprite(self, position: QPoint, *, is_dropped: bool = False) -> None:
        """Follow a sprite that is dragged from the palette. `position` is in screen coordinates."""
        at = self.canvas.mapFromGlobal(position)
        if self.tool_name == "stamp":
            self._stamp.is_carried = not is_dropped
            self._stamp.move(pointer := self.canvas.pointer_at(QPointF(at)), is_down=True)
            if is_dropped and self.canvas.rect().contains(at):
                self._commands.guarded(partial(self._stamp.release, pointer))
                self.use("select")

    def delete(self) -> None:
        if self.canvas.tool is not self._select or not self._select.vertex:
            self._selection.delete()
        elif not self._select.delete_vertex():
            self._say("A contour needs three vertices. Press Esc, then Delete, to remove it whole.")

    def _selected_items(self) -> list[Item]:
        """The selected items, in the order in which they were selected."""
        board, ids = self._document.level, arrange.ids_of(self._document.selection, Part.ITEM)
        items = {item.id: item for item in board.items} if board and ids else {}
        return [items[name] for name in ids if name in items]

    def _item_to_crop(self) -> Item | None:
        chosen = self._selected_items() if len(self._document.selection) == 1 else []
        return chosen[0] if chosen and chosen[0].family else None

    def _find_alike(self) -> None:
        (name,) = self._selection.contours

        def show(contours: list[Contour]) -> None:
            compiled = self._document.compiled
            if not contours or compiled is None or name not in compiled.shapes:
                self._say("Nothing else on the board looks like it.")
            elif self.is_active:
                if self.tool_name != "alike":
                    self._tool_before_alike = self.tool_name
                self._alike.original, self._alike.found = compiled.source.item(name), dict.fromkeys(contours, True)
                self.use("alike")

        self._say("Looking for others like it…")
        self.tracer.find_alike(show)

    def _add_mission(self, rect: Rect | None) -> None:
        if isinstance(level := self._document.board, Level):
            level = challenge.add_mission(level, rect, [item.family for item in self._selected_items()])
            self._document.edit_board("Add mission", level, [Ref(Part.MISSION, level.missions[-1].id)])
            self.use("select")

    def _add_adventure(self, rect: Rect | None) -> None:
        if isinstance(level := self._document.board, Level):
            level = challenge.add_adventure(level, Effect.TRAP, rect, [item.family for item in self._selected_items()])
            self._document.edit_board("Add adventure", level, [Ref(Part.ADVENTURE, level.adventures[-1].id)])
            self.use("select")

    def _set_start(self, at: Point) -> None:
        if isinstance(stage := self._document.board, Stage):
            self._document.edit_board("Move start", replace(stage, start=at), [Ref(Part.START)])
            self.use("select")

    def _crop(self, rect: Rect) -> None:
        compiled, item = self._document.compiled, self._item_to_crop()
        if compiled and item and isinstance(compiled.source, Level):
            bounds = compiled.shapes[item.id].bounds
            if not rect.overlaps(bounds) or not bounds.width * bounds.height:
                self._say(f"The crop must take in a part of {item.id}.")
                return
            level = challenge.set_crop(compiled.source, item.family, item.id, rect.as_fractions_of(bounds))
            self._document.edit_board("Crop", level)
        self.use("select")

    def _select_all(self) -> None:
        if board := self._document.board:
            self.use("select")
            self._document.select(self._view.unrestricted(Ref(Part.ITEM, item.id) for item in board.items))

    def _tidy_strip(self) -> None:
        if isinstance(level := self._document.board, Level):
            self._document.edit_board("Tidy strip", challenge.tidy_strip(level))

    def _show_menu(self, pointer: Pointer, position: QPoint) -> None:
        compiled = self._document.compiled
        hits = self._view.unrestricted(things_at(compiled, pointer.at, pointer.reach / 2)) if compiled else ()
        if not set(hits).intersection(self._document.selection):
            self._document.select(hits[:1])
        menu = self._commands.fill(QMenu(self.canvas), _BOARD_MENU, only_enabled=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.menu_opening.emit(menu, pointer)
        menu.popup(position)

    def _view_changed(self) -> None:
        self._refresh()
        self.canvas.invalidate()
        self._commands.refresh()

    def _refresh(self) -> None:
        document, compiled, selected = self._document, self._document.compiled, set(self._document.selection)
        if compiled is not None:
            self.canvas.invalidate(rect for ref in selected ^ self._selected if (rect := compiled.bounds(ref)))
        self._selected, self._hidden = selected, self._view.items(Restriction.HIDDEN)
        self.canvas.update()
        here = document.level and document.level.id
        places = [each.at for each in self._problems.problems if each.at and each.board == here and not each.accepted]
        del places[_MOST_PROBLEM_RINGS:]
        if places != self._problem_places:
            self.canvas.invalidate(Rect.around(place, 0, 0) for place in (*places, *self._problem_places))
            self._problem_places = places
        for name, (_, _, kind) in _TOOL_BUTTONS.items():
            self._buttons[name].setHidden(not isinstance(document.board, kind))
        can_go_on = {
            "crop": self._item_to_crop,
            "other": lambda: document.level,
            "stamp": lambda: document.level and self._stamp.sprite,
            "alike": lambda: self._alike.found,
        }
        is_hidden = self.tool_name in self._buttons and self._buttons[self.tool_name].isHidden()
        if self.tool_name != "select" and (is_hidden or not can_go_on.get(self.tool_name, lambda: True)()):
            self.use("select")

    def _paint_layer(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        for overlay in self._overlays:
            overlay.paint(painter, compiled)
        if self._view.is_on("reach"):
            paint_reach(painter, compiled, clip, self._hidden)
        only_selected = not self._view.is_on("outlines")
        paint_outlines(painter, compiled, clip, self._selected, self._hidden, only_selected=only_selected)
        paint_problem_places(painter, self._problem_places, clip)
