"""Step 3: lasers cut lines."""

import math

from arkadia.geometry import polyline
from arkadia.geometry.polyline import EPSILON
from arkadia.model.roles import Role
from arkadia.model.verdict import ReasonCode
from arkadia.rules.index import LevelIndex
from arkadia.rules.scored_stroke import ScoredStroke


def run_through_lasers(line: ScoredStroke, index: LevelIndex) -> None:
    if _ends_nearer_a_start(line, index):
        line.path, line.at_ends = line.path[::-1], line.at_ends[::-1]
        line.samples = polyline.sample(line.path, index.radius)
    if not index.lasers:
        return
    contacts = index.lasers.first_contacts(line.samples)
    pressed_at: dict[str, float] = {}
    for item, number in contacts.items():
        if item.role is Role.BUTTON:
            pressed_at[item.color] = min(number, pressed_at.get(item.color, math.inf))
    for item, number in sorted(contacts.items(), key=lambda contact: (contact[1], contact[0].role is Role.ZONE)):
        at = line.samples[number]
        if item.role is Role.BUTTON:
            line.note(ReasonCode.PRESSED, f"Presses {item.id}, which turns the {item.color} lasers off.", at, item)
        elif number < pressed_at.get(item.color, math.inf):
            why = "is pressed only after it" if item.color in pressed_at else "is not pressed"
            line.note(ReasonCode.CUT, f"Cut by {item.id}: the {item.color} button {why} by this line.", at, item)
            _cut(line, number, index)
            return


def _ends_nearer_a_start(line: ScoredStroke, index: LevelIndex) -> bool:
    first_touches, last_touches = map(index.has_start, line.at_ends)
    if first_touches != last_touches:
        return last_touches
    return index.starts.nearest(line.path[-1])[1] < index.starts.nearest(line.path[0])[1] - EPSILON


def _cut(line: ScoredStroke, number: int, index: LevelIndex) -> None:
    if number == 0:
        line.cut_off = line.path
        line.drop()
    else:
        line.samples = line.samples[:number]
        line.path, line.cut_off = polyline.split(line.path, (number - 1) * index.radius, line.samples[-1])
        line.at_ends = line.at_ends[0], index.line_ends.at(line.path[-1])
