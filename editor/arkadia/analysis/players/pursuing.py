"""Simulated players who go for one thing: how often they get it, and what that does to their total."""

from collections.abc import Sequence

import numpy as np

from arkadia import rules
from arkadia.analysis.players.blind import BlindPlan
from arkadia.analysis.players.hands import hand_of
from arkadia.analysis.players.simulation import Batch
from arkadia.geometry.timing import Stroke
from arkadia.model.balance import Skill, Tally, Trial
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.solution import Solution
from arkadia.model.verdict import LevelVerdict

_EVERY, _TRIES = 6, 18
"""Each sixth batch of a skill brings this many tries at each thing, since a level may have many."""


def tally_pursuits(playable: Playable, solution: Solution, trial: Trial, batch: Batch) -> Tally:
    ways = {name: way for name, way in (solution.ways or {}).items() if way}
    if not ways or batch.number % _EVERY or not isinstance(playable, PlayLevel):
        return Tally()
    hand, count = hand_of(batch.skill, trial.penalties, from_memory=playable.memory), min(batch.plays, _TRIES)

    def drawn(strokes: Sequence[Stroke]) -> list[LevelVerdict]:
        # Every plan meets the same misjudged screens, so that their totals differ by the plan more than by luck.
        rng = np.random.default_rng([trial.seed, list(Skill).index(batch.skill), batch.number, 2])
        return [rules.score_level(playable, each) for each in BlindPlan(playable, strokes).draw(hand, count, rng)]

    safe, tally = _points(drawn(solution.safe.strokes)), Tally()
    for name, way in ways.items():
        verdicts = drawn(way.strokes)
        tally.tries[name], tally.successes[name] = count, sum(each.counts(name) for each in verdicts)
        tally.points_trying[name], tally.points_safe[name] = _points(verdicts), safe
    return tally


def _points(verdicts: list[LevelVerdict]) -> int:
    return sum(max(verdict.total, 0) for verdict in verdicts)
