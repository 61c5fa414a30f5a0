"""Every level's replays, run in the background after each edit."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from arkadia.checks.play_changes import play_changes
from arkadia.checks.regression import Difference, Status, check_replay
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.carrying import carried_play
from arkadia.errors import InputError
from arkadia.gui.core.derived.value import DerivedValue, bears_on_play
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.storage.bundle.replay_file import read_replay, replays_in
from arkadia.work.threads import give_way

_LONGEST_ID = 20


class ReplayRun(NamedTuple):
    path: Path
    board: str
    status: Status | None
    """The status is None if the replay can't be read or scored."""
    total: int = 0
    note: str = ""
    """The replay's own note, or why the replay is unreadable."""
    differences: tuple[Difference, ...] = ()
    level_changed: bool = False
    passed_on: Compiled | None = None
    """The last version of the level on which the replay passed since the project was opened."""
    cause: str = ""
    """What has changed in the level since that version, if the replay fails."""
    is_pinned: bool = False
    known_bug: str = ""
    is_generated: bool = False


class _LevelRuns(NamedTuple):
    compiled: Compiled
    results: dict[Path, tuple[object, ReplayRun]]
    """Each replay's result, with the versions of the file and the level that it was found for."""


def _result(path: Path, compiled: Compiled, on_disk: Board) -> ReplayRun:
    try:
        replay = carried_play(read_replay(path), on_disk, compiled.source)
        outcome = check_replay(compiled.playable, replay)
    except InputError as error:
        return ReplayRun(path, compiled.source.id, None, note=str(error.in_file(path.name)))
    run = ReplayRun(path, compiled.source.id, outcome.status, outcome.verdict.total, replay.note)
    run = run._replace(is_pinned=replay.pinned, known_bug=replay.known_bug, is_generated=replay.is_generated)
    return run._replace(differences=outcome.differences, level_changed=outcome.level_changed)


def _run_level(compiled: Compiled, folder: Path, earlier: _LevelRuns | None, saved: Project) -> _LevelRuns:
    on_disk = saved.version_of(compiled.source) or compiled.source

    def last_pass(path: Path) -> Compiled | None:
        """An earlier version of the level on which a replay passes that has failed at its first run."""
        versions = [*([earlier.compiled] if earlier else []), compile_board(on_disk, saved.sprites)]
        return next((each for each in versions if _result(path, each, on_disk).status is Status.PASSED), None)

    @cache
    def cause_since(version: Compiled) -> str:
        if version.source.moved != compiled.source.moved:
            return "everything on the board was mirrored, turned, shifted or scaled"
        return listed(play_changes(version.playable, compiled.playable), 3)

    results: dict[Path, tuple[object, ReplayRun]] = {}
    for path, stamp in replays_in(folder).items():
        give_way()
        version = (stamp, compiled.source.id, fingerprint(compiled.playable), on_disk.moved, compiled.source.moved)
        known_version, known = earlier.results.get(path, (None, None)) if earlier else (None, None)
        result = known if known and known_version == version else _result(path, compiled, on_disk)
        if result.status is Status.PASSED:
            result = result._replace(passed_on=compiled)
        elif result.status is Status.FAILED:
            passed_on = known.passed_on if known else last_pass(path)
            result = result._replace(passed_on=passed_on, cause=cause_since(passed_on) if passed_on else "")
        results[path] = version, result
    return _LevelRuns(compiled, results)


def _run_all(
    saved: Project, project: Project, folders: dict[str, Path], runs: dict[object, _LevelRuns], is_afresh: bool
) -> dict[object, _LevelRuns]:
    found = {}
    for board in (board for board in project.boards_in_order if board.id in folders):
        run = runs.get(board.identity)
        if run and run.compiled.source is board and run.compiled.sprites is project.sprites:
            found[board.identity] = _run_level(run.compiled, folders[board.id], run, saved) if is_afresh else run
        else:
            found[board.identity] = _run_level(compile_board(board, project.sprites), folders[board.id], run, saved)
    return found


def _counted_with_levels(runs: list[ReplayRun], noun: str) -> str:
    """The text stands on a button, which long ids would make wider than the window."""
    levels = dict.fromkeys(run.board for run in runs)
    names = [name if len(name) <= _LONGEST_ID else f"{name[: _LONGEST_ID - 1]}…" for name in levels]
    return f"{counted(len(runs), noun)} of {listed(names, 2)}"


class ReplayRuns(DerivedValue[dict[object, _LevelRuns]]):
    name, delay_ms = "Running the replays", 150

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document, jobs, pictures)
        self._is_afresh = False
        self.clear()
        document.changed.connect(lambda old, new: self.invalidate() if bears_on_play(old, new) else None)
        document.saved.connect(self.run_afresh)

    @property
    def failures(self) -> list[ReplayRun]:
        """The failing replays. Those that an edit has broken come first, and people's own before generated ones."""
        failed = (result for result in self.results if result.status is Status.FAILED)
        return sorted(failed, key=lambda result: (result.passed_on is None, result.is_generated))

    @property
    def to_review(self) -> list[ReplayRun]:
        """The replays that wait for a decision: those that fail, and known bugs that no longer do."""
        return [*self.failures, *(result for result in self.results if result.status is Status.FIXED)]

    @property
    def headline(self) -> str:
        failures = self.failures
        if altered := [result for result in failures if result.passed_on]:
            return f"This change alters {_counted_with_levels(altered, 'replay')}"
        if failures:
            return f"{_counted_with_levels(failures, 'replay')} {'fails' if len(failures) == 1 else 'fail'}"
        if fixed := self.to_review:
            return f"{_counted_with_levels(fixed, 'known bug')} no longer {'fails' if len(fixed) == 1 else 'fail'}"
        return ""

    def run_afresh(self) -> None:
        """Read the replays' files again, since they may have changed."""
        self._is_afresh = True
        self.invalidate()

    def plan(self) -> Callable[[], dict[object, _LevelRuns]] | None:
        store, project = self._document.store, self._document.project
        if store is None:
            return None
        is_afresh, self._is_afresh = self._is_afresh, False
        return partial(_run_all, store.saved, project, store.replay_folders(project), self._runs, is_afresh)

    def take(self, result: dict[object, _LevelRuns]) -> None:
        self._runs = result
        self.results = [each for runs in result.values() for _, each in runs.results.values()]

    def clear(self) -> None:
        self.take({})
