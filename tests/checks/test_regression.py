import pytest

from arkadia.checks.regression import Status, check_replay, mismatches, with_expectation
from arkadia.model.replay import Replay
from tests.builders import box, circle, item, level
from tests.matches import BOARDS, THREE

LINE = [[100, 500], [900, 500]]


def board(*more):
    items = [item("hero-1", box(100, 500)), item("door-1", box(900, 500)), *more]
    adventures = [
        {"family": "spike", "effect": "trap", "points": 2},
        {"family": "coin", "effect": "gain", "points": 1},
        {"family": "lava", "effect": "skull"},
    ]
    return level(items, [{"type": "link", "from": "hero", "to": "door", "times": 2, "points": 3}], adventures)


def lines(playable, expect, *strokes, **fields):
    replay = Replay("test", strokes or [LINE], expect=expect, **fields)
    return [str(each) for each in check_replay(playable, replay).differences]


def test_a_trap_moved_on_to_a_stroke_is_named_and_the_total_points_to_it():
    coin = item("coin-1", box(300, 500))
    replay = with_expectation(board(coin, item("spike-1", box(500, 100))), Replay("test", [LINE]))
    outcome = check_replay(board(coin, item("spike-1", box(500, 500))), replay)
    assert (outcome.status, outcome.level_changed) == (Status.FAILED, True)
    assert [str(each) for each in outcome.differences] == [
        "traps: expected 0, now 2. Trap: spike-1, by stroke 1 (-2).",
        "total: expected 4, now 2. It follows from the change in traps.",
    ]


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        (None, Status.UNCHECKED),
        ({}, Status.UNCHECKED),
        ({"total": 3.0, "void": None}, Status.PASSED),
        ({"drawings": [{"kind": "line"}]}, Status.PASSED),
        ({"skull": 0}, Status.FAILED),
        ({"unheard-of": None}, Status.FAILED),
        ({"unheard-of": "absent"}, Status.FAILED),
    ],
)
def test_status(expect, status):
    outcome = check_replay(board(), Replay("test", [LINE], expect=expect))
    assert (outcome.status, outcome.level_changed) == (status, False)


@pytest.mark.parametrize(
    ("expect", "line"),
    [
        ({"traps": 2}, "traps: expected 2, now 0. No trap is hit."),
        ({"skull": True}, "skull: expected true, now false. No skull is touched."),
        ({"total": 9}, "total: expected 9, now 3. Stroke 1 links hero-1 to door-1 (+3)."),
        ({"void": "too-many"}, 'void: expected "too-many", now null. The missions allow every drawing on the screen.'),
        ({"totl": 3}, 'totl: expected 3, now absent. A level\'s verdict has no such field; did you mean "total"?'),
        (
            {"drawings": [{"size": 1}]},
            "drawings[0].size: expected 1, now absent. A drawing has no such field; it has kind, valid, cut.",
        ),
        (
            {"drawings": [{}, {}]},
            "drawings.length: expected 2, now 1. The replay has 1 stroke, and a verdict has an entry for each.",
        ),
        (
            {"drawings": [{"cut": True}]},
            "drawings[0].cut: expected true, now false. Stroke 1: valid line. No laser cuts it.",
        ),
    ],
)
def test_each_field_has_its_own_reason(expect, line):
    assert lines(board(), expect) == [line]


def test_a_fault_is_given_with_its_place_and_explains_what_is_lost():
    expect = {"drawings": [{}, {"valid": True}], "gains": 1}
    assert lines(board(item("coin-1", box(300, 500))), expect, LINE, [[500, 100], [500, 900]]) == [
        "drawings[1].valid: expected true, now false. Stroke 2: invalid line. Its ink meets stroke 1, at (500, 500).",
        "gains: expected 1, now 0. No gain is touched. Invalid ink does not count: strokes 1, 2.",
    ]


def test_a_cut_names_its_laser():
    playable = board(item("beam", box(500, 500), "zone", color="red"))
    assert lines(playable, {"drawings": [{"cut": False}]}) == [
        "drawings[0].cut: expected false, now true. Stroke 1: valid line, cut. "
        "Cut by beam: the red button is not pressed by this line, at (468, 500)."
    ]


def test_missions_tell_what_is_fulfilled_and_what_missed():
    assert lines(board(item("hero-2", box(100, 200))), {"missions": 6}, LINE, [[100, 200], [900, 400]]) == [
        "missions: expected 6, now 3. Stroke 1 links hero-1 to door-1 (+3). "
        "Stroke 2: No link: its other end is 66.0 units from door-1, at (900, 400)."
    ]


def test_a_void_screen_is_explained_once():
    why = "The screen is void: stroke 2 is a loop, and no mission asks for one."
    assert lines(board(), {"void": None, "missions": 3}, LINE, circle(500, 200, 80)) == [
        f'void: expected null, now "wrong-kind". {why}',
        f"missions: expected 3, now 0. No mission is fulfilled. {why}",
    ]


def test_shields_are_part_of_the_traps():
    assert lines(board(item("spike-1", box(500, 500))), {"traps": 2}, shields=1) == [
        "traps: expected 2, now 0. Trap: spike-1, by stroke 1 (-2). Shield against spike-1 (+2)."
    ]


def test_a_stage_names_its_area_and_has_no_traps():
    outcome = check_replay(BOARDS["beach"], Replay("beach", token=THREE, expect={"total": 5, "traps": 0}))
    assert [str(each) for each in outcome.differences] == [
        "total: expected 5, now 3. Area: near (+3).",
        "traps: expected 0, now absent. A stage's verdict has no such field; it has off_board, deadly, total.",
    ]


def test_lists_of_unequal_length_are_compared_as_far_as_both_go():
    assert list(mismatches({"a": [{"b": 1}]}, {"a": [{"b": 2, "c": 3}, {}]})) == [
        (("a", "length"), 1, 2),
        (("a", 0, "b"), 1, 2),
    ]
