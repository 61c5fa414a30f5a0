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
_Floats = NDArray[np.float64]

_WAVES = np.array([1000, 500, 250, 125])
"""The lengths of the drift's waves. None is longer, since players keep looking back at the board."""
_MOST_OVERSHOOT = 0.25
_LONGEST_LOOP = 600
"""A longer loop is closed no worse than this one."""
_FLICK_ANGLE, _FLICK_LENGTH = 0.07, 0.13
"""The standard deviations of a regular player's flick: its angle in radians, and its length as a share."""


class _Drawing(NamedTuple):
    points: _Curves
    """The planned points. A loop's points go on past its start, for players who overshoot."""
    along: _Floats
    perimeter: float
    """The length of a loop, or 0 for any other drawing."""
    partners: NDArray[np.intp]
    """For each point, the index of the nearest earlier point of ink, counted over the whole screen."""
    away: _Curves
    """For each point, the direction away from its partner."""
    clearance: _Floats
    """For each point, how far from its partner the player tries to stay."""


def _gaussian(rng: Generator, *shape: int) -> _Curves:
    return rng.standard_normal((*shape, 2)).view(np.complex128)[..., 0]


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
        clearance = np.where(nearest < 150 * self._unit, np.minimum(nearest, 2.5 * pen), -np.inf)
        away = points - ink[partners]
        return _Drawing(points, along, perimeter, partners, away / (np.abs(away) + 1e-9), clearance)

    def draw(self, hand: Hand, count: int, rng: Generator) -> list[list[Stroke]]:
        level, unit = self._level, self._unit
        pace = np.exp(hands.PACE_SPREAD * rng.standard_normal((count, 1)))
        at_ease = self._length / (hand.speed * unit) + hand.pause * len(self._drawings)
        # Players aim to finish a little early, and misjudge it.
        allowed = 0.9 * level.seconds * np.exp(0.07 * rng.standard_normal((count, 1)))
        haste = np.maximum(pace, np.minimum(at_ease / allowed, hands.MOST_HASTE))
        aim = hand.aim * np.sqrt(haste)
        offset = hands.OFFSET * unit * aim * _gaussian(rng, count, 1)
        scale, turn = _gaussian(rng, count, 1), rng.standard_normal((count, 1))
        centre = complex(level.width, level.height) / 2
        screens: list[list[Stroke]] = [[] for _ in range(count)]
        ink, now = np.empty((count, 0), dtype=np.complex128), np.zeros((count, 1))
        for drawing in self._drawings:
            points, ends = self._with_hand_errors(drawing, hand, haste, rng)
            points += hands.SLIP * unit * aim * _gaussian(rng, count, 1)
            points = self._steered(drawing, points, ink, rng.random((count, 1)) >= hand.lapses)
            ink = np.hstack([ink, points])
            points = points - centre
            points += hands.SCALE * aim * (points.real * scale.real + 1j * points.imag * scale.imag)
            points = points * np.exp(1j * hands.TURN * aim * turn) + centre + offset
            times = now + 1000 * (hand.pause + drawing.along / (hand.speed * unit)) / haste
            now = np.take_along_axis(times, ends[:, None] - 1, axis=1)
            for screen, stroke, end in zip(screens, np.dstack([points.real, points.imag, times]), ends, strict=True):
                screen.append(stroke[:end].tolist())
        return screens

    def _with_hand_errors(
        self, drawing: _Drawing, hand: Hand, haste: _Floats, rng: Generator
    ) -> tuple[_Curves, NDArray[np.intp]]:
        """Each play's points with the hand's drift and tremor, and how many of those points the play draws."""
        count, waves, unsteadiness = len(haste), _WAVES * self._unit, hand.drift * haste
        phases = math.tau * drawing.along / waves[:, None]
        shapes = np.vstack([np.cos(phases), np.sin(phases)]) * np.tile(waves, 2)[:, None]
        drift = hands.DRIFT * unsteadiness * (_gaussian(rng, count, len(shapes)) @ shapes)
        shake = _gaussian(rng, count, len(drawing.points) + 2)
        tremor = hand.tremor * self._unit * haste * (shake[:, :-2] + shake[:, 1:-1] + shake[:, 2:]) / math.sqrt(3)
        if not drawing.perimeter:
            return drawing.points + drift + tremor, np.full(count, len(drawing.points))
        # A player sees where the loop began and heads for it, but does not quite get there.
        closed = int(np.searchsorted(drawing.along, drawing.perimeter - 1e-6))
        share, size = drawing.along / drawing.perimeter, min(drawing.perimeter, _LONGEST_LOOP * self._unit)
        drift -= (drift[:, [closed]] - drift[:, :1]) * np.minimum(share, 1)
        drift[:, closed:] = drift[:, : len(share) - closed]
        outward = drawing.points - drawing.points[:closed].mean()
        squash = hands.SQUASH * size / drawing.perimeter * _gaussian(rng, count, 1) * outward.conj()
        heading = np.gradient(drawing.points)
        beside = 1j * heading / (np.abs(heading) + 1e-9) * (share - 0.5)
        stray = hands.STRAY * size * rng.standard_normal((count, 1)) * beside
        overshoot = hands.OVERSHOOT + hands.OVERSHOOT_SPREAD * unsteadiness[:, 0] * rng.standard_normal(count)
        ends = np.searchsorted(drawing.along, drawing.perimeter + size * overshoot).clip(1, len(share) - 1) + 1
        return drawing.points + drift + tremor + unsteadiness * (squash + stray), ends

    def _steered(self, drawing: _Drawing, points: _Curves, ink: _Curves, is_careful: NDArray[np.bool_]) -> _Curves:
        """The points pushed away from the ink already on the screen, which may push them into an unseen item."""
        apart = ((points - np.hstack([ink, points])[:, drawing.partners]) * drawing.away.conj()).real
        swerve = np.maximum(drawing.clearance - apart, 0) * is_careful * drawing.away
        for _ in range(3):
            padded = np.pad(swerve, ((0, 0), (1, 1)), mode="edge")
            blurred = (padded[:, :-2] + swerve + padded[:, 2:]) / 3
            swerve = np.where(np.abs(blurred) > np.abs(swerve), blurred, swerve)
        steered: _Curves = points + swerve
        return steered


def flick(stage: PlayStage, aim: Point, hand: Hand, count: int, rng: Generator) -> list[Point]:
    """The places where the token comes to rest in `count` flicks at `aim`."""
    start, errors = complex(*stage.start), hand.aim * _gaussian(rng, count)
    rests = start + (complex(*aim) - start) * np.exp(_FLICK_LENGTH * errors.real + 1j * _FLICK_ANGLE * errors.imag)
    return [(rest.real, rest.imag) for rest in rests.tolist()]
