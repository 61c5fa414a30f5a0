"""Screens at the limits, which an engine that stores every pair or tries every assignment would never finish."""

import itertools
import random
import tracemalloc

import numpy as np
import pytest

from arkadia.errors import InputError
from arkadia.geometry import segments
from arkadia.geometry.proximity import first_beyond
from arkadia.rules import score_level
from arkadia.rules.assignment import Offer, assign
from tests.builders import box, case_level, circle, item, level
from tests.intricate import SCREENS

MOVE = [{"type": "move", "from": "a", "times": 1, "points": 1}]


def test_too_many_strokes_are_refused():
    dots = [[[30 * (n % 33), 30 * (n // 33)]] for n in range(1001)]
    assert score_level(case_level("marks"), dots[:1000]).void == "too-many"
    with pytest.raises(InputError, match="1,001 strokes; the limit is 1,000"):
        score_level(case_level("marks"), dots)


def test_too_many_samples_are_refused():
    there_and_back = [[1000 * (n % 2), 0] for n in range(400)]
    assert not score_level(case_level("link"), [[*there_and_back, [4, 0]]]).drawings[0].valid
    with pytest.raises(InputError, match="100,001 samples of ink; the limit is 100,000"):
        score_level(case_level("link"), [[*there_and_back, [0, 0]]])


@pytest.mark.parametrize(
    ("stroke", "kind", "valid"),
    [
        ([[x, 2 * row] for row in range(49) for x in (0, 1000)[:: -1 if row % 2 else 1]], "line", True),
        (circle(500, 500, 3, turns=2500, steps=25_000), "loop", False),
        (circle(500, 500, 400, turns=19, steps=20_000), "loop", False),
    ],
    ids=["serpentine", "scribble", "coil"],
)
def test_a_stroke_near_the_limit_needs_little_memory(stroke, kind, valid):
    fine = level([item("a", box(0, 0))], MOVE, pen=1)
    tracemalloc.start()
    drawing = score_level(fine, [stroke]).drawings[0]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (drawing.kind, drawing.valid) == (kind, valid)
    assert peak < 200 * 2**20


def test_two_scribbles_are_not_compared():
    scribbles = [circle(x, 500, 30, turns=5, steps=200) for x in (500, 550)]
    drawings = score_level(case_level("rings"), scribbles).drawings
    assert [[reason.code for reason in drawing.reasons] for drawing in drawings] == [["self-overlap"]] * 2


@pytest.mark.parametrize("times", [[12], [6, 6], [4, 4, 4], [1] * 12])
def test_twelve_lines_that_each_touch_every_item(times):
    items = [
        item(f"{family}-{n}", box(500, 500, 990)) for family, count in (("a", 11), ("b", 30)) for n in range(count)
    ]
    missions = [{"type": "link", "from": "a", "to": "b", "times": each, "points": 2} for each in times]
    lines = [[[100, 50 + 50 * n], [900, 50 + 50 * n]] for n in range(12)]
    assert score_level(level(items, missions), lines).total == (22 if times == [12] else 24)


def test_the_assignment_is_the_best_of_all():
    for seed in range(300):
        rng = random.Random(seed)

        def some(letter, rng=rng):
            return tuple(f"{letter}{n}" for n in rng.sample(range(3), rng.randint(1, 2)))

        offers = [
            Offer(
                rng.randint(1, 3),
                rng.randint(0, 4),
                {d: [(some("a"), some("b")) for _ in range(rng.randint(1, 2))] for d in range(4) if rng.random() < 0.6},
                frozenset(),
            )
            for _ in range(2)
        ]

        def points(chosen, offers=offers):
            uses = [(n, name) for n, names in chosen for name in names]
            in_times = all(sum(n == m for m, _ in chosen) <= offer.times for n, offer in enumerate(offers))
            return sum(offers[n].points for n, _ in chosen) if in_times and len(set(uses)) == len(uses) else -1

        choices = [
            {
                (n, use)
                for n, offer in enumerate(offers)
                for way in offer.ways.get(d, ())
                for use in itertools.product(*way)
            }
            for d in range(4)
        ]
        best = max(points(list(filter(None, each))) for each in itertools.product(*({None, *c} for c in choices)))
        paid = assign(offers)
        assert all(choice in choices[drawing] for drawing, choice in paid.items())
        assert points(list(paid.values())) == best, f"seed {seed}"


@pytest.mark.parametrize("name", ["tight coil", "to and fro", "scribble", "joined"])
def test_the_samples_of_a_scribble_are_each_measured_against_few_others(name, monkeypatch):
    pairs, measure = [], segments.distances_between
    monkeypatch.setattr(segments, "distances_between", lambda *ends: pairs.append(len(ends[0])) or measure(*ends))
    drawing = score_level(case_level("rings"), SCREENS[name](20_000)).drawings[0]
    assert (drawing.kind, drawing.reasons[0].code) == ("loop", "self-overlap")
    assert 0 < sum(pairs) < 20 * 20_000


def test_a_long_tail_is_found_beside_a_dense_outline():
    coil = np.array(circle(500, 500, 14, turns=200, steps=4000))
    tail = np.array([[500, 500], [553.9, 500], [554.1, 500], [600, 500]])
    assert first_beyond(tail.repeat(20, axis=0), coil, 40) == 40
    assert first_beyond(tail[:2].repeat(20, axis=0), coil, 40) is None
