"""The state that every part of one window shares."""

from PySide6.QtCore import QObject, Signal

from arkadia.errors import InputError
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.picture_cache import PictureCache
from arkadia.gui.state.problem_watcher import ProblemWatcher
from arkadia.render.pictures import Picture, Wanted


class Services(QObject):
    said = Signal(str)
    """A passing message for the status bar."""

    def __init__(self) -> None:
        super().__init__()
        self.document = Document(self)
        self.jobs = JobRunner(self)
        self.pictures = PictureCache(self.jobs)
        self.problems = ProblemWatcher(self.document, self.jobs, self.pictures)

    def picture(self, wanted: Wanted) -> Picture | InputError | None:
        return self.pictures.get(self.document.project.assets, wanted)
