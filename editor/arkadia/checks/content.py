"""Problems in how a board plays."""

from collections import Counter
from collections.abc import Iterator

from arkadia.compile import Compiled
from arkadia.model.board import (
    LASER_ROLES,
    MAX_TIMES,
    Item,
    Level,
    Mission,
    MissionType,
    Part,
    Placement,
    Ref,
    Role,
    Stage,
)
from arkadia.model.problem import Problem, Severity

_FLAWS = {
    "crossing": "The contour of {} crosses itself.",
    "overlap": "The parts or holes of {} overlap.",
    "no-area": "The contour of {} encloses nothing.",
}
_PARTNERS = {
    Role.ZONE: (Role.BUTTON, Severity.ERROR),
    Role.CAGE: (Role.KEY, Severity.ERROR),
    Role.BUTTON: (Role.ZONE, Severity.WARNING),
    Role.KEY: (Role.CAGE, Severity.WARNING),
}


def check_content(compiled: Compiled) -> Iterator[Problem]:
    board = compiled.source
    present = {(item.role, item.color) for item in board.items}
    for item in board.items:
        yield from _check_item(compiled, item, present)
    if isinstance(board, Level):
        yield from _check_challenge(board)
    elif isinstance(board, Stage):
        if all(area.deadly for area in board.items):
            yield Problem("no-area-pays", "The stage has no area that pays.", board.id)
        if not board.rect.contains(board.start):
            yield Problem("start-off-board", "The start is off the board.", board.id, Ref(Part.START), board.start)


def _check_item(compiled: Compiled, item: Item, present: set[tuple[Role, str]]) -> Iterator[Problem]:
    board, ref = compiled.source.id, Ref(Part.ITEM, item.id)
    if isinstance(item.figure, Placement) and item.figure.sprite not in compiled.sprites:
        message = f"{item.id} uses the sprite {item.figure.sprite}, which is missing or unreadable."
        yield Problem("missing-sprite", message, board, ref)
    if flaw := compiled.shapes[item.id].flaw:
        yield Problem(f"contour-{flaw.kind}", _FLAWS[flaw.kind].format(item.id), board, ref, flaw.at)
    if item.role is Role.ITEM and not item.family:
        yield Problem("item-without-family", f"{item.id} belongs to no family.", board, ref)
    elif item.role in LASER_ROLES and not item.color:
        yield Problem("no-color", f"{item.id} is a {item.role}, and needs a colour.", board, ref)
    elif item.role in _PARTNERS:
        partner, severity = _PARTNERS[item.role]
        if (partner, item.color) not in present:
            wanted = f"{item.color} {partner}" if item.color else f"{partner} without a colour"
            message = f"{item.id} is a {item.role} with no {wanted}."
            yield Problem(f"{item.role}-without-{partner}", message, board, ref, severity=severity)


def _check_challenge(level: Level) -> Iterator[Problem]:
    members = Counter(item.family for item in level.items if item.family)
    if not level.missions:
        yield Problem("no-mission", "The level has no mission, so any drawing voids the screen.", level.id)
    if (times := sum(mission.times for mission in level.missions)) > MAX_TIMES:
        message = f"The missions ask for {times} drawings; the limit is {MAX_TIMES}."
        yield Problem("too-many-times", message, level.id, Ref(Part.MISSION, level.missions[-1].id))
    for mission in level.missions:
        ref, subject = Ref(Part.MISSION, mission.id), f"The {mission.type} mission"
        if faults := list(_check_families(level, ref, subject, mission.families, members)):
            yield from faults
        elif (most := _most_times(mission, members)) < mission.times:
            sizes = " and ".join(f"{members[family]} of {family}" for family in dict.fromkeys(mission.families))
            message = f"{subject} is set to {mission.times}×, but {sizes} allow only {most}×."
            yield Problem("mission-impossible", message, level.id, ref)
    seen = set()
    for adventure in level.adventures:
        ref = Ref(Part.ADVENTURE, adventure.id)
        yield from _check_families(level, ref, f"The {adventure.effect} box", (adventure.family,), members)
        if adventure.family and adventure.family in seen:
            yield Problem("family-in-two-adventures", f"{adventure.family} is in two adventures.", level.id, ref)
        seen.add(adventure.family)


def _check_families(
    level: Level, ref: Ref, subject: str, families: tuple[str, ...], members: Counter[str]
) -> Iterator[Problem]:
    for family in dict.fromkeys(families):
        if not family:
            end = f" to {'end' if families[0] else 'start'} at" if len(families) > 1 else ""
            yield Problem("no-family", f"{subject} names no family{end}.", level.id, ref)
        elif not members[family]:
            yield Problem("empty-family", f"{subject} names the family {family}, which has no items.", level.id, ref)


def _most_times(mission: Mission, members: Counter[str]) -> int:
    if mission.type is MissionType.LINK and mission.family == mission.to:
        return members[mission.family] // 2
    # An only member may be used again, except by a ring: the second would have to enclose the first.
    limits = (members[name] for name in mission.families if members[name] > 1 or mission.type is MissionType.RING)
    return min(limits, default=mission.times)
