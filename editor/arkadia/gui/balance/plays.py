"""The plays that other processes simulate or count. Imports are late, so that the window never loads the solver."""

import pickle
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from arkadia.analysis.curve import curve_of
from arkadia.errors import InputError
from arkadia.gui.core.derived.solver_work import find_solution
from arkadia.model.balance import Balance, Origin, Tally, Trial
from arkadia.model.evidence import CountedPlay, Happening, PlaysBehind, PlayToShow, tester_key
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution
from arkadia.work.progress import Progress, part_of

if TYPE_CHECKING:
    from arkadia.pipeline.balance.recorded import PlayFolder

_SOLVING_PERCENT = 40
_CAVEATS = {
    Origin.OTHER_VERSION: "It was played on an older version, and is shown and scored on the level as it is now.",
    Origin.UNKNOWN_VERSION: "It is not known which version of the level it was played on.",
}


class Plays(NamedTuple):
    """A balance without its board, which the window has already."""

    solution: Solution
    groups: Mapping[str, Tally]

    def balance_of(self, playable: Playable) -> Balance:
        return Balance(playable, self.solution, self.groups)


def simulate_plays(key: Hashable, playable: Playable, trial: Trial, progress: Progress) -> Plays:
    from arkadia.pipeline.balance.measuring import balance_board

    solution = find_solution(key, playable, trial.effort, part_of(progress, 0, _SOLVING_PERCENT, 100))
    balance = balance_board(playable, trial, progress, solution)
    return Plays(balance.solution, balance.groups)


class Counted(NamedTuple):
    """The recorded plays of some boards, and the solutions of those that have any. Both are by the board's id."""

    plays: Mapping[str, Sequence[CountedPlay]]
    solutions: Mapping[str, Solution]
    skipped: tuple[str, ...]
    """These say why each replay that could not be counted was left out."""


@lru_cache(maxsize=2)
def _folder(path: Path) -> "PlayFolder":
    from arkadia.pipeline.balance.recorded import PlayFolder

    return PlayFolder(path)


def count_plays(boards: Sequence[tuple[Hashable, Playable]], effort: float, path: Path, progress: Progress) -> Counted:
    skipped: list[InputError] = []
    playables = {playable.id: playable for _, playable in boards}
    plays = _folder(path).count(playables, skipped.append, progress) if path.exists() else {}
    played = [(key, playable) for key, playable in boards if playable.id in plays]
    solutions = {
        playable.id: find_solution(key, playable, effort, part_of(progress, done, done + 1, len(played)))
        for done, (key, playable) in enumerate(played)
    }
    return Counted(plays, solutions, tuple(map(str, skipped)))


def _to_show(replay: Replay, caption: str, caveat: str = "") -> PlayToShow:
    # What is saved from it is an ordinary replay, which no playtest counts a second time.
    play = Replay(replay.level, replay.strokes, replay.token, replay.shields)
    return PlayToShow(caption, caveat, pickle.dumps(play))


def recorded_plays_behind(happening: Happening, plays: Sequence[CountedPlay], progress: Progress) -> PlaysBehind:
    from arkadia.pipeline.balance.recorded import replays_of

    wanted, shown = [play for play in plays if happening.is_in(play.outcome)], []
    for play, replay in replays_of(wanted):
        shown.append(
            (tester_key(play.tester), play.attempt, _to_show(replay, play.caption, _CAVEATS.get(play.origin, "")))
        )
        progress(len(shown), len(wanted))
    return PlaysBehind(happening, [each[2] for each in sorted(shown, key=lambda each: each[:2])], len(plays))


def simulated_plays_behind(
    happening: Happening, playable: Playable, solution: Solution, trial: Trial, skill: str, progress: Progress
) -> PlaysBehind:
    """Make the very plays that were counted again. An empty `skill` stands for all."""
    from arkadia.analysis.players.simulation import batches_of, simulate
    from arkadia.analysis.players.tallying import outcome_of

    batches, shown = [each for each in batches_of(trial) if skill in ("", each.skill)], []
    for done, (played_by, plays) in enumerate(simulate(playable, solution, trial, batches)):
        progress(done, len(batches))
        for play in plays:
            if happening.is_in(outcome_of(playable, play)):
                strokes = [[[float(number) for number in point] for point in stroke] for stroke in play.strokes]
                shown.append(_to_show(replace(play, strokes=strokes), f"A simulated {played_by} player"))
    return PlaysBehind(happening, shown, sum(each.plays for each in batches))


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
