"""A histogram of the totals of each group of players, against the best found."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from arkadia.geometry.rect import Rect
from arkadia.model.balance import Balance
from arkadia.render.plots import Surface

_AXIS_HEIGHT = 18
_MOST_TICKS = 8


class Bar(NamedTuple):
    group: str
    totals: range
    plays: int
    share: float
    rect: Rect


class SpreadPlot:
    def __init__(self, balance: Balance, width: float, *, is_large: bool = False) -> None:
        """A large plot has finer bars, a fuller axis, and one scale for all its rows."""
        self._balance, self._is_large = balance, is_large
        self.row_height, self._left, most_bars = (74, 120, 48) if is_large else (36, 84, 30)
        self.width, self.height = width, len(balance.groups) * self.row_height + _AXIS_HEIGHT
        # A play may beat the best found, with Shields or by luck.
        totals = (0, balance.best, *balance.overall.totals)
        self._totals = range(min(totals), max(totals) + 1)
        self._totals_a_bar = math.ceil(len(self._totals) / most_bars)
        self._slot_width = (width - self._left) / (self._slot_of(self._totals[-1]) + 1)

    def bars(self) -> Iterator[Bar]:
        groups, width = self._balance.groups, min(self._slot_width - 1, 18)
        plays_by_slot = {name: Counter(map(self._slot_of, tally.totals.elements())) for name, tally in groups.items()}
        peaks = {name: max(plays.values(), default=0) for name, plays in plays_by_slot.items()}
        peak_share = max(tally.rate(peaks[name]) for name, tally in groups.items())
        for row, (name, tally) in enumerate(groups.items(), 1):
            peak = peak_share * tally.plays if self._is_large else peaks[name]
            for slot, plays in sorted(plays_by_slot[name].items()):
                first, height = self._totals[slot * self._totals_a_bar], max(1, (self.row_height - 8) * plays / peak)
                rect = Rect(self._x_of(first) - width / 2, row * self.row_height - 2 - height, width, height)
                yield Bar(name, range(first, first + self._totals_a_bar), plays, tally.rate(plays), rect)

    def group_at(self, y: float) -> str:
        return dict(enumerate(self._balance.groups)).get(int(y // self.row_height), "")

    def draw(self, surface: Surface, captions: Mapping[str, Sequence[str]], chosen: str = "") -> None:
        """`captions` has the lines to write under each group's name. All groups but a `chosen` one are dimmed."""
        for row, name in enumerate(self._balance.groups):
            top, label = row * self.row_height, Rect(0, row * self.row_height + 2, self._left, 17)
            is_dimmed = chosen not in ("", name)
            heading = self._balance.heading(name)
            surface.text(label, heading, "muted" if is_dimmed else "text", 13, "left", is_bold=name == chosen)
            for number, line in enumerate(captions[name]):
                surface.text(Rect(0, top + 19 + 14 * number, self._left, 15), line, "muted", 11, "left")
            surface.fill(Rect(self._left, top + self.row_height - 2, self.width - self._left, 1), "line")
        for bar in self.bars():
            surface.fill(bar.rect, "accent" if chosen in ("", bar.group) else "faint")
        self._draw_axis(surface)

    def _slot_of(self, total: int) -> int:
        return (total - self._totals.start) // self._totals_a_bar

    def _x_of(self, total: int) -> float:
        return self._left + (self._slot_of(total) + 0.5) * self._slot_width

    def _draw_axis(self, surface: Surface) -> None:
        top, best_x = self.height - _AXIS_HEIGHT + 2, self._x_of(self._balance.best)
        surface.line((best_x, 2), (best_x, top), "text", 1, is_dashed=True)
        caption = Rect(0, top, min(self.width, best_x + 24), _AXIS_HEIGHT - 2)
        caption_left = caption.right - surface.text(caption, f"best {self._balance.best}", "text", 11, "right")
        for total in self._ticks():
            x = self._x_of(total)
            if x + 12 < caption_left or (self._is_large and x - 12 > caption.right):
                surface.text(Rect(x - 30, top, 60, caption.height), str(total).replace("-", "−"), "muted", 11, "centre")

    def _ticks(self) -> Iterable[int]:
        lowest = self._totals.start
        if not self._is_large:
            return (lowest, 0) if self._x_of(0) - self._x_of(lowest) > 20 else (0,)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if len(self._totals) <= step * _MOST_TICKS)
        return self._totals[-lowest % step :: step]
