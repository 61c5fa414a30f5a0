"""Fits the regular player's constants to real strokes, and prints them: ./run benchmark hands."""

import json
import math
from dataclasses import replace

import numpy as np

from arkadia.analysis.players import hands
from arkadia.analysis.players.blind import BlindPlan
from arkadia.geometry.polyline import as_complex, lengths_along, sample
from arkadia.model.balance import Skill
from tests.builders import SAMPLES, circle, level

LINE, RADIUS = 500, 90
"""The samples have no size; these are usual on a board."""


def _evenly(points):
    path = np.array(points, float)[:, :2]
    return as_complex(sample(path, lengths_along(path)[-1] / 200))


def bow(points):
    """A line's root mean square distance from its chord, as a share of the chord."""
    line = _evenly(points)
    return math.sqrt(np.mean(((line - line[0]) / (line[-1] - line[0])).imag ** 2))


def ring_figures(points):
    """How elliptic it is, and how far past and beside its start it ends, as shares of its length."""
    ring = _evenly(points)
    x, y, _ = np.linalg.lstsq(np.column_stack([2 * ring.real, 2 * ring.imag, np.ones(len(ring))]), abs(ring) ** 2)[0]
    radii, angles = np.abs(ring - complex(x, y)), np.unwrap(np.angle(ring - complex(x, y)))
    terms = np.column_stack([np.ones(len(ring)), np.cos(2 * angles), np.sin(2 * angles), angles - angles.mean()])
    radius, cos, sin, _ = np.linalg.lstsq(terms, radii)[0]
    turns = abs(angles[-1] - angles[0]) / math.tau
    return math.hypot(cos, sin) / radius, turns - 1, abs(radii[-1] - radii[0]) / (math.tau * radius)


def figures(lines, rings):
    """Medians and quartiles, by the constant that each one sets: a few samples are scribbles."""
    squash, overshoot, stray = np.array([ring_figures(each) for each in rings]).T
    low, middle, high = np.percentile(overshoot, [25, 50, 75])
    return {
        "DRIFT": np.median([bow(each) for each in lines]),
        "SQUASH": np.median(squash),
        "OVERSHOOT": middle,
        "OVERSHOOT_SPREAD": high - low,
        "STRAY": np.median(stray),
    }


def real():
    rows = [json.loads(line) for line in (SAMPLES / "strokes/quickdraw.jsonl").read_text().splitlines()]
    return figures(*([row["points"] for row in rows if row["word"] == word] for word in ("line", "circle")))


def simulated(count=600):
    blank, hand = level([], []), replace(hands.HANDS[Skill.REGULAR], aim=0)
    ring = circle(500, 500, RADIUS, steps=74)
    plans = ([[250 + step, 500] for step in range(0, LINE + 1, 10)], [*ring[:-1], ring[0]])
    return figures(
        *(
            [screen[0] for screen in BlindPlan(blank, [plan]).draw(hand, count, np.random.default_rng(1))]
            for plan in plans
        )
    )


if __name__ == "__main__":
    wanted = real()
    for _ in range(6):
        ours = simulated(4000)
        for name, figure in wanted.items():
            setattr(hands, name, getattr(hands, name) * figure / ours[name])
    print("| Constant | Fitted | Real strokes | Simulated |\n| --- | --- | --- | --- |")
    for name, figure in simulated(4000).items():
        print(f"| {name} | {getattr(hands, name):.4f} | {wanted[name]:.4f} | {figure:.4f} |")
