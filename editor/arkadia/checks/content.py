"""Problems in how a board plays."""

import difflib
from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from arkadia.compile import Compiled
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.model.board import MAX_TIMES, Item, Level, Mission, Part, Placement, Ref, Stage
from arkadia.model.missions import MissionType
from arkadia.model.names import listed
from arkadia.model.problem import NOT_ANALYSED, Problem, Severity, warning
from arkadia.model.roles import Role
from arkadia.model.verdict import DrawingKind

_FLAWS = {
    "crossing": "The contour of {} crosses itself.",
    "overlap": "The parts or holes of {} overlap.",
    "no-area": "The contour of {} encloses nothing.",
}


def check_content(compiled: Compiled) -> Iterator[Problem]:
    board = compiled.source
    if compiled.excess:
        message = (
            f"{board.id} {compiled.excess}. Not checked: whether its contours are sound, how its items lie, and what "
            "can be reached. It can't be solved or balanced."
        )
        yield warning(NOT_ANALYSED, message, board.id)
    present = {(item.role, item.color) for item in board.items}
    for item in board.items:
        yield from _check_item(compiled, item, present)
    if isinstance(board, Level):
        yield from _check_challenge(compiled, board)
    elif isinstance(board, Stage):
        if all(area.deadly for area in board.items_in_play):
            yield Problem("no-area-pays", "The stage has no area that pays.", board.id)
        if not board.rect.contains(board.start):
            yield Problem("start-off-board", "The start is off the board.", board.id, Ref(Part.START), board.start)


def _check_item(compiled: Compiled, item: Item, present: set[tuple[Role, str]]) -> Iterator[Problem]:
    board, ref = compiled.source.id, Ref(Part.ITEM, item.id)
    if isinstance(item.figure, Placement) and item.figure.sprite not in compiled.sprites:
        message = f"{item.id} uses the sprite {item.figure.sprite}, which is missing or unreadable."
        yield Problem("missing-sprite", message, board, ref)
    if item.scenery:
        return
    bounds = compiled.shapes[item.id].bounds
    if max(-bounds.x, -bounds.y, bounds.right, bounds.bottom) > MAX_COORDINATE:
        yield Problem("too-far", f"{item.name} reaches beyond the limit of {MAX_COORDINATE:,} units.", board, ref)
    if not compiled.excess and (flaw := compiled.shapes[item.id].flaw):
        yield Problem(f"contour-{flaw.kind}", _FLAWS[flaw.kind].format(item.name), board, ref, flaw.at)
    if item.role.has_family and not item.family:
        yield Problem("item-without-family", f"{item.id} belongs to no family.", board, ref)
    elif item.role.needs_color and not item.color:
        yield Problem("no-color", f"{item.id} is a {item.role}, and needs a colour.", board, ref)
    elif (partner := item.role.facts.partner) and (partner, item.color) not in present:
        message = _no_partner_message(item, partner, present)
        severity = Severity.ERROR if item.role.facts.needs_partner else Severity.WARNING
        yield Problem(no_partner_code(item.role), message, board, ref, severity=severity)


def _no_partner_message(item: Item, partner: Role, present: set[tuple[Role, str]]) -> str:
    colors = sorted(color for role, color in present if role is partner)
    if item.color:
        remark = f" A {partner} needs the same colour to go with it." if "" in colors else ""
        return f"{item.id} is a {item.role} with no {item.color} {partner}.{remark}"
    if colors:
        return f"{item.id} has no colour, but every {partner} has one ({listed(colors)}), so none goes with it."
    return f"{item.id} is a {item.role}, but the level has no {partner}."


def no_partner_code(role: Role) -> str:
    return f"{role}-without-{role.facts.partner}"


def _check_challenge(compiled: Compiled, level: Level) -> Iterator[Problem]:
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
        elif (most := most_times(compiled, mission)) < mission.times:
            available = _usable_in_words(compiled, mission, members)
            outcome = f"can be done only {most}×" if most else "can't be done at all"
            message = f"{subject} is set to {mission.times}×, but with {available} it {outcome}."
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
            guess = f" Did you mean {meant}?" if (meant := similar_family(level, family)) else ""
            message = f"{subject} names the family {family}, which has no items.{guess}"
            yield Problem("empty-family", message, level.id, ref)


def similar_family(level: Level, name: str) -> str:
    """The family with members that `name` is probably a misspelling of, or an empty string."""
    present = sorted({item.family for item in level.items if item.family})
    # Names that differ only in a final number, such as figure-1 and figure-2, are not misspellings.
    others = [family for family in present if family.rstrip("0123456789") != name.rstrip("0123456789")]
    return next(iter(difflib.get_close_matches(name, others, 1, 0.75)), "")


def _usable(compiled: Compiled, mission: Mission, family: str) -> int:
    """How many members of the family ink can touch or ring, given that ink never leaves the board."""
    level = compiled.source
    assert isinstance(level, Level)
    bounds = [compiled.shapes[item.id].bounds for item in level.members(family)]
    if mission.type.facts.drawing is DrawingKind.LOOP:
        return sum(map(level.rect.grown(-level.pen / 2).contains_rect, bounds))
    return sum(map(level.rect.grown(level.pen / 2).overlaps, bounds))


def _usable_in_words(compiled: Compiled, mission: Mission, members: Counter[str]) -> str:
    usable = {family: _usable(compiled, mission, family) for family in mission.families}
    words = " and ".join(f"{count or 'none'} of {family}" for family, count in usable.items())
    if all(count == members[family] for family, count in usable.items()):
        return words
    return f"{words} clear of the edge" if mission.type.facts.drawing is DrawingKind.LOOP else f"{words} on the board"


def most_times(compiled: Compiled, mission: Mission) -> int:
    usable = {family: _usable(compiled, mission, family) for family in mission.families}
    match mission.type:
        case MissionType.LINK if mission.family == mission.to:
            limits = [usable[mission.family] // 2]
        case MissionType.RING:
            # A second ring round the same item would have to enclose the first.
            limits = [usable[mission.family]]
        case MissionType.LINK | MissionType.MOVE | MissionType.MARK:
            # A family's only member may be used every time.
            members = compiled.source.members
            limits = [count for family, count in usable.items() if not count or len(members(family)) > 1]
        case _:
            assert_never(mission.type)
    return min([mission.times, *limits])
