"""Where a board's boxes are when the designer has not placed them."""

import math
from collections.abc import Mapping

from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape
from arkadia.model.board import BOARD_SIDE, USUAL_SECONDS, Board, Fixture, Level, Part, Placement, Ref, Stage
from arkadia.model.roles import Look

# Widths as multiples of the box's height.
_ADVENTURE_WIDTH = 1.7
_GAP = 0.1


def layout_unit(board: Board) -> float:
    """The scale of a board's boxes and text: 1 on the usual board, and less on a smaller or narrower one."""
    return min(board.width, math.sqrt(board.width * board.height), 2.5 * board.height) / BOARD_SIDE


def place_boxes(board: Board, shapes: Mapping[str, Shape]) -> dict[Ref, Rect]:
    unit = layout_unit(board)
    boxes: dict[Ref, Rect] = {}
    if not isinstance(board, Level | Stage):
        return boxes
    for item in board.items:
        if item.has_badge:
            shape = shapes[item.id]
            # A badge in the middle of a symbol or a sprite would hide it, so it goes in the corner.
            if item.role.facts.look is Look.SYMBOL or isinstance(item.figure, Placement):
                usual = Rect.around((shape.bounds.right - 6 * unit, shape.bounds.y + 12 * unit), 42 * unit, 42 * unit)
            else:
                usual = Rect.around(shape.middle, 56 * unit, 56 * unit)
            boxes[Ref(Part.BADGE, item.id)] = item.badge.rect or usual.rounded()
    fixtures = fixture_boxes(board)
    boxes |= {Ref(Part.FIXTURE, name): rect for name, rect in fixtures.items()}
    if isinstance(board, Level):
        boxes |= _challenge_boxes(board, fixtures[Fixture.STRIP])
    return boxes


def fixture_boxes(board: Board) -> dict[str, Rect]:
    width, middle, unit = board.width, board.width / 2, layout_unit(board)
    usual = {}
    brief_bottom = board.height - 10 * unit
    if isinstance(board, Level):
        usual[Fixture.STRIP] = Rect(0, board.height - 110 * unit, width, 110 * unit)
        brief_bottom = board.height - 118 * unit
        if board.memory:
            usual[Fixture.HOURGLASS] = Rect(width - 72 * unit, 12 * unit, 56 * unit, 56 * unit)
        if board.seconds != USUAL_SECONDS:
            usual[Fixture.CLOCK] = Rect(width - (196 if board.memory else 132) * unit, 16 * unit, 116 * unit, 48 * unit)
    usual[Fixture.LABEL] = Rect(16 * unit, 16 * unit, 170 * unit, 32 * unit)
    usual[Fixture.TITLE] = Rect(middle - 250 * unit, 12 * unit, 500 * unit, 50 * unit)
    usual[Fixture.BRIEF] = Rect(middle - 370 * unit, brief_bottom - 36 * unit, 740 * unit, 36 * unit)
    return {name.value: board.layout[name].rect or rect.rounded() for name, rect in usual.items()}


def _challenge_boxes(level: Level, strip: Rect) -> dict[Ref, Rect]:
    """The boxes on the strip. In its widest free stretch, unplaced missions go left and adventures right."""
    placed = {Ref(Part.MISSION, mission.id): mission.box.rect for mission in level.missions}
    placed |= {Ref(Part.ADVENTURE, adventure.id): adventure.box.rect for adventure in level.adventures}
    widths = {
        Ref(Part.MISSION, mission.id): mission.type.facts.box_width
        for mission in level.missions
        if not mission.box.rect
    } | {Ref(Part.ADVENTURE, each.id): _ADVENTURE_WIDTH for each in reversed(level.adventures) if not each.box.rect}
    left, right = _widest_free_stretch(strip, [rect for rect in placed.values() if rect])
    needed = sum(widths.values()) + _GAP * (len(widths) + 1)
    height = max(min(strip.height * 86 / 110, (right - left) / needed), strip.height / 4)
    top, gap = strip.centre[1] - height / 2, _GAP * height
    found = {}
    for ref, relative_width in widths.items():
        width = relative_width * height
        if ref.part is Part.MISSION:
            found[ref] = Rect(left + gap, top, width, height).rounded()
            left += gap + width
        else:
            right -= gap + width
            found[ref] = Rect(right, top, width, height).rounded()
    return {ref: rect or found[ref] for ref, rect in placed.items()}


def _widest_free_stretch(strip: Rect, taken: list[Rect]) -> tuple[float, float]:
    stretches = []
    left = strip.x
    for rect in sorted(rect for rect in taken if rect.overlaps(strip)):
        stretches.append((left, rect.x))
        left = max(left, rect.right)
    return max([*stretches, (left, strip.right)], key=lambda stretch: stretch[1] - stretch[0])
