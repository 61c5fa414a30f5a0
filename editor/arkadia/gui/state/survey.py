"""Each board as the solver sees it, brought up to date in the background after an edit."""

from collections.abc import Hashable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arkadia.checks.content import check_content
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.gui.state.analyst import Analyst
from arkadia.gui.state.document import Document
from arkadia.gui.state.jobs import JobRunner
from arkadia.gui.state.picture_cache import PictureCache
from arkadia.model.board import Board
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.project import Project

_DELAY_MS = 200


class Subject(NamedTuple):
    compiled: Compiled
    basis: Hashable
    """All that bears on play."""
    key: Hashable
    """That, and the ids that answers speak of."""
    fault: str
    """Why it is unfinished, if it is."""

    @property
    def board(self) -> Board:
        return self.compiled.source

    @property
    def playable(self) -> Playable:
        return self.compiled.playable


def subject_of(compiled: Compiled) -> Subject:
    playable = compiled.playable
    basis = fingerprint(playable), playable.memory if isinstance(playable, PlayLevel) else playable.start
    missions = playable.missions if isinstance(playable, PlayLevel) else ()
    ids = " ".join([*(item.id for item in playable.items), *(mission.id for mission in missions)])
    fault = next((problem.message for problem in check_content(compiled) if problem.is_error), "")
    return Subject(compiled, basis, (basis, ids), fault)


def survey_project(project: Project, known: dict[str, Subject]) -> dict[str, Subject]:
    def subject(board: Board) -> Subject:
        old = known.get(board.id)
        is_same = old and old.board is board and old.compiled.sprites is project.sprites
        return old if old and is_same else subject_of(compile_board(board, project.sprites))

    return {board.id: subject(board) for board in project.boards_in_order}


class Survey(QObject):
    changed = Signal()
    """The subjects have, or another board is in focus."""

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache, analyst: Analyst) -> None:
        super().__init__(document)
        self.subjects: dict[str, Subject] = {}
        """By id, in the campaign's order."""
        self.edited: list[str] = []
        """Those that the last edit to bear on play has changed."""
        self._document, self._jobs, self._pictures, self._analyst = document, jobs, pictures, analyst
        self._is_running, self._here = False, ""
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._run)
        analyst.allowed.connect(self._timer.start)
        document.changed.connect(self._follow_document)
        document.opened.connect(self._forget)

    @property
    def is_current(self) -> bool:
        return not self._is_running and not self._timer.isActive()

    @property
    def here(self) -> Subject | None:
        """The board in focus, perhaps as it was a moment ago."""
        level = self._document.level
        return next((each for each in self.subjects.values() if level and each.board.identity is level.identity), None)

    def _follow_document(self, old: Project, new: Project) -> None:
        if not self._analyst.is_allowed:
            return
        if old.boards is not new.boards or old.sprites is not new.sprites or old.campaign is not new.campaign:
            self._timer.start()
        if (here := self._document.level.id if self._document.level else "") != self._here:
            self._here = here
            self.changed.emit()

    def _forget(self) -> None:
        self.subjects, self.edited = {}, []
        self.changed.emit()
        if self._analyst.is_allowed:
            self._timer.start()

    def _run(self) -> None:
        # Neither a picture that the user waits for nor a drag should share the processor with this.
        if self._is_running or self._pictures.is_loading or QGuiApplication.mouseButtons():
            self._timer.start()
            return
        self._is_running = True
        work = partial(survey_project, self._document.project, self.subjects)
        self._jobs.start(work, partial(self._publish, self._document.store))

    def _publish(self, store: object, surveyed: Future[dict[str, Subject]]) -> None:
        self._is_running = False
        if store is self._document.store:
            old, self.subjects = self.subjects, surveyed.result()
            edited = [name for name, each in self.subjects.items() if name in old and old[name].key != each.key]
            self.edited = edited or self.edited
            self.changed.emit()
