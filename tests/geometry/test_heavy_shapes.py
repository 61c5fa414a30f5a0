"""Heavy shapes take other roads than light ones. These must lead to shapely's answers."""

import numpy as np
import pytest
import shapely

from arkadia.geometry import covering, crowding, segments, sweep
from arkadia.geometry.contour import Contour
from arkadia.geometry.deferred import DeferredShape
from arkadia.geometry.rect import Rect
from arkadia.geometry.segments import Segments
from arkadia.geometry.shape import Shape, rotation_matrix, tidy_ring
from arkadia.geometry.stand_ins import StandIns
from tests.intricate import CONTOURS

BOARD = Rect(0, 0, 1000, 1000)


def shape_of(name, count):
    return Contour.from_rings(CONTOURS[name](count)).shape


def counting(monkeypatch, module, name, size=lambda *_: 1):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(size(*given)) or function(*given))
    return calls


def test_the_sweep_agrees_with_shapely_on_rings_that_often_touch():
    rng, sound = np.random.default_rng(1), 0
    frame = np.array([[0.0, 0], [6, 0], [6, 6], [0, 6]])

    def ring():
        while len(found := tidy_ring(rng.integers(0, 5, 2) + rng.integers(0, 3, (rng.choice([3, 3, 3, 4, 6]), 2)))) < 3:
            pass
        return found

    for number in range(3000):
        parts = [[frame, *(ring() for _ in range(rng.integers(4)))]] if number % 2 else []
        parts += [[ring()] for _ in range(rng.random() < 0.2 if parts else rng.integers(1, 4))]
        parts = [[(each * (1, 0.07)[number % 3 == 0]).round(2) for each in part] for part in parts]
        is_valid = shapely.MultiPolygon([(outer, holes) for outer, *holes in parts]).is_valid
        assert (sweep.first_clash(parts) is None) == is_valid, parts
        sound += is_valid
    assert 500 < sound < 2500


@pytest.mark.parametrize("name", CONTOURS)
def test_a_heavy_shape_has_a_flaw_just_when_shapely_finds_one(name):
    shape = shape_of(name, 12_000)
    assert shape.is_heavy
    assert (shape.flaw is None) == shapely.multipolygons(shape.polygons).is_valid


def test_one_crossing_among_many_teeth_is_found_and_repaired_exactly():
    (ring,) = CONTOURS["star"](4000)
    ring[[1001, 1003]] = ring[[1003, 1001]]
    shape = Shape.from_rings([ring])
    assert shape.is_heavy and shape.flaw.kind == "crossing"
    assert np.hypot(*(ring[1002] - shape.flaw.at)) < 20
    assert shapely.get_num_coordinates(shape.region) > 3990


def test_a_tangle_is_outlined_instead_of_being_cut_at_every_crossing():
    shape = shape_of("noise", 5000)
    assert shape.region.is_valid and shapely.get_num_coordinates(shape.region) < 2000
    assert shapely.intersects_xy(shape.region, shape.rings[0]).all()


def test_the_sweep_compares_each_edge_with_few_others(monkeypatch):
    compared = counting(monkeypatch, sweep, "_crossing")
    assert shape_of("comb", 5000).flaw is None
    assert 0 < len(compared) <= 2 * 5000


def test_nested_rings_are_each_tried_against_few_others(monkeypatch):
    tried = counting(monkeypatch, shapely, "intersects_xy", lambda rings, *_: np.size(rings))
    shape = shape_of("nested", 10_000)
    assert [len(part) for part in shape.parts] == [2] * 250
    assert sum(tried) <= 5 * 500


