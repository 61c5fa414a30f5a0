"""Moving, sizing, copying, pasting and deleting whatever is on a board.

`shown` has the rectangle in which each box is now drawn, since a box that was never placed has none of its own.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial

from arkadia.edits.challenge import add_mission_copies, set_effect, with_adventure, with_mission
from arkadia.edits.items import ItemIds, change_items, set_role
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import DECIMALS
from arkadia.model.board import ON_THE_STRIP, Board, Box, Fixture, Item, Layout, Level, Part, Ref, Stage, meaning_of
from arkadia.model.names import numbered
from arkadia.model.roles import DANGERS, AreaEffect, Role

COPY_OFFSET = 20


def ids_of(refs: Collection[Ref], part: Part) -> list[str]:
    return [ref.id for ref in refs if ref.part is part]


def with_box(board: Board, ref: Ref, box: Box) -> Board:
    if ref.part is Part.FIXTURE:
        return replace(board, layout=replace(board.layout, **{ref.id: box}))
    if ref.part is Part.BADGE:
        return change_items(board, [ref.id], lambda item: replace(item, badge=box))
    assert isinstance(board, Level)
    if ref.part is Part.MISSION:
        return with_mission(board, replace(board.mission(ref.id), box=box))
    return with_adventure(board, replace(board.adventure(ref.id), box=box))


def place(board: Board, rects: Mapping[Ref, Rect], shown: Mapping[Ref, Rect]) -> Board:
    if any(ref.part in ON_THE_STRIP for ref in rects):
        # The strip's other boxes are pinned where they are, so that they do not flow round the placed one.
        rects = {ref: rect for ref, rect in shown.items() if ref.part in ON_THE_STRIP} | dict(rects)
    for ref, rect in rects.items():
        board = with_box(board, ref, replace(board.box(ref), rect=_rounded_rect(rect)))
    return board


def _rounded(x: float, y: float) -> Point:
    """Round a point, and clamp it to the range that a file can hold so that the project can still be saved."""
    x, y = (min(max(round(each, DECIMALS), -MAX_COORDINATE), MAX_COORDINATE) for each in (x, y))
    return x, y


def _rounded_rect(rect: Rect) -> Rect:
    return Rect(*_rounded(rect.x, rect.y), *_rounded(rect.width, rect.height))


def _changed_box(box: Box, change: Callable[[Rect], Rect]) -> Box:
    return replace(box, rect=_rounded_rect(change(box.rect))) if box.rect else box


def _moved(item: Item, dx: float, dy: float) -> Item:
    figure = item.figure
    if isinstance(figure, Contour):
        figure = figure.moved(dx, dy)
    else:
        figure = replace(figure, at=_rounded(figure.at[0] + dx, figure.at[1] + dy))
    return replace(item, figure=figure, badge=_changed_box(item.badge, lambda rect: rect.moved(dx, dy)))


def move(board: Board, refs: Collection[Ref], dx: float, dy: float, shown: Mapping[Ref, Rect]) -> Board:
    if not (dx or dy):
        return board
    items = set(ids_of(refs, Part.ITEM))
    board = change_items(board, items, lambda item: _moved(item, dx, dy))
    if isinstance(board, Stage) and Ref(Part.START) in refs:
        board = replace(board, start=_rounded(board.start[0] + dx, board.start[1] + dy))
    boxes = (ref for ref in refs if ref in shown and not (ref.part is Part.BADGE and ref.id in items))
    return place(board, {ref: shown[ref].moved(dx, dy) for ref in boxes}, shown)


def delete(board: Board, refs: Collection[Ref]) -> Board:
    """Delete the items, missions and adventures among `refs`. An adventure goes with its family's last member."""
    deleted, families = set(refs), {item.family for item in board.items}
    board = replace(board, items=tuple(item for item in board.items if Ref(Part.ITEM, item.id) not in deleted))
    if isinstance(board, Level):
        emptied = families - {item.family for item in board.items} - {""}
        deleted |= {Ref(Part.ADVENTURE, each.id) for each in board.adventures if each.family in emptied}
        missions = tuple(each for each in board.missions if Ref(Part.MISSION, each.id) not in deleted)
        adventures = tuple(each for each in board.adventures if Ref(Part.ADVENTURE, each.id) not in deleted)
        board = replace(board, missions=missions, adventures=adventures)
    # Their accepted warnings go too, because a later thing with the same id must not inherit them.
    gone = {ref.id for ref in deleted if ref.part in (Part.ITEM, *ON_THE_STRIP)}
    return replace(board, accepted=tuple(each for each in board.accepted if each.about not in gone))


