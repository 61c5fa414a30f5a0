"""What the solver's process does for the window. Imports are local, so that the window never loads the solver."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from importlib import import_module

from arkadia.compile import compile_board
from arkadia.model.board import Board
from arkadia.model.exploit import Cover
from arkadia.model.playable import Playable
from arkadia.model.problem import Problem
from arkadia.model.project import Sprite
from arkadia.model.solution import Solution
from arkadia.work.cache import Cache
from arkadia.work.progress import Progress
from arkadia.work.worker import lower_priority

_solutions: Cache[Solution] = Cache(100)


def prepare_solver() -> None:
    """Load the solver before any work, so that its slow import is never taken for work that will not stop."""
    lower_priority()
    import_module("arkadia.analysis.exploits.finding")


def find_reach(
    board: Board, sprites: Mapping[str, Sprite], covers: tuple[Cover, ...], progress: Progress
) -> list[Problem]:
    from arkadia.checks.project import reach_warnings

    # The window has checked the content, which for a heavy contour takes seconds.
    return reach_warnings(compile_board(board, sprites), covers, lambda: progress(0, 1))


def find_solution(key: Hashable, playable: Playable, effort: float, progress: Progress) -> Solution:
    """Solve a board. Solutions are cached, since Solve and every choice of penalties start from the same one."""
    from arkadia.analysis.solver.solving import solve

    if (solution := _solutions.get((key, effort))) is None:
        _solutions.put((key, effort), solution := solve(playable, effort, progress))
    return solution


def find_mistake(key: Hashable, playable: Playable, effort: float, progress: Progress) -> Solution:
    from arkadia.analysis.players.simulation import typical_mistake

    solution = find_solution(key, playable, effort, progress)
    return replace(solution, mistake=typical_mistake(playable, solution))
