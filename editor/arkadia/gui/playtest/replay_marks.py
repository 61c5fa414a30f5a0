"""Pinning replays, marking them as known bugs and accepting them, for the replay list and for Review."""

from collections.abc import Callable, Sequence
from pathlib import Path

from arkadia import rules
from arkadia.checks.regression import differences
from arkadia.compile import compile_board
from arkadia.errors import InputError, errors_in
from arkadia.gui.core.derived.replays import ReplayRun, ReplayRuns
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.playtest.known_bug_form import KnownBugForm
from arkadia.model.names import listed
from arkadia.model.playable import Playable
from arkadia.pipeline.regression import marking


def _names(runs: Sequence[ReplayRun]) -> str:
    return listed([run.path.stem for run in runs], 3)


class ReplayMarks:
    def __init__(self, document: Document, replays: ReplayRuns, commands: Commands, dialogs: Dialogs, say: Say) -> None:
        self._document, self._replays = document, replays
        self._commands, self._dialogs, self._say = commands, dialogs, say

    def toggle_pin(self, runs: Sequence[ReplayRun]) -> None:
        is_wanted = not all(run.is_pinned for run in runs)
        try:
            for run in runs:
                marking.set_pinned(run.path, is_wanted)
                self._document.note_own_replay(run.path)
        finally:
            self._replays.run_afresh()
        self._say(f"{'Pinned' if is_wanted else 'Unpinned'} {_names(runs)}.")

    def toggle_known_bug(self, runs: Sequence[ReplayRun]) -> None:
        if all(run.known_bug for run in runs):
            if self._save_and_write(runs, marking.clear_known_bug):
                self._say(f"No longer marked as a known bug: {_names(runs)}.")
            return
        form = self._form(runs)
        if self._dialogs.confirm(f"Known bug: {_names(runs)}", form, "Mark as a known bug"):
            why, should = form.why.text(), form.should
            if self._save_and_write(runs, lambda path, playable: marking.mark_known_bug(path, playable, why, should)):
                self._say(f"Marked as a known bug: {_names(runs)}.")

    def _form(self, runs: Sequence[ReplayRun]) -> KnownBugForm:
        read, boards = self._document.read_replay, self._document.project.boards
        plays = [(run.path, self._playable(run.board), read(run.path, boards[run.board])) for run in runs]
        _, playable, replay = plays[0]
        figures, stated = {}, {}
        if len(runs) == 1 and not replay.pinned:
            verdict = rules.score(playable, replay)
            figures = verdict.figures()
            known = marking.flattened(figures)
            found = differences(replay.expect or {}, verdict)
            stated = {each.field: each.expected for each in found if each.field in known}

        def check(why: str, should: dict[str, object]) -> None:
            for path, playable, replay in plays:
                with errors_in(path.stem if why.strip() and len(runs) > 1 else ""):
                    marking.as_known_bug(playable, replay, why, should)

        return KnownBugForm("", figures, stated, check)

    def accept(self, runs: Sequence[ReplayRun]) -> None:
        """Make the replays expect their new verdicts, and say which were left alone."""
        left: list[str] = []

        def accept_one(path: Path, playable: Playable) -> None:
            if not marking.accept(path, playable):
                left.append(path.stem)

        if self._save_and_write(runs, accept_one) and left:
            self._say(f"Left alone, as pinned or a known bug: {listed(left)}.")

    def _playable(self, board: str) -> Playable:
        project = self._document.project
        if board not in project.boards:
            raise InputError(f"{board} is no longer in the project")
        return compile_board(project.boards[board], project.sprites).playable

    def _save_and_write(self, runs: Sequence[ReplayRun], write: Callable[[Path, Playable], object]) -> bool:
        """Write to each replay's file. The project is saved first, so that the files agree."""
        document, names = self._document, [(run.board, run.path.name) for run in runs]
        self._commands.run("save")
        if document.is_modified or document.store is None:
            return False
        try:
            for board, name in (each for each in names if each[0] in document.project.boards):
                write(path := document.store.replay_folder(document.project, board) / name, self._playable(board))
                document.note_own_replay(path)
        finally:
            self._replays.run_afresh()
        return True
