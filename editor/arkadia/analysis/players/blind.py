"""A plan as it comes out when it is drawn blind. Arrays have a row for each play; points are complex numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from arkadia.analysis.players import hands
from arkadia.analysis.players.hands import Hand
from arkadia.geometry.polyline import as_complex, from_complex, lengths_along
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, positions_of
from arkadia.model.board import BOARD_SIDE
from arkadia.model.playable import PlayLevel, PlayStage

_Curves = NDArray[np.complex128]
_Numbers = NDArray[np.float64]

_WAVES = np.array([1000, 500, 250, 125])
"""The lengths of the drift's waves. None is longer, since players keep looking back at the board."""
_MOST_OVERSHOOT = 0.25
_LONGEST_LOOP = 600
"""A longer loop is closed no worse than this one."""
_FLICK_ANGLE, _FLICK_LENGTH = 0.07, 0.13
"""A regular player's standard deviations: in radians, and as a share."""


class _Drawing(NamedTuple):
    points: _Curves
    """A loop's go on past its start, for those who overshoot."""
    along: _Numbers
    perimeter: float
    """0 unless it is a loop."""
    partners: NDArray[np.intp]
    """For each point, the nearest of the ink before it, by its number on the whole screen."""
    away: _Curves
    """The direction from that ink."""
    berth: _Numbers
    """How far from that ink the player tries to stay."""


def _gaussian(chance: Generator, *shape: int) -> _Curves:
    return chance.standard_normal((*shape, 2)).view(np.complex128)[..., 0]


