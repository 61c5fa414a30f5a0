"""The Design workspace: the board with its tools, and the inspector."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from arkadia.compile import Compiled
from arkadia.edits import arrange, challenge, items
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.gui.canvas.outlines import paint_outlines, paint_problem_places
from arkadia.gui.canvas.tool import Pointer, Tool
from arkadia.gui.canvas.view import Canvas
from arkadia.gui.panels.inspector import Inspector
from arkadia.gui.state.services import Services
from arkadia.gui.tools.box import BoxTool
from arkadia.gui.tools.picking import things_at
from arkadia.gui.tools.polygon import PolygonTool
from arkadia.gui.tools.select import SelectTool
from arkadia.gui.widgets.commands import Command, Commands
from arkadia.gui.widgets.layouts import separator
from arkadia.gui.workspaces.brush_bar import BrushBar
from arkadia.gui.workspaces.workspace import around_canvas
from arkadia.model.board import Board, Effect, Item, Level, MissionType, Part, Ref, Stage
from arkadia.render import colors

_SHAPE_TOOLS = ("polygon", "box")
_DUPLICATE_OFFSET = 20


class DesignWorkspace(QObject):
    def __init__(self, services: Services, commands: Commands) -> None:
        super().__init__(commands)
        self._services, self._document, self._commands = services, services.document, commands
        self._is_active = False
        self._shows_outlines = True
        self._selected: set[Ref] = set()
        self._problem_places: list[Point] = []
        self.canvas = Canvas(services, self._paint_layer)
        self.inspector = Inspector(self._document, commands.run)
        self.side: QWidget = self.inspector
        self.brush_bar = BrushBar(self._document)
        self._select = SelectTool(self._document, self.canvas)
        self._tools = self._make_tools()
        self.tool_name, self._shape_tool = "select", "polygon"
        self.canvas.use(self._select)
        commands.add(self._make_commands())
        self._buttons = {name: commands.button(f"tool-{name}", side=22) for name in self._tools if name != "crop"}
        select, polygon, box, *others = self._buttons.values()
        tools = [select, polygon, box, separator(upright=False), *others, separator(upright=False)]
        tools += [commands.button(name, side=22) for name in ("load-art", "outlines")]
        self.centre = around_canvas(self.canvas, self.brush_bar, tools, commands)
        self.brush_bar.picked.connect(lambda: self.use(self._shape_tool))
        self.canvas.menu_wanted.connect(self._show_menu)
        self._document.changed.connect(self._refresh)
        services.problems.changed.connect(self._refresh)
        self._refresh()

    def _make_tools(self) -> dict[str, Tool]:
        canvas, on_strip = self.canvas, "Drag a box on the challenge strip, or click to let it find its place."
        return {
            "select": self._select,
            "polygon": PolygonTool(canvas, self._add_item, self._brush_color),
            "box": BoxTool(
                canvas,
                "Drag a box round the figure.",
                lambda rect: self._add_item(Contour.from_rect(rect)),
                color=self._brush_color,
            ),
            "mission": BoxTool(canvas, on_strip, self._add_mission, lambda _: self._add_mission(None)),
            "adventure": BoxTool(canvas, on_strip, self._add_adventure, lambda _: self._add_adventure(None)),
            "start": BoxTool(
                canvas, "Click where the token starts.", lambda rect: self._set_start(rect.centre), self._set_start
            ),
            "crop": BoxTool(canvas, "Drag a box round the part of the figure that its fields should show.", self._crop),
        }

    def _make_commands(self) -> list[Command]:
        def on(kind: type[Board]) -> bool:
            return self._is_active and isinstance(self._document.board, kind)

        def tool(name: str, text: str, keys: str, icon: str, kind: type[Board] = Board) -> Command:
            return Command(
                f"tool-{name}",
                text,
                lambda: self.use(name),
                (keys,),
                icon,
                lambda: on(kind),
                lambda: self.tool_name == name,
            )

        def has_items() -> bool:
            return on(Board) and bool(self._selected_items())

        return [
            tool("select", "Select and reshape", "V", "select"),
            tool("polygon", "Polygon or freehand contour", "P", "polygon"),
            tool("box", "Box contour", "R", "box"),
            tool("mission", "Mission box", "M", "mission-box", Level),
            tool("adventure", "Adventure box", "A", "adventure-box", Level),
            tool("start", "The token's start", "S", "start", Stage),
            Command("crop", "Crop its picture for the strip", lambda: self.use("crop"), enabled=self._cropped_item),
            Command(
                "duplicate", "Duplicate", self._duplicate, ("Ctrl+D",), "copy", lambda: on(Board) and self.can_delete
            ),
            Command("remove", "Delete", self.delete, icon="delete", enabled=lambda: on(Board) and self.can_delete),
            Command("select-all", "Select all items", self._select_all, ("Ctrl+A",), enabled=lambda: on(Board)),
            Command("to-front", "Bring to front", lambda: self._restack(to_front=True), ("Ctrl+]",), enabled=has_items),
            Command("to-back", "Send to back", lambda: self._restack(to_front=False), ("Ctrl+[",), enabled=has_items),
            Command("tidy-strip", "Tidy the strip's boxes", self._tidy_strip, enabled=lambda: on(Level)),
            Command(
                "outlines",
                "Show contours",
                self._toggle_outlines,
                ("O",),
                "eye",
                lambda: on(Board),
                lambda: self._shows_outlines,
            ),
        ]

    def use(self, name: str) -> None:
        if name != self.tool_name:
            self.canvas.use(self._tools[name])
        self.tool_name = name
        if name in _SHAPE_TOOLS:
            self._shape_tool = name
        self.brush_bar.show_drawing(name in _SHAPE_TOOLS)
        self._commands.refresh()
        self.canvas.setFocus()

    def set_active(self, is_active: bool) -> None:
        self._is_active = is_active

    @property
    def undo_label(self) -> str:
        return self._document.undo_label

    @property
    def redo_label(self) -> str:
        return self._document.redo_label

    def undo(self) -> None:
        self._document.undo()

    def redo(self) -> None:
        self._document.redo()

    @property
    def can_delete(self) -> bool:
        return any(ref.part in (Part.ITEM, Part.MISSION, Part.ADVENTURE) for ref in self._document.selection)

    def delete(self) -> None:
        if self.canvas.tool is self._select and self._select.vertex:
            if not self._select.delete_vertex():
                self._services.said.emit("A contour needs three vertices. Press Esc, then Delete, to remove it whole.")
        else:
            self._document.change_board("Delete", lambda board: arrange.delete(board, self._document.selection))

    def _selected_items(self) -> list[Item]:
        board, ids = self._document.board, set(arrange.ids_of(self._document.selection, Part.ITEM))
        return [item for item in board.items if item.id in ids] if board and ids else []

    def _cropped_item(self) -> Item | None:
        chosen = self._selected_items()
        return chosen[0] if len(chosen) == 1 and chosen[0].family else None

    def _brush_color(self) -> QColor:
        return colors.MEANINGS[self.brush_bar.brush.meaning]

    def _add_item(self, contour: Contour) -> None:
        if self._document.board is not None:
            board = items.add_item(self._document.board, contour, self.brush_bar.brush)
            self._document.edit_board(
                f"Draw {self.brush_bar.brush.meaning}", board, [Ref(Part.ITEM, board.items[-1].id)]
            )
            self.brush_bar.keep_family(board.items[-1].family)

    def _selected_families(self) -> list[str]:
        families = {item.id: item.family for item in self._selected_items()}
        return [families[name] for name in arrange.ids_of(self._document.selection, Part.ITEM)]

    def _add_mission(self, rect: Rect | None) -> None:
        if isinstance(level := self._document.board, Level):
            level = challenge.add_mission(level, MissionType.LINK, rect, self._selected_families())
            self._document.edit_board("Add mission", level, [Ref(Part.MISSION, level.missions[-1].id)])
            self.use("select")

    def _add_adventure(self, rect: Rect | None) -> None:
        if isinstance(level := self._document.board, Level):
            level = challenge.add_adventure(level, Effect.TRAP, rect, self._selected_families())
            self._document.edit_board("Add adventure", level, [Ref(Part.ADVENTURE, level.adventures[-1].id)])
            self.use("select")

    def _set_start(self, at: Point) -> None:
        if isinstance(stage := self._document.board, Stage):
            self._document.edit_board("Move start", replace(stage, start=at), [Ref(Part.START)])
            self.use("select")

    def _crop(self, rect: Rect) -> None:
        compiled, item = self._document.compiled, self._cropped_item()
        if compiled and item and isinstance(compiled.source, Level):
            bounds = compiled.shapes[item.id].bounds
            if not rect.overlaps(bounds) or not bounds.width * bounds.height:
                self._services.said.emit(f"The crop must take in a part of {item.id}.")
                return
            self._document.edit_board(
                "Crop", challenge.set_crop(compiled.source, item.family, item.id, rect.within(bounds))
            )
        self.use("select")

    def _duplicate(self) -> None:
        if self._document.board is not None:
            self._document.edit_board(
                "Duplicate", *arrange.duplicate(self._document.board, self._document.selection, _DUPLICATE_OFFSET)
            )

    def _select_all(self) -> None:
        if self._document.board is not None:
            self.use("select")
            self._document.select(Ref(Part.ITEM, item.id) for item in self._document.board.items)

    def _restack(self, *, to_front: bool) -> None:
        ids = {item.id for item in self._selected_items()}
        self._document.change_board("Restack", lambda board: items.restack(board, ids, to_front=to_front))

    def _tidy_strip(self) -> None:
        if isinstance(level := self._document.board, Level):
            self._document.edit_board("Tidy strip", challenge.tidy_strip(level))

    def _toggle_outlines(self) -> None:
        self._shows_outlines = not self._shows_outlines
        self.canvas.spoil()

    def _show_menu(self, pointer: Pointer, position: QPoint) -> None:
        hits = things_at(self._document.compiled, pointer.at, pointer.reach / 2) if self._document.compiled else []
        if not set(hits).intersection(self._document.selection):
            self._document.select(hits[:1])
        menu = self._commands.fill(QMenu(self.canvas), "duplicate remove | to-front to-back crop | tidy-strip load-art")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(position)

    def _refresh(self) -> None:
        compiled, selected = self._document.compiled, set(self._document.selection)
        if compiled is not None:
            self.canvas.spoil(rect for ref in selected ^ self._selected if (rect := compiled.bounds(ref)))
        self._selected = selected
        self.canvas.update()
        problems = self._services.problems.problems
        places = [problem.at for problem in problems if problem.at and problem.board == self._document.focus.board]
        if places != self._problem_places:
            self.canvas.spoil(Rect.around(place, 0, 0) for place in (*places, *self._problem_places))
            self._problem_places = places
        is_stage = isinstance(self._document.board, Stage)
        for name, is_offered in (("mission", not is_stage), ("adventure", not is_stage), ("start", is_stage)):
            self._buttons[name].setHidden(not is_offered)
            if self.tool_name == name and not is_offered:
                self.use("select")
        if self.tool_name == "crop" and not self._cropped_item():
            self.use("select")

    def _paint_layer(self, painter: QPainter, compiled: Compiled, region: Rect) -> None:
        paint_outlines(painter, compiled, region, self._selected, only_selected=not self._shows_outlines)
        paint_problem_places(painter, self._problem_places)
