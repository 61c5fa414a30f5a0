"""The solver and the simulated players on the campaign: ./run benchmark balance."""

import numpy as np

from arkadia.analysis.solver.solving import find_unreached, solve
from arkadia.compile import compile_board
from arkadia.model.balance import Trial
from arkadia.model.playable import PlayLevel
from arkadia.pipeline.balance.measuring import balance_boards
from arkadia.storage.project.store import ProjectStore
from tests.benchmarks.table import HEADER, report, timed
from tests.builders import REPOSITORY

if __name__ == "__main__":
    project = ProjectStore(REPOSITORY).saved
    boards = (compile_board(board, project.sprites).playable for board in project.boards_in_order)
    levels = [each for each in boards if isinstance(each, PlayLevel)]
    print(HEADER)
    report("Solve a level", solving := timed(lambda number: solve(levels[number]), len(levels)), 2000)
    report("Solve the slowest level", [max(solving)], 2000)
    report("Find what can't be reached", timed(lambda number: find_unreached(levels[number]), len(levels)))
    plain = Trial(has_pursuits=False)
    both = timed(lambda number: balance_boards([levels[number]], plain), len(levels))
    report("1,000 plays of a level, with starting the workers", np.subtract(both, solving), 3000)
    report("The same with solving it", both)
    report("Balance the campaign", [timed(lambda _: balance_boards(levels, plain), 1)[0] / 1000], unit="s")
    pursuing = timed(lambda _: balance_boards(levels, Trial()), 1)[0] / 1000
    report("The same with players who go for each thing", [pursuing], unit="s")
