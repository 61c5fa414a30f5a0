"""How long drawing takes, and plays timed to match."""

from collections.abc import Sequence

import numpy as np

from arkadia.analysis.players.hands import HANDS, MOST_HASTE
from arkadia.geometry.polyline import Points, lengths_along
from arkadia.geometry.timing import Stroke
from arkadia.model.balance import Skill
from arkadia.model.board import BOARD_SIDE
from arkadia.model.playable import PlayLevel

_MS_PER_UNIT, _PAUSE_MS = 3, 600


def hurried_seconds(level: PlayLevel, length: float, drawings: int) -> float:
    """How long the regular simulated player takes over this much ink, in the greatest hurry."""
    hand, unit = HANDS[Skill.REGULAR], max(level.width, level.height) / BOARD_SIDE
    return (length / (hand.speed * unit) + hand.pause * drawings) / MOST_HASTE


def seconds_to_draw(level: PlayLevel, paths: Sequence[Points]) -> float:
    return hurried_seconds(level, float(sum(lengths_along(path)[-1] for path in paths)), len(paths))


def timed_to_fit(level: PlayLevel, paths: Sequence[Points]) -> list[Stroke]:
    """The paths as strokes, drawn at an easy pace or as fast as the level's seconds demand."""
    times = _times(paths, _PAUSE_MS, _MS_PER_UNIT)
    return _strokes(paths, times, min(1, 950 * level.seconds / max(times[-1][-1] if times else 0, 1)))


def timed_in_a_hurry(level: PlayLevel, paths: Sequence[Points]) -> list[Stroke]:
    """The paths as strokes at the pace of `hurried_seconds`, even if the time runs out."""
    return _strokes(paths, _times(paths, hurried_seconds(level, 0, 1), hurried_seconds(level, 1, 0)), 1000)


def _times(paths: Sequence[Points], pause: float, per_unit: float) -> list[Points]:
    times, now = [], 0.0
    for path in paths:
        times.append(now + pause + per_unit * lengths_along(path))
        now = times[-1][-1]
    return times


def _strokes(paths: Sequence[Points], times: Sequence[Points], factor: float) -> list[Stroke]:
    return [
        [[x, y, int(at)] for (x, y), at in zip(path.tolist(), np.floor(own * factor), strict=True)]
        for path, own in zip(paths, times, strict=True)
    ]
