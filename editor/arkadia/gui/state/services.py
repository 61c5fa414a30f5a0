"""The state that every part of one window shares."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from arkadia.errors import InputError
from arkadia.gui.state.analyst import Analyst
from arkadia.gui.state.autosave import Autosave
from arkadia.gui.state.campaign_balance import CampaignBalance
from arkadia.gui.state.collector import Collector
from arkadia.gui.state.disk_watcher import DiskWatcher
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.level_balance import LevelBalance
from arkadia.gui.state.picture_cache import PictureCache
from arkadia.gui.state.preferences import Preferences
from arkadia.gui.state.problem_watcher import ProblemWatcher
from arkadia.gui.state.reach_watcher import ReachWatcher
from arkadia.gui.state.replay_watcher import ReplayWatcher
from arkadia.gui.state.survey import Survey
from arkadia.gui.state.text_desk import TextDesk
from arkadia.gui.state.thumbnails import Thumbnails
from arkadia.gui.state.view_options import ViewOptions
from arkadia.model.project import Project
from arkadia.render.pictures import Picture, Wanted

T = TypeVar("T")


class Services(QObject):
    said = Signal(str)
    """A passing message for the status bar."""
    refused = Signal(object)
    """An InputError from work in the background."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.document = Document(self)
        self.jobs = JobRunner(self)
        self.pictures = PictureCache(self.jobs)
        self.thumbnails = Thumbnails(self.jobs)
        self.analyst = Analyst(self)
        self.survey = Survey(self.document, self.jobs, self.pictures, self.analyst)
        reach = ReachWatcher(self.survey, self.analyst)
        self.problems = ProblemWatcher(self.document, self.jobs, self.pictures, reach)
        self.replays = ReplayWatcher(self.document, self.jobs, self.pictures)
        self.balance = LevelBalance(self.document, self.survey, self.analyst, self.replays)
        self.campaign_balance = CampaignBalance(self.document, self.survey, self.analyst, self.balance, preferences)
        self.text = TextDesk(self.document, preferences)
        self.view = ViewOptions(self.document, preferences)
        self.autosave = Autosave(self.document, self.jobs, preferences)
        self.disk = DiskWatcher(self.document, self.jobs)
        for trouble in (self.autosave.failed, self.analyst.troubled, reach.failed):
            trouble.connect(self.said)
        self._collector = Collector(self)

    def close(self) -> None:
        self.analyst.close()
        self.jobs.close()
        self._collector.stop()

    def work_on_project(self, work: Callable[[], T], done: Callable[[Project, T], None]) -> None:
        """In the background. `done` gets the project as it is by then, unless another has been opened."""
        root = self.document.project.root

        def finish(result: Future[T]) -> None:
            try:
                if self.document.project.root == root:
                    done(self.document.project, result.result())
            except InputError as error:
                self.refused.emit(error)

        self.jobs.start(work, finish)

    def picture(self, wanted: Wanted) -> Picture | InputError | None:
        return self.pictures.get(self.document.project.assets, wanted)
