"""The Playtest workspace: play a board, and see why it scores as it does."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt

from arkadia.analysis.near_misses import near_misses
from arkadia.analysis.timeline import Event, events_of
from arkadia.checks.regression import differences
from arkadia.edits.carrying import carried_play
from arkadia.errors import InputError
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, times_of
from arkadia.gui.core.canvas.tool import Tool
from arkadia.gui.core.derived.playable_boards import PlayableBoards
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.solver_queue import SolverQueue
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.play.controls import mode_bar
from arkadia.gui.core.play.flick import FlickTool
from arkadia.gui.core.play.pen import EraserTool, PenTool
from arkadia.gui.core.play.player_view import PlayerView, TurnStep
from arkadia.gui.core.play.verdict_panel import VerdictPanel
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.fields import NumberField
from arkadia.gui.core.widgets.icons import set_icon
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, pages, row, splitter
from arkadia.gui.core.workspace import Workspace, beside_tools
from arkadia.gui.playtest.attempt import Attempt
from arkadia.gui.playtest.coverage.actions import CoverageActions
from arkadia.gui.playtest.coverage.canvas import CoverageCanvas
from arkadia.gui.playtest.play_stepper import PlayStepper
from arkadia.gui.playtest.replay_edit import ReplayEditTool
from arkadia.gui.playtest.saved_replays import SavedReplays
from arkadia.gui.playtest.solver_actions import SolverActions
from arkadia.gui.playtest.timeline import Timeline
from arkadia.model.board import Level, Stage, meaning_of
from arkadia.model.evidence import PlaysBehind
from arkadia.model.playable import PlayLevel
from arkadia.model.problem import counted
from arkadia.model.replay import Replay
from arkadia.model.solution import Unreached
from arkadia.model.verdict import LevelVerdict

_MOST_SHIELDS = 5
_PEN_HINT = "Draw as a player would. Ctrl+Z takes back a stroke, Delete clears the screen, F5 goes back to Design."


class PlaytestWorkspace(Workspace):
    is_play = True

    def __init__(
        self,
        *,
        document: Document,
        commands: Commands,
        dialogs: Dialogs,
        say: Say,
        pictures: PictureCache,
        replays: ReplayRuns,
        solver: SolverQueue,
        boards: PlayableBoards,
    ) -> None:
        super().__init__(document, commands)
        self._say, self._pictures, self._replays = say, pictures, replays
        self._depth_on_entry, self._tool_name, self._shown_board = 0, "pen", ""
        self.is_blind = False
        self.attempt = Attempt(self._document)
        self.main = self.canvas = CoverageCanvas(document, pictures)
        self._edit = ReplayEditTool(self._document, self.attempt)
        self._tools: dict[str, Tool] = {
            "pen": PenTool(self.attempt, self.canvas, _PEN_HINT),
            "eraser": EraserTool(self.attempt, self.canvas),
            "edit": self._edit,
            "flick": FlickTool(self.canvas, self._put_token),
        }
        self.verdict_panel, self.timeline = VerdictPanel(), Timeline(self.attempt, commands)
        self.saved_replays = SavedReplays(document, replays, commands, dialogs, say, self.attempt)
        self.solver = SolverActions(document, solver, commands, say, self.attempt, self.saved_replays.end_overlay)
        self.coverage = CoverageActions(document, boards, replays, solver, commands, dialogs, say, self.canvas)
        self.stepper = PlayStepper(document, commands, self.attempt, partial(self.canvas.point_out, None))
        self.shields = NumberField(0, _MOST_SHIELDS)
        commands.add(self._make_commands())
        self._lay_out()
        self.shields.entered.connect(self.attempt.set_shields)
        self.verdict_panel.pointed.connect(self.canvas.point_out)
        self.solver.panel.pointed.connect(self._point_out_unreached)
        self.solver.toggled.connect(self.status_changed)
        self.timeline.reached.connect(self._reached)
        self.timeline.toggled.connect(self._show_playing)
        self.saved_replays.overlay_changed.connect(self._show_attempt)
        self.attempt.changed.connect(self._show_attempt)
        self._document.changed.connect(self._follow_document)

    def _lay_out(self) -> None:
        commands = self._commands
        self.shields.setFixedWidth(96)
        self._shields_row = row(STRETCH, label("Shields", "note"), self.shields, spacing=6)
        self._buttons = {name: commands.button(f"ink-{name}") for name in self._tools}
        self._pages = pages(column(beside_tools(self.canvas, [*self._buttons.values()]), self.timeline))
        buttons = commands.buttons("turn-board clear-screen", side=18)
        saving = commands.button("save-replay", with_text=True, side=18)
        self.centre = column(mode_bar(commands, *buttons, saving, STRETCH, self._shields_row), self._pages)
        results = column(self.stepper, self.solver.panel, self.coverage.panel, self.verdict_panel)
        self.side = splitter(Qt.Orientation.Vertical, {results: 480, self.saved_replays.widget: 220})

    @cached_property
    def player_view(self) -> PlayerView:
        player_view = PlayerView(self._document, self._pictures)
        self._pages.addWidget(player_view)
        player_view.finished.connect(self._lay_screen_on_board)
        player_view.stepped.connect(self.status_changed)
        return player_view

    def _make_commands(self) -> list[Command]:
        attempt, timeline, saved = self.attempt, self.timeline, self.saved_replays

        def is_free() -> bool:
            return self.is_active and not self.is_blind

        def has_play() -> bool:
            return is_free() and not attempt.is_blank and not saved.overlaid

        def can_save() -> bool:
            return has_play() and attempt.verdict is not None

        def can_overlay() -> bool:
            return is_free() and len(saved.list.results) > 1

        def can_delete() -> bool:
            return is_free() and bool(saved.list.chosen)

        def has_strokes() -> bool:
            return has_play() and bool(attempt.strokes)

        def tool(name: str, text: str, keys: str, icon: str) -> Command:
            def is_offered() -> bool:
                return is_free() and name in self._offered_tools

            return Command(
                f"ink-{name}", text, partial(self.use, name), (keys,), icon, is_offered, lambda: self._tool_name == name
            )

        return [
            *self.stepper.commands(lambda: is_free() and not saved.overlaid and not self.solver.is_solving),
            tool("pen", "Pen", "P", "pen"),
            tool("flick", "Flick the token", "F", "start"),
            tool("eraser", "Eraser", "E", "eraser"),
            tool("edit", "Move, trim or delete a stroke", "V", "select"),
            Command("turn-board", "Turn the board", self._turn, ("T",), "turn-right", self._can_turn),
            Command("clear-screen", "Clear the screen", attempt.clear, icon="delete", enabled=has_play),
            Command("save-replay", "Save as a replay…", saved.save, ("Ctrl+R",), "save", can_save),
            Command("overlay-all", "Overlay all replays", saved.list.selectAll, (), "layers", can_overlay),
            Command("delete-replays", "Delete the chosen replays", saved.delete_chosen, (), "delete", can_delete),
            Command("play-pause", "Play or pause", timeline.play_or_pause, ("K",), "play", has_strokes),
            Command("step-back", "Previous event", partial(timeline.step, -1), (",",), "step-back", has_strokes),
            Command("step-on", "Next event", partial(timeline.step, 1), (".",), "step-on", has_strokes),
        ]

    @property
    def _offered_tools(self) -> tuple[str, ...]:
        return ("flick", "edit") if isinstance(self._document.board, Stage) else ("pen", "eraser", "edit")

    def use(self, name: str) -> None:
        self._tool_name = name
        self.canvas.use(self._tools[name])

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._depth_on_entry, self._shown_board = self._document.depth, ""
        self.solver.cancel()
        self.coverage.set_active(is_active)
        self.timeline.pause()
        if self.is_blind:
            self.set_blind(False)
        self._follow_document()
        if is_active:
            self._replays.run_afresh()

    def set_blind(self, is_blind: bool) -> None:
        compiled = self._document.compiled
        self.is_blind = is_blind and compiled is not None and isinstance(compiled.source, Level)
        self.hides_sidebar = self.hides_side = self.is_blind
        self.timeline.pause()
        if self.is_blind and compiled:
            self.solver.cancel()
            self.player_view.prepare(compiled, self.canvas.viewport.turns)
        elif self._pages.currentIndex():
            self.player_view.stop()
        self._pages.setCurrentIndex(int(self.is_blind))
        (self.player_view.screen_canvas if self.is_blind else self.canvas).setFocus()
        self.status_changed.emit()

    def mode_commands(self, show: Callable[[], None]) -> list[Command]:
        """The commands that choose how to play. `show` brings this workspace into view."""

        def mode(name: str, text: str, icon: str, is_blind: bool, *keys: str) -> Command:
            def is_on() -> bool:
                return self.is_active and self.is_blind == is_blind

            def can_play() -> bool:
                return isinstance(self._document.level, Level if is_blind else (Level, Stage))

            def play() -> None:
                if not is_on():
                    show()
                    self.set_blind(is_blind)

            return Command(name, text, play, keys, icon, can_play, is_on)

        return [
            mode("play-free", "Over the board", "layers", False),
            mode("play-blind", "As a player", "hourglass", True, "F6"),
        ]

    def hint(self) -> str:
        if self.solver.is_solving:
            return "The solver is looking for a play. Esc stops it."
        return self.player_view.hint() if self.is_blind else super().hint()

    def _lay_screen_on_board(self, strokes: Sequence[Stroke]) -> None:
        self.saved_replays.end_overlay()
        self.attempt.take(Replay(self._document.focus.board, strokes, shields=self.attempt.finished.shields), None)
        self.set_blind(False)

    def _can_turn(self) -> bool:
        return self.is_active and not (self.is_blind and self.player_view.step is not TurnStep.WAITING)

    def _turn(self) -> None:
        self.canvas.turn_to(self.canvas.viewport.turns + 1)
        self.set_blind(self.is_blind)

    def _put_token(self, at: Point) -> None:
        self.saved_replays.end_overlay()
        self.attempt.take(Replay(self._document.focus.board, token=at), None)

    def show_moment(self, file: Path, moment: float) -> None:
        """Show a saved replay of the level in focus, stopped at this many milliseconds."""
        replay = self._document.read_replay(file)
        self._commands.run("play-free")
        self.saved_replays.end_overlay()
        self.attempt.take(replay, file)
        self.timeline.pause()
        self.timeline.seek(moment)

    def show_collected(self, play: Replay) -> None:
        """Show a tester's play on its level. Like the solver's, it takes the place of the last one shown."""
        self._document.go_to(Focus(play.level))
        self._commands.run("play-free")
        self.saved_replays.end_overlay()
        self.attempt.propose(play)

    def show_plays(self, behind: PlaysBehind) -> None:
        """Show the first of the plays behind a figure. They are of the level in focus."""
        self._commands.run("play-free")
        self.saved_replays.end_overlay()
        self.stepper.open(behind)
        self._say("Page Down shows the next play, and Page Up the one before. Esc goes back to the figures.")

    @property
    def pen_place(self) -> Point | None:
        """Where the pen is at the moment shown, or was last. On a stage it is the token's place."""
        strokes, moment = self.attempt.strokes, self.timeline.moment
        begun = [pair for pair in zip(strokes, times_of(strokes), strict=True) if len(pair[0]) and pair[1][0] <= moment]
        if not begun:
            return self.attempt.finished.token
        stroke, times = begun[-1]
        x, y = (float(np.interp(moment, times, [point[axis] for point in stroke])) for axis in (0, 1))
        return x, y

    def show_replay(self, replay: Replay, file: Path) -> None:
        """Show a replay on its own level, or on the level in focus if the project lacks that."""
        document = self._document
        board = document.project.boards.get(replay.level) or document.project.boards.get(document.focus.board)
        if board is None or isinstance(board, Stage) != (replay.token is not None):
            raise InputError(f"is a replay of {replay.level}, which this project does not have", file.name)
        document.go_to(Focus(board.id))
        self._commands.run("play-free")
        self.saved_replays.end_overlay()
        on_disk = document.store.saved.version_of(board) if document.store else None
        self.attempt.take(carried_play(replay, on_disk or board, board), file)
        where = f"It was recorded on {replay.level}, which is not in this project. " if board.id != replay.level else ""
        self._say(f"{where}Save as a replay keeps {file.name} with this level.")

    @property
    def _undoes_edit(self) -> bool:
        """Whether the last thing done was an edit, such as reordering levels, rather than a stroke."""
        return self._document.depth > max(self._depth_on_entry, self.attempt.undo_depth or 0)

    @property
    def _redoes_stroke(self) -> bool:
        depth = self.attempt.redo_depth
        return depth is not None and (depth <= self._document.depth or not self._document.redo_label)

    @property
    def undo_label(self) -> str:
        if self.is_blind:
            return "Stroke" if self.player_view.step is TurnStep.DRAWING else ""
        if self._undoes_edit:
            return self._document.undo_label
        return "" if self.attempt.undo_depth is None else "Stroke"

    @property
    def redo_label(self) -> str:
        if self.is_blind:
            return ""
        return "Stroke" if self._redoes_stroke else self._document.redo_label

    def undo(self) -> None:
        if self.is_blind:
            self.player_view.undo()
        elif self._undoes_edit:
            self._document.undo()
        else:
            self.attempt.undo()

    def redo(self) -> None:
        if self._redoes_stroke:
            self.attempt.redo()
        else:
            self._document.redo()

    def delete(self) -> None:
        if self.saved_replays.list.hasFocus():
            self.saved_replays.delete_chosen()
        elif self.canvas.tool is self._edit and self._edit.chosen is not None:
            self._edit.delete_chosen()
        elif not self.is_blind:
            self.attempt.clear()

    def _follow_document(self) -> None:
        level = self._document.level
        if not self.is_active or level is None:
            return
        if level.id != self._shown_board:
            self._shown_board, self.attempt.moment = level.id, None
            self._say("")
            self.use(self._tool_name if self._tool_name in self._offered_tools else self._offered_tools[0])
            if self.is_blind:
                self.set_blind(True)
            self.saved_replays.refresh()
        for name, button in self._buttons.items():
            button.setVisible(name in self._offered_tools)
        self._shields_row.setVisible(isinstance(level, Level))
        self.timeline.setVisible(isinstance(level, Level))
        self.attempt.score()

    def _show_attempt(self) -> None:
        attempt, overlaid, compiled = self.attempt, self.saved_replays.overlaid, self._document.compiled
        verdict, is_moving = None if overlaid else attempt.verdict, attempt.is_previewing or attempt.moment is not None
        level = compiled.playable if compiled and self._document.level else None
        misses = []
        if not is_moving:
            events: list[Event] = []
            if isinstance(level, PlayLevel) and isinstance(verdict, LevelVerdict):
                misses, events = near_misses(level, verdict), events_of(level, attempt.strokes, verdict)
            items = compiled.source.items if compiled and events else ()
            self.timeline.show_events(
                events, {item.id: meaning_of(compiled.source, item) for item in items if compiled}
            )
            self.shields.show_value(attempt.replay.shields)
            self.status_changed.emit()
        self.canvas.show_overlaid(overlaid)
        self.canvas.show_play(verdict, None if overlaid else attempt.replay.token, misses, is_moving=is_moving)
        if overlaid:
            self.verdict_panel.show_notice(
                f"{counted(len(overlaid), 'replay')} overlaid. Choose one to see its verdict."
            )
        elif attempt.refusal:
            self.verdict_panel.show_notice(f"This can't be scored: {attempt.refusal}.", is_error=True)
        elif verdict is None or attempt.is_blank:
            self.verdict_panel.show_notice(
                "Play on the board, and the score appears here with the reason for every point."
            )
        else:
            found = () if is_moving else differences(attempt.replay.expect or {}, verdict)
            self.verdict_panel.show_verdict(verdict, misses, found, is_moving=is_moving)

    def _point_out_unreached(self, unreached: Unreached) -> None:
        level = self._document.level
        items: tuple[str, ...] = (unreached.id,)
        if unreached.kind == "mission" and isinstance(level, Level):
            items = tuple(item.id for item in level.items if item.family in level.mission(unreached.id).families)
        self.canvas.point_out(None, unreached.skulls or items)

    def _reached(self, event: Event) -> None:
        self.canvas.point_out(event.at, event.items)
        self._say(event.text)

    def _show_playing(self) -> None:
        set_icon(self._commands["play-pause"], "pause" if self.timeline.is_playing else "play")
