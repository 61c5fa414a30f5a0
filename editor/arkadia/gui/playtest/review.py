"""The replays that no longer score as they expect: before and after side by side, to accept or undo."""

from dataclasses import replace

from PySide6.QtWidgets import QPushButton

from arkadia import rules
from arkadia.checks.regression import with_expectation
from arkadia.compile import Compiled, compile_board
from arkadia.edits.campaign import with_board
from arkadia.errors import InputError
from arkadia.gui.core.derived.replays import ReplayRun, ReplayRuns
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.play.verdict_canvas import VerdictCanvas
from arkadia.gui.core.play.verdict_panel import VerdictPanel
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column, halves, label, row
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.playtest.replay_list import ReplayList
from arkadia.model.problem import counted
from arkadia.storage.bundle.replay_file import read_replay, write_expectation


class ReviewWorkspace(Workspace):
    hides_sidebar = True

    def __init__(
        self, document: Document, commands: Commands, say: Say, pictures: PictureCache, replays: ReplayRuns
    ) -> None:
        super().__init__(document, commands)
        self._say, self._replays = say, replays
        self.before, self.after = VerdictCanvas(document, pictures), VerdictCanvas(document, pictures)
        self.list = ReplayList("Every replay scores as it expects.", names_levels=True)
        self.verdict_panel = VerdictPanel()
        self._title, self._captions = ElidedLabel("form-title"), (ElidedLabel(), ElidedLabel())
        self.accept_one, self.accept_all = QPushButton("Accept this one"), QPushButton("Accept all")
        self.take_back, back = QPushButton("Undo the change"), QPushButton("Back to Design")
        self.accept_all.setObjectName("primary")
        for button in (self.accept_one, self.accept_all):
            button.setToolTip("Saves the project, and makes the new verdict what the replay expects")
        self._sides = column(bar(self._captions[0]), self.before), column(bar(self._captions[1]), self.after)
        self.centre = column(
            bar(self._title, self.take_back, self.accept_one, self.accept_all, back, spacing=8), halves(*self._sides)
        )
        self.list.setMaximumHeight(170)
        heading = row(label("REPLAYS THAT DIFFER", "heading"), margins=(14, 12, 6, 6))
        self.side = column(heading, self.list, self.verdict_panel, name="sidebar")
        self.main = self.list
        back.clicked.connect(lambda: commands.run("design"))
        self.accept_one.clicked.connect(lambda: commands.guarded(lambda: self._accept(self.list.chosen)))
        self.accept_all.clicked.connect(lambda: commands.guarded(lambda: self._accept(list(self.list.results))))
        self.take_back.clicked.connect(self._take_back)
        self.list.chosen_changed.connect(self._compare)
        self.verdict_panel.pointed.connect(self.after.point_out)
        replays.changed.connect(self._refresh)

    def hint(self) -> str:
        return "Accept a verdict that is right now, or undo the change that broke it."

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._refresh()

    def _refresh(self) -> None:
        if not self.is_active:
            return
        failures = self._replays.failures
        self.list.show_results(failures)
        if not failures:
            self._say(self._replays.failure or "Every replay scores as it expects.")
            self._commands.run("design")
            return
        if not self.list.chosen:
            self.list.choose([failures[0].path])
        self._title.setText(self._replays.headline)
        self._compare()

    def _current_board(self, result: ReplayRun) -> Compiled | None:
        project = self._document.project
        return compile_board(project.boards[result.board], project.sprites) if result.board in project.boards else None

    def _compare(self) -> None:
        result = next(iter(self.list.chosen), None)
        current = self._current_board(result) if result else None
        self.accept_one.setEnabled(current is not None)
        self.take_back.setEnabled(bool(result and current and result.passed_on))
        if result is None or current is None:
            return
        if result.board != self._document.focus.board:
            self._document.go_to(Focus(result.board))
        try:
            replay = read_replay(result.path)
            verdict = rules.score(current.playable, replay)
            old = rules.score(result.passed_on.playable, replay) if result.passed_on else None
        except InputError as error:
            self.verdict_panel.show_notice(str(error), is_error=True)
            return
        for canvas, compiled, shown in ((self.before, result.passed_on, old), (self.after, current, verdict)):
            canvas.pin(compiled or current)
            canvas.show_play(shown, replay.token)
        remark = "" if old else ". It failed already when the project was opened."
        self._captions[0].setText(f"Before: {counted(old.total, 'point')}" if old else "")
        self._captions[1].setText(f"Now: {counted(verdict.total, 'point')}{remark}")
        self._sides[0].setVisible(bool(old))
        self.verdict_panel.show_verdict(verdict, differences=result.differences)

    def _accept(self, results: list[ReplayRun]) -> None:
        """Make the replays expect their new verdicts. The project is saved first, so that the files agree."""
        document, names = self._document, [(result.board, result.path.name) for result in results]
        self._commands.run("save")
        if document.is_modified or document.store is None:
            return
        try:
            for board, name in (each for each in names if each[0] in document.project.boards):
                path = document.store.replay_folder(document.project, board) / name
                playable = compile_board(document.project.boards[board], document.project.sprites).playable
                write_expectation(path, with_expectation(playable, read_replay(path)))
                document.note_own_replay(path)
        finally:
            self._replays.run_afresh()

    def _take_back(self) -> None:
        """Restore the level, and its sprites, to the version on which the chosen replay last passed."""
        document, earlier = self._document, self.list.chosen[0].passed_on
        assert earlier is not None
        board = replace(earlier.source, id=self.list.chosen[0].board)
        sprites = {name: earlier.sprites[name] for name in board.placed_sprites if name in earlier.sprites}
        project = with_board(document.project, board)
        if any(project.sprites.get(name) != sprite for name, sprite in sprites.items()):
            project = replace(project, sprites={**project.sprites, **sprites})
        document.revert_to(project)
