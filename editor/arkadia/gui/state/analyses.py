"""The work that other processes do for the window. Its imports wait, so that the window never loads the solver."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from arkadia.analysis.curve import curve_of
from arkadia.errors import InputError
from arkadia.model.balance import RECORDED, Balance, Tally, Trial
from arkadia.model.board import Board
from arkadia.model.playable import Playable
from arkadia.model.problem import Problem
from arkadia.model.project import Project, Sprite
from arkadia.model.solution import Solution
from arkadia.work.cache import Cache
from arkadia.work.progress import Progress, part_of
from arkadia.work.worker import lower_priority

_SOLVING_PERCENT = 40

_solutions: Cache[Solution] = Cache(100)


class Plays(NamedTuple):
    """A balance without its board, which the window has already."""

    solution: Solution
    groups: Mapping[str, Tally]
    skipped: tuple[str, ...] = ()
    """Why each replay that could not be counted was left out."""

    def on(self, playable: Playable) -> Balance:
        return Balance(playable, self.solution, self.groups)


def prepare_solver() -> None:
    """The solver is loaded first, so that its slow import is never taken for work that will not stop."""
    lower_priority()
    import_module("arkadia.analysis.solver.solving")


def find_reach(board: Board, sprites: Mapping[str, Sprite], progress: Progress) -> list[Problem]:
    from arkadia.checks.reach import check_reach

    return check_reach(board, sprites)


def find_solution(key: Hashable, playable: Playable, effort: float, progress: Progress) -> Solution:
    """Kept, since Solve and every choice of penalties start from the same one."""
    from arkadia.analysis.solver.solving import solve

    if (solution := _solutions.get((key, effort))) is None:
        _solutions.put((key, effort), solution := solve(playable, effort, progress))
    return solution


def find_mistake(key: Hashable, playable: Playable, effort: float, progress: Progress) -> Solution:
    from arkadia.analysis.players.mistake import typical_mistake

    solution = find_solution(key, playable, effort, progress)
    return replace(solution, mistake=typical_mistake(playable, solution))


def simulate_plays(key: Hashable, playable: Playable, trial: Trial, progress: Progress) -> Plays:
    from arkadia.pipeline.balance.measuring import balance_board

    solution = find_solution(key, playable, trial.effort, part_of(progress, 0, _SOLVING_PERCENT, 100))
    return Plays(solution, balance_board(playable, trial, progress, solution).groups)


def count_plays(key: Hashable, playable: Playable, effort: float, folder: Path, progress: Progress) -> Plays:
    from arkadia.pipeline.balance.recorded import tally_recorded

    skipped: list[InputError] = []
    try:
        (tally,) = tally_recorded(folder, {playable.id: playable}, skipped.append).values()
    except InputError as error:
        causes = "".join(f" {each.file and Path(each.file).name}: {each.cause}." for each in skipped[:1])
        raise InputError(f"There is no replay of {playable.id} to count in {folder.name}.{causes}") from error
    return Plays(find_solution(key, playable, effort, progress), {RECORDED: tally}, tuple(map(str, skipped)))


def report_balance(
    folder: Path, project: Project, trial: Trial, boards: Mapping[Playable, Plays | None], progress: Progress
) -> Path:
    """Those that have not been played yet are, on every core."""
    from arkadia.pipeline.balance.measuring import balance_boards
    from arkadia.pipeline.balance.report import write_report

    unplayed = [playable for playable, plays in boards.items() if plays is None]
    steps = len(unplayed) + len(boards) // 8 + 1
    played = iter(balance_boards(unplayed, trial, lambda done, _: progress(done, steps)))
    balances = [plays.on(playable) if plays else next(played) for playable, plays in boards.items()]
    curve = curve_of(project.campaign, {each.playable.id: each.difficulty for each in balances})
    writing = part_of(progress, len(unplayed), steps, steps)
    return write_report(folder, balances, curve, project, trial, writing)