def duplicate(board: Board, refs: Collection[Ref], offset: float) -> tuple[Board, list[Ref]]:
    """The board with copies added, and their refs. A copied adventure names no family, as a family has only one."""
    chosen, ids = set(ids_of(refs, Part.ITEM)), ItemIds(board)
    new_items = [
        replace(_moved(item, offset, offset), id=ids.like(item.id), crop=None, layer="")
        for item in board.items
        if item.id in chosen
    ]
    board, copies = replace(board, items=(*board.items, *new_items)), [Ref(Part.ITEM, item.id) for item in new_items]
    if isinstance(board, Level):
        board, missions = add_mission_copies(board, [board.mission(name) for name in ids_of(refs, Part.MISSION)])
        copies += missions
        for name in ids_of(refs, Part.ADVENTURE):
            copies.append(Ref(Part.ADVENTURE, numbered("adventure", (each.id for each in board.adventures))))
            adventure = replace(board.adventure(name), id=copies[-1].id, family="", box=Box())
            board = replace(board, adventures=(*board.adventures, adventure))
    return board, copies


def excerpt(board: Board, refs: Collection[Ref]) -> Board:
    """A board to put on the clipboard. It has only these things, and the adventures of their families."""
    chosen = set(refs)
    items = tuple(replace(item, layer="") for item in board.items if Ref(Part.ITEM, item.id) in chosen)
    if not isinstance(board, Level):
        return Stage("excerpt", items=items)
    families = {item.family for item in items if item.family}
    chosen |= {Ref(Part.ADVENTURE, each.id) for each in board.adventures if each.family in families}
    missions = tuple(each for each in board.missions if Ref(Part.MISSION, each.id) in chosen)
    adventures = tuple(each for each in board.adventures if Ref(Part.ADVENTURE, each.id) in chosen)
    return Level("excerpt", items=items, missions=missions, adventures=adventures)


def paste(board: Board, pasted: Board) -> tuple[Board, list[Ref]]:
    """The board with an excerpt's things added, and their refs. They are offset if they would hide equal items."""
    figures = {item.figure for item in board.items}
    while any(item.figure in figures for item in pasted.items):
        refs = [Ref(Part.ITEM, item.id) for item in pasted.items]
        pasted = move(pasted, refs, COPY_OFFSET, COPY_OFFSET, {})
    ids, families, new_items = ItemIds(board), {item.family for item in board.items}, []
    for item in pasted.items:
        crop = None if item.family and item.family in families else item.crop
        new_items.append(replace(item, id=item.id if ids.claim(item.id) else ids.like(item.id), crop=crop))
        families.add(item.family)
    board, added = replace(board, items=(*board.items, *new_items)), [Ref(Part.ITEM, item.id) for item in new_items]
    if isinstance(board, Stage) != isinstance(pasted, Stage):
        for item in new_items:
            if item.scenery:
                role = Role.AREA if isinstance(board, Stage) else Role.ITEM
                board = change_items(board, [item.id], partial(replace, role=role))
                continue
            is_deadly = meaning_of(pasted, item) in DANGERS
            on_stage = AreaEffect.DEADLY if is_deadly else Role.AREA
            board = set_role(board, [item.id], on_stage if isinstance(board, Stage) else Role.ITEM)
    if isinstance(board, Level) and isinstance(pasted, Level):
        board, missions = add_mission_copies(board, pasted.missions)
        added += missions
        for adventure in pasted.adventures:
            if adventure.family and not board.adventure_of(adventure.family):
                board = set_effect(board, adventure.family, adventure.effect, adventure.points)
    return board, added


def has_proportions_of(board: Board, size: tuple[float, float]) -> bool:
    """Whether `size` has the board's proportions, allowing for the rounding of a picture at another resolution."""
    return abs(size[0] / size[1] * board.height / board.width - 1) < 0.005


def set_art(board: Board, art: str, size: tuple[float, float]) -> Board:
    """Replace the artwork. The board takes on its proportions, and everything keeps its place in the picture."""
    board = replace(board, art=art, not_drawn=board.not_drawn if art == board.art else ())
    if has_proportions_of(board, size):
        return board
    width, height = size
    sx, sy = width / board.width, height / board.height

    def stretched_box(box: Box) -> Box:
        return _changed_box(box, lambda rect: rect.scaled(sx, sy))

    def stretched(item: Item) -> Item:
        figure = item.figure
        if isinstance(figure, Contour):
            figure = figure.scaled(sx, sy)
        else:
            figure = replace(figure, at=_rounded(figure.at[0] * sx, figure.at[1] * sy))
        return replace(item, figure=figure, badge=stretched_box(item.badge))

    layout = Layout(*(stretched_box(board.layout[name]) for name in Fixture))
    board = replace(board, width=width, height=height, items=tuple(map(stretched, board.items)), layout=layout)
    if isinstance(board, Stage):
        return replace(board, start=_rounded(board.start[0] * sx, board.start[1] * sy))
    assert isinstance(board, Level)
    missions = tuple(replace(each, box=stretched_box(each.box)) for each in board.missions)
    adventures = tuple(replace(each, box=stretched_box(each.box)) for each in board.adventures)
    return replace(board, missions=missions, adventures=adventures)