@pytest.mark.parametrize("seed", range(12))
def test_segments_give_the_answers_of_trying_every_pair(seed):
    rng = np.random.default_rng(seed)
    steps = (rng.integers(-3, 4, (rng.integers(2, 300), 2)) for _ in range(2))
    paths = [rng.integers(0, 60, 2) + each.cumsum(axis=0, dtype=float) for each in steps]
    lines = [shapely.linestrings(np.stack([path[:-1], path[1:]], axis=1)) for path in paths]
    distances = shapely.distance(lines[0][:, None], lines[1])
    first, second = (Segments.of_paths([path]) for path in paths)
    assert first.closest(second).distance == pytest.approx(distances.min(), abs=1e-10)
    for reach in (1e-9, 4 + 1e-9, 20 + 1e-9):
        near = np.flatnonzero(distances.min(axis=1) <= reach)
        assert first.is_within(second, reach) == bool(len(near))
        assert first.first_within(second, reach) == (near[0] if len(near) else None)


def test_ink_beside_long_slanted_teeth_is_measured_against_few_of_them(monkeypatch):
    edges = shape_of("comb", 20_000).edges
    measured = counting(monkeypatch, segments, "distances_between", lambda starts, *_: len(starts))
    beside = np.linspace((210, 250), (360, 650), 5000)
    assert not Segments.of_paths([beside]).is_within(edges, 4)
    assert sum(measured) < 5000


@pytest.mark.parametrize("name", CONTOURS)
def test_a_stand_in_is_light_holds_its_shape_and_is_within_its_slack(name):
    shape = shape_of(name, 12_000)
    stand_ins = StandIns([shape], BOARD, 4)
    region = stand_ins.region(shape)
    starts, ends = crowding.edges_of(shape.rings)
    assert region.is_valid
    assert shapely.intersects_xy(region, np.concatenate([starts, (starts + 2 * ends) / 3])).all()
    rng = np.random.default_rng(1)
    assert all(
        region.intersects(shapely.Point(at)) for at in rng.uniform(150, 800, (200, 2)) if shape.contains(tuple(at))
    )
    rim = shapely.get_coordinates(stand_ins.surely_within(shape, 4))
    assert all(shape.is_near(tuple(at), 4) for at in rng.choice(rim, 60))
    assert shapely.get_num_coordinates(region) < 20_000


def test_a_stand_in_keeps_the_holes_that_ink_fits_in():
    hole = np.array([[494.0, 444], [506, 444], [506, 456], [494, 456]])
    shape = Shape.from_rings([*CONTOURS["star"](8000), hole])
    assert StandIns([shape], BOARD, 4).region(shape).distance(shapely.Point(500, 450)) > 4


def test_a_stand_in_of_a_vast_shape_is_as_fine_on_the_board():
    shape = Shape.from_rings([np.concatenate([CONTOURS["comb"](8000)[0][:-2], [[900_000, -900_000]]])])
    assert StandIns([shape], BOARD, 4).slack(shape) == pytest.approx(covering.SLACK / 3)


def test_a_light_shape_stands_for_itself():
    shape = shape_of("star", 400)
    stand_ins = StandIns([shape], BOARD, 4)
    assert stand_ins.region(shape) is shape.region and shape.painted is shape and not stand_ins.slack(shape)


def test_a_deferred_shape_is_the_transformed_one():
    source, matrix = shape_of("star", 2000), rotation_matrix(33) * 0.7
    deferred, made = DeferredShape(source, matrix, (5, 9)), source.transformed(matrix, (5, 9))
    assert deferred.bounds == made.bounds and deferred.as_lists() == made.as_lists()
    assert deferred.painted.vertex_count <= 200
    for at in np.random.default_rng(1).uniform(-300, 700, (40, 2)):
        path, distance = np.linspace(at, at + 100, 50), made.distance_to(at, np.inf)
        assert deferred.distance_to(at, distance + 0.001) == distance
        assert deferred.first_near(path, 4) == made.first_near(path, 4)
        for reach in (4, distance + 0.001, max(distance - 0.001, 0.5)):
            assert deferred.is_near(tuple(at), reach) == made.is_near(tuple(at), reach)
