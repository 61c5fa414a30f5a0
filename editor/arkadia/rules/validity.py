"""Steps 4 and 5: ink that overlaps or branches, and screens that are void."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np
import shapely

from arkadia.geometry.polyline import EPSILON, as_geometry
from arkadia.geometry.proximity import first_beyond, first_close_pair
from arkadia.model.board import Mission
from arkadia.model.verdict import DrawingKind, ReasonCode, Void
from arkadia.rules.index import LevelIndex
from arkadia.rules.scored_stroke import KNOT, ScoredStroke


def find_own_faults(drawing: ScoredStroke, pen: float) -> None:
    if drawing.kind is DrawingKind.DOT:
        return
    is_loop = drawing.kind is DrawingKind.LOOP
    samples = drawing.outline if is_loop else drawing.samples
    if pair := first_close_pair(samples, pen / 2, pen, KNOT, closed=is_loop):
        drawing.note(ReasonCode.SELF_OVERLAP, f"The {drawing.kind} runs into itself.", samples[list(pair)].mean(axis=0))
    if is_loop:
        _find_long_tail(drawing, pen)


def _find_long_tail(loop: ScoredStroke, pen: float) -> None:
    reach = 5 * pen
    i, j = loop.outline_range
    if max(i, len(loop.samples) - 1 - j) * pen / 2 <= reach:
        return
    # The tails run outwards from the outline, so the first stray sample is where a tail becomes too long.
    tails = np.concatenate([loop.samples[:i][::-1], loop.samples[j + 1 :]])
    if (stray := first_beyond(tails, np.concatenate([loop.outline, loop.outline[:1]]), reach + EPSILON)) is not None:
        loop.note(ReasonCode.LONG_TAIL, f"A tail strays more than {reach:g} units from the loop.", tails[stray])


def find_overlaps(drawings: list[ScoredStroke], pen: float) -> None:
    """Give each drawing that meets others a fault that names one of them. Two invalid ones are not compared."""
    reach = pen + EPSILON
    boxes = [drawing.bounds.grown(pen) for drawing in drawings]

    @cache
    def ink(number: int) -> shapely.Geometry:
        geometry = _ink(drawings[number])
        shapely.prepare(geometry)
        return geometry

    # Two drawings with faults of their own have nothing to lose, and two scribbles are the slowest pair to compare.
    was_valid = [drawing.valid for drawing in drawings]
    partners: dict[int, int] = {}
    for number, box in enumerate(boxes):
        # An earlier drawing with no partner has been tried against this one already.
        others = () if number in partners else (*range(number + 1, len(boxes)), *(n for n in partners if n < number))
        for other in others:
            matters = was_valid[number] or was_valid[other]
            if matters and box.overlaps(boxes[other]) and shapely.dwithin(ink(number), ink(other), reach):
                partners[number] = other
                partners.setdefault(other, number)
                break
    for number, other in partners.items():
        between = shapely.get_coordinates(shapely.shortest_line(ink(min(number, other)), ink(max(number, other))))
        text = f"Its ink meets stroke {drawings[other].number}."
        drawings[number].note(ReasonCode.OVERLAP, text, between.mean(axis=0))


def _ink(drawing: ScoredStroke) -> shapely.Geometry:
    path = as_geometry(drawing.path)
    closing = drawing.closing
    return path if closing is None else shapely.multilinestrings([path, shapely.linestrings(closing)])


def allowed_drawings(missions: Iterable[Mission]) -> Counter[DrawingKind]:
    allowed: Counter[DrawingKind] = Counter()
    for mission in missions:
        allowed[mission.type.facts.drawing] += mission.times
    return allowed


def find_void(drawings: list[ScoredStroke], index: LevelIndex) -> Void | None:
    allowed = allowed_drawings(index.missions)
    drawn: Counter[DrawingKind] = Counter()
    surplus = []
    for drawing in drawings:
        drawn[drawing.kind] += 1
        if drawn[drawing.kind] > allowed[drawing.kind]:
            surplus.append(drawing)
    if not surplus:
        return None
    culprit = next((drawing for drawing in surplus if not allowed[drawing.kind]), surplus[0])
    kind = culprit.kind
    if allowed[kind]:
        void, why = Void.TOO_MANY, f"it has {drawn[kind]} {kind}s, and the missions allow {allowed[kind]}"
    else:
        void, why = Void.WRONG_KIND, f"stroke {culprit.number} is a {kind}, and no mission asks for one"
    for drawing in drawings:
        drawing.note(ReasonCode.VOID, f"The screen is void: {why}.", drawing.path[0] if drawing is culprit else None)
    return void
