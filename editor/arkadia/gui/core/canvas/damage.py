"""Which parts of the board an edit, or more ink, makes look different."""

from dataclasses import replace
from itertools import zip_longest

import numpy as np

from arkadia.compile import Compiled
from arkadia.geometry.polyline import Points, bounds_of
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.outlines import reach_radius
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Fixture, Item, Level, Part, Placement, Ref
from arkadia.render.captions import caption_rooms
from arkadia.render.verdict import Ink


def _overall_appearance(board: Board) -> tuple[object, ...]:
    effects = [(each.family, each.effect) for each in board.adventures] if isinstance(board, Level) else []
    item_ids = [item.id for item in board.items], board.patches
    return board.id, board.art, board.art_place, board.width, board.height, reach_radius(board), effects, item_ids


def _looks_same(before: Item | None, after: Item | None) -> bool:
    """Whether two items look alike in a box's field, where a sprite's position does not matter."""
    if before is None or after is None or before is after:
        return before is after
    old, new = before.figure, after.figure
    if not (isinstance(old, Placement) and isinstance(new, Placement)):
        return False
    return replace(before, figure=replace(old, at=new.at)) == after


def damage_between(old: Compiled, new: Compiled) -> list[Rect] | None:
    """The parts of the board that must be painted again, or None for all of it."""
    before, after = old.source, new.source
    if old.sprites is not new.sprites or _overall_appearance(before) != _overall_appearance(after):
        return None
    changed = [(a, b) for a, b in zip(before.items, after.items, strict=True) if a is not b]
    rects = [rect for a, b in changed for rect in (old.painted_bounds(a), new.painted_bounds(b))]
    refs = {ref for ref in old.boxes.keys() | new.boxes.keys() if old.boxes.get(ref) != new.boxes.get(ref)}
    refs |= {Ref(Part.BADGE, item.id) for item, _ in changed} | {Ref(Part.START)}
    refs |= {Ref(Part.FIXTURE, name) for name in Fixture if before.layout[name] != after.layout[name]}
    if isinstance(before, Level) and isinstance(after, Level):
        families = {item.family for a, b in changed if a.family != b.family for item in (a, b)}
        families |= {
            name
            for name in {item.family for item, _ in changed} - families
            if not _looks_same(before.pictured_member(name), after.pictured_member(name))
        }
        refs |= {Ref(Part.MISSION, each.id) for each in after.missions if families.intersection(each.families)}
        refs |= {Ref(Part.ADVENTURE, each.id) for each in after.adventures if each.family in families}
        if before.seconds != after.seconds:
            refs.add(Ref(Part.FIXTURE, Fixture.CLOCK))
        if (before.missions, before.adventures) != (after.missions, after.adventures):
            refs |= {ref for ref in new.boxes if ref.part in ON_THE_STRIP}
            refs.add(STRIP_REF)
    if any(ref.part is Part.FIXTURE for ref in refs):
        # A long brief reaches out of its box, on the side that the other boxes leave free.
        rects += [caption_rooms(compiled)[Ref(Part.FIXTURE, Fixture.BRIEF)] for compiled in (old, new)]
    return rects + [rect for ref in refs for compiled in (old, new) if (rect := compiled.bounds(ref))]


def ink_damage(old: list[Ink], new: list[Ink]) -> list[Rect] | None:
    """The parts of the board that must be painted again, or None for all of it."""
    if [(ink.color, ink.number) for ink in old] != [(ink.color, ink.number) for ink in new]:
        return None
    rects = []
    for before, after in zip(old, new, strict=True):
        rects += [Rect.around(at, 0, 0) for _, at in set(before.marks) ^ set(after.marks)]
        for paths in (*zip_longest(before.paths, after.paths), (before.cut_off, after.cut_off)):
            rects += map(bounds_of, _differing_ends(*paths))
    return rects


def _differing_ends(first: Points | None, second: Points | None) -> list[Points]:
    if first is None or second is None:
        return [path for path in (first, second) if path is not None]
    shared = min(len(first), len(second))
    alike = int(np.append((first[:shared] != second[:shared]).any(axis=1), True).argmax())
    return [] if alike == len(first) == len(second) else [path[max(0, alike - 1) :] for path in (first, second)]
