import json
from dataclasses import replace

import pytest
import shapely

from arkadia import rules
from arkadia.analysis.solver.solving import find_unreached, solve
from arkadia.geometry.timing import positions_of
from arkadia.model.replay import Replay
from arkadia.storage.bundle.playable_file import playable_from
from tests.analysis import puzzles
from tests.analysis.puzzles import ENDS, KNOWN_BEST, SKULL, TRAP, disc, gain, link, many, moat, rect, task
from tests.builders import CASES, box, case_level, item, level


def ink(solution, number=0):
    return shapely.linestrings(positions_of(solution.best.strokes[number]))


@pytest.mark.parametrize("puzzle", KNOWN_BEST, ids=lambda puzzle: puzzle.__name__)
def test_it_reaches_the_known_best(puzzle):
    solution = solve(board := puzzle())
    assert rules.score(board, solution.best).total == solution.verdict.total == KNOWN_BEST[puzzle]
    assert solution.is_best_possible == (puzzle is not puzzles.guarded_gems)
    assert bool(solution.unreached) == (puzzle is puzzles.walled_off)


@pytest.mark.parametrize("path", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_it_equals_or_beats_every_shared_case_without_shields(path):
    replays = [case["replay"] for case in json.loads(path.read_text())["cases"] if not case["replay"].get("shields")]
    board = case_level(path.stem)
    totals = [rules.score(board, Replay("", each.get("strokes", ()), each.get("token"))).total for each in replays]
    solution = solve(board)
    assert solution.bound >= solution.verdict.total >= max(totals) > 0


@pytest.mark.parametrize("seed", range(100, 110))
def test_on_any_level_the_answer_is_legal_in_time_and_within_the_bound(seed):
    solution = solve(board := puzzles.any_level(seed, pens=(1, 8, 8, 30, 100)), effort=0.1)
    verdict = rules.score(board, solution.best)
    assert all(drawing.valid for drawing in verdict.drawings)
    assert 0 <= solution.safe_verdict.total <= verdict.total <= solution.bound
    assert verdict.figures() == solution.best.expect


def test_a_long_answer_is_drawn_within_the_levels_seconds():
    assert solve(level([*ENDS, item("gem", box(500, 50))], [link()], [gain(1)], seconds=1)).verdict.total == 6


def test_it_claims_no_more_than_it_knows():
    assert solve(puzzles.guarded_gems(), 0.2).summary == "Best found: 7; no play can score more than 9"
    assert solve(puzzles.trap_worth_crossing()).summary == "Best possible: 4"


def test_it_prefers_the_wide_gap_to_the_straight_slit_and_keeps_to_its_middle():
    walls = [rect(480, -10, 520, 200), rect(480, 320, 520, 492), rect(480, 508, 520, 1010)]
    line = ink(solve(board := level([*ENDS, *many("wall", walls)], [link()], [SKULL])))
    assert min(line.distance(each.shape.region) for each in board.items[2:]) > 40
    assert line.length < 1.1 * 2 * (420**2 + 240**2) ** 0.5


def test_a_tour_takes_the_short_way_and_the_safe_play_skips_it():
    solution = solve(puzzles.tour())
    assert ink(solution).length < 3500
    assert solution.safe_verdict.figures()["missions"] == 1 > solution.safe_verdict.figures()["traps"]


def test_the_same_level_gives_the_same_answer_and_progress_can_cancel():
    steps = []
    first = solve(puzzles.keys_and_cages(), progress=lambda done, total: steps.append(done))
    assert first.best == solve(puzzles.keys_and_cages()).best
    assert steps == sorted(steps) and len(steps) > 3
    with pytest.raises(ZeroDivisionError):
        solve(puzzles.maze(), progress=lambda done, total: 1 / 0)


def test_a_walled_off_target_gain_and_goblin_are_named_with_the_skull():
    found = find_unreached(puzzles.walled_off())
    assert [(each.kind, each.id, each.skulls) for each in found] == [
        ("mission", "mission-1", ("wall",)),
        ("gain", "gem", ("wall",)),
        ("goblin", "imp", ("wall",)),
    ]
    assert "more than 1 of 2 times without touching the skull wall; it left out b-2" in found[0].text


@pytest.mark.parametrize(
    ("items", "mission", "unreached"),
    [
        (
            [
                item("zone", rect(480, 0, 520, 1000), "zone", color="red"),
                item("button", box(700, 100), "button", color="red"),
            ],
            link(),
            "mission-1",
        ),
        (
            [
                item("key", box(500, 200), "key"),
                item("wall", moat(500, 200, 150, 200)),
                item("cage", box(500, 800), "cage", points=2),
            ],
            link(),
            "cage",
        ),
        ([item("egg", box(500, 10))], task("ring", "egg"), "mission-1"),
        ([item("fly", box(500, 200, 10)), item("wall", box(500, 200))], task("mark", "fly"), "mission-1"),
    ],
)
def test_other_things_out_of_reach(items, mission, unreached):
    assert [each.id for each in find_unreached(level([*ENDS, *items], [mission], [SKULL]))] == [unreached]


def test_a_mission_that_pays_nothing_is_reached_or_not_like_any_other():
    for puzzle, count in ((level(ENDS, [link()]), 0), (puzzles.walled_off(), 1)):
        unpaid = replace(puzzle, missions=tuple(replace(each, points=0) for each in puzzle.missions))
        for found in (find_unreached(unpaid), solve(unpaid).unreached):
            assert [each.kind for each in found].count("mission") == count


def test_what_only_costs_too_much_is_not_called_unreached():
    dear = level([*ENDS, item("thorn", rect(480, 0, 520, 1000))], [link(points=1)], [TRAP | {"points": 3}])
    solution = solve(dear, 0.1)
    assert (solution.verdict.total, solution.bound, solution.unreached) == (0, 0, ())


@pytest.mark.parametrize(
    "board", [level([], []), level(ENDS, [link("a", "nobody")]), level(ENDS[:1], [link("a", "a")])]
)
def test_an_unfinished_level_scores_nothing(board):
    assert solve(board, 0.1).verdict.total == 0


@pytest.mark.parametrize(("scoring", "gap", "best"), [("sum", 70, 7), ("sum", 90, 4), ("highest", 70, 4)])
def test_a_stages_token_rests_where_it_gets_the_most(scoring, gap, best):
    areas = [
        {"id": "left", "points": 3, "shape": rect(300, 200, 500 - gap / 2, 400)},
        {"id": "right", "points": 4, "shape": rect(500 + gap / 2, 200, 700, 400)},
        {"id": "bait", "points": 9, "shape": disc(200, 700, 10)},
        {"id": "plant", "deadly": True, "shape": disc(200, 700, 30)},
    ]
    fields = {"format": "arkadia.stage", "id": "s", "board": {"width": 1000, "height": 1000}, "areas": areas}
    solution = solve(playable_from(fields | {"scoring": scoring, "start": [500, 900], "token_radius": 40}))
    assert (solution.verdict.total, solution.bound, solution.safe_verdict.total) == (best, best, 4)


def test_a_cage_that_is_worth_nothing_does_not_stop_the_search():
    guards = [item("thorn-1", moat(500, 200, 100, 130)), item("thorn-2", moat(500, 200, 180, 210))]
    items = [*ENDS, item("gem", box(500, 200, 40)), *guards]
    spare = [item("key", box(60, 940, 30), "key"), item("cage", box(940, 940, 30), "cage", points=0)]
    totals = [solve(level(each, [link()], [gain(9), TRAP])).verdict.total for each in (items, items + spare)]
    assert totals[0] == totals[1] > 0
