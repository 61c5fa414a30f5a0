"""The Playtest workspace: draw on the board and see the verdict live."""

from dataclasses import replace

from PySide6.QtGui import QColor, QPainter

from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.gui.canvas.view import Canvas
from arkadia.gui.panels.verdict import VerdictPanel
from arkadia.gui.state.attempt import Attempt
from arkadia.gui.state.services import Services
from arkadia.gui.tools.pen import PenTool
from arkadia.gui.widgets.commands import Command, Commands
from arkadia.gui.widgets.dialogs import Dialogs
from arkadia.gui.widgets.fields import NumberField
from arkadia.gui.widgets.layouts import STRETCH, bar, label, row
from arkadia.gui.workspaces.workspace import Workspace, around_canvas
from arkadia.model.board import Level
from arkadia.model.names import file_id, numbered
from arkadia.render.verdict import lit_items, paint_light
from arkadia.storage.replay_file import write_replay

_MOST_SHIELDS = 5


class PlaytestWorkspace(Workspace):
    def __init__(self, services: Services, commands: Commands, dialogs: Dialogs) -> None:
        super().__init__(services, commands)
        self._dialogs, self._depth_on_entry = dialogs, 0
        self._lit: dict[str, QColor] = {}
        self.attempt = Attempt(self._document)
        self.main = self.canvas = Canvas(services, self._paint_lights)
        self.canvas.use(PenTool(self._document, self.attempt, self.canvas))
        self.verdict_panel = VerdictPanel(self.attempt)
        self.side = self.verdict_panel
        self.shields = NumberField(0, _MOST_SHIELDS)
        self.shields.setFixedWidth(100)
        self.shields.entered.connect(self.attempt.set_shields)
        self._shields_row = row(STRETCH, label("Shields", "note"), self.shields, spacing=6)
        commands.add(
            [
                Command("clear-screen", "Clear the screen", self.delete, icon="delete", enabled=self._has_play),
                Command("save-replay", "Save as a replay…", self._save_replay, ("Ctrl+R",), "save", self._has_verdict),
            ]
        )
        buttons = [commands.button(name, with_text=True) for name in ("clear-screen", "save-replay")]
        options = bar(*buttons, STRETCH, self._shields_row, spacing=8)
        self.centre = around_canvas(self.canvas, options, [])
        self.attempt.changed.connect(self._show_verdict)
        self._document.changed.connect(self._rescore)

    def _has_play(self) -> bool:
        return self.is_active and not self.attempt.is_blank

    def _has_verdict(self) -> bool:
        return self._has_play() and self.attempt.verdict is not None

    def set_active(self, is_active: bool) -> None:
        self.is_active, self._depth_on_entry = is_active, self._document.depth
        self._rescore()

    @property
    def _undoes_edit(self) -> bool:
        """Levels can be reordered from here too, and the latest deed is undone first."""
        return self._document.depth > max(self._depth_on_entry, self.attempt.undo_depth or 0)

    @property
    def _redoes_stroke(self) -> bool:
        depth = self.attempt.redo_depth
        return depth is not None and (depth <= self._document.depth or not self._document.redo_label)

    @property
    def undo_label(self) -> str:
        return self._document.undo_label if self._undoes_edit else "" if self.attempt.undo_depth is None else "Stroke"

    @property
    def redo_label(self) -> str:
        return "Stroke" if self._redoes_stroke else self._document.redo_label

    def undo(self) -> None:
        (self._document if self._undoes_edit else self.attempt).undo()

    def redo(self) -> None:
        (self.attempt if self._redoes_stroke else self._document).redo()

    def delete(self) -> None:
        self.attempt.clear()

    def _rescore(self) -> None:
        if self.is_active and self._document.level:
            self._shields_row.setVisible(isinstance(self._document.board, Level))
            self.attempt.score()

    def _show_verdict(self) -> None:
        compiled, verdict = self._document.compiled, self.attempt.verdict
        lit = lit_items(verdict) if verdict else {}
        changed = (name for name in lit.keys() | self._lit.keys() if lit.get(name) != self._lit.get(name))
        self.canvas.spoil(compiled.shapes[name].bounds for name in changed if compiled and name in compiled.shapes)
        self._lit = lit
        self.shields.show_value(self.attempt.replay.shields)

    def _paint_lights(self, painter: QPainter, compiled: Compiled, region: Rect) -> None:
        for name, color in self._lit.items():
            if (shape := compiled.shapes.get(name)) and shape.bounds.overlaps(region):
                paint_light(painter, shape, color)

    def _save_replay(self) -> None:
        document, verdict = self._document, self.attempt.verdict
        if document.store is None or verdict is None:
            return
        if not document.store.is_in_place(document.project, document.focus.board):
            question = "A replay is kept beside its level's file, so the project must be saved first."
            if self._dialogs.choose("Save as a replay", question, ["Save the project"]):
                self._commands.run("save")
            if not document.store.is_in_place(document.project, document.focus.board):
                return
        replay = replace(self.attempt.replay, expect=verdict.figures())
        folder = document.store.replay_folder(document.project, replay.level)
        suggestion = numbered("play", (path.stem for path in folder.glob("*.json")))
        typed = self._dialogs.ask_text("Save as a replay", "A name for these strokes and their verdict:", suggestion)
        if typed is None:
            return
        name = file_id(typed.strip().removesuffix(".json"), "")
        if not name:
            raise InputError(f"{typed!r} can't name a replay: it needs a Latin letter or a digit")
        path = folder / f"{name}.json"
        if path.exists() and not self._dialogs.choose(
            "Save as a replay", f"{path.name} exists already.", ["Replace it"]
        ):
            return
        write_replay(path, replay)
        self._services.said.emit(f"Saved {path.relative_to(document.project.root).as_posix()}")
