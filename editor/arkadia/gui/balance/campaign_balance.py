"""Every board's difficulty, and what is out of order among them."""

from collections.abc import Hashable
from functools import cached_property
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from arkadia.analysis.curve import Curve, curve_of
from arkadia.bundled import code_digest
from arkadia.gui.balance.level_balance import LevelBalance, simulation_of
from arkadia.gui.balance.plays import Plays
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards, playable_boards
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.model.balance import Trial
from arkadia.work.cache import Cache, cache_folder

_MOST_KEPT = 2000


class CampaignBalance(QObject):
    changed = Signal()

    def __init__(self, document: Document, boards: PlayableBoards, solver: SolverQueue, level: LevelBalance) -> None:
        super().__init__(boards)
        self.difficulties: dict[str, float] = {}
        """By id. While a board is played again it keeps its last figure."""
        self.waiting: set[str] = set()
        self.left_out: dict[str, str] = {}
        """By id, why each has no figure."""
        self.curve = Curve({}, {}, {})
        self._document, self._boards, self._solver, self._level = document, boards, solver, level
        self._is_played = self._is_shown = False
        self._last: dict[object, float] = {}
        boards.changed.connect(self._ask)
        solver.answered.connect(self._collect)

    @property
    def can_play(self) -> bool:
        return self._solver.is_allowed

    @property
    def trial(self) -> Trial:
        return self._level.trial

    def boards_now(self) -> list[PlayableBoard]:
        """The boards with the very latest edit, which the background has perhaps not reached yet."""
        return list(playable_boards(self._document.project, self._boards.by_id).values())

    def watch(self, *, is_shown: bool, is_played: bool) -> None:
        """Figures that are known can be shown without playing any more boards."""
        self._is_shown, self._is_played = is_shown, is_played
        for subject in self._boards.by_id.values() if is_played else ():
            self._solver.forget_failure(self._question(subject).key)
        self._ask()

    def plays_on(self, subject: PlayableBoard) -> Plays | None:
        answer = self._answer(subject)
        return answer if isinstance(answer, Plays) else None

    def _question(self, subject: PlayableBoard) -> Question:
        return simulation_of(subject, self._level.trial, Urgency.ELSEWHERE)

    def _answer(self, subject: PlayableBoard) -> object:
        return self._solver.answer(self._question(subject).key)

    @cached_property
    def _kept(self) -> Cache[float]:
        """Difficulties are kept between starts, since playing a whole campaign takes minutes."""
        return Cache(_MOST_KEPT, cache_folder("difficulties"))

    def _kept_key(self, subject: PlayableBoard) -> Hashable:
        return self._question(subject).key, code_digest("analysis", "geometry", "model", "rules")

    def _difficulty(self, subject: PlayableBoard) -> float | None:
        kept = self._kept.get(key := self._kept_key(subject))
        if plays := self.plays_on(subject):
            if (difficulty := float(plays.on(subject.playable).difficulty)) != kept:
                self._kept.put(key, difficulty)
            return difficulty
        return kept if isinstance(kept, float) and 0 <= kept <= 1 else None

    def _ask(self) -> None:
        subjects = [each for each in self._boards.by_id.values() if self._is_played and not each.fault]
        self._solver.ask("campaign", (self._question(each) for each in subjects if self._difficulty(each) is None))
        self._collect()

    def _collect(self) -> None:
        if not self._is_shown:
            return
        subjects, last = self._boards.by_id, self._last
        self._last, self.waiting, self.left_out = {}, set(), {}
        for name, subject in subjects.items():
            answer, identity = self._answer(subject), subject.board.identity
            if subject.fault or isinstance(answer, Failure):
                self.left_out[name] = answer.reason if isinstance(answer, Failure) else subject.fault
            elif (difficulty := self._difficulty(subject)) is not None:
                self._last[identity] = difficulty
            else:
                self.waiting.add(name)
                if identity in last and self._is_played:
                    self._last[identity] = last[identity]
        identities = {name: subject.board.identity for name, subject in subjects.items()}
        self.difficulties = {name: self._last[each] for name, each in identities.items() if each in self._last}
        self.curve = self._find_curve()
        self.changed.emit()

    def _find_curve(self) -> Curve:
        """Drafts don't count, as on the command line. A half-played world's mean would raise false flags."""
        campaign = self._document.project.campaign
        ready = {name for name, subject in self._boards.by_id.items() if not subject.board.draft}
        unknown = (ready & self.waiting) - self.difficulties.keys()
        known = takewhile(lambda world: unknown.isdisjoint(world.levels), campaign.worlds)
        counted = ready.intersection(self.difficulties, (name for world in known for name in world.levels))
        return curve_of(campaign, {name: self.difficulties[name] for name in counted})
