"""Step 6: what each valid drawing fulfils, or why it does not."""

from collections import Counter
from typing import assert_never

from arkadia.geometry.polyline import Points, encloses
from arkadia.model.board import Mission
from arkadia.model.missions import MissionType
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import DrawingKind, Entry, EntrySource, ReasonCode
from arkadia.rules.assignment import Offer, Way, assign
from arkadia.rules.index import ItemSet, LevelIndex
from arkadia.rules.scored_stroke import ScoredStroke


def score_missions(drawings: list[ScoredStroke], index: LevelIndex) -> list[Entry]:
    valid = [drawing for drawing in drawings if drawing.valid]
    loops = [drawing for drawing in drawings if drawing.kind is DrawingKind.LOOP]
    offers = []
    for mission in index.missions:
        able = (drawing for drawing in valid if drawing.kind is mission.type.facts.drawing)
        ways = {drawing.number: found for drawing in able if (found := _ways(drawing, mission, index, loops))}
        families = [index.family(name).items for name in mission.families]
        sole_members = frozenset(members[0] for members in families if len(members) == 1)
        offers.append(Offer(mission.times, mission.points, ways, sole_members))
    paid = assign(offers)
    times_paid = Counter(number for number, _ in paid.values())

    entries = []
    for drawing in valid:
        if drawing.number in paid:
            number, items = paid[drawing.number]
            mission, ids = index.missions[number], tuple(item.id for item in items)
            deed = mission.type.facts.deed.format(*(item.name for item in items))
            drawing.note(ReasonCode.FULFILLED, f"{deed}.", None, *items)
            text = f"Stroke {drawing.number} {deed[0].lower()}{deed[1:]}"
            entries.append(Entry(EntrySource.MISSION, text, mission.points, ids, mission.id))
            continue
        for number, (mission, offer) in enumerate(zip(index.missions, offers, strict=True)):
            if drawing.number in offer.ways:
                spent = times_paid[number] == mission.times
                why = "the mission has paid as often as it can" if spent else "another drawing has used the same item"
                drawing.note(ReasonCode.MISSED, f"No {mission.type}: {why}.")
            elif drawing.kind is mission.type.facts.drawing:
                _explain_miss(drawing, mission, index, loops)
    return entries


def _in_family(family: str, items: list[PlayItem]) -> tuple[PlayItem, ...]:
    return tuple(item for item in items if item.family == family)


def _ways(drawing: ScoredStroke, mission: Mission, index: LevelIndex, loops: list[ScoredStroke]) -> list[Way[PlayItem]]:
    if not all(mission.families):
        return []
    first, last = drawing.at_ends
    match mission.type:
        case MissionType.LINK:
            # Within one family, both directions ask for the same items.
            directions = ((first, last),) if mission.family == mission.to else ((first, last), (last, first))
            ways = dict.fromkeys(
                (_in_family(mission.family, start), _in_family(mission.to, end)) for start, end in directions
            )
            return [(left, reached) for left, reached in ways if left and reached and len({*left, *reached}) > 1]
        case MissionType.MOVE:
            items = _in_family(mission.family, list(dict.fromkeys(first + last)))
        case MissionType.RING:
            items = () if _loop_inside(drawing, loops) else _ringed(drawing, index.family(mission.family))
        case MissionType.MARK:
            items = _in_family(mission.family, drawing.touched)
        case _:
            assert_never(mission.type)
    return [(items,)] if items else []


def _encloses(loop: ScoredStroke, point: Points) -> bool:
    x, y = point.tolist()
    return loop.bounds.contains((x, y)) and encloses(loop.outline, (x, y))


def _ringed(loop: ScoredStroke, family: ItemSet) -> tuple[PlayItem, ...]:
    inside = (item for item in family.items if all(_encloses(loop, part[0][0]) for part in item.shape.parts))
    return tuple(item for item in inside if item not in loop.touched)


def _loop_inside(loop: ScoredStroke, loops: list[ScoredStroke]) -> ScoredStroke | None:
    return next((other for other in loops if other is not loop and _encloses(loop, other.path[0])), None)


def _explain_miss(drawing: ScoredStroke, mission: Mission, index: LevelIndex, loops: list[ScoredStroke]) -> None:
    family = index.family(mission.family)

    def note(why: str, at: Points | None = None, *items: PlayItem) -> None:
        drawing.note(ReasonCode.MISSED, f"No {mission.type}: {why}.", at, *items)

    def note_gap(subject: str, candidates: list[tuple[ItemSet, Points]]) -> None:
        (item, distance), at = min(((items.nearest(at), at) for items, at in candidates), key=lambda miss: miss[0][1])
        assert item is not None
        gap = distance - index.radius
        units = f"{gap:.1f}" if gap >= 0.05 else "less than 0.1"
        note(f"{subject} {units} units from {item.name}", at, item)

    first, last = drawing.path[0], drawing.path[-1]
    if empty := [name for name in mission.families if not index.family(name)]:
        note(f"the family {empty[0]} has no items" if empty[0] else "the mission names no family")
        return
    match mission.type:
        case MissionType.LINK:
            pairs = (mission.families, mission.families[::-1])
            # For each end that is on an item: the family that the other end needs, and which end that is.
            lacking = [
                (other, 1 - end) for own, other in pairs for end in (0, 1) if _in_family(own, drawing.at_ends[end])
            ]
            if not lacking:
                note_gap("its nearer end is", [(family, first), (family, last)])
            elif any(_in_family(wanted, drawing.at_ends[end]) for wanted, end in lacking):
                note("both ends are on the same item")
            else:
                ends = [(index.family(wanted), last if end else first) for wanted, end in lacking]
                note_gap("its other end is", ends)
        case MissionType.MOVE:
            note_gap("its nearer end is", [(family, first), (family, last)])
        case MissionType.RING:
            if inner := _loop_inside(drawing, loops):
                note(f"the loop of stroke {inner.number} lies inside it", inner.path[0])
            elif clipped := _in_family(mission.family, drawing.touched):
                note(f"its ink touches {clipped[0].name}", None, clipped[0])
            else:
                note(f"no whole {mission.family} lies inside it")
        case MissionType.MARK:
            note_gap("the dot is", [(family, first)])
        case _:
            assert_never(mission.type)
