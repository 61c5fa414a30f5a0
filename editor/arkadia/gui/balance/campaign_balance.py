"""Every board's difficulty, and what is out of order among them."""

from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from arkadia.analysis.curve import Curve, curve_of
from arkadia.bundled import code_digest
from arkadia.gui.balance.level_balance import LevelBalance, simulation_key, simulation_question
from arkadia.gui.balance.plays import Plays
from arkadia.gui.core.derived.playable_boards import PlayableBoard, PlayableBoards, playable_boards
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.model.balance import Trial
from arkadia.model.board import Board
from arkadia.work.cache import Cache, cache_folder

_MOST_CACHED = 2000


class CampaignBalance(QObject):
    changed = Signal()

    def __init__(self, document: Document, boards: PlayableBoards, solver: SolverQueue, level: LevelBalance) -> None:
        super().__init__(boards)
        self.difficulties: dict[str, float] = {}
        """The difficulties are by board id. While a board is played again it keeps its last figure."""
        self.waiting: set[str] = set()
        self.left_out: dict[str, str] = {}
        """This says why each board, by its id, has no figure."""
        self.curve = Curve({}, {}, {})
        self._document, self._boards, self._solver, self._level = document, boards, solver, level
        self._watchers: dict[str, Callable[[str], bool]] = {}
        self._first: set[str] = set()
        self._by_identity: dict[object, float] = {}
        self._found: dict[Hashable, float | None] = {}
        """The difficulties by the boards' keys. None says that the cache on disk has been asked in vain."""
        self._found_with, self._asked_about = level.trial, boards.by_id
        # Another board coming into focus changes nothing here.
        boards.changed.connect(lambda: None if boards.by_id is self._asked_about else self._ask())
        solver.answered.connect(self._collect)

    @property
    def can_play(self) -> bool:
        return self._solver.is_allowed

    @property
    def trial(self) -> Trial:
        return self._level.trial

    def boards_now(self) -> list[PlayableBoard]:
        """Return the boards with the very latest edit, which the background has perhaps not reached yet."""
        return list(playable_boards(self._document.project, self._boards.by_id).values())

    def watch(self, watcher: str, plays: Callable[[str], bool] | None) -> None:
        """Keep the figures up to date for a watcher, until it gives None.

        `plays` says by its id whether a board is to be played. Figures that are known are shown in any case.
        """
        if plays is None and self._watchers.pop(watcher, None) is None:
            return
        if plays is not None:
            self._watchers[watcher] = plays
            for board in self._played():
                self._solver.forget_failure(simulation_key(board, self._level.trial))
        self._ask()

    def play_first(self, ids: set[str]) -> None:
        if ids != self._first:
            self._first = ids
            self._ask()

    def is_played(self, board_id: str) -> bool:
        return any(plays(board_id) for plays in self._watchers.values())

    def _played(self) -> list[PlayableBoard]:
        return [each for name, each in self._boards.by_id.items() if not each.why_unplayable and self.is_played(name)]

    def _is_known(self, board: Board) -> bool:
        """Whether what has been collected is about this very version of the board."""
        known = self._boards.by_id.get(board.id)
        return known is not None and known.board is board and known.compiled.sprites is self._document.project.sprites

    def current(self, board: Board) -> float | None:
        return self.difficulties.get(board.id) if self._is_known(board) and board.id not in self.waiting else None

    def why_left_out(self, board: Board) -> str:
        return self._boards.failure or (self.left_out.get(board.id, "") if self._is_known(board) else "")

    def why_out_of_order(self, board: Board) -> str:
        return self.curve.odd_levels.get(board.id, "") if self._boards.is_current else ""

    def plays_on(self, board: PlayableBoard) -> Plays | None:
        answer = self._answer(board)
        return answer if isinstance(answer, Plays) else None

    def _question(self, board: PlayableBoard) -> Question:
        return simulation_question(board, self._level.trial, Urgency.ELSEWHERE)

    def _answer(self, board: PlayableBoard) -> object:
        return self._solver.answer(simulation_key(board, self._level.trial))

    @cached_property
    def _cache(self) -> Cache[float]:
        """Difficulties are kept between starts, since playing a whole campaign takes minutes."""
        return Cache(_MOST_CACHED, cache_folder("difficulties"))

    def _cache_key(self, board: PlayableBoard) -> Hashable:
        return simulation_key(board, self._level.trial), code_digest("analysis", "geometry", "model", "rules")

    def _difficulty(self, board: PlayableBoard) -> float | None:
        if (found := self._found.get(board.key)) is not None:
            return found
        if plays := self.plays_on(board):
            self._found[board.key] = found = float(plays.balance_of(board.playable).difficulty)
            self._cache.put(self._cache_key(board), found)
        elif board.key not in self._found:
            cached = self._cache.get(self._cache_key(board))
            self._found[board.key] = found = cached if isinstance(cached, float) and 0 <= cached <= 1 else None
        return found

    def _ask(self) -> None:
        keys = {board.key for board in self._boards.by_id.values()} if self._found_with == self.trial else set()
        self._found = {key: found for key, found in self._found.items() if key in keys}
        self._found_with, self._asked_about = self.trial, self._boards.by_id
        played = sorted(self._played(), key=lambda each: each.board.id not in self._first)
        self._solver.ask("campaign", (self._question(each) for each in played if self._difficulty(each) is None))
        self._collect()

    def _collect(self) -> None:
        if not self._watchers:
            return
        boards, earlier = self._boards.by_id, self._by_identity
        self._by_identity, self.difficulties, self.waiting, self.left_out = {}, {}, set(), {}
        for board_id, board in boards.items():
            identity = board.compiled.source.identity
            if board.why_unplayable:
                self.left_out[board_id] = board.why_unplayable
            elif (difficulty := self._difficulty(board)) is not None:
                self._by_identity[identity] = difficulty
            elif isinstance(answer := self._answer(board), Failure):
                self.left_out[board_id] = answer.reason
            else:
                self.waiting.add(board_id)
                if identity in earlier and self.is_played(board_id):
                    self._by_identity[identity] = earlier[identity]
            if identity in self._by_identity:
                self.difficulties[board_id] = self._by_identity[identity]
        self.curve = self._find_curve()
        self.changed.emit()

    def _find_curve(self) -> Curve:
        """Drafts don't count, as on the command line. A half-played world's mean would raise false flags."""
        campaign = self._document.project.campaign
        ready = {board_id for board_id, board in self._boards.by_id.items() if not board.compiled.source.draft}
        unknown = (ready & self.waiting) - self.difficulties.keys()
        known = takewhile(lambda world: unknown.isdisjoint(world.levels), campaign.worlds)
        counted = ready.intersection(self.difficulties, (board_id for world in known for board_id in world.levels))
        return curve_of(campaign, {board_id: self.difficulties[board_id] for board_id in counted})
