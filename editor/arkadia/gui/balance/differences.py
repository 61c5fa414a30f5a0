"""The boards on which people and the simulated players differ most."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.play_source import ChosenPlays
from arkadia.gui.balance.plays import Counted, count_plays
from arkadia.gui.core.derived.playable_boards import PlayableBoards
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.document import Document
from arkadia.model.balance import LIKELY, Balance, Origin
from arkadia.model.evidence import CountedPlay, Difference, largest_first, recorded_balance, set_apart_words
from arkadia.model.problem import counted


class Differences(QObject):
    changed = Signal()

    def __init__(
        self,
        document: Document,
        boards: PlayableBoards,
        solver: SolverQueue,
        campaign: CampaignBalance,
        chosen: ChosenPlays,
    ) -> None:
        super().__init__(boards)
        self.chosen = chosen
        self.found: list[Difference] = []
        self.plays: Sequence[CountedPlay] = ()
        """The plays of every board, before they are filtered."""
        self.status, self.details = "", ""
        self._document, self._boards, self._solver, self._campaign = document, boards, solver, campaign
        self._is_watched = False
        self._question: Question | None = None
        self._subject: object = None
        self._revision = 0
        self._answer: Counted | Failure | None = None
        self._people: list[Balance] = []
        self._caveats: list[str] = []
        boards.changed.connect(self._ask)
        chosen.changed.connect(self._ask)
        chosen.arrived.connect(self._collect)
        solver.answered.connect(self._collect)
        campaign.changed.connect(self._compare)

    def set_watched(self, is_watched: bool) -> None:
        if is_watched == self._is_watched:
            return
        self._is_watched = is_watched
        self.chosen.watch("campaign", is_watched)
        self._ask()

    def _ask(self) -> None:
        old, self._question, self._revision = self._question, None, self.chosen.revision
        if self._is_watched and self.chosen.is_outside:
            # Replays on disk follow a mirrored board only once it is saved.
            store, ready = (
                self._document.store,
                [each for each in self._boards.by_id.values() if not each.why_unplayable],
            )
            boards = [(each.key, each.playable) for each in ready if not (store and store.is_moved(each.board))]
            subject = tuple((key, playable.id) for key, playable in boards), self.chosen.path
            if subject != self._subject:
                self._subject, self._answer = subject, None
            work = partial(count_plays, boards, self._campaign.trial.effort, self.chosen.path)
            self._question = Question(("differences", subject, self._revision), Urgency.BALANCE_HERE, work)
        self._solver.ask("differences", [self._question] if self._question else [])
        if old and not (self._question and self._question.key == old.key):
            self._solver.forget(old.key)
        self._collect(has_changed=True)

    def _collect(self, *, has_changed: bool = False) -> None:
        answer = self._solver.answer(self._question.key) if self._question else None
        if answer is not None and answer is not self._answer:
            self._answer, has_changed = answer, True
        if has_changed:
            self._count()
            if self._people:
                self._campaign.play_first({each.playable.id for each in self._people})
            self._compare()
        # A count is finished before the next begins, or a stream of plays would let none finish.
        if answer is not None and self._revision != self.chosen.revision:
            self._ask()

    def _count(self) -> None:
        answer, wanted = self._answer if self._question else None, self.chosen.filter
        self.plays, self._people, self._caveats, self.details = (), [], [], ""
        if not isinstance(answer, Counted):
            self._caveats = [answer.reason if answer else "Counting the plays…"]
            return
        self.plays = [play for plays in answer.plays.values() for play in plays]
        for name, plays in answer.plays.items():
            if people := recorded_balance(self._boards.by_id[name].playable, answer.solutions[name], plays, wanted):
                self._people.append(people)
        taken, apart = wanted.split(self.plays)
        rescored = sum(play.origin is not Origin.THIS_VERSION for play in taken)
        self._caveats = [
            f"{counted(len(taken), 'play')} in {self.chosen.path.name}.",
            set_apart_words(apart),
            wanted.unnumbered_words(self.plays),
            f"{rescored} rescored, from another or an unknown version." if rescored else "",
            f"{counted(len(answer.skipped), 'file')} could not be counted." if answer.skipped else "",
        ]
        assumed = dict.fromkeys(line for each in self._people if each.people for line in each.people.caveats)
        self.details = "\n".join([LIKELY, *assumed, *answer.skipped[:10]])

    def _compare(self) -> None:
        if not self._is_watched:
            return
        campaign = self._campaign
        known = campaign.difficulties.keys() - campaign.waiting
        self.found = largest_first(
            Difference.between(each, campaign.difficulties[each.playable.id], campaign.trial.plays)
            for each in self._people
            if each.playable.id in known
        )
        missing = len(self._people) - len(self.found)
        waiting = f"{counted(missing, 'board')} not simulated yet." if missing else ""
        self.status = " ".join(filter(None, [*self._caveats, waiting]))
        self.changed.emit()
