"""Makes the state of one window. Only the shell sees it whole; a feature is handed the parts that it needs."""

from PySide6.QtCore import QObject, Signal

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.differences import Differences
from arkadia.gui.balance.level_balance import LevelBalance
from arkadia.gui.balance.play_source import ChosenPlays
from arkadia.gui.collecting.state import PlaytestState
from arkadia.gui.core.derived.commit_marks import CommitMarks
from arkadia.gui.core.derived.conflicted_files import ConflictedFiles
from arkadia.gui.core.derived.playable_boards import PlayableBoards
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.derived.reach import ReachWarnings
from arkadia.gui.core.derived.replays import ReplayRuns
from arkadia.gui.core.derived.solver_queue import SolverQueue
from arkadia.gui.core.derived.thumbnails import Thumbnails
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import GarbageCollector, JobRunner
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.files.autosave import Autosave
from arkadia.gui.files.lock_dialog import wait_behind_dialog
from arkadia.gui.translate.state import TranslationState
from arkadia.storage.disk import lock


class WindowState(QObject):
    closed = Signal()
    """No background work is running any more."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.document = document = Document(self)
        self.jobs = jobs = JobRunner(self)
        self.pictures = pictures = PictureCache(document, jobs)
        self.thumbnails = Thumbnails(document, jobs, pictures)
        self.solver = solver = SolverQueue(self)
        self.boards = boards = PlayableBoards(document, jobs, pictures, solver)
        self.reach = ReachWarnings(boards, solver)
        self.replays = ReplayRuns(document, jobs, pictures)
        self.conflicted = ConflictedFiles(document, jobs, pictures)
        self.problems = Problems(document, jobs, pictures, self.reach, self.conflicted, others=(boards, self.replays))
        self.balance = LevelBalance(document, boards, solver, self.replays, ChosenPlays(document, jobs))
        self.campaign_balance = CampaignBalance(document, boards, solver, self.balance)
        self.differences = Differences(document, boards, solver, self.campaign_balance, self.balance.chosen)
        self.commit_marks = CommitMarks(document, jobs, pictures)
        self.commit_marks.repository_changed.connect(self.conflicted.invalidate)
        self.translation = TranslationState(document, preferences)
        self.view = ViewOptions(document, preferences)
        self.autosave = Autosave(document, jobs, preferences)
        self.new_pictures = NewPictures(document)
        self.playtest = PlaytestState(document, jobs, preferences)
        self._collector = GarbageCollector(self)
        lock.waiter.set(wait_behind_dialog)

    def follow_disk(self, has_pictures: bool) -> None:
        """Drop what was worked out from files that another program may have changed."""
        self.pictures.drop_changed()
        self.replays.run_afresh()
        self.conflicted.invalidate()
        if has_pictures:
            # A font may have come or gone, which no cached picture tells of.
            self.pictures.arrived.emit()
            self.problems.check_afresh()
            self.commit_marks.ask_again()
            self.thumbnails.invalidate_pictures()

    def close(self) -> None:
        self.solver.close()
        self.jobs.close()
        self.playtest.close()
        self.closed.emit()
        self.new_pictures.close()
        self._collector.stop()
        lock.waiter.set(lock.keep_trying)
