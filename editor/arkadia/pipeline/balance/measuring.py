"""Solving boards, and simulating or counting their plays, here or on every core."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import partial
from itertools import tee
from typing import Any

from arkadia.analysis.players.pursuing import tally_pursuits
from arkadia.analysis.players.simulation import Batch, batches_of, simulate
from arkadia.analysis.players.tallying import tally_of
from arkadia.model.balance import Balance, Skill, Tally, Trial
from arkadia.model.evidence import CountedPlay, PlayFilter, recorded_balance
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.solution import Solution
from arkadia.work.pool import cores, worker_pool
from arkadia.work.progress import Progress, no_progress, part_of

_Tallies = list[tuple[Skill, Tally]]


def _solve(effort: float, playable: Playable, progress: Progress | None = None) -> Solution:
    # The solver is slow to import, and a process that only hands out work never needs it.
    from arkadia.analysis.solver.solving import solve

    return solve(playable, effort, progress)


def _prepare(
    trial: Trial, playable: Playable, progress: Progress = no_progress, solution: Solution | None = None
) -> Solution:
    """The solution, with all the plays that the trial's players follow."""
    from arkadia.analysis.solver.ways import find_ways

    solution = solution or _solve(trial.effort, playable, part_of(progress, 0, 40, 100))
    if not trial.has_pursuits or not isinstance(playable, PlayLevel):
        return replace(solution, ways=None)
    return replace(solution, ways=find_ways(playable, solution, trial.effort, partial(progress, 40, 100)))


def _play(playable: Playable, solution: Solution, trial: Trial, batches: Iterable[Batch]) -> _Tallies:
    batches, again = tee(batches)
    return [
        (skill, tally_of(playable, plays) + tally_pursuits(playable, solution, trial, batch))
        for batch, (skill, plays) in zip(again, simulate(playable, solution, trial, batches), strict=True)
    ]


def _balance(playable: Playable, solution: Solution, tallies: _Tallies) -> Balance:
    groups = {skill.value: sum((tally for each, tally in tallies if each is skill), Tally()) for skill in Skill}
    return Balance(playable, solution, groups)


def balance_board(
    playable: Playable, trial: Trial, progress: Progress = no_progress, solution: Solution | None = None
) -> Balance:
    """Measure one board in this process, with the same result as `balance_boards`. Progress is in per cent."""
    solution = _prepare(trial, playable, progress, solution)
    batches = batches_of(trial)

    def batches_with_progress() -> Iterable[Batch]:
        for number, batch in enumerate(batches):
            progress(40 + 60 * number // len(batches), 100)
            yield batch

    return _balance(playable, solution, _play(playable, solution, trial, batches_with_progress()))


def balance_boards(playables: Sequence[Playable], trial: Trial, progress: Progress = no_progress) -> list[Balance]:
    if (workers := cores()) < 2 or not playables:
        return [
            balance_board(each, trial, lambda *_, done=done: progress(done, len(playables)))
            for done, each in enumerate(playables)
        ]
    batches = batches_of(trial)
    # A few boards would leave cores idle, so each one's plays are then shared out.
    parts = workers if len(playables) < 4 * workers else 1
    solutions: dict[int, Solution] = {}
    tallies: defaultdict[int, _Tallies] = defaultdict(list)
    with worker_pool(workers) as submit:
        pending: dict[Future[Any], int] = {
            submit(partial(_prepare, trial, each)): n for n, each in enumerate(playables)
        }
        # A trifling task makes each spare worker start while the boards are being solved.
        for _ in range(workers - len(playables)):
            submit(partial(batches_of, trial))
        while pending:
            progress(sum(len(each) == len(batches) for each in tallies.values()), len(playables))
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                if (number := pending.pop(future)) in solutions:
                    tallies[number] += future.result()
                    continue
                solutions[number] = future.result()
                for part in range(parts):
                    playing = submit(partial(_play, playables[number], solutions[number], trial, batches[part::parts]))
                    pending[playing] = number
    progress(len(playables), len(playables))
    return [_balance(each, solutions[number], tallies[number]) for number, each in enumerate(playables)]


def balance_recorded(
    plays: Mapping[Playable, Sequence[CountedPlay]], chosen: PlayFilter, trial: Trial, progress: Progress = no_progress
) -> list[Balance]:
    """Measure the boards of which the filter leaves any play, each with the simulated players beside it."""
    played = [playable for playable, found in plays.items() if chosen.split(found)[0]]
    trial = replace(trial, has_pursuits=False)
    return [
        replace(people, simulated=simulated)
        for playable, simulated in zip(played, balance_boards(played, trial, progress), strict=True)
        if (people := recorded_balance(playable, simulated.solution, plays[playable], chosen))
    ]
