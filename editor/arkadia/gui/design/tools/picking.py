"""What lies under the pointer."""

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.model.board import ON_THE_STRIP, Part, Ref


def things_at(compiled: Compiled, at: Point, reach: float) -> list[Ref]:
    """The smallest first, so that a zone or the strip never hides what lies on it."""
    items = [Ref(Part.ITEM, name) for name, shape in compiled.shapes.items() if shape.is_near(at, reach)]
    boxes = [ref for ref in (*compiled.boxes, Ref(Part.START)) if (rect := compiled.bounds(ref)) and rect.contains(at)]

    def area(ref: Ref) -> float:
        rect = compiled.bounds(ref)
        return rect.width * rect.height if rect else 0

    top_first = (items + boxes)[::-1]
    return sorted(top_first, key=area)


def things_within(compiled: Compiled, area: Rect) -> list[Ref]:
    boxes = (ref for ref in compiled.boxes if ref.part in ON_THE_STRIP)
    refs = (*(Ref(Part.ITEM, name) for name in compiled.shapes), *boxes, Ref(Part.START))
    return [ref for ref in refs if (rect := compiled.bounds(ref)) and area.contains_rect(rect)]
