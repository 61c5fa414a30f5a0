import math

import pytest
import shapely

from arkadia.geometry.contour import Contour

FRAME_WITH_ISLAND = "M0 0 90 0 90 90 0 90ZM10 10 80 10 80 80 10 80ZM40 40 50 40 50 50ZM100 0 120 0 120 20Z"


def test_holes_and_parts_are_told_apart_and_survive_a_move():
    for contour in (Contour(FRAME_WITH_ISLAND), Contour(FRAME_WITH_ISLAND).moved(0.125, -3)):
        assert [len(part) for part in contour.shape.parts] == [2, 1, 1]
        assert contour.shape.flaw is None


def test_curves_are_flattened_closely():
    disc = Contour("m0 100 a100 100 0 1 0 200 0 a100 100 0 1 0 -200 0z").shape
    assert shapely.area(disc.polygons[0]) == pytest.approx(math.pi * 100**2, rel=0.002)


@pytest.mark.parametrize(
    ("path", "kind", "at"),
    [
        ("M0 0 10 10 10 0 0 10Z", "crossing", (5, 5)),
        ("M0 0 10 0Z", "no-area", (0, 0)),
        ("M0 0 10 0 10 10 0 10ZM5 0 15 -5 15 5Z", "overlap", None),
    ],
)
def test_a_flaw_has_a_kind_and_a_place(path, kind, at):
    flaw = Contour(path).shape.flaw
    assert (flaw.kind, flaw.at) == (kind, at or flaw.at)


def test_numbers_are_written_short():
    assert Contour.from_rings([[(100.0, -0.001), (0.5, 20), (3.14159, 7)]]).path == "M100 0 0.5 20 3.14 7Z"
