"""The Shape menu's edits of heavy contours are bounded, or refused with their cause."""

import pytest
import shapely

from arkadia.edits import shapes
from arkadia.errors import InputError
from arkadia.geometry import covering
from arkadia.geometry.contour import Contour
from tests.intricate import CONTOURS, board_with

HOLE = [(400, 350), (600, 350), (600, 550), (400, 550)]
STAR = Contour.from_rings([*CONTOURS["star"](6000), HOLE])


def reshaped(contour, change):
    return shapes.reshape(board_with([contour], "trap"), ["big-0"], change).item("big-0").figure.shape


@pytest.mark.parametrize(("change", "radius", "hole"), [(shapes.grown, 302, 196), (shapes.shrunk, 278, 204)])
def test_an_intricate_contour_grows_and_shrinks_by_two_units(monkeypatch, change, radius, hole):
    monkeypatch.setattr(covering, "_OFFSET_CELLS", 1500)
    assert STAR.shape.is_intricate
    ((outer, inner),) = reshaped(STAR, change).parts
    assert shapely.distance(shapely.points(outer), shapely.Point(500, 450)) == pytest.approx(radius, abs=0.8)
    assert inner.max(axis=0) - inner.min(axis=0) == pytest.approx((hole, hole), abs=0.9)


def test_simplifying_an_intricate_contour_makes_it_light():
    shape = reshaped(STAR, shapes.simplified)
    assert not shape.is_heavy and len(shape.rings) == 2
    assert shape.bounds == pytest.approx(STAR.shape.bounds, abs=4)


@pytest.mark.parametrize("rings", [CONTOURS["zigzag"](70_000), CONTOURS["nested"](30_000)], ids=["teeth", "rings"])
def test_set_operations_on_too_dense_a_contour_are_refused(rings):
    board = board_with([Contour.from_rings(rings), Contour.from_rings([HOLE])], "trap")
    with pytest.raises(InputError, match="edges of big-0, big-1 lie too densely"):
        shapes.unite(board, ["big-0", "big-1"])
    with pytest.raises(InputError, match="Use Simplify first"):
        shapes.reshape(board, ["big-0"], shapes.smoothed)


def test_an_edit_can_not_pass_the_limit_of_vertices(monkeypatch):
    monkeypatch.setattr(shapes, "MAX_VERTICES", 7)
    with pytest.raises(InputError, match="big-0 would have 8 vertices; the limit is 7"):
        reshaped(Contour.from_rings([HOLE]), shapes.smoothed)
