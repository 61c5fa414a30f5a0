"""A match for two to five players at one computer."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QPushButton

from arkadia import rules
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.geometry.rect import Point
from arkadia.gui.core.canvas.tool import Tool
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.play.controls import ask_file, free_name, mode_bar
from arkadia.gui.core.play.flick import FlickTool
from arkadia.gui.core.play.player_view import PlayerView, TurnStep
from arkadia.gui.core.play.verdict_canvas import VerdictCanvas
from arkadia.gui.core.play.verdict_panel import VerdictPanel
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.form import FormHolder
from arkadia.gui.core.widgets.layouts import STRETCH, column, pages, row
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.match import forms
from arkadia.gui.match.track import Track
from arkadia.model.match import Draw, Flick, MatchLog, Move, Pass, Phase, Setup, UnsavedMatch
from arkadia.model.names import file_id
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict
from arkadia.rules.match import Match, replay_match, start_match
from arkadia.storage.bundle.match_file import LOG_FOLDER, write_match
from arkadia.storage.disk.files import still_holding

_MOVE_FORM_HEIGHT = 156


class MatchWorkspace(Workspace):
    """A match is played on the levels as they were when it began."""

    is_play = True
    hides_sidebar = True

    def __init__(
        self, document: Document, commands: Commands, dialogs: Dialogs, say: Say, pictures: PictureCache
    ) -> None:
        super().__init__(document, commands)
        self._dialogs, self._say, self._choices = dialogs, say, forms.MatchChoices()
        self.match: Match | None = None
        self._project, self._saved_moves = Project(Path()), 0
        self._earlier: list[Match] = []
        self._landed: tuple[str, Point] | None = None
        """The stage and the place where a flicked token has stopped. It is shown until the player goes on."""
        self.canvas, self._track = VerdictCanvas(document, pictures), Track()
        self.player_view = PlayerView(document, pictures)
        self._flick = FlickTool(self.canvas, self._land)
        self.forms, self.verdict_panel, self.story = FormHolder(), VerdictPanel(), QPlainTextEdit(readOnly=True)
        self.players = FormHolder()
        self.players.setFixedWidth(190)
        self.story.setObjectName("story")
        self.story.setFixedHeight(110)
        self.save_button, self.end_button = QPushButton("Save the log…"), QPushButton("New match")
        self._pages = pages(self.canvas, self.player_view)
        top = mode_bar(commands, STRETCH, self.save_button, self.end_button)
        self.centre = column(top, self._track, row(self.players, self._pages, spacing=0))
        self.side, self.main = column(self.forms, self.verdict_panel, self.story, name="sidebar"), self.forms
        self.player_view.finished.connect(lambda strokes: self._play(Draw(self._seat, strokes)))
        self.player_view.stepped.connect(self.status_changed)
        self.verdict_panel.pointed.connect(self.canvas.point_out)
        self.save_button.clicked.connect(lambda: commands.guarded(self.save))
        self.end_button.clicked.connect(self._end)
        self._document.opened.connect(partial(self._show, None))

    @property
    def undo_label(self) -> str:
        return "Stroke" if self.player_view.step is TurnStep.DRAWING else "Move" if self._earlier else ""

    def undo(self) -> None:
        if self.player_view.step is TurnStep.DRAWING:
            self.player_view.undo()
        elif self._earlier:
            self._saved_moves = min(self._saved_moves, len(self._earlier[-1].moves))
            self._show(self._earlier.pop())

    @property
    def redo_label(self) -> str:
        return ""

    @property
    def _seat(self) -> int:
        assert self.match is not None and self.match.current is not None
        return self.match.current

    def hint(self) -> str:
        if self.match is None:
            return "Choose a world and the players. The same seed shuffles the piles the same way."
        if self.match.phase is Phase.PRANKS and self.match.level.memory:
            return "The next level is a memory level, and stays covered until it is studied."
        if self.match.phase not in (Phase.DRAWING, Phase.STAGE):
            return "Ctrl+Z takes back the last move."
        return self.player_view.hint() if self._pages.currentWidget() is self.player_view else self.canvas.tool.hint()

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self.canvas.tool.settle()
        self.player_view.stop()
        if is_active:
            self._refresh()

    def _compiled(self, name: str) -> Compiled:
        return compile_board(self._project.boards[name], self._project.sprites)

    def _boards(self, setup: Setup) -> dict[str, Playable]:
        names = (*setup.levels, *setup.stages)
        return {name: self._compiled(name).playable for name in names if name in self._project.boards}

    def _start(self) -> None:
        self._project, self._saved_moves = self._document.project, 0
        setup = forms.setup_of(self._project, self._choices)
        try:
            self._show(start_match(setup, self._boards(setup)))
        except InputError as error:
            raise InputError(f"The match can't start: {error.cause}.") from error

    def open_log(self, log: MatchLog, file: Path) -> None:
        """Show a logged match at its last move. If it is unfinished, play goes on from there."""
        if not self.may_leave():
            return
        before, self._project = self._project, self._document.project
        try:
            match = replay_match(log, self._boards(log.setup))
        except InputError as error:
            self._project = before
            raise error.in_file(file.name) from error
        self._saved_moves = len(match.moves)
        self._show(match)

    @property
    def unsaved(self) -> UnsavedMatch | None:
        match = self.match
        if match is None or all(isinstance(move, Pass) for move in match.moves[self._saved_moves :]):
            return None
        return UnsavedMatch(MatchLog(match.setup, match.moves), self._project, self._saved_moves)

    def restore(self, unsaved: UnsavedMatch) -> None:
        """Go on with a match from a recovery copy. Raises InputError if the user keeps the one that is under way."""
        if not self.may_leave():
            raise InputError("It holds a match, and another is under way.")
        self._project, self._saved_moves = unsaved.project, unsaved.saved_moves
        self._show(replay_match(unsaved.log, self._boards(unsaved.log.setup)))

    def save(self) -> bool:
        match, folder = self.match, self._document.project.root / LOG_FOLDER
        assert match is not None and self._document.store is not None
        self._document.store.refuse_if_folder_gone()
        suggestion = free_name(folder, file_id(match.setup.world, "match"))
        if chosen := ask_file(self._dialogs, "Save the match's log", folder, suggestion):
            path, seen = chosen
            versions = {name: fingerprint(board) for name, board in self._boards(match.setup).items()}
            # The log names the boards by their ids on disk. The next save of the project carries any renaming over.
            new_ids = self._document.store.saved.new_ids_since(self._project)
            with still_holding(path, seen):
                write_match(path, MatchLog(match.setup, match.moves, match.figures(), versions), new_ids)
            self._saved_moves = len(match.moves)
            self.status_changed.emit()
            self._say(f"Saved {LOG_FOLDER}/{path.name}")
        return chosen is not None

    def may_leave(self) -> bool:
        if self.unsaved is None:
            return True
        answer = self._dialogs.choose("Unsaved match", "Save the match's log first?", ["Save", "Discard it"])
        return self.save() if answer == "Save" else answer is not None

    def _end(self) -> None:
        self._commands.guarded(lambda: self._show(None) if self.may_leave() else None)

    def _play(self, move: Move) -> None:
        def play() -> None:
            assert self.match is not None
            try:
                played = self.match.play(move)
            except InputError:
                self._refresh()
                raise
            self._earlier.append(self.match)
            self._show(played)

        self._commands.guarded(play)

    def _land(self, at: Point) -> None:
        self._landed = self._choices.stage, at
        self._refresh()

    def _show(self, match: Match | None) -> None:
        # Nobody is asked about pranks that they can't play.
        while match and match.phase is Phase.PRANKS and match.current is not None and not match.pranks(match.current):
            match = match.play(Pass(match.current))
        if not (match and self.match and match.setup is self.match.setup):
            self._earlier = []
        self.match, self._landed = match, None
        self._choices = replace(self._choices, prank=0, shields=0, speeds=0)
        self._refresh()

    def _refresh(self) -> None:
        match, choices, form = self.match, self._choices, self.forms.fresh()
        self._track.show_players(match.players if match else ())
        self.story.setPlainText("\n".join(match.story) if match else "")
        self.story.moveCursor(self.story.textCursor().MoveOperation.End)
        QTimer.singleShot(0, self.story, self.story.ensureCursorVisible)
        for part in (self._track, self.players, self.story, self.save_button, self.end_button):
            part.setVisible(match is not None)
        if match:
            forms.players_form(self.players.fresh(), match)
            self.players.form.refresh()
        if match is None:
            self._project = self._document.project
            worlds = [world.id for world in forms.playable_worlds(self._project)]
            here = self._document.world.id if self._document.world else ""
            choices.world = next((name for name in (choices.world, here, *worlds) if name in worlds), "")
            forms.setup_form(form, self._project, choices, self._refresh, partial(self._commands.guarded, self._start))
        elif self._landed:
            form.title(lambda: f"{match.players[self._seat].name}'s token has stopped")
            form.button("Move", partial(self._play, Flick(self._seat, *self._landed)), is_primary=True)
        else:
            choices.stage = choices.stage if choices.stage in match.setup.stages else next(iter(match.setup.stages), "")
            forms.move_form(form, match, self._project, choices, self._show_board, self._play)
        form.refresh()
        self._show_board()

    def _show_board(self) -> None:
        match, choices = self.match, self._choices
        verdict: Verdict | None = None
        phase = match.phase if match else None
        self.player_view.stop()
        self.canvas.use(self._flick if phase is Phase.STAGE and not self._landed else Tool())
        if match and phase is Phase.DRAWING:
            self.player_view.prepare(self._compiled(match.level.id), match.turns, match.handicaps(self._seat))
        elif match:
            compiled = self._compiled(choices.stage if phase is Phase.STAGE else match.level.id)
            self.canvas.pin(compiled)
            self.canvas.turn_to(0 if phase in (Phase.STAGE, Phase.OVER) else match.turns)
            if phase is Phase.SCORING:
                verdict = match.verdict(self._seat, choices.shields)
            elif self._landed:
                verdict = rules.score(compiled.playable, Replay(choices.stage, token=self._landed[1]))
        elif choices.world:
            self.canvas.pin(self._compiled(forms.setup_of(self._project, choices).levels[0]))
            self.canvas.turn_to(0)
        self.canvas.set_covered(bool(match and phase is Phase.PRANKS and match.level.memory))
        self.canvas.show_play(verdict, self._landed[1] if self._landed else None)
        self.verdict_panel.setVisible(verdict is not None)
        self.forms.setMaximumHeight(_MOVE_FORM_HEIGHT if verdict else self.side.maximumHeight())
        if verdict:
            self.verdict_panel.show_verdict(verdict)
        self._pages.setCurrentWidget(self.player_view if phase is Phase.DRAWING else self.canvas)
        if phase is Phase.DRAWING:
            self.player_view.screen_canvas.setFocus()
        self.status_changed.emit()
