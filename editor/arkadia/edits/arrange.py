"""Moving, sizing, copying and deleting whatever is on a board.

`shown` is where the boxes are now, since one that was never placed has no rectangle of its own.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from arkadia.edits.challenge import with_adventure, with_mission
from arkadia.edits.items import ItemIds, change_items
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import DECIMALS
from arkadia.model.board import ON_THE_STRIP, Board, Box, Fixture, Item, Layout, Level, Part, Ref, Stage
from arkadia.model.names import numbered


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
        # The strip's other boxes stay put, instead of flowing round this one.
        rects = {ref: rect for ref, rect in shown.items() if ref.part in ON_THE_STRIP} | dict(rects)
    for ref, rect in rects.items():
        board = with_box(board, ref, replace(board.box(ref), rect=_rounded_rect(rect)))
    return board


def _rounded(x: float, y: float) -> Point:
    """And no further out than a file can hold, or the project could not be saved."""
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
    """Only items, missions and adventures can go. An adventure goes with the last member of its family."""
    doomed, families = set(refs), {item.family for item in board.items}
    board = replace(board, items=tuple(item for item in board.items if Ref(Part.ITEM, item.id) not in doomed))
    if isinstance(board, Level):
        emptied = families - {item.family for item in board.items} - {""}
        doomed |= {Ref(Part.ADVENTURE, each.id) for each in board.adventures if each.family in emptied}
        missions = tuple(each for each in board.missions if Ref(Part.MISSION, each.id) not in doomed)
        adventures = tuple(each for each in board.adventures if Ref(Part.ADVENTURE, each.id) not in doomed)
        board = replace(board, missions=missions, adventures=adventures)
    # A later thing may get the same id, and must not inherit the excuse.
    gone = {ref.id for ref in doomed if ref.part in (Part.ITEM, *ON_THE_STRIP)}
    return replace(board, accepted=tuple(each for each in board.accepted if each.about not in gone))


def duplicate(board: Board, refs: Collection[Ref], offset: float) -> tuple[Board, list[Ref]]:
    """The board with copies, and the copies. A copied adventure names no family, since a family has only one."""
    chosen, ids = set(ids_of(refs, Part.ITEM)), ItemIds(board)
    twins = [
        replace(_moved(item, offset, offset), id=ids.like(item.id), crop=None, layer="")
        for item in board.items
        if item.id in chosen
    ]
    board, copies = replace(board, items=(*board.items, *twins)), [Ref(Part.ITEM, item.id) for item in twins]
    if isinstance(board, Level):
        for name in ids_of(refs, Part.MISSION):
            copies.append(Ref(Part.MISSION, numbered("mission", (each.id for each in board.missions))))
            mission = replace(board.mission(name), id=copies[-1].id, box=Box())
            board = replace(board, missions=(*board.missions, mission))
        for name in ids_of(refs, Part.ADVENTURE):
            copies.append(Ref(Part.ADVENTURE, numbered("adventure", (each.id for each in board.adventures))))
            adventure = replace(board.adventure(name), id=copies[-1].id, family="", box=Box())
            board = replace(board, adventures=(*board.adventures, adventure))
    return board, copies


def has_proportions_of(board: Board, size: tuple[float, float]) -> bool:
    """Nearly: the same picture at another resolution differs by a rounded pixel."""
    return abs(size[0] / size[1] * board.height / board.width - 1) < 0.005


def set_art(board: Board, art: str, size: tuple[float, float]) -> Board:
    """New artwork. If its proportions differ the board takes them, and everything keeps its place in the picture."""
    board = replace(board, art=art)
    width, height = size
    if has_proportions_of(board, size):
        return board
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
