"""Every level's replays, run in the background after each edit."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arkadia.checks.regression import Difference, Status, check_replay
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.picture_cache import PictureCache
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.storage.bundle.replay_file import read_replay, replays_in

_DELAY_MS = 150


class Result(NamedTuple):
    path: Path
    board: str
    status: Status | None
    """None if it can't be read or scored."""
    total: int = 0
    note: str = ""
    """The replay's own, or why it is unreadable."""
    differences: tuple[Difference, ...] = ()
    level_changed: bool = False
    passed_on: Compiled | None = None
    """The last version of its level on which it passed, since the project was opened."""


class _Run(NamedTuple):
    """One level's replays."""

    compiled: Compiled
    results: dict[Path, tuple[object, Result]]
    """Each with the versions of file and level that it is about."""


def _result(path: Path, compiled: Compiled) -> Result:
    try:
        replay = read_replay(path)
        outcome = check_replay(compiled.playable, replay)
    except InputError as error:
        return Result(path, compiled.source.id, None, note=str(error.in_file(path.name)))
    return Result(
        path,
        compiled.source.id,
        outcome.status,
        outcome.verdict.total,
        replay.note,
        outcome.differences,
        outcome.level_changed,
    )


def _run_level(compiled: Compiled, folder: Path, earlier: _Run | None, saved: Project) -> _Run:
    def last_pass(path: Path) -> Compiled | None:
        """For a replay first seen failing: an edit may have come before its first run."""
        on_disk = (board for board in saved.boards.values() if board.identity is compiled.source.identity)
        versions = [*([earlier.compiled] if earlier else []), *(compile_board(each, saved.sprites) for each in on_disk)]
        return next((each for each in versions if _result(path, each).status is Status.PASSED), None)

    results: dict[Path, tuple[object, Result]] = {}
    for path, stamp in replays_in(folder).items():
        version = (stamp, compiled.source.id, fingerprint(compiled.playable))
        known_version, known = earlier.results.get(path, (None, None)) if earlier else (None, None)
        result = known if known and known_version == version else _result(path, compiled)
        if result.status is Status.PASSED:
            result = result._replace(passed_on=compiled)
        elif result.status is Status.FAILED:
            result = result._replace(passed_on=known.passed_on if known else last_pass(path))
        results[path] = version, result
    return _Run(compiled, results)


def _run_all(
    saved: Project, project: Project, folders: dict[str, Path], runs: dict[object, _Run], is_afresh: bool
) -> dict[object, _Run]:
    found = {}
    for board in (board for board in project.boards_in_order if board.id in folders):
        run = runs.get(board.identity)
        if run and run.compiled.source is board and run.compiled.sprites is project.sprites:
            found[board.identity] = _run_level(run.compiled, folders[board.id], run, saved) if is_afresh else run
        else:
            found[board.identity] = _run_level(compile_board(board, project.sprites), folders[board.id], run, saved)
    return found


class ReplayWatcher(QObject):
    changed = Signal()

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document)
        self.results: list[Result] = []
        self._document, self._jobs, self._pictures = document, jobs, pictures
        self._runs: dict[object, _Run] = {}
        self._is_running = self._is_afresh = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._run)
        document.opened.connect(self._forget)
        document.changed.connect(self._project_changed)
        document.saved.connect(self.run_afresh)

    def _project_changed(self, old: Project, new: Project) -> None:
        if old.boards is not new.boards or old.sprites is not new.sprites or old.campaign is not new.campaign:
            self._timer.start()

    @property
    def is_current(self) -> bool:
        return not self._is_running and not self._timer.isActive()

    @property
    def failures(self) -> list[Result]:
        """Those that an edit has altered come first."""
        failed = (result for result in self.results if result.status is Status.FAILED)
        return sorted(failed, key=lambda result: result.passed_on is None)

    @property
    def headline(self) -> str:
        failures = self.failures
        if altered := sum(result.passed_on is not None for result in failures):
            return f"This change alters {counted(altered, 'replay')}"
        return f"{counted(len(failures), 'replay')} {'fails' if len(failures) == 1 else 'fail'}" if failures else ""

    def run_afresh(self) -> None:
        """The files may have changed."""
        self._is_afresh = True
        self._timer.start()

    def _forget(self) -> None:
        self._runs, self.results = {}, []
        self.changed.emit()
        self._timer.start()

    def _run(self) -> None:
        store, project = self._document.store, self._document.project
        if self._is_running or self._pictures.is_loading or QGuiApplication.mouseButtons():
            self._timer.start()
        elif store is not None:
            folders = store.replay_folders(project)
            work = partial(_run_all, store.saved, project, folders, self._runs, self._is_afresh)
            self._is_running, self._is_afresh = True, False
            self._jobs.start(work, partial(self._publish, store))

    def _publish(self, store: object, ran: Future[dict[object, _Run]]) -> None:
        self._is_running = False
        if store is self._document.store:
            self._runs = ran.result()
            self.results = [result for run in self._runs.values() for _, result in run.results.values()]
            self.changed.emit()
