"""Whether the replays called `best` and `safe` still are what they are called."""

from functools import cached_property

from arkadia.analysis.solver.bound import UpperBound
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.work.progress import Progress

BEST, SAFE = "best", "safe"


def _safe_total(verdict: Verdict) -> int:
    """The total without prizes, since a safe play goes for the missions alone."""
    if not isinstance(verdict, LevelVerdict):
        return verdict.total
    if verdict.figures()["skull"]:
        return 0
    return sum(entry.points for entry in verdict.entries if entry.verdict_field in ("missions", "traps"))


class SolverPlays:
    def __init__(self, board: Playable, progress: Progress) -> None:
        self._board, self._progress = board, progress

    @cached_property
    def _bound(self) -> UpperBound | None:
        return UpperBound(ItemValues(self._board)) if isinstance(self._board, PlayLevel) else None

    @cached_property
    def _solution(self) -> Solution:
        # The solver is slow to import and to run, and a play that reaches the bound needs neither.
        from arkadia.analysis.solver.solving import solve

        return solve(self._board, progress=self._progress)

    def fresh(self, name: str) -> Replay:
        return self._solution.best if name == BEST else self._solution.safe

    def shortfall(self, name: str, verdict: Verdict) -> str:
        """Why a play with this verdict does not deserve the name, or an empty string if it does."""
        if name == BEST:
            if self._bound and verdict.total >= self._bound.total:
                return ""
            own, found, how = verdict.total, self._solution.verdict.total, "it scores"
        else:
            if self._bound and _safe_total(verdict) >= self._bound.missions:
                return ""
            own, found = _safe_total(verdict), _safe_total(self._solution.safe_verdict)
            how = "without prizes it scores" if self._bound else "it scores"
        return f"is no longer {name}: {how} {own}, and the solver finds {found}" if own < found else ""
