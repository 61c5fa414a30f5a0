"""Simulating plays in batches. A batch's plays depend only on the seed and its number, wherever it is run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from arkadia import rules
from arkadia.analysis.players.blind import BlindPlan, flick
from arkadia.analysis.players.hands import hand_of
from arkadia.analysis.players.tallying import mishaps_of
from arkadia.analysis.recording import recorded
from arkadia.model.balance import Mishap, Skill, Trial
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.solution import Solution

_BATCH_SIZE = 56


class Batch(NamedTuple):
    skill: Skill
    number: int
    plays: int


def batches_of(trial: Trial) -> list[Batch]:
    """Split a trial into batches, sharing its plays evenly among the skills."""
    shares = {skill: len(range(number, trial.plays, len(Skill))) for number, skill in enumerate(Skill)}
    return [
        Batch(skill, start // _BATCH_SIZE, min(_BATCH_SIZE, share - start))
        for skill, share in shares.items()
        for start in range(0, share, _BATCH_SIZE)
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
            # The seed leaves the level out, so that two versions of a level meet the same slips.
            rng = np.random.default_rng([trial.seed, list(Skill).index(batch.skill), batch.number, number])
            if isinstance(playable, PlayLevel):
                plays += [Replay(playable.id, screen) for screen in blind[number].draw(hand, count, rng)]
            else:
                rests = flick(playable, plans[number].token or playable.start, hand, count, rng)
                plays += [Replay(playable.id, token=rest) for rest in rests]
        yield batch.skill, plays


_MISTAKE_BATCHES = (Batch(Skill.REGULAR, 0, 120), Batch(Skill.NOVICE, 0, 120), Batch(Skill.NOVICE, 1, 1000))
"""The batches to try in turn. Where a regular player never fails, a novice may."""


class _Failure(NamedTuple):
    causes: int
    """How many kinds of mishap the play met."""
    loss: int
    play: Replay


def typical_mistake(playable: Playable, solution: Solution) -> Replay | None:
    """A simulated attempt at the best play that shows the costliest kind of mishap, with a median loss."""
    best = solution.verdict.total
    for skill, plays in simulate(playable, replace(solution, safe=solution.best), Trial(), _MISTAKE_BATCHES):
        failures: defaultdict[Mishap, list[_Failure]] = defaultdict(list)
        for play in map(_rounded, plays):
            verdict = rules.score(playable, play)
            mishaps = dict(mishaps_of(playable, play, verdict)) if verdict.total < best else {}
            for mishap in mishaps:
                failures[mishap].append(_Failure(len(mishaps), best - verdict.total, play))
        if failures:
            worst = max(failures, key=lambda mishap: sum(each.loss / each.causes for each in failures[mishap]))
            fewest = min(each.causes for each in failures[worst])
            plain = sorted((each for each in failures[worst] if each.causes == fewest), key=lambda each: each.loss)
            note = f"A simulated {skill} player's typical mistake: {worst.label.lower()}."
            return recorded(playable, plain[len(plain) // 2].play, note)[0]
    return None


def _rounded(play: Replay) -> Replay:
    strokes = [[[round(x, 1), round(y, 1), round(time)] for x, y, time in stroke] for stroke in play.strokes]
    return replace(play, strokes=strokes, token=play.token and (round(play.token[0], 1), round(play.token[1], 1)))
