import numpy as np

from arkadia import rules
from arkadia.storage.bundle.playable_file import playable_from
from arkadia.storage.bundle.replay_file import replay_from
from tests.builders import box, circle, item, level_data, replay_data
from tests.conformance.designed.stages import stage
from tests.conformance.designed.validity import CROSSING
from tests.conformance.random_screens import Table
from tests.conformance.sheet import HEADER, frame, link, mark, mouth, move, path, ring
from tests.runtime.node import in_node

LEVEL = level_data(
    [
        *(item(name, box(x, 100, 20)) for name, x in (("hero", 100), ("coin", 200), ("thorn", 300), ("pit", 400))),
        item("key", box(500, 100, 20), "key"),
        item("cage", box(600, 100, 20), "cage", points=7),
        item("door", box(700, 100, 20)),
        item("button", box(200, 300, 20), "button", color="blue"),
        item("zone", box(400, 300, 20), "zone", color="red"),
        item("shut", box(300, 300, 20), "cage", points=9),
        item("crate", box(800, 500, 20)),
    ],
    [mark("crate", 1, 0), link("hero", "door", 2, 3), move("hero", 1, 1), ring("crate", 2, 4)],
    [
        {"family": "coin", "effect": "gain", "points": 2},
        {"family": "thorn", "effect": "trap", "points": 1},
        {"family": "pit", "effect": "trap", "points": 5},
    ],
)


def explained(level, *replays):
    return in_node("return given.replays.map((replay) => explain(given.level, replay));", level=level, replays=replays)


def test_a_screen_is_explained():
    strokes = [
        path(700, 100, 100, 100),
        path(100, 300, 500, 300),
        mouth(750, 450, 100, 100, 8),
        path(798, 500, 802, 500),
        [],
    ]
    (found,) = explained(LEVEL, replay_data(strokes, shields=1))
    plain = {"valid": True, "cut": False, "closing": [], "cutOff": [], "faults": []}
    assert found["drawings"] == [
        plain | {"kind": "line", "ink": path(100, 100, 700, 100), "mission": 1},
        plain
        | {"kind": "line", "ink": path(100, 300, 384, 300), "mission": None, "cut": True}
        | {"cutOff": path(384, 300, 500, 300)},
        plain | {"kind": "loop", "ink": strokes[2], "mission": 3, "closing": path(750, 504, 750, 496)},
        plain | {"kind": "dot", "ink": [[800, 500]], "mission": 0},
        plain | {"kind": "none", "ink": [], "mission": None, "valid": False},
    ]
    assert {(each["id"], each["effect"]): each["points"] for each in found["touched"]} == {
        ("hero", "mission"): 0,
        ("door", "mission"): 3,
        ("crate", "mission"): 4,
        ("coin", "gain"): 2,
        ("thorn", "trap"): -1,
        ("pit", "trap"): 0,
        ("key", "key"): 0,
        ("cage", "cage"): 7,
        ("shut", "cage"): 0,
        ("button", "button"): 0,
        ("zone", "zone"): 0,
    }
    assert [tuple(each.values()) for each in found["sum"]] == [(0, 1, 0), (1, 1, 3), (2, 0, 0), (3, 1, 4)]
    assert found["verdict"]["total"] == 15


def test_faults_are_named():
    tailed = [*frame(700, 700, 800, 800), [700, 640]]
    screens = [[CROSSING, path(200, 600, 200, 800), tailed], [path(10, 10), path(50, 50)]]
    faults = [[each["faults"] for each in found["drawings"]] for found in explained(LEVEL, *map(replay_data, screens))]
    assert faults == [[["overlap", "collision"], ["collision"], ["tail"]], [["void"], ["void"]]]


def test_a_stage_is_explained():
    best, bitten = explained(stage("highest").level, *(HEADER | {"level": "s", "token": [x, 150]} for x in (190, 390)))
    assert best == {
        "verdict": {"off_board": False, "deadly": False, "total": 5},
        "drawings": [],
        "touched": [{"id": "low", "effect": "area", "points": 0}, {"id": "high", "effect": "area", "points": 5}],
        "sum": [],
    }
    assert [tuple(each.values()) for each in bitten["touched"]] == [("middling", "area", 0), ("plant", "deadly", 0)]


def test_the_ink_is_the_python_engines_and_the_input_is_left_alone():
    plays = [(table.level, table.replay()) for table in map(Table, range(7)) for _ in range(15)]
    body = """const before = JSON.stringify(given);
        const found = given.plays.map(([level, replay]) => explain(level, replay));
        return JSON.stringify(given) === before && found;"""
    for (level, replay), found in zip(plays, in_node(body, plays=plays), strict=True):
        verdict = rules.score(playable_from(level), replay_from(replay))
        assert sum(each["points"] for each in found["sum"]) == verdict.figures()["missions"]
        for ours, theirs in zip(found["drawings"], verdict.drawings, strict=True):
            for name, points in (("ink", theirs.ink), ("closing", theirs.closing), ("cutOff", theirs.cut_off)):
                np.testing.assert_allclose(ours[name], [] if points is None else points, rtol=0, atol=1e-10)


def test_values_that_json_cannot_hold_are_refused():
    body = """const plays = [[[[NaN, 1]]], [[[1, Infinity]]], [[[1, undefined]]], [new Array(1)], undefined];
        const found = plays.map((strokes) => refusal(() => score(given.level, { ...given.replay, strokes })));
        return Promise.all([...found, refusal(() => score(null, given.replay)), refusal(() => score(given.level))]);"""
    assert in_node(body, level=LEVEL, replay=replay_data([])) == [
        "replay: strokes[0][0][0]: must be a number, not NaN",
        "replay: strokes[0][0][1]: is too large to be a number",
        "replay: strokes[0][0][1]: must be a number, not undefined",
        "replay: strokes[0][0]: must be a list, not undefined",
        "replay: the field 'strokes' is missing",
        'level: is not a level or stage: its "format" is missing, and must be "arkadia.level" or "arkadia.stage"',
        'replay: is not a replay: its "format" is missing, and must be "arkadia.replay"',
    ]


def test_dense_scribbles_near_the_limit_need_little_memory():
    scribbles = [circle(500, 500, 16, turns=1900, steps=15_000), circle(500, 500, 26, turns=1200, steps=15_000)]
    body = "return score(given.level, given.replay).drawings;"
    drawings = in_node(body, "--max-old-space-size=128", level=LEVEL, replay=replay_data(scribbles))
    assert drawings == [{"kind": "loop", "valid": False, "cut": False}] * 2
