"""The replays that no longer score as they expect: before and after side by side, to accept or undo."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QPushButton

from arkadia import rules
from arkadia.checks.regression import Status, check_replay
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
from arkadia.gui.core.widgets.rich_text import show_text
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.playtest.replay_list import ReplayList
from arkadia.gui.playtest.replay_marks import ReplayMarks
from arkadia.model.names import listed
from arkadia.model.problem import counted


def _decision_of(run: ReplayRun) -> str:
    """Replays of one level that the same changes have altered are accepted or undone together."""
    if run.status is Status.FIXED:
        return f"{run.board}: no longer a bug"
    return f"{run.board}: {run.cause or ('changed' if run.passed_on else 'no earlier pass')}"


def _can_accept(run: ReplayRun) -> bool:
    return run.status is Status.FIXED or not run.is_pinned


class ReviewWorkspace(Workspace):
    is_play = True
    hides_sidebar = True

    def __init__(
        self,
        document: Document,
        commands: Commands,
        say: Say,
        pictures: PictureCache,
        replays: ReplayRuns,
        marks: ReplayMarks,
    ) -> None:
        super().__init__(document, commands)
        self._say, self._replays = say, replays
        self.before, self.after = VerdictCanvas(document, pictures), VerdictCanvas(document, pictures)
        self.list = ReplayList("Every replay scores as it expects.", _decision_of)
        self.list.shows_inks = False
        self.pin, self.known_bug = QPushButton("Pin"), QPushButton("Known bug…")
        self.pin.setToolTip("A pinned replay keeps what it expects: Accept and --update leave it alone")
        self.known_bug.setToolTip("Saves the project, and expects the replay to fail until the level is mended")
        self.left_alone = label(name="note", wrap=True)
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
        marking = column(self.left_alone, row(self.pin, self.known_bug, spacing=8), spacing=6, margins=(14, 6, 12, 0))
        self.side = column(heading, self.list, marking, self.verdict_panel, name="sidebar")
        self.main = self.list
        back.clicked.connect(lambda: commands.run("design"))
        self.accept_all.clicked.connect(lambda: commands.guarded(lambda: marks.accept(self.list.results)))
        self._on_click(self.accept_one, marks.accept)
        self._on_click(self.take_back, self._take_back)
        self._on_click(self.pin, marks.toggle_pin)
        self._on_click(self.known_bug, marks.toggle_known_bug)
        self.list.chosen_changed.connect(self._compare)
        self.verdict_panel.pointed.connect(self.after.point_out)
        replays.changed.connect(self._refresh)

    def _on_click(self, button: QPushButton, act: Callable[[list[ReplayRun]], None]) -> None:
        button.clicked.connect(lambda: self._commands.guarded(lambda: act(self.list.chosen)))

    def hint(self) -> str:
        return "Accept a verdict that is right now, or undo the change that broke it."

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._refresh()

    def _refresh(self) -> None:
        if not self.is_active:
            return
        failures, singles = self._replays.to_review, [row.isSelected() for row in self.list.rows.values()]
        self.list.show_results(failures)
        if not failures:
            self._say(self._replays.failure or "No replay is left to review.")
            self._commands.run("design")
            return
        # Someone who decides one by one goes on to the next, or their next click would decide for a whole group.
        if not self.list.chosen and any(singles):
            self.list.choose([failures[min(singles.index(True), len(failures) - 1)].path])
        elif not self.list.chosen:
            self.list.choose_group_of(failures[0])
        self._title.setText(self._replays.headline)
        self._compare()

    def _current_board(self, result: ReplayRun) -> Compiled | None:
        project = self._document.project
        return compile_board(project.boards[result.board], project.sprites) if result.board in project.boards else None

    def _compare(self) -> None:
        result = next(iter(chosen := self.list.chosen), None)
        current = self._current_board(result) if result else None
        self._show_choices(chosen if current else [])
        if result is None or current is None:
            return
        if result.board != self._document.focus.board:
            self._document.go_to(Focus(result.board))
        try:
            replay = self._document.read_replay(result.path, current.source)
            earlier = self._document.read_replay(result.path, result.passed_on.source) if result.passed_on else replay
            verdict = rules.score(current.playable, replay)
            old = rules.score(result.passed_on.playable, earlier) if result.passed_on else None
        except InputError as error:
            self.verdict_panel.show_notice(str(error), is_error=True)
            return
        sides = (self.before, result.passed_on, old, earlier), (self.after, current, verdict, replay)
        for canvas, compiled, shown, play in sides:
            canvas.pin(compiled or current)
            canvas.show_play(shown, play.token)
        remark = "" if old else ". It has not passed since the project was opened."
        if result.status is Status.FIXED:
            remark = f", as it should. Accept takes off its mark: {result.known_bug}"
        self._captions[0].setText(f"Before: {counted(old.total, 'point')} for {result.path.stem}" if old else "")
        self._captions[1].setText(f"Now: {counted(verdict.total, 'point')} for {result.path.stem}{remark}")
        self._sides[0].setVisible(bool(old))
        self.verdict_panel.show_verdict(verdict, differences=result.differences)

    def _show_choices(self, chosen: list[ReplayRun]) -> None:
        is_pinned, is_marked = (all(getattr(run, name) for run in chosen) for name in ("is_pinned", "known_bug"))
        free = [run for run in chosen if _can_accept(run)]
        self.accept_one.setEnabled(bool(free))
        self.accept_one.setText(f"Accept these {len(free)}" if len(free) > 1 else "Accept this one")
        self.accept_all.setEnabled(any(map(_can_accept, self.list.results)))
        self.take_back.setEnabled(len({run.board for run in chosen}) == 1 and any(run.passed_on for run in chosen))
        self.pin.setText("Unpin" if chosen and is_pinned else "Pin")
        self.pin.setEnabled(bool(chosen))
        self.known_bug.setEnabled(bool(chosen) and not is_marked)
        pinned = [run.path.stem for run in self.list.results if not _can_accept(run)]
        show_text(self.left_alone, f"Accept leaves what is pinned alone: {listed(pinned, 3)}." if pinned else "")

    def _best_version(self, chosen: list[ReplayRun]) -> Compiled:
        """Of the versions on which the replays last passed, the one on which most of them do."""
        versions = list({id(run.passed_on): run.passed_on for run in chosen if run.passed_on}.values())

        def failures(version: Compiled) -> int:
            replays = (self._document.read_replay(run.path, version.source) for run in chosen)
            return sum(bool(check_replay(version.playable, each).differences) for each in replays)

        return min(versions, key=failures) if len(versions) > 1 else versions[0]

    def _take_back(self, chosen: list[ReplayRun]) -> None:
        """Restore the level, and its sprites, to the version on which the chosen replays last passed."""
        document, earlier = self._document, self._best_version(chosen)
        board = replace(earlier.source, id=chosen[0].board)
        sprites = {name: earlier.sprites[name] for name in board.placed_sprites if name in earlier.sprites}
        project = with_board(document.project, board)
        if any(project.sprites.get(name) != sprite for name, sprite in sprites.items()):
            project = replace(project, sprites={**project.sprites, **sprites})
        document.revert_to(project)
