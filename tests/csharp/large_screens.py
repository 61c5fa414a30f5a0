"""Screens and contours at the limits. At a `size` of 1 they have up to 100,000 samples and 200,000 vertices."""

import math
import random

from tests.builders import box, circle, item, level_data, replay_data
from tests.conformance.sheet import link, mark, move, ring

CENTRE = 10_000


def _screen(contour, strokes):
    """The contour is a zone, a start item, a target and a gain, so that every step of the rules measures it."""
    shape = [[contour]]
    items = [item("zone", shape, "zone", color="red"), item("isle", shape)]
    missions = [move("isle", 4, 1), ring("isle", 4, 2), mark("isle", 4, 3)]
    gain = {"family": "isle", "effect": "gain", "points": 1}
    board = {"width": 2 * CENTRE, "height": 2 * CENTRE}
    return level_data(items, missions, [gain], board=board), replay_data(strokes)


def _disc(size):
    return circle(CENTRE, CENTRE, 300, steps=round(200_000 * size))[1:]


def _polar(radius, angle):
    return [CENTRE + radius * math.cos(angle), CENTRE + radius * math.sin(angle)]


def coil(size):
    points, radius, angle = [], 305, 0
    for _ in range(round(78_000 * size)):
        points.append(_polar(radius, angle))
        radius, angle = radius + 10 * 5 / radius / math.tau, angle + 5 / radius
    return _screen(_disc(size), [points])


def scribble(size):
    chance = random.Random(1)
    points = [
        [CENTRE + 305 + chance.uniform(0, 30), CENTRE + chance.uniform(0, 30)] for _ in range(round(24_000 * size))
    ]
    return _screen(_disc(size), [points])


def to_and_fro(size):
    """Along the slanting teeth of a comb, inside the boxes of all its edges."""
    teeth = round(100_000 * size) - 1
    comb = [[CENTRE + n * 200 / teeth + far, CENTRE + far] for n in range(teeth) for far in (0, 500)]
    stroke = [[CENTRE + 200, CENTRE + 210], [CENTRE + 270, CENTRE + 280]] * round(1_950 * size)
    return _screen([*comb, [CENTRE + 900, CENTRE - 9], [CENTRE, CENTRE - 9]], [stroke])


def dashes(size):
    count = round(1_000 * size)
    angles = (math.tau * n / count for n in range(count))
    return _screen(_disc(size), [[_polar(590, angle), _polar(200, angle)] for angle in angles])


def heap(size):
    """Nothing is joined, because every stroke begins on a start item."""
    level, replay = _screen(_disc(size), [[_polar(295, 0), _polar(685, 0)]] * round(1_000 * size))
    return level | {"items": level["items"][1:]}, replay


def joins(size):
    """Each stroke joins at the first end, which reverses all that came before it."""
    strokes = []
    for n in range(round(1_000 * size)):
        side, row = (-1) ** n, 100 + 12 * (n // 2)
        strokes.append([[CENTRE + side * 2, row], [CENTRE + side * 150, row], [CENTRE + side * 150, row + 12]])
        strokes[-1].append([CENTRE + side * (2 if n < 2 else 20), row + 12])
        strokes[-1][0][0] = CENTRE + side * (2 if n < 4 else 20)
    return _screen(_disc(size), strokes)


def choices(size):
    """Twelve lines, each of which can link any two items either way round."""
    items = [item(f"{family}-{n}", box(500, 500, 900)) for family in "ab" for n in range(round(100 * size))]
    strokes = [[[100, 100 + 50 * n], [900, 100 + 50 * n]] for n in range(12)]
    return level_data(items, [link("a", "b", 12, 1)]), replay_data(strokes)


LARGE_SCREENS = {
    "A coil round the contour": coil,
    "A scribble on one spot": scribble,
    "To and fro beside a comb": to_and_fro,
    "Dashes into the contour": dashes,
    "A heap of equal lines": heap,
    "Strokes that join at alternate ends": joins,
    "Twelve links among piled items": choices,
}