class BlindPlan:
    def __init__(self, level: PlayLevel, strokes: Sequence[Stroke]) -> None:
        self._level, self._unit = level, max(level.width, level.height) / BOARD_SIDE
        self._drawings: list[_Drawing] = []
        for stroke in strokes:
            self._drawings.append(self._prepared(as_complex(positions_of(stroke))))
        self._length = sum(each.perimeter or each.along[-1] for each in self._drawings)

    def _prepared(self, points: _Curves) -> _Drawing:
        pen, along = self._level.pen, lengths_along(from_complex(points))
        perimeter = float(along[-1]) if points[0] == points[-1] else 0
        if perimeter:
            again = (along > 0) & (along <= _MOST_OVERSHOOT * min(perimeter, _LONGEST_LOOP * self._unit))
            points, along = np.append(points, points[again]), np.append(along, along[again] + perimeter)
        ink = np.concatenate([*(each.points for each in self._drawings), points])
        distances, behind = np.abs(points[:, None] - ink), along[:, None] - along
        is_unseen = (behind < 12 * pen) | (behind > (perimeter - 12 * pen if perimeter else math.inf))
        distances[:, -len(points) :][is_unseen] = np.inf
        partners, nearest = distances.argmin(axis=1), distances.min(axis=1)
        berth = np.where(nearest < 150 * self._unit, np.minimum(nearest, 2.5 * pen), -np.inf)
        away = points - ink[partners]
        return _Drawing(points, along, perimeter, partners, away / (np.abs(away) + 1e-9), berth)

    def draw(self, hand: Hand, count: int, chance: Generator) -> list[list[Stroke]]:
        level, unit = self._level, self._unit
        pace = np.exp(hands.PACE_SPREAD * chance.standard_normal((count, 1)))
        at_ease = self._length / (hand.speed * unit) + hand.pause * len(self._drawings)
        # Players aim to finish a little early, and misjudge it.
        allowed = 0.9 * level.seconds * np.exp(0.07 * chance.standard_normal((count, 1)))
        haste = np.maximum(pace, np.minimum(at_ease / allowed, hands.MOST_HASTE))
        aim = hand.aim * np.sqrt(haste)
        offset = hands.OFFSET * unit * aim * _gaussian(chance, count, 1)
        scale, turn = _gaussian(chance, count, 1), chance.standard_normal((count, 1))
        centre = complex(level.width, level.height) / 2
        screens: list[list[Stroke]] = [[] for _ in range(count)]
        ink, now = np.empty((count, 0), dtype=np.complex128), np.zeros((count, 1))
        for drawing in self._drawings:
            points, ends = self._unsteady(drawing, hand, haste, chance)
            points += hands.SLIP * unit * aim * _gaussian(chance, count, 1)
            points = self._steered(drawing, points, ink, chance.random((count, 1)) >= hand.lapses)
            ink = np.hstack([ink, points])
            points = points - centre
            points += hands.SCALE * aim * (points.real * scale.real + 1j * points.imag * scale.imag)
            points = points * np.exp(1j * hands.TURN * aim * turn) + centre + offset
            times = now + 1000 * (hand.pause + drawing.along / (hand.speed * unit)) / haste
            now = np.take_along_axis(times, ends[:, None] - 1, axis=1)
            for screen, stroke, end in zip(screens, np.dstack([points.real, points.imag, times]), ends, strict=True):
                screen.append(stroke[:end].tolist())
        return screens

    def _unsteady(
        self, drawing: _Drawing, hand: Hand, haste: _Numbers, chance: Generator
    ) -> tuple[_Curves, NDArray[np.intp]]:
        """The points, and how many of them are drawn."""
        count, waves, unsteadiness = len(haste), _WAVES * self._unit, hand.drift * haste
        phases = math.tau * drawing.along / waves[:, None]
        shapes = np.vstack([np.cos(phases), np.sin(phases)]) * np.tile(waves, 2)[:, None]
        drift = hands.DRIFT * unsteadiness * (_gaussian(chance, count, len(shapes)) @ shapes)
        shake = _gaussian(chance, count, len(drawing.points) + 2)
        tremor = hand.tremor * self._unit * haste * (shake[:, :-2] + shake[:, 1:-1] + shake[:, 2:]) / math.sqrt(3)
        if not drawing.perimeter:
            return drawing.points + drift + tremor, np.full(count, len(drawing.points))
        # A player sees where the loop began and heads for it, but does not quite get there.
        closed = int(np.searchsorted(drawing.along, drawing.perimeter - 1e-6))
        share, size = drawing.along / drawing.perimeter, min(drawing.perimeter, _LONGEST_LOOP * self._unit)
        drift -= (drift[:, [closed]] - drift[:, :1]) * np.minimum(share, 1)
        drift[:, closed:] = drift[:, : len(share) - closed]
        outward = drawing.points - drawing.points[:closed].mean()
        squash = hands.SQUASH * size / drawing.perimeter * _gaussian(chance, count, 1) * outward.conj()
        heading = np.gradient(drawing.points)
        beside = 1j * heading / (np.abs(heading) + 1e-9) * (share - 0.5)
        stray = hands.STRAY * size * chance.standard_normal((count, 1)) * beside
        overshoot = hands.OVERSHOOT + hands.OVERSHOOT_SPREAD * unsteadiness[:, 0] * chance.standard_normal(count)
        ends = np.searchsorted(drawing.along, drawing.perimeter + size * overshoot).clip(1, len(share) - 1) + 1
        return drawing.points + drift + tremor + unsteadiness * (squash + stray), ends

    def _steered(self, drawing: _Drawing, points: _Curves, ink: _Curves, is_heedful: NDArray[np.bool_]) -> _Curves:
        """Away from the ink that is there, and so perhaps into something that can't be seen."""
        apart = ((points - np.hstack([ink, points])[:, drawing.partners]) * drawing.away.conj()).real
        swerve = np.maximum(drawing.berth - apart, 0) * is_heedful * drawing.away
        for _ in range(3):
            padded = np.pad(swerve, ((0, 0), (1, 1)), mode="edge")
            blurred = (padded[:, :-2] + swerve + padded[:, 2:]) / 3
            swerve = np.where(np.abs(blurred) > np.abs(swerve), blurred, swerve)
        steered: _Curves = points + swerve
        return steered


def flick(stage: PlayStage, aim: Point, hand: Hand, count: int, chance: Generator) -> list[Point]:
    """Where the token comes to rest."""
    start, errors = complex(*stage.start), hand.aim * _gaussian(chance, count)
    rests = start + (complex(*aim) - start) * np.exp(_FLICK_LENGTH * errors.real + 1j * _FLICK_ANGLE * errors.imag)
    return [(rest.real, rest.imag) for rest in rests.tolist()]
