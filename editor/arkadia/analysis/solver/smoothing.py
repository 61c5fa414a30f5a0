"""Smoothing a route's lattice steps into a curve that a hand would draw, down the middle of every gap."""

from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from arkadia.analysis.solver.plans import Route
from arkadia.analysis.solver.routing import Router
from arkadia.analysis.solver.search import valid_verdict
from arkadia.analysis.solver.terrain import outlines_of, signed_distances
from arkadia.geometry import polyline
from arkadia.geometry.polyline import Points, as_complex, from_complex
from arkadia.geometry.shape import DECIMALS
from arkadia.model.playable import PlayItem
from arkadia.model.roles import Role, Tone
from arkadia.model.verdict import DrawingKind, LevelVerdict

_Curve = NDArray[np.complex128]
_NOWHERE = np.array([[-1e9, -1e9]])
_ROUNDS = (6, 6, 3, 3, 2, 1, 1)
"""In each round of smoothing, a point is pulled towards the middle of the two points this many steps away."""


class Smoother:
    def __init__(self, router: Router) -> None:
        self._values, self._terrain, self._level = router.values, router.terrain, router.values.level
        self._step = max(1.15 * self._terrain.radius, 0.6 * self._terrain.spacing)
        self._outline = cache(
            lambda item: np.concatenate([_NOWHERE, *outlines_of(self._values.region(item), self._step / 3)])
        )

    def smooth(self, routes: Sequence[Route], finished: Container[Route] = ()) -> list[Points]:
        """The routes' paths, smoothed. A path stays as it was if it is `finished`, or would then score less."""
        paths, kinds = [route.path for route in routes], [route.plan.kind for route in routes]
        verdict = valid_verdict(self._level, paths, kinds)
        for number, route in enumerate(routes):
            if verdict is None or route.plan.kind is DrawingKind.DOT or route in finished:
                continue
            for is_careful in (False, True):
                tried = [
                    *paths[:number],
                    self._smoothed(route, number, paths, verdict, is_careful),
                    *paths[number + 1 :],
                ]
                after = valid_verdict(self._level, tried, kinds)
                if after and after.total >= verdict.total and not after.figures()["skull"]:
                    paths, verdict = tried, after
                    break
        return paths

    def _smoothed(
        self, route: Route, number: int, paths: list[Points], verdict: LevelVerdict, is_careful: bool
    ) -> Points:
        """One route's smoothed path. With `is_careful`, stretches that squeeze past a wall are left alone."""
        values, path, is_loop = self._values, route.path, route.plan.kind is DrawingKind.LOOP
        touched = [item for item in self._level.items if item.id in verdict.drawings[number].touched]
        avoided = [*values.hazards, *values.penalties, *(route.plan.starts if is_loop else ())]
        walls = [item for item in avoided if item not in touched]
        needed = {*route.plan.stops, *values.prizes}
        useful = [item for item in touched if item in needed or item.role.facts.tone is Tone.OPENS]
        pins = {item: self._deepest(item, path) for item in useful}
        others = [polyline.sample(each, self._step / 2) for each in (*paths[:number], *paths[number + 1 :])]
        squeezes = np.zeros(len(path), dtype=bool)
        if is_careful:
            tree = KDTree(np.concatenate([_NOWHERE, *map(self._outline, [*walls, *values.zones])]))
            squeezes = tree.query(path)[0] < 2 * self._terrain.pen
        if is_loop and not pins and not squeezes.any():
            return from_complex(self._relaxed(as_complex(path), walls, others, is_closed=True)).round(DECIMALS)
        changes = np.diff(squeezes).nonzero()[0]
        # A mouth is the point just outside either end of a squeeze.
        mouths = (changes + squeezes[changes]).tolist()
        cuts = sorted({0, len(path) - 1, *pins.values(), *mouths})
        legs = [path[start : end + 1] for start, end in pairwise(cuts)]
        for place, start in enumerate(cuts[:-1]):
            if squeezes[start + 1]:
                continue
            pressed = {item.color for item, pin in pins.items() if item.role is Role.BUTTON and pin <= start}
            zones = [zone for zone in values.zones if zone.color not in pressed and not is_loop]
            other_legs = (polyline.sample(leg, self._step / 2) for leg in legs if leg is not legs[place])
            own = np.concatenate([_NOWHERE, *other_legs])
            apart = np.abs(as_complex(own)[:, None] - as_complex(legs[place][[0, -1]])).min(axis=1)
            inks = [*others, own[apart > self._terrain.comfort]]
            legs[place] = from_complex(self._relaxed(as_complex(legs[place]), [*walls, *zones], inks, is_closed=False))
        return np.concatenate([path[:1], *(leg[1:] for leg in legs)]).round(DECIMALS)

    def _deepest(self, item: PlayItem, path: Points) -> int:
        return int(signed_distances(self._values.region(item), path).argmin())

    def _relaxed(self, curve: _Curve, walls: list[PlayItem], inks: list[Points], *, is_closed: bool) -> _Curve:
        """The curve relaxed like an elastic band, which walls and other ink push away."""
        terrain, level = self._terrain, self._level
        trees = [
            (KDTree(np.concatenate([_NOWHERE, *points])), reach)
            for points, reach in ((list(map(self._outline, walls)), terrain.radius), (inks, terrain.pen))
        ]

        def gaps(points: _Curve) -> NDArray[np.float64]:
            places = from_complex(points)
            found = [tree.query(places, distance_upper_bound=terrain.far)[0] - reach for tree, reach in trees]
            return np.asarray(np.min(found, axis=0, initial=terrain.comfort))

        for span in _ROUNDS:
            curve = self._evenly(curve)
            points = curve[:-1].copy() if is_closed else curve
            numbers = np.arange(count := len(points))
            spans = np.minimum(span, count // 12 + 1 if is_closed else np.minimum(numbers, numbers[::-1]))
            before, after = (numbers - spans) % count, (numbers + spans) % count
            for _ in range(4):
                normals = 1j * (np.roll(points, -1) - np.roll(points, 1))
                normals /= np.abs(normals) + 1e-9
                gap = gaps(points).clip(0.05)
                probe = np.minimum(0.8 * gap + 0.2, self._step / 2)
                slope = (gaps(points + probe * normals) - gaps(points - probe * normals)) / (2 * probe)
                pull = (((points[before] + points[after]) / 2 - points) * normals.conj()).real
                if is_closed:
                    # Without this, a ring's own curvature would pull it tight.
                    pull -= 0.8 * pull.mean()
                closeness = 1 - gap / terrain.comfort
                move = 0.6 * pull * (1 - 0.7 * closeness**4) + slope * closeness**2 * 0.9 * self._step * (span / 3)
                move = move.clip(-0.5 * gap - 0.1, 0.5 * gap + 0.1)
                points = points + normals * move * (spans > 0)
                points = points.real.clip(0, level.width) + 1j * points.imag.clip(0, level.height)
            curve = np.append(points, points[0]) if is_closed else points
        return curve

    def _evenly(self, curve: _Curve) -> _Curve:
        along = polyline.lengths_along(from_complex(curve))
        stops = np.linspace(0, along[-1], max(2, int(along[-1] / self._step) + 1))
        return np.interp(stops, along, curve)
