"""Keeping the coverage of the board in focus up to date, and generating its replays."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from arkadia.analysis.coverage.findings import Coverage, Rewrite
from arkadia.errors import InputError
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards, playable_board
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.playtest.coverage.canvas import CoverageCanvas
from arkadia.gui.playtest.coverage.panel import CoveragePanel
from arkadia.gui.playtest.coverage.work import find_coverage, plan_rewrite
from arkadia.pipeline.coverage.writing import write_replays
from arkadia.storage.bundle.replay_file import replays_in

_TITLE = "Generate replays"


class _Request(NamedTuple):
    key: Hashable
    board: PlayableBoard
    folder: Path


class CoverageActions(QObject):
    def __init__(
        self,
        document: Document,
        boards: PlayableBoards,
        replays: ReplayRuns,
        solver: SolverQueue,
        commands: Commands,
        dialogs: Dialogs,
        say: Say,
        canvas: CoverageCanvas,
    ) -> None:
        super().__init__(canvas)
        self._document, self._boards, self._replays, self._solver = document, boards, replays, solver
        self._commands, self._dialogs, self._say, self._canvas = commands, dialogs, say, canvas
        self._is_active = self._is_shown = False
        self._key: Hashable = None
        self._notice = ""
        """Why nothing is being measured."""
        self._failing: tuple[object, int] = None, 0
        """The level in focus as it was when the replays last ran, and how many of its own failed."""
        self._is_announcing = False
        self._request: _Request | None = None
        self._numbers = count()
        self.panel = CoveragePanel(commands)
        self.panel.pointed.connect(lambda finding: canvas.point_out(None, finding.items))
        document.changed.connect(self._follow_document)
        boards.changed.connect(self._ask)
        replays.changed.connect(self._follow_replays)
        solver.answered.connect(self._collect)
        solver.progressed.connect(self._show_progress)

    def commands(self, is_offered: Callable[[], object]) -> list[Command]:
        def can_run() -> bool:
            return self._solver.is_allowed and self._document.level is not None and bool(is_offered())

        def is_on() -> bool:
            return self._is_shown and self._is_active

        show = "Mark what no replay exercises"
        generate = "Replace this board's generated replays, and refresh best and safe. Your own stay."
        return [
            Command("show-coverage", "Show coverage", self._toggle, (), "eye", can_run, is_on, tip=show),
            Command("generate-replays", _TITLE, self._generate, (), "wand", can_run, tip=generate),
            Command("cancel-generating", "Stop generating", self._stop, (), "close", lambda: self._request),
        ]

    def set_active(self, is_active: bool) -> None:
        self._is_active = is_active
        self._ask()

    def _toggle(self) -> None:
        self._is_shown = not (self._is_shown and self._is_active)
        self._commands.run("play-free")
        self._show()

    def _follow_document(self) -> None:
        if (
            self._request
            and self._document.project.boards.get(self._request.board.board.id) is not self._request.board.board
        ):
            self._stop()
        self._ask()

    def _follow_replays(self) -> None:
        """Accepting an edit may spoil `best` or `safe`, which is then said in any workspace."""
        level, (earlier, failed) = self._document.level, self._failing
        failing = sum(level is not None and run.board == level.id for run in self._replays.failures)
        self._failing = level, failing
        self._is_announcing = level is earlier and (self._is_announcing or failing < failed)
        self._ask()

    def _ask(self) -> None:
        document, board, questions = self._document, self._boards.in_focus, []
        self._key, self._notice = None, ""
        if (self._is_active or self._is_announcing) and document.store and board and board.board is document.level:
            folder = document.store.replay_folders(document.project).get(board.board.id)
            if board.why_unplayable:
                self._notice = f"Not measured. {board.why_unplayable}"
            elif folder is None:
                self._notice = "Nothing is covered: a new level has no replays."
            elif document.store.is_moved(board.board):
                self._notice = "Not measured. The board has been mirrored, turned or shifted; save the project first."
            else:
                adventures = tuple(each.id for each in getattr(board.playable, "adventures", ()))
                self._key = "coverage", board.board.id, board.key, adventures, tuple(replays_in(folder).items())
                questions = [Question(self._key, Urgency.BALANCE_HERE, partial(find_coverage, board.playable, folder))]
        self._solver.ask("coverage", questions)
        self._show()

    def _show(self) -> None:
        answer = self._solver.answer(self._key)
        coverage = answer if isinstance(answer, Coverage) else None
        waiting = "Measuring…" if self._solver.is_allowed else ""
        notice = f"Not measured. {answer.reason}" if isinstance(answer, Failure) else self._notice or waiting
        self.panel.show_coverage(coverage or notice, is_detailed=self._is_shown)
        self._canvas.show_coverage(coverage if self._is_shown else None)
        if coverage and self._is_announcing:
            self._is_announcing = False
            if spoilt := [each.text for each in coverage.outdated if each.is_spoilt]:
                self._say(f"{'; '.join(spoilt)}. Play > {_TITLE} refreshes it.")

    def _generate(self) -> None:
        document = self._document
        document.settling.emit()
        if document.is_modified:
            question = "Replays are generated for the level as it is on disk, so the project must be saved first."
            if self._dialogs.choose(_TITLE, question, ["Save the project"]):
                self._commands.run("save")
        if document.is_modified or document.compiled is None or document.store is None:
            return
        board = playable_board(document.compiled)
        if board.why_unplayable:
            raise InputError(f"{board.board.id} can't be covered yet. {board.why_unplayable}")
        self._commands.run("play-free")
        folder = document.store.replay_folders(document.project)[board.board.id]
        self._request = _Request(key := ("generate", next(self._numbers)), board, folder)
        self._solver.ask("generate", [Question(key, Urgency.SOLVE, partial(plan_rewrite, board.playable, folder))])
        self._show_progress()
        self._commands.refresh()

    def _show_progress(self) -> None:
        self.panel.show_progress(self._solver.percent(self._request.key) if self._request else None)

    def _end_request(self) -> None:
        self._request = None
        self._solver.ask("generate", [])
        self._show_progress()
        self._commands.refresh()

    def _stop(self) -> None:
        self._end_request()
        self._say("Generating was stopped, and nothing was written.")

    def _collect(self) -> None:
        if (request := self._request) and (answer := self._solver.answer(request.key)) is not None:
            self._end_request()
            self._commands.guarded(partial(self._write, request, answer))
        self._show()

    def _write(self, request: _Request, answer: Rewrite | Failure) -> None:
        document, name = self._document, request.board.board.id
        if isinstance(answer, Failure):
            raise InputError(f"No replays were generated for {name}. {answer.reason}")
        assert document.store is not None
        document.store.refuse_if_gone(document.project, name)
        write_replays(document.store.root, {request.folder: answer})
        for written in answer.writes:
            document.note_own_replay(request.folder / written)
        self._replays.run_afresh()
        self._ask()
        self._say(f"Replays of {name}: {answer.summary}.")
