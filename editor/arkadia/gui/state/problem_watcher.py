"""The project's problems, checked in the background after each edit."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arkadia.checks.project import check_board, check_campaign
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.picture_cache import PictureCache
from arkadia.model.board import Board
from arkadia.model.problem import Problem
from arkadia.model.project import Project

_Checked = dict[str, tuple[Board, list[Problem]]]
_DELAY_MS = 120


def _check_boards(project: Project, known: _Checked) -> _Checked:
    return {
        board.id: known[board.id]
        if board.id in known and known[board.id][0] is board
        else (board, check_board(project, board))
        for board in project.boards_in_order
    }


class ProblemWatcher(QObject):
    changed = Signal()

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache) -> None:
        super().__init__(document)
        self.problems: list[Problem] = []
        self.project = document.project
        """The one that the problems were found in."""
        self._document, self._jobs, self._pictures = document, jobs, pictures
        self._checked: _Checked = {}
        self._is_checking = self._must_forget = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._check)
        document.changed.connect(self._project_changed)
        pictures.arrived.connect(self.check_afresh)

    @property
    def is_current(self) -> bool:
        return not self._is_checking and not self._timer.isActive()

    def check_afresh(self) -> None:
        self._must_forget = True
        self._timer.start()

    def _project_changed(self, old: Project, new: Project) -> None:
        if old.campaign is not new.campaign or old.sprites is not new.sprites:
            self.check_afresh()
        elif old is not new:
            self._timer.start()

    def _check(self) -> None:
        # A picture that is being decoded for the canvas need not be decoded a second time to be checked.
        # Nor need a drag share the processor with a check.
        if self._is_checking or self._pictures.is_loading or QGuiApplication.mouseButtons():
            self._timer.start()
            return
        project, known = self._document.project, {} if self._must_forget else self._checked
        self._is_checking, self._must_forget = True, False
        self._jobs.start(partial(_check_boards, project, known), partial(self._publish, project))

    def _publish(self, project: Project, checked: Future[_Checked]) -> None:
        self._is_checking = False
        self._checked, self.project = checked.result(), project
        self.problems = [*check_campaign(project), *(each for _, found in self._checked.values() for each in found)]
        self.changed.emit()
