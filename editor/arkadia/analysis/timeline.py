"""When each thing in a verdict happened."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
import shapely

from arkadia.geometry.polyline import Points, as_point, lengths_along
from arkadia.geometry.rect import Point
from arkadia.geometry.timing import Stroke, positions_of, times_of
from arkadia.model.playable import PlayLevel
from arkadia.model.roles import LASER_ROLES
from arkadia.model.verdict import DrawingKind, LevelVerdict, ReasonCode

_MOST_STEPS = 20_000


class Happening(StrEnum):
    TOUCH = "touch"
    RING = "ring"
    PRESS = "press"
    CUT = "cut"
    OVERLAP = "overlap"
    TIME_UP = "time-up"


class Event(NamedTuple):
    moment: float
    kind: Happening
    text: str
    at: Point | None = None
    items: tuple[str, ...] = ()


_KINDS = {
    ReasonCode.PRESSED: Happening.PRESS,
    ReasonCode.CUT: Happening.CUT,
    ReasonCode.OVERLAP: Happening.OVERLAP,
    ReasonCode.SELF_OVERLAP: Happening.OVERLAP,
    ReasonCode.LONG_TAIL: Happening.OVERLAP,
}


def events_of(level: PlayLevel, strokes: Sequence[Stroke], verdict: LevelVerdict) -> list[Event]:
    """In order of time."""
    tracks = [_track(level, *each) for each in zip(strokes, times_of(strokes), strict=True)]
    joined = [
        n for n, each in enumerate(verdict.drawings) if any(reason.code is ReasonCode.JOINED for reason in each.reasons)
    ]
    events: dict[object, Event] = {}
    for number, drawing in enumerate(verdict.drawings):
        own = np.concatenate([tracks[n] for n in (number, *(later for later in joined if later > number))])
        events |= {event: event for event in _touches(level, own, drawing.touched, number)}
        for reason in drawing.reasons:
            if reason.code is ReasonCode.LATE:
                events.setdefault(
                    ReasonCode.LATE, Event(level.seconds * 1000, Happening.TIME_UP, "Time runs out.", reason.at)
                )
            elif reason.code is ReasonCode.FULFILLED and drawing.kind is DrawingKind.LOOP:
                text = f"Stroke {number + 1}: {reason.text}"
                events[number] = Event(float(tracks[number][-1, 2]), Happening.RING, text, None, reason.items)
            elif reason.code in _KINDS and reason.at:
                distances = np.hypot(*(own[:, :2] - reason.at).T)
                # Ink overlaps only once the pen comes by again.
                slack = level.pen if reason.code is ReasonCode.SELF_OVERLAP else 0
                near = np.flatnonzero(distances <= distances.min() + slack)
                event = Event(
                    float(own[near[-1], 2]),
                    _KINDS[reason.code],
                    f"Stroke {number + 1}: {reason.text}",
                    reason.at,
                    reason.items,
                )
                # Both of two strokes that meet have the fault; it happens with the later.
                events[reason.at if reason.code is ReasonCode.OVERLAP else event] = event
    return sorted(events.values(), key=lambda event: event.moment)


def _track(level: PlayLevel, stroke: Stroke, times: Points) -> Points:
    """Rows of x, y and time, close enough that nothing is passed unseen."""
    if not len(stroke):
        return np.empty((0, 3))
    places = positions_of(stroke).clip(0, (level.width, level.height))
    along = lengths_along(places)
    stops = np.union1d(along, np.arange(0, along[-1], max(level.pen / 4, along[-1] / _MOST_STEPS)))
    return np.column_stack([np.interp(stops, along, values) for values in (*places.T, times)])


def _touches(level: PlayLevel, track: Points, touched: Sequence[str], number: int) -> Iterator[Event]:
    points = shapely.points(track[:, :2])
    for item in level.items if touched else ():
        if item.id in touched and item.role not in LASER_ROLES:
            is_near = shapely.dwithin(item.shape.region, points, level.pen / 2)
            # A dot's centre, or the segment that closes a loop, may touch what the pen itself did not.
            first = track[is_near.argmax() if is_near.any() else -1]
            yield Event(
                float(first[2]),
                Happening.TOUCH,
                f"Stroke {number + 1} touches {item.name}.",
                as_point(first),
                (item.id,),
            )
