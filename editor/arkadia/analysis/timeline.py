"""When each thing in a verdict happened."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from arkadia.geometry.polyline import Points, as_point, lengths_along
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, positions_of, times_of
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import LASER_ROLES
from arkadia.model.verdict import DrawingKind, LevelVerdict, ReasonCode

_MOST_STEPS = 20_000


class EventKind(StrEnum):
    TOUCH = "touch"
    RING = "ring"
    PRESS = "press"
    CUT = "cut"
    OVERLAP = "overlap"
    TIME_UP = "time-up"


class Event(NamedTuple):
    moment: float
    kind: EventKind
    text: str
    at: Point | None = None
    items: tuple[str, ...] = ()


_KINDS = {
    ReasonCode.PRESSED: EventKind.PRESS,
    ReasonCode.CUT: EventKind.CUT,
    ReasonCode.OVERLAP: EventKind.OVERLAP,
    ReasonCode.SELF_OVERLAP: EventKind.OVERLAP,
    ReasonCode.LONG_TAIL: EventKind.OVERLAP,
}


def events_of(level: PlayLevel, strokes: Sequence[Stroke], verdict: LevelVerdict) -> list[Event]:
    """The events of a screen, in order of time."""
    tracks = [_track(level, *each) for each in zip(strokes, times_of(strokes), strict=True)]
    items = {item.id: item for item in level.items if item.role not in LASER_ROLES}
    events: dict[object, Event] = {}
    for number, drawing in enumerate(verdict.drawings):
        own = np.concatenate([tracks[n] for n in (number, *(joined - 1 for joined in drawing.joined))])
        touched = [items[name] for name in drawing.touched if name in items]
        events |= {event: event for event in _touches(level, own, touched, number)}
        for reason in drawing.reasons:
            text = f"Stroke {number + 1}: {reason.text}"
            if reason.code is ReasonCode.LATE:
                time_up = Event(level.seconds * 1000, EventKind.TIME_UP, "Time runs out.", reason.at)
                events.setdefault(ReasonCode.LATE, time_up)
            elif reason.code is ReasonCode.FULFILLED and drawing.kind is DrawingKind.LOOP:
                events[number] = Event(float(tracks[number][-1, 2]), EventKind.RING, text, None, reason.items)
            elif reason.code in _KINDS and reason.at:
                distances = np.hypot(*(own[:, :2] - reason.at).T)
                # Ink overlaps only once the pen comes by again.
                slack = level.pen if reason.code is ReasonCode.SELF_OVERLAP else 0
                near = np.flatnonzero(distances <= distances.min() + slack)
                event = Event(float(own[near[-1], 2]), _KINDS[reason.code], text, reason.at, reason.items)
                # Two strokes that meet both have the fault, but the event belongs to the later one.
                events[reason.at if reason.code is ReasonCode.OVERLAP else event] = event
    return sorted(events.values(), key=lambda event: event.moment)


def _track(level: PlayLevel, stroke: Stroke, times: Points) -> Points:
    """The stroke as rows of x, y and time, spaced so closely that no touch falls between two rows."""
    if not len(stroke):
        return np.empty((0, 3))
    places = positions_of(stroke).clip(0, (level.width, level.height))
    along = lengths_along(places)
    stops = np.union1d(along, np.arange(0, along[-1], max(level.pen / 4, along[-1] / _MOST_STEPS)))
    return np.column_stack([np.interp(stops, along, values) for values in (*places.T, times)])


def _touches(level: PlayLevel, track: Points, touched: list[PlayItem], number: int) -> Iterator[Event]:
    xs, ys, _ = track.T.copy()
    for item in touched:
        box = item.shape.bounds.grown(level.pen)
        rows = np.flatnonzero((xs >= box.x) & (xs <= box.right) & (ys >= box.y) & (ys <= box.bottom))
        found = item.shape.first_near(track[rows, :2], level.pen / 2) if len(rows) else None
        # A dot's centre, or the segment that closes a loop, may touch what the pen itself did not.
        first = track[-1 if found is None else rows[found]]
        text = f"Stroke {number + 1} touches {item.name}."
        yield Event(float(first[2]), EventKind.TOUCH, text, as_point(first), (item.id,))
