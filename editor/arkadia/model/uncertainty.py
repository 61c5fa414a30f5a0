"""How sure a figure is that comes from few plays. Every interval is at 95%."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_DOUBTING_PLAYERS = 3
"""A mean's spread is taken as if this many more players had scored all or nothing, since a few may agree by chance."""


class Interval(NamedTuple):
    low: float
    high: float

    def gap_to(self, other: "Interval") -> float:
        """How far this interval lies above the other, or as a negative number below it. It is 0 if they overlap."""
        return max(0, self.low - other.high) - max(0, other.low - self.high)


def wilson(share: float, size: float) -> Interval:
    """Wilson's score interval for a share of this many independent tries."""
    pull = _Z**2 / size
    centre, margin = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return Interval(
        0 if share <= 0 else (centre - margin) / (1 + pull), 1 if share >= 1 else (centre + margin) / (1 + pull)
    )


def effective_size(plays: Sequence[int]) -> float:
    """The independent plays that these testers' plays are worth if each tester always plays alike (Kish's size).

    It is the number of testers if all have played equally often, and less if some have played more than others.
    """
    return sum(plays) ** 2 / sum(each**2 for each in plays)


def mean_interval(means: Sequence[float], plays: Sequence[int]) -> Interval:
    """The interval of the mean of all plays, from each tester's own mean between 0 and 1 and their number of plays.

    It is Wilson's, narrowed as far as the testers agree more than scores of all or nothing would. Student's interval
    would claim certainty when three testers score alike, and would reach below 0.
    """
    mean, size = fmean(means, plays), effective_size(plays)
    widest = mean * (1 - mean)
    spread = fmean([(each - mean) ** 2 for each in means], plays) / widest if widest > 0 else 1
    return wilson(mean, size / min(1, (size * spread + _DOUBTING_PLAYERS) / (size - 1 + _DOUBTING_PLAYERS)))
