"""Growing and trimming a board, and putting its strip below the picture."""

from collections.abc import Mapping
from dataclasses import replace

import shapely

from arkadia.compile import Compiled
from arkadia.compile.layout import fixture_boxes
from arkadia.edits.arrange import with_box
from arkadia.edits.artwork import with_painted_boxes_carried, with_picture_at
from arkadia.edits.carrying import carried, carried_box
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, as_region, contour_of, polygons_of
from arkadia.model.artwork import WHOLE_PICTURE, art_bounds, picture_to_board
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Fixture, Item, Layout, Level, Part, Ref, meaning_of

LEAST_SIDE = 50
_TOUCHING = 1
_LEG_WIDTH = 24


def strip_of(board: Board) -> Rect | None:
    return fixture_boxes(board).get(Fixture.STRIP)


def is_strip_below(board: Board) -> bool:
    """Whether the board has a strip that hides nothing of its picture, since it lies wholly below it."""
    strip = strip_of(board)
    return strip is not None and not board.layout.strip.painted and art_bounds(board).bottom <= strip.y + _TOUCHING


def resized(compiled: Compiled, area: Rect) -> Board:
    """The board grown or trimmed to an area of itself. All that is on it keeps its place in the picture."""
    board, area = compiled.source, area.rounded()
    if area == board.rect:
        return board
    return reframed(compiled, Affine.shift(-area.x, -area.y), area.width, area.height)


def reframed(compiled: Compiled, move: Affine, width: float, height: float) -> Board:
    """The board at another size, with its artwork and all that is on it moved. The strip stays upright at its foot."""
    if not min(LEAST_SIDE, *compiled.source.rect[2:]) <= min(width, height) <= max(width, height) <= MAX_COORDINATE:
        raise InputError(f"A board must be {LEAST_SIDE} to {MAX_COORDINATE:,} units wide and high.")
    old, shown = compiled.source, compiled.boxes
    board = replace(carried(old, move), width=width, height=height)
    board = with_painted_boxes_carried(with_picture_at(board, picture_to_board(old).then(move)), move, shown)
    for ref, rect in shown.items():
        if ref.part is Part.FIXTURE and ref != STRIP_REF and (box := old.box(ref)).rect and not box.painted:
            board = with_box(board, ref, replace(box, rect=held_within(carried_box(rect, move), board.rect)))
    return _with_strip_at_foot(old, board, shown) if STRIP_REF in shown and not board.layout.strip.painted else board


def held_within(rect: Rect, area: Rect) -> Rect:
    x, y = max(min(rect.x, area.right - rect.width), area.x), max(min(rect.y, area.bottom - rect.height), area.y)
    return Rect(x, y, rect.width, rect.height).rounded()


def _with_strip_at_foot(old: Board, board: Board, shown: Mapping[Ref, Rect]) -> Board:
    """A strip that was placed keeps its height and its distance from the foot, and placed boxes their places on it."""
    before = shown[STRIP_REF]
    if old.layout.strip.rect:
        rect = before.scaled(board.width / old.width, 1).moved(0, board.height - old.height)
        board = with_box(board, STRIP_REF, replace(board.layout.strip, rect=held_within(rect, board.rect)))
    after = strip_of(board) or before
    move = Affine.between(before, after)
    scale = min(move.a, move.d)
    for ref, rect in shown.items():
        if ref.part in ON_THE_STRIP and (box := board.box(ref)).rect and not box.painted and after != before:
            rect = Rect.around(move.point(rect.centre), max(rect.width * scale, 1), max(rect.height * scale, 1))
            board = with_box(board, ref, replace(box, rect=rect.rounded()))
    return board


def height_with_strip(board: Board, width: float, height: float) -> float:
    """The height of a board that has this much room above its strip."""
    if (strip := strip_of(board)) is None:
        return height
    if board.layout.strip.rect:
        return round(height + strip.height, 2)
    total = height
    # The usual strip grows a little with the board.
    for _ in range(8):
        usual = fixture_boxes(replace(board, width=width, height=total, layout=Layout()))[Fixture.STRIP]
        total = round(height + usual.height, 2)
    return total


def with_strip_below(compiled: Compiled, area: Rect | None = None) -> Board:
    """The board with its strip below this area, by default below what it shows of its picture."""
    old = compiled.source
    area = area or old.rect._replace(height=min(art_bounds(old).bottom, old.height))
    board = resized(compiled, area._replace(height=height_with_strip(old, area.width, area.height)))
    return with_walls_through_strip(board, min(area.height, old.height - area.y))


def fitted_to_art(compiled: Compiled, *, is_strip_wanted_below: bool) -> Board:
    """The board grown or trimmed to what shows of its picture."""
    area = art_bounds(compiled.source)
    return with_strip_below(compiled, area) if is_strip_wanted_below else resized(compiled, area)


def is_wall(board: Board, item: Item) -> bool:
    return not item.scenery and meaning_of(board, item).is_harmful


def with_walls_through_strip(board: Board, edge: float) -> Board:
    """Walls that ended at the board's old foot go on through the strip, which would else be a new way round them."""
    strip = strip_of(board)
    if not (isinstance(board, Level) and strip and strip.y - _TOUCHING <= edge < board.height):
        return board
    foot = Rect(0, edge - _TOUCHING, board.width, _TOUCHING)

    def lengthened(item: Item) -> Item:
        if not (is_wall(board, item) and isinstance(item.figure, Contour) and foot.overlaps(item.figure.shape.bounds)):
            return item
        region = item.figure.shape.region
        feet = (Rect.between(each.bounds[:2], each.bounds[2:]) for each in polygons_of(region & as_region(foot)))
        legs = (Rect.around(each.centre, min(each.width, _LEG_WIDTH), 0) for each in feet)
        legs = (leg._replace(y=foot.y, height=board.height - foot.y) for leg in legs)
        return with_region(board, item, shapely.union_all([region, *map(as_region, legs)]))

    return replace(board, items=tuple(map(lengthened, board.items)))


def with_region(board: Board, item: Item, region: Region) -> Item:
    """The item with another contour. The fields on the strip go on showing the same part of it."""
    if not (contour := contour_of(region)) or not isinstance(item.figure, Contour):
        return item
    crop = item.crop
    if item.family and board.pictured_member(item.family) is item:
        part = Affine.between(WHOLE_PICTURE, item.figure.shape.bounds).bounds(crop or WHOLE_PICTURE)
        crop = part.as_fractions_of(contour.shape.bounds).rounded(4)
    return replace(item, figure=contour, crop=crop)
