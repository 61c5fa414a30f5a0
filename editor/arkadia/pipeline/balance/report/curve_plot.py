"""Difficulty across the worlds, as SVG for the page and as a file of its own."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from arkadia.analysis.curve import Curve
from arkadia.pipeline.balance.report.entries import ReportedBoard
from arkadia.pipeline.balance.report.folder import COMMAND
from arkadia.pipeline.balance.report.wording import shortened
from arkadia.pipeline.reports.markup import escaped
from arkadia.pipeline.reports.page import signature

# Middle tones, since a picture can't know whether the page round it is white or dark.
_TEXT, _POINT, _MEAN, _FLAG = "#737b8a", "#3b7ddd", "#1d9a78", "#d9590b"
_LEFT, _TOP, _HEIGHT = 34, 66, 240
_WIDEST, _NARROWEST = 1080, 320
_LEAST_STEP, _MOST_STEP, _LEAST_BAND = 18, 84, 72
_LETTER, _LINE = 6.8, 16
"""The room for a letter and for a line of text; fonts differ, so it is ample."""
_LONGEST_ID, _MOST_REASONS = 16, 6


class _Band(NamedTuple):
    """Neighbours of one world."""

    left: float
    width: float
    entries: list[ReportedBoard]

    def places(self) -> Iterator[tuple[float, ReportedBoard]]:
        return ((self.left + self.width * (n + 0.5) / len(self.entries), each) for n, each in enumerate(self.entries))


def inline_curve(entries: Sequence[ReportedBoard], curve: Curve) -> str:
    plot = _Plot(entries, curve, is_linked=True)
    # It scrolls where it would have to shrink too far to be read.
    size = f"max-width:{plot.width:.0f}px;min-width:{plot.width * 0.85:.0f}px"
    return plot.svg(f'class="curve" style="{size}"', [])


def curve_file(entries: Sequence[ReportedBoard], curve: Curve, caveat: str) -> bytes:
    """It has no page to explain it, so it holds the reasons and the caveat."""
    plot = _Plot(entries, curve, is_linked=False)
    reasons = [*curve.odd_worlds.values(), *curve.odd_levels.values()]
    more = [f"And {len(reasons) - _MOST_REASONS} more, in the report."] if len(reasons) > _MOST_REASONS else []
    notes = [*reasons[:_MOST_REASONS], *more, caveat]
    svg = plot.svg(f'xmlns="http://www.w3.org/2000/svg" width="{plot.width:.0f}"', notes)
    return f"<!-- {signature(COMMAND)} -->\n{svg}\n".encode()


class _Plot:
    def __init__(self, entries: Sequence[ReportedBoard], curve: Curve, *, is_linked: bool) -> None:
        self._entries, self._curve, self._is_linked = entries, curve, is_linked
        runs = [list(run) for _, run in groupby(entries, lambda each: (each.world, each.part))]
        self._step = _step_for(runs)
        self._bands: list[_Band] = []
        left: float = _LEFT
        for run in runs:
            width = max(len(run) * self._step, _LEAST_BAND, (_NARROWEST - _LEFT) * len(run) / len(entries))
            self._bands.append(_Band(left, width, run))
            left += width
        self.width = max(left, _NARROWEST)
        hardest = max((each.balance.difficulty for each in entries), default=1)
        self._tenths = min(10, max(3, math.ceil(hardest * 10 + 0.3)))

    def svg(self, attributes: str, notes: Sequence[str]) -> str:
        longest = _LETTER * max((min(len(each.id), _LONGEST_ID) for each in self._entries), default=0)
        is_upright = longest + 6 <= self._step
        parts = [_text(2, 13, "Difficulty, from 0 (easy) to 1 (hard)", 'font-weight="600"'), *self._grid()]
        for number, band in enumerate(self._bands):
            parts += self._band(band, is_shaded=number % 2 == 0)
            parts += (self._point(x, entry, is_upright=is_upright) for x, entry in band.places())
        legend, y = self._legend(_TOP + _HEIGHT + 34 + (_LINE if is_upright else longest))
        parts += legend
        y += 6 if notes else 0
        for note in notes:
            y += 2
            for line in textwrap.wrap(note, int(self.width / _LETTER)):
                y += _LINE
                parts.append(_text(2, y, line))
        return (
            f'<svg {attributes} viewBox="0 0 {self.width:.0f} {y + 8:.0f}" color="{_TEXT}" fill="currentColor" '
            f'font-family="system-ui, sans-serif" font-size="12" aria-label="Difficulty of each level">\n'
            + "\n".join(parts)
            + "\n</svg>"
        )

    def _y(self, difficulty: float) -> float:
        return _TOP + _HEIGHT * (1 - difficulty * 10 / self._tenths)

    def _grid(self) -> Iterator[str]:
        for tenth in range(self._tenths + 1):
            y = self._y(tenth / 10)
            yield f'<path d="M{_LEFT} {y:.1f}H{self.width:.0f}" stroke="{_TEXT}" opacity="{0.2 if tenth else 0.8}"/>'
            yield _text(_LEFT - 7, y + 4, f"{tenth / 10:.1f}", 'text-anchor="end"')

    def _band(self, band: _Band, *, is_shaded: bool) -> Iterator[str]:
        first, (left, width, _) = band.entries[0], band
        if is_shaded:
            yield f'<rect x="{left:.1f}" y="22" width="{width:.1f}" height="{_TOP + _HEIGHT - 22}" opacity=".08"/>'
        if first.world or first.is_stage or len(self._bands) > 1:
            lines = textwrap.wrap(first.part, int(width / _LETTER) - 1)
            for number, line in enumerate([*lines[:1], shortened(" ".join(lines[1:]), int(width / _LETTER) - 1)]):
                yield _text(left + width / 2, 36 + 13 * number, line, 'text-anchor="middle" font-weight="600"')
        if not first.world or (mean := self._curve.worlds.get(first.world.id)) is None:
            return
        reason = self._curve.odd_worlds.get(first.world.id, "")
        yield (
            f"<g><title>{escaped(reason or f'{first.part}: a mean of {mean:.2f}')}</title>"
            f"{_mean_line(left + 3, self._y(mean), width - 6, is_odd=bool(reason))}</g>"
        )
        points = " ".join(f"{x:.1f},{self._y(each.balance.difficulty):.1f}" for x, each in band.places())
        yield f'<polyline points="{points}" fill="none" stroke="{_POINT}" opacity=".45"/>'

    def _point(self, x: float, entry: ReportedBoard, *, is_upright: bool) -> str:
        difficulty, foot = entry.balance.difficulty, _TOP + _HEIGHT
        y, name = self._y(difficulty), shortened(entry.id, _LONGEST_ID)
        tip = f"{entry.name}{' (boss)' if entry.is_boss else ''}: {difficulty:.2f}"
        if entry.flag:
            tip += f"\n{entry.flag}"
        weight = f' font-weight="700" fill="{_FLAG}"' if entry.flag else ""
        turned = f'text-anchor="end" transform="rotate(-90 {x:.1f} {foot + 10})"'
        parts = (
            f"<title>{escaped(tip)}</title>",
            # The whole column is the target, since a point is too small for a finger.
            f'<rect class="column" x="{x - self._step / 2:.1f}" y="{_TOP - 8}" width="{self._step}" '
            f'height="{_HEIGHT + 8}" fill-opacity="0"/>',
            _mark(x, y, is_boss=entry.is_boss, color=_FLAG if entry.flag else _POINT),
            _warning(x, y - 17) if entry.flag else "",
            _text(x, foot + 20, name, f'text-anchor="middle"{weight}')
            if is_upright
            else _text(x, foot + 14, name, turned + weight),
        )
        return f'<a href="#{entry.anchor}">{"".join(parts)}</a>' if self._is_linked else f"<g>{''.join(parts)}</g>"

    def _legend(self, y: float) -> tuple[list[str], float]:
        """Of what is there, and where its last row is."""
        keys = (
            ("Level", _mark(10, 0, is_boss=False), self._entries),
            ("Boss", _mark(10, 0, is_boss=True), any(each.is_boss for each in self._entries)),
            ("World's mean", _mean_line(0, 0, 20, is_odd=False), self._curve.worlds),
            ("Level out of order", _warning(10, 0), self._curve.odd_levels),
            ("World out of order", _mean_line(0, 0, 20, is_odd=True), self._curve.odd_worlds),
        )
        parts, x = [], 0.0
        for name, symbol in ((name, symbol) for name, symbol, is_there in keys if is_there):
            room = 38 + _LETTER * len(name)
            if x + room > self.width:
                x, y = 0, y + _LINE + 4
            parts.append(f'<g transform="translate({x:.0f} {y - 4:.0f})">{symbol}{_text(26, 4, name)}</g>')
            x += room
        return parts, y


def _step_for(runs: Sequence[Sequence[ReportedBoard]]) -> int:
    """The widest room for a level at which the plot still fits."""
    steps = range(_MOST_STEP, _LEAST_STEP, -1)
    fitting = (step for step in steps if sum(max(len(run) * step, _LEAST_BAND) for run in runs) <= _WIDEST - _LEFT)
    return next(fitting, _LEAST_STEP)


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{escaped(text)}</text>'


def _mark(x: float, y: float, *, is_boss: bool, color: str = _POINT) -> str:
    if is_boss:
        return f'<path class="boss" d="M{x:.1f} {y - 8:.1f}l8 8-8 8-8-8z" fill="{color}"/>'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4.5" fill="{color}"/>'


def _warning(x: float, y: float) -> str:
    return (
        f'<g class="warning" transform="translate({x:.1f} {y:.1f})"><path d="M0-8 8 6H-8z" fill="{_FLAG}"/>'
        '<path d="M0-3v4.5M0 3v1.8" stroke="#fff" stroke-width="1.8"/></g>'
    )


def _mean_line(x: float, y: float, width: float, *, is_odd: bool) -> str:
    paint = f'stroke="{_FLAG}" stroke-dasharray="5 3"' if is_odd else f'stroke="{_MEAN}"'
    return f'<path class="mean" d="M{x:.1f} {y:.1f}h{width:.1f}" stroke-width="2.5" {paint}/>'
