"""Fetching the plays behind a figure. The solver's process reads them, or makes them again from the seed."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from arkadia.gui.balance.level_balance import LevelBalance
from arkadia.gui.balance.plays import recorded_plays_behind, simulated_plays_behind
from arkadia.gui.core.derived.solver_queue import Failure, Question, SolverQueue, Urgency
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.model.balance import SIMULATED
from arkadia.model.evidence import Happening


class PlayOpener(QObject):
    opened = Signal(object)
    """This carries the `PlaysBehind`, which are of the board in focus."""

    def __init__(self, balance: LevelBalance, solver: SolverQueue, say: Say) -> None:
        super().__init__(balance)
        self._balance, self._solver, self._say = balance, solver, say
        self._asked_about: object = None
        self._key = object()
        solver.answered.connect(self._collect)
        balance.changed.connect(self._collect)

    @property
    def _shown(self) -> object:
        reading = self._balance.reading
        return reading and (reading.series, reading.board_key)

    def open(self, happening: Happening, group: str = "") -> None:
        """With no `group`, the plays are those that the rates and the heat map count."""
        balance, reading = self._balance, self._balance.reading
        if reading is None or balance.is_outdated:
            self._say("These figures are being worked out again. Their plays can be opened in a moment.")
            return
        if reading.balance.people and group != SIMULATED:
            counted, _ = balance.chosen.filter.split(reading.plays)
            work = partial(recorded_plays_behind, happening, counted)
        else:
            played = reading.balance.simulated or reading.balance
            players = (balance.trial, "") if group == SIMULATED else (balance.full_trial, group or balance.skill)
            work = partial(simulated_plays_behind, happening, played.playable, played.solution, *players)
        self._asked_about, self._key = self._shown, object()
        self._say("Fetching the plays…")
        self._solver.ask("open", [Question(self._key, Urgency.SOLVE, work)])

    def _collect(self) -> None:
        if self._asked_about is None:
            return
        answer, is_wanted = self._solver.answer(self._key), self._asked_about == self._shown
        if answer is None and is_wanted:
            return
        self._asked_about = None
        self._solver.ask("open", [])
        self._solver.forget(self._key)
        if not is_wanted:
            self._say("")
        elif isinstance(answer, Failure):
            self._say(answer.reason)
        elif answer.plays:
            self.opened.emit(answer)
        else:
            self._say(f"{answer.happening.title}: in none of these plays.")
