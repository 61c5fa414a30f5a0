"""The totals of each group of players as bars, against the best found.

Places across are in per cent, so that the plot fits any width and its text keeps its size.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from arkadia.model.balance import Balance, Tally
from arkadia.pipeline.balance.report.wording import counted, percent
from arkadia.pipeline.reports.markup import escaped

_MOST_BARS, _MOST_TICKS = 48, 8
_LEAST_FOR_PERCENTILES = 10
_TOP, _CAPTION, _ALL_BARS, _TALLEST = 20, 34, 168, 120


class _Axis(NamedTuple):
    """Each bar stands for `span` totals, and the last of one is the best found."""

    lowest: int
    span: int
    bars: int

    def bar_of(self, total: int) -> int:
        return (total - self.lowest) // self.span

    def across(self, total: int) -> float:
        return 100 * (total - self.lowest + 0.5) / (self.span * self.bars)


def spread_plot(balance: Balance) -> str:
    axis = _axis_of(balance)
    binned = {name: _binned(tally, axis) for name, tally in balance.groups.items()}
    peak = max((balance.groups[name].rate(plays) for name in binned for plays in binned[name].values()), default=1)
    height = min(_TALLEST, _ALL_BARS // len(binned))
    parts, foot, best = [], _TOP, f"{axis.across(balance.best):.2f}%"
    for name, tally in balance.groups.items():
        parts.append(_caption(balance, name, foot + _CAPTION - 10))
        foot += _CAPTION + height
        parts.append(f'<line class="axis" x2="100%" y1="{foot}" y2="{foot}"/>')
        parts += (_bar(axis, bar, plays, tally, foot, height / peak) for bar, plays in sorted(binned[name].items()))
        parts.append(f'<line class="best" x1="{best}" x2="{best}" y1="{foot - height - 4}" y2="{foot + 4}"/>')
    parts += (
        f'<text x="{axis.across(total):.2f}%" y="{foot + 17}" text-anchor="middle">{total}</text>'
        for total in _ticks(axis)
    )
    parts.append('<line class="best" x1="2" x2="2" y1="2" y2="18"/>')
    parts.append(f'<text x="10" y="14">Best found: {balance.best}</text>')
    return f'<svg class="spread" height="{foot + 22}" aria-label="The spread of totals">{"".join(parts)}</svg>'


def _axis_of(balance: Balance) -> _Axis:
    # A play may beat the best found, with Shields or by luck.
    totals = (0, balance.best, *balance.overall.totals)
    span = (max(totals) - min(totals)) // _MOST_BARS + 1
    lowest = min(totals) - (min(totals) - balance.best - 1) % span
    return _Axis(lowest, span, (max(totals) - lowest) // span + 1)


def _binned(tally: Tally, axis: _Axis) -> Counter[int]:
    bars: Counter[int] = Counter()
    for total, plays in tally.totals.items():
        bars[axis.bar_of(total)] += plays
    return bars


def _caption(balance: Balance, name: str, y: int) -> str:
    tally = balance.groups[name]
    low, high = tally.percentile(10), tally.percentile(90)
    usual = f"{low} to {high}" if low < high else f"{low}"
    figures = f"mean {tally.mean:.1f}, {percent(balance.share(name))} of best"
    if tally.plays >= _LEAST_FOR_PERCENTILES:
        figures += f"; mostly {usual}"
    return f'<text y="{y}"><tspan class="group">{escaped(name.title())}</tspan> {escaped(figures)}</text>'


def _bar(axis: _Axis, bar: int, plays: int, tally: Tally, foot: int, scale: float) -> str:
    first, height, room = axis.lowest + bar * axis.span, max(1.5, tally.rate(plays) * scale), 100 / axis.bars
    totals = f"{first} to {first + axis.span - 1}" if axis.span > 1 else f"{first}"
    tip = f"A total of {totals}: {counted(plays, 'play')}, {percent(tally.rate(plays))}"
    width = min(0.84 * room, 10)
    return (
        f'<rect x="{(bar + 0.5) * room - width / 2:.2f}%" y="{foot - height:.1f}" width="{width:.2f}%" '
        f'height="{height:.1f}"><title>{escaped(tip)}</title></rect>'
    )


def _ticks(axis: _Axis) -> Iterator[int]:
    extent = axis.span * axis.bars
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if extent <= step * _MOST_TICKS)
    yield from range(axis.lowest + -axis.lowest % step, axis.lowest + extent, step)
