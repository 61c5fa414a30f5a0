"""Boards with heavy contours are analysed through stand-ins, and those past the limit of vertices not at all."""

import json
import tracemalloc

import pytest
import shapely

from arkadia import rules
from arkadia.analysis.solver.item_values import ItemValues
from arkadia.analysis.solver.solving import solve
from arkadia.analysis.solver.terrain import Terrain
from arkadia.analysis.timeline import events_of
from arkadia.checks.playability import check_playability
from arkadia.checks.project import check_board
from arkadia.compile import analysable, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.acceptance import accept
from arkadia.geometry import stand_ins
from arkadia.geometry.contour import Contour
from arkadia.gui.core.derived.playable_boards import playable_board
from arkadia.storage.bundle.playable_file import read_playable
from arkadia.storage.project.store import ProjectStore
from tests.intricate import CONTOURS, LEVEL, board_with, heap, make_project, saws, specks

STAR = Contour.from_rings(CONTOURS["star"](6000))
BEST = {"trap": 1, "skull": 1, "gain": 2, "link": 1, "move": 1, "ring": 1, "mark": 1, "zone": 1, "cage": 3, "stage": 3}


@pytest.mark.parametrize(("role", "total"), BEST.items())
def test_the_solver_wins_a_board_with_a_heavy_contour(role, total):
    playable = compile_board(board_with([STAR], role), {}).playable
    solution = solve(playable)
    assert STAR.shape.is_intricate
    assert (rules.score(playable, solution.best).total, solution.bound, solution.unreached) == (total, total, ())


def test_very_many_detailed_contours_get_stand_ins_that_hold_them(monkeypatch):
    figures = [*heap(2, 600), Contour.from_rings(CONTOURS["disc"](600)), *specks(1)]
    playable = compile_board(board_with(figures, "trap"), {}).playable
    shapes = [item.shape for item in playable.items[:4]]
    assert not any(map(analysable.stand_ins_of(playable).slack, shapes))
    monkeypatch.setattr(stand_ins, "MOST_DETAIL", 1799)
    found = analysable.stand_ins_of(playable)
    assert [found.slack(shape) for shape in shapes] == pytest.approx([2.17, 2.17, 0.25, 0], abs=0.01)
    for shape in shapes:
        assert found.region(shape).covers(shape.region) and shape.region.buffer(4).covers(found.surely_within(shape, 4))


def test_a_stage_is_won_though_its_stand_ins_are_coarser_than_the_token(monkeypatch):
    monkeypatch.setattr(stand_ins, "_MOST_CELLS", 100**2)
    solution = solve(playable := compile_board(board_with([STAR], "stage"), {}).playable)
    assert (rules.score(playable, solution.best).total, solution.bound) == (3, 3)


def test_the_edges_into_a_trap_are_those_that_a_search_of_all_edges_finds():
    values = ItemValues(compile_board(board_with([*specks(9), *saws(3, 100)], "trap"), {}).playable)
    terrain = Terrain(values)
    for trap in values.traps:
        field = terrain.distances_to([trap])
        edges = terrain.edges_within(field, terrain.radius)
        assert terrain.edges_into(trap).tolist() == edges[field[terrain.tails[edges]] >= terrain.radius].tolist() != []


def test_two_heavy_contours_on_top_of_each_other_are_warned_of():
    problems = check_playability(compile_board(board_with([STAR], "twice"), {}))
    assert {problem.code for problem in problems} == {"same-figure", "gain-in-skull"}


def test_a_heap_of_copies_is_not_compared_pair_by_pair(monkeypatch):
    disc, overlays, intersection = Contour.from_rings(CONTOURS["disc"](40)), [], shapely.intersection
    monkeypatch.setattr(shapely, "intersection", lambda *regions: overlays.append(1) or intersection(*regions))
    problems = check_playability(compile_board(board_with([disc.moved(n, 0) for n in range(100)], "trap"), {}))
    assert sum(problem.code == "same-figure" for problem in problems) == len(overlays) == 99


def test_a_verdict_is_exact_where_the_stand_in_is_not():
    playable = compile_board(board_with([STAR], "trap"), {}).playable
    # The furthest tooth on the right ends at 800.
    lines = ([[x, 300], [x, 600]] for x in (803.9, 804.1))
    assert [rules.score_level(playable, [line]).total for line in lines] == [-1, 0]


def test_a_touch_belongs_to_the_stroke_that_carries_on_and_not_to_a_later_one_elsewhere():
    playable = compile_board(board_with([STAR], "trap"), {}).playable
    strokes = [
        [[100, 450, 0], [150, 450, 100]],
        [[500, 50, 200], [500, 100, 300]],
        [[500, 100, 400], [500, 200, 500]],
        [[150, 450, 600], [250, 450, 700]],
    ]
    events = events_of(playable, strokes, rules.score_level(playable, strokes))
    assert [(event.text[:8], event.moment // 100) for event in events] == [("Stroke 2", 4), ("Stroke 1", 6)]


@pytest.fixture
def past_the_limit(tmp_path):
    make_project(tmp_path / "heavy", CONTOURS["star"](2000), copies=250)
    return tmp_path / "heavy"


def test_check_says_what_it_skips_past_the_limit(past_the_limit, arkadia):
    status, out, _ = arkadia("check", "--json", "--project", past_the_limit)
    found = {problem["code"]: problem for problem in json.loads(out)}
    assert status == 0 and found.keys() <= {"not-analysed", "no-art", "sprite-contour"}
    assert "has 500,008 vertices in all, and the limit for analysis is 500,000" in found["not-analysed"]["message"]
    assert "Not checked: whether its contours are sound" in found["not-analysed"]["message"]


@pytest.mark.parametrize("command", [["solve", LEVEL], ["balance", LEVEL], ["balance"]])
def test_solve_and_balance_say_why_they_do_not(past_the_limit, arkadia, command):
    status, out, err = arkadia(*command, "--project", past_the_limit)
    assert (status, out) == (2, "")
    assert "jagged is not analysed: it has 500,008 vertices in all" in err


def test_the_window_asks_the_solver_nothing_and_the_warning_can_not_be_accepted(past_the_limit):
    project = ProjectStore(past_the_limit).saved
    board = project.boards[LEVEL]
    assert "limit for analysis" in playable_board(compile_board(board, project.sprites)).why_unplayable
    (problem,) = (each for each in check_board(project, board) if each.code == "not-analysed")
    assert not any(each.accepted for each in check_board(project, accept(board, problem, "We know.")))


def test_a_board_past_the_limit_is_exported_exactly(tmp_path, arkadia, monkeypatch):
    make_project(root := tmp_path / "heavy", CONTOURS["star"](400), copies=3)
    project = ProjectStore(root).saved
    monkeypatch.setattr(analysable, "MAX_BOARD_VERTICES", 1208)
    within = compile_board(project.boards[LEVEL], project.sprites)
    monkeypatch.setattr(analysable, "MAX_BOARD_VERTICES", 1207)
    assert not within.excess and compile_board(project.boards[LEVEL], project.sprites).excess
    assert arkadia("export", "--project", root, "--out", tmp_path / "out")[0] == 0
    assert fingerprint(read_playable(tmp_path / "out/levels/jagged.json")) == fingerprint(within.playable)


def test_placing_a_heavy_sprite_often_takes_little_memory(tmp_path):
    make_project(tmp_path / "heavy", CONTOURS["star"](20_000), copies=500)
    project = ProjectStore(tmp_path / "heavy").saved
    tracemalloc.start()
    check_board(project, project.boards[LEVEL])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000 * 500 * 16 / 3
