from dataclasses import replace

import pytest

from arkadia.compile import compile_board
from arkadia.edits.strip import move_or_swap
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Box, Level, Mission, Part, Ref
from arkadia.model.missions import MissionType

WIDE, NARROW, TRAP = Ref(Part.MISSION, "wide"), Ref(Part.MISSION, "narrow"), Ref(Part.ADVENTURE, "trap")
LEVEL = Level(
    "test",
    missions=(
        Mission("wide", MissionType.LINK, box=Box(Rect(10, 900, 300, 80))),
        Mission("narrow", MissionType.MARK, box=Box(Rect(320, 900, 200, 80))),
    ),
    adventures=(Adventure("trap", box=Box(Rect(850, 900, 140, 80))),),
)


def lefts(refs, dx, level=LEVEL):
    moved = move_or_swap(level, refs, dx, 0, compile_board(level, {}).boxes)
    return [moved.box(ref).rect.x for ref in (WIDE, NARROW, TRAP)]


@pytest.mark.parametrize(
    ("refs", "dx", "expected"),
    [
        ([WIDE], 280, [220, 10, 850]),
        ([NARROW], -250, [220, 10, 850]),
        ([TRAP], -800, [690, 160, 10]),
        ([WIDE, NARROW], 500, [160, 790, 10]),
        ([NARROW], 100, [10, 420, 850]),
        ([WIDE], 20, [30, 320, 850]),
    ],
)
def test_boxes_change_places_only_when_one_would_cover_another(refs, dx, expected):
    assert lefts(refs, dx) == expected


def test_a_box_that_the_artwork_shows_is_not_pushed_away():
    painted = replace(LEVEL, adventures=(Adventure("trap", box=Box(Rect(850, 900, 140, 80), painted=True)),))
    assert lefts([NARROW], 500, painted) == [10, 820, 850]
