"""A part is filled by the even-odd rule over all its rings, however they lie."""

import pytest

from arkadia.api import Scorer


def square(low, high):
    return [[low, low], [high, low], [high, high], [low, high]]


TRIANGLE = [[0, 0], [300, 0], [0, 300]]
CASES = {
    "where two holes overlap": ([square(0, 300), square(50, 150), square(100, 200)], [125, 125], 1),
    "in one of two holes": ([square(0, 300), square(50, 150), square(100, 200)], [75, 75], 0),
    "in a ring given three times": ([square(0, 300)] * 3, [125, 125], 1),
    "where a hole sticks out": ([TRIANGLE, square(100, 250)], [220, 220], 1),
}


@pytest.mark.parametrize(("rings", "point", "total"), CASES.values(), ids=CASES)
def test_the_first_verdict_and_every_later_one_follow_the_even_odd_rule(rings, point, total):
    board = {"version": 1, "id": "odd", "board": {"width": 1000, "height": 1000}}
    stage = board | {"format": "arkadia.stage", "scoring": "sum", "start": [500, 900], "token_radius": 1}
    stage["areas"] = [{"id": "area", "points": 1, "shape": [rings]}]
    level = board | {"format": "arkadia.level", "pen": 2, "seconds": 30, "memory": False, "adventures": []}
    level["items"] = [{"id": "spot", "role": "item", "family": "spot", "shape": [rings]}]
    level["missions"] = [{"type": "mark", "target": "spot", "times": 1, "points": 1}]
    replay = {"format": "arkadia.replay", "version": 1, "level": "odd"}
    for scorer, play in ((Scorer(stage), {"token": point}), (Scorer(level), {"strokes": [[point]]})):
        assert [scorer.score(replay | play)["total"] for _ in range(3)] == [total] * 3
