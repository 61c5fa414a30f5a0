"""A project's playtest: its folder, the plays in it, and the server while there is one."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.model.project import Project

if TYPE_CHECKING:
    from arkadia.pipeline.collecting.inbox import Arrival, Inbox, Intake
    from arkadia.pipeline.collecting.server import CollectingServer

_LOOK_EVERY_MS = 200


@dataclass
class _Run:
    """A worker leaves the server here, so that it can be stopped even if the window never gets the job's result."""

    server: "CollectingServer | None" = None

    def start(self, make: Callable[[], "CollectingServer"]) -> None:
        self.server = make()

    def stop(self) -> None:
        if server := self.server:
            self.server = None
            server.stop()


def _inbox_for(folder: Path, project: Project) -> "Inbox":
    from arkadia.pipeline.collecting.inbox import Inbox

    inbox = Inbox(folder)
    compiled = (compile_board(board, project.sprites) for board in project.boards.values())
    inbox.know(each.playable for each in compiled if not each.excess)
    return inbox


def _plays_in(folder: Path, project: Project) -> tuple[list["Arrival"], list[InputError]]:
    skipped: list[InputError] = []
    return _inbox_for(folder, project).arrivals(skipped.append) if folder.is_dir() else [], skipped


def _take_files(folder: Path, project: Project, paths: list[Path]) -> "Intake":
    return _inbox_for(folder, project).take_files(paths)


class PlaytestState(QObject):
    changed = Signal()
    plays_replaced = Signal()
    plays_added = Signal()
    arrived = Signal(object)
    """A play has come from a tester's browser."""
    troubled = Signal()

    def __init__(self, document: Document, jobs: JobRunner, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._jobs, self._preferences = document, jobs, preferences
        self.plays: list[Arrival] = []
        """They are in the order of their arrival."""
        self.trouble = ""
        """The latest thing that went wrong, until the designer puts it away."""
        self.server: CollectingServer | None = None
        self._run: _Run | None = None
        self._runs: list[_Run] = []
        self._ids: set[str] = set()
        self._readings, self._root = 0, document.project.root
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._take_news)
        document.opened.connect(self._leave_project)

    @property
    def is_started(self) -> bool:
        return self._run is not None

    @property
    def folder(self) -> Path:
        root = self._document.project.root
        return root / self._preferences.get(f"{project_key(root)}/playtests", "playtests")

    def use_folder(self, folder: Path) -> None:
        if folder != self.folder:
            self._preferences.set(f"{project_key(self._document.project.root)}/playtests", str(folder))
            self._forget_plays()

    def start(self, make: Callable[[], "CollectingServer"], done: Callable[[InputError | None], None]) -> None:
        """Make the server in a thread. `done` is not called if the playtest has been stopped by then."""
        self.stop()
        self._run = run = _Run()
        self._runs.append(run)

        def finish(result: Future[None]) -> None:
            if run is not self._run:
                run.stop()
                return
            self.server, self._run = run.server, run if run.server else None
            self.changed.emit()
            try:
                result.result()
            except InputError as error:
                done(error)
            else:
                self._timer.start()
                done(None)

        self._jobs.start(partial(run.start, make), finish)
        self.set_trouble("")

    def stop(self) -> None:
        self._timer.stop()
        if self._run and self.server:
            self._run.stop()
            self._take_news()
        self._run = self.server = None
        self.changed.emit()

    def close(self) -> None:
        """Stop every server, once no job is left that could be starting one."""
        self._timer.stop()
        for run in self._runs:
            run.stop()
        self._run = self.server = None

    def make_new_link(self) -> None:
        if self.server:
            self.server.make_new_link()
            self.changed.emit()

    def read_folder(self) -> None:
        """List what the folder holds. Plays that arrive meanwhile stay."""
        self._readings += 1
        reading, held = self._readings, len(self.plays)

        def finish(result: Future[tuple[list["Arrival"], list[InputError]]]) -> None:
            if reading != self._readings:
                return
            try:
                plays, skipped = result.result()
            except InputError as error:
                plays, skipped = [], [error]
            self.plays = list({play.play_id: play for play in (*plays, *self.plays[held:])}.values())
            self._ids = {play.play_id for play in self.plays}
            self.plays_replaced.emit()
            if skipped:
                more = f" (and {len(skipped) - 1} more)" if skipped[1:] else ""
                self.set_trouble(f"Left out of the list: {skipped[0].in_file(Path(skipped[0].file).name)}{more}")

        self._jobs.start(partial(_plays_in, self.folder, self._document.project), finish)

    def taking(self, paths: list[Path]) -> Callable[[], "Intake"]:
        """The work of copying the plays in testers' files into the folder."""
        return partial(_take_files, self.folder, self._document.project, paths)

    def set_trouble(self, trouble: str) -> None:
        self.trouble = trouble
        self.changed.emit()
        if trouble:
            self.troubled.emit()

    def _take_news(self) -> None:
        count = len(self.plays)
        while self.server and not self.server.news.empty():
            if isinstance(news := self.server.news.get(), str):
                self.set_trouble(news)
            elif news.play_id not in self._ids:
                self._ids.add(news.play_id)
                self.plays.append(news)
        if len(self.plays) > count:
            self.plays_added.emit()
            self.arrived.emit(self.plays[-1])

    def _forget_plays(self) -> None:
        self._readings += 1
        self.plays, self._ids = [], set()
        self.plays_replaced.emit()
        self.set_trouble("")

    def _leave_project(self) -> None:
        if self._document.project.root != self._root:
            self._root = self._document.project.root
            self.stop()
            self._forget_plays()
