"""Solving boards, and simulating or counting their plays, here or on every core."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from arkadia.analysis.players.simulation import Batch, batches_of, simulate
from arkadia.analysis.players.tallying import tally_of
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.model.balance import RECORDED, Balance, Origin, Skill, Tally, Trial
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution
from arkadia.storage.bundle.plays_file import recorded_plays
from arkadia.work.pool import cores, in_parallel, worker_pool
from arkadia.work.progress import Progress, no_progress, part_of

_Tallies = list[tuple[Skill, Tally]]


def _solve(effort: float, playable: Playable, progress: Progress | None = None) -> Solution:
    # The solver is slow to import, and a process that only hands out work never needs it.
    from arkadia.analysis.solver.solving import solve

    return solve(playable, effort, progress)


def _play(playable: Playable, solution: Solution, trial: Trial, batches: Iterable[Batch]) -> _Tallies:
    return [(skill, tally_of(playable, plays)) for skill, plays in simulate(playable, solution, trial, batches)]


def _balance(playable: Playable, solution: Solution, tallies: _Tallies) -> Balance:
    groups = {skill.value: sum((tally for each, tally in tallies if each is skill), Tally()) for skill in Skill}
    return Balance(playable, solution, groups)


def balance_board(
    playable: Playable, trial: Trial, progress: Progress = no_progress, solution: Solution | None = None
) -> Balance:
    """Measure one board in this process, with the same result as `balance_boards`. Progress is in per cent."""
    solution = solution or _solve(trial.effort, playable, part_of(progress, 0, 40, 100))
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
            submit(partial(_solve, trial.effort, each)): n for n, each in enumerate(playables)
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


def tally_recorded(
    folder: Path, playables: Mapping[str, Playable], skipped: Callable[[InputError], None]
) -> dict[Playable, Tally]:
    """Count the plays of each board that has any. Plays of other boards, and match logs, are passed over."""
    if not folder.exists():
        raise InputError("does not exist", folder)
    tallies: dict[str, Tally] = {}
    for path, play in recorded_plays(folder, skipped):
        try:
            if play.level in playables:
                tallies[play.level] = tallies.get(play.level, Tally()) + _tally_of_one(playables[play.level], play)
        except InputError as fault:
            skipped(fault.in_file(path))
    played = {playable: tallies[name] for name, playable in playables.items() if tallies.get(name, Tally()).plays}
    if not played:
        raise InputError(f"holds no replay of these levels{', apart from generated ones' if tallies else ''}", folder)
    return played


def _tally_of_one(playable: Playable, play: Replay) -> Tally:
    if play.is_generated:
        return Tally(origins=Counter([Origin.GENERATED]))
    known = {"": Origin.UNKNOWN_VERSION, fingerprint(playable): Origin.THIS_VERSION}
    return replace(tally_of(playable, [play]), origins=Counter([known.get(play.recorded_on, Origin.OTHER_VERSION)]))


def balance_recorded(
    tallies: Mapping[Playable, Tally], effort: float = 1, progress: Progress = no_progress
) -> list[Balance]:
    balances: list[Balance] = []
    with in_parallel(partial(_solve, effort), list(tallies)) as solutions:
        for (playable, tally), solution in zip(tallies.items(), solutions, strict=True):
            balances.append(Balance(playable, solution, {RECORDED: tally}))
            progress(len(balances), len(tallies))
    return balances
