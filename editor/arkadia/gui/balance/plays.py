"""The plays that other processes simulate or count. Imports are late, so that the window never loads the solver."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import NamedTuple

from arkadia.analysis.curve import curve_of
from arkadia.errors import InputError
from arkadia.gui.core.derived.solver_work import find_solution
from arkadia.model.balance import RECORDED, Balance, Tally, Trial
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.model.solution import Solution
from arkadia.work.progress import Progress, part_of

_SOLVING_PERCENT = 40


class Plays(NamedTuple):
    """A balance without its board, which the window has already."""

    solution: Solution
    groups: Mapping[str, Tally]
    skipped: tuple[str, ...] = ()
    """These say why each replay that could not be counted was left out."""

    def balance_of(self, playable: Playable) -> Balance:
        return Balance(playable, self.solution, self.groups)


def simulate_plays(key: Hashable, playable: Playable, trial: Trial, progress: Progress) -> Plays:
    from arkadia.pipeline.balance.measuring import balance_board

    solution = find_solution(key, playable, trial.effort, part_of(progress, 0, _SOLVING_PERCENT, 100))
    return Plays(solution, balance_board(playable, trial, progress, solution).groups)


def count_plays(key: Hashable, playable: Playable, effort: float, folder: Path, progress: Progress) -> Plays:
    from arkadia.pipeline.balance.measuring import tally_recorded

    skipped: list[InputError] = []
    try:
        (tally,) = tally_recorded(folder, {playable.id: playable}, skipped.append).values()
    except InputError as error:
        causes = "".join(f" {each.file and Path(each.file).name}: {each.cause}." for each in skipped[:1])
        generated = "" if causes else " Generated replays are not counted."
        raise InputError(
            f"There is no replay of {playable.id} to count in {folder.name}.{causes}{generated}"
        ) from error
    return Plays(find_solution(key, playable, effort, progress), {RECORDED: tally}, tuple(map(str, skipped)))


def report_balance(
    folder: Path, project: Project, trial: Trial, boards: Mapping[Playable, Plays | None], progress: Progress
) -> Path:
    """Write the report. Boards that have no plays yet are played first, on every core."""
    from arkadia.pipeline.balance.measuring import balance_boards
    from arkadia.pipeline.balance.report import write_report

    unplayed = [playable for playable, plays in boards.items() if plays is None]
    steps = len(unplayed) + len(boards) // 8 + 1
    played = iter(balance_boards(unplayed, trial, lambda done, _: progress(done, steps)))
    balances = [plays.balance_of(playable) if plays else next(played) for playable, plays in boards.items()]
    curve = curve_of(project.campaign, {each.playable.id: each.difficulty for each in balances})
    writing = part_of(progress, len(unplayed), steps, steps)
    return write_report(folder, balances, curve, project, trial, writing)
