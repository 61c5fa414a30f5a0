"""Plays in batches. A batch's plays depend only on the seed and its number, wherever it is run."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from arkadia.analysis.players.blind import BlindPlan, flick
from arkadia.analysis.players.hands import hand_of
from arkadia.model.balance import Skill, Trial
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution

_BATCH = 56


class Batch(NamedTuple):
    skill: Skill
    number: int
    plays: int


def batches_of(trial: Trial) -> list[Batch]:
    """The plays are shared among the skills."""
    shares = {skill: len(range(number, trial.plays, len(Skill))) for number, skill in enumerate(Skill)}
    return [
        Batch(skill, start // _BATCH, min(_BATCH, share - start))
        for skill, share in shares.items()
        for start in range(0, share, _BATCH)
    ]


def simulate(
    playable: Playable, solution: Solution, trial: Trial, batches: Iterable[Batch]
) -> Iterator[tuple[Skill, list[Replay]]]:
    plans = (solution.best, solution.safe)
    blind = [BlindPlan(playable, plan.strokes) for plan in plans] if isinstance(playable, PlayLevel) else []
    for batch in batches:
        hand = hand_of(batch.skill, trial.penalties, from_memory=isinstance(playable, PlayLevel) and playable.memory)
        greedy, plays = round(hand.greed * batch.plays), []
        for number, count in enumerate((greedy, batch.plays - greedy)):
            # Not seeded by the level, so that two versions of it meet the same slips.
            chance = np.random.default_rng([trial.seed, list(Skill).index(batch.skill), batch.number, number])
            if isinstance(playable, PlayLevel):
                plays += [Replay(playable.id, screen) for screen in blind[number].draw(hand, count, chance)]
            else:
                rests = flick(playable, plans[number].token or playable.start, hand, count, chance)
                plays += [Replay(playable.id, token=rest) for rest in rests]
        yield batch.skill, plays
