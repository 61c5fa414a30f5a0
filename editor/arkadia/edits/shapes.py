"""Changing contours. Placed sprites are skipped, since their contours are shared by every level."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np
import shapely

from arkadia.edits.arrange import delete
from arkadia.edits.items import ItemIds, change_items
from arkadia.errors import InputError
from arkadia.geometry import covering, crowding
from arkadia.geometry.contour import MAX_VERTICES, Contour
from arkadia.geometry.polyline import Points, as_geometry
from arkadia.geometry.regions import Region, contour_of, heavy_shape_of, polygons_of, valid_region
from arkadia.model.board import Board, Box, Item, Part, Ref
from arkadia.model.names import listed
from arkadia.model.properties import Properties
from arkadia.work.progress import Progress

ContourEdit = Callable[[Board, Sequence[str]], Board]
"""An edit of the items with these ids. It must be fit to be pickled."""

_GROWTH = 2
_TOLERANCE = 0.05
_LONGEST_CUT = 12
_SLIVER_WIDTH, _SPECK_AREA = 1.5, 60
_MOST_WORK = 20_000_000
_MOST_QUICK_VERTICES = 5000


def contours_among(board: Board, ids: Sequence[str]) -> dict[str, Contour]:
    """The contours of those of these items that have their own, in the order of `ids`."""
    figures = {item.id: item.figure for item in board.items}
    return {name: figure for name in ids if isinstance(figure := figures.get(name), Contour)}


def with_contour(board: Board, item_id: str, contour: Contour) -> Board:
    return change_items(board, [item_id], lambda item: replace(item, figure=contour))


def reshape(board: Board, ids: Collection[str], change: Callable[[Region], Region]) -> Board:
    """Change each item's region. A contour is left untouched if the change would erase it or do nothing.

    Raises InputError if a contour is too dense for the change, or would get too many vertices.
    """

    def reshaped(item: Item) -> Item:
        if not isinstance(item.figure, Contour):
            return item
        if change not in (grown, shrunk, simplified, repaired):
            _refuse_dense(item.id, [item.figure])
        before = item.figure.shape.region
        after = change(before)
        if not item.figure.shape.flaw and _is_same(before, after):
            return item
        return replace(item, figure=_contour_for(item.id, after) or item.figure)

    return change_items(board, set(ids), reshaped)


def is_slow_to_edit(contours: Collection[Contour]) -> bool:
    shapes = [each.shape for each in contours]
    return sum(each.vertex_count for each in shapes) > _MOST_QUICK_VERTICES or any(each.is_heavy for each in shapes)


def edited(change: ContourEdit, board: Board, ids: Sequence[str], progress: Progress) -> Board:
    """The edit as a worker process takes it. It stands here so that the worker need not load Qt."""
    return change(board, ids)


def _refuse_dense(name: str, contours: Collection[Contour]) -> None:
    rings = [ring for each in contours if each.shape.is_heavy for ring in each.rings]
    if rings and crowding.overlay_work(rings) > _MOST_WORK:
        raise InputError(f"The edges of {name} lie too densely for this edit. Use Simplify first.")


def _is_same(before: Region, after: Region) -> bool:
    return after is before or (math.isclose(before.area, after.area) and shapely.equals(before, after))


def _contour_for(name: str, region: Region) -> Contour | None:
    contour = contour_of(region, _TOLERANCE)
    if contour and (count := (contour.path.count(" ") + contour.path.count("M")) // 2) > MAX_VERTICES:
        raise InputError(f"{name} would have {count:,} vertices; the limit is {MAX_VERTICES:,}. Use Simplify first.")
    return contour


def repaired(region: Region) -> Region:
    """Return the region as it is: it has no crossings, so `reshape` repairs a contour by writing it back."""
    return region


def _buffered(region: Region, distance: float) -> Region:
    if heavy := heavy_shape_of(region):
        if not heavy.lightened:
            return covering.offset(heavy.rings, heavy.polygons, heavy.bounds, distance)
        region = heavy.lightened.region
    return shapely.buffer(region, distance, join_style="mitre", mitre_limit=1.5)


def grown(region: Region) -> Region:
    return _buffered(region, _GROWTH)


def shrunk(region: Region) -> Region:
    return _buffered(region, -_GROWTH)


def filled(region: Region) -> Region:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in polygons_of(region)])


def simplified(region: Region) -> Region:
    """The region with about a third fewer vertices, as long as the figure stays recognisable.

    An intricate one becomes what its picture shows, in which fine teeth are solid.
    """
    if (heavy := heavy_shape_of(region)) and heavy.is_intricate:
        return heavy.painted.region
    wanted, tolerance = shapely.get_num_coordinates(region) * 0.7, 0.1
    simpler = region
    while shapely.get_num_coordinates(simpler) > wanted and tolerance < shapely.area(region) ** 0.5 / 15:
        simpler = shapely.simplify(region, tolerance)
        tolerance *= 1.3
    return simpler


def smoothed(region: Region) -> Region:
    def cut_corners(ring: shapely.Geometry) -> Points:
        points = shapely.get_coordinates(ring)
        steps = np.diff(points, axis=0)
        cuts = steps * np.minimum(0.25, _LONGEST_CUT / np.maximum(np.hypot(*steps.T), 1e-9))[:, None]
        return np.stack([points[:-1] + cuts, points[1:] - cuts], axis=1).reshape(-1, 2)

    parts = [(cut_corners(part.exterior), list(map(cut_corners, part.interiors))) for part in polygons_of(region)]
    return valid_region(shapely.MultiPolygon(parts))


def patched(old: Region, new: Region, stroke: Points, radius: float, *, is_added: bool) -> Region:
    """`old`, with the stroke added or cut, and with as much of its difference from `new` as the stroke touches."""
    line = as_geometry(stroke)
    difference = shapely.difference(new, old) if is_added else shapely.difference(old, new)
    # Thin slivers along the edge are removed first, because they would join all the differences into one.
    change = shapely.buffer(difference, -_SLIVER_WIDTH)
    touched = [part for part in polygons_of(change) if shapely.dwithin(part, line, radius + _SLIVER_WIDTH)]
    patch = shapely.union(shapely.buffer(shapely.union_all(touched), 1.5 * _SLIVER_WIDTH), shapely.buffer(line, radius))
    operation = shapely.union if is_added else shapely.difference
    result = operation(old, shapely.simplify(patch, 0.3))
    specks = [part for part in polygons_of(result) if part.area < _SPECK_AREA and shapely.dwithin(part, patch, 0.1)]
    return shapely.difference(result, shapely.union_all(specks))


def _item_like(model: Item, item_id: str, contour: Contour) -> Item:
    return replace(model, id=item_id, figure=contour, badge=Box(), crop=None, layer="")


def add_items_like(board: Board, model: Item, contours: Sequence[Contour]) -> Board:
    """Add an item like `model` for each contour, on top of all others."""
    free_ids = ItemIds(board)
    added = [_item_like(model, free_ids.numbered(model.family or model.role), contour) for contour in contours]
    return replace(board, items=(*board.items, *added)) if added else board


def unite(board: Board, ids: Sequence[str]) -> Board:
    """Merge the other items' contours into the first item's, and delete those items.

    The first item gains the custom properties that only the others have.
    """
    items, united = [board.item(name) for name in contours_among(board, ids)], _merge(board, ids, shapely.union)
    values = Properties({name: text for item in reversed(items) for name, text in item.properties.items()})
    return change_items(united, [items[0].id], lambda item: replace(item, properties=values)) if values else united


def subtract(board: Board, ids: Sequence[str]) -> Board:
    """Cut the other items' contours out of the first item's, and delete those items."""
    return _merge(board, ids, shapely.difference)


def _merge(board: Board, ids: Sequence[str], operation: Callable[[Region, Region], Region]) -> Board:
    contours = contours_among(board, ids)
    _refuse_dense(listed(list(contours), 3), contours.values())
    (first, own), *others = contours.items()
    result = operation(own.shape.region, shapely.union_all([each.shape.region for _, each in others]))
    if (contour := _contour_for(first, result)) is None:
        return board
    return delete(with_contour(board, first, contour), [Ref(Part.ITEM, name) for name, _ in others])


def split(board: Board, ids: Sequence[str]) -> Board:
    """Make each part of a contour after the first into an item of its own."""
    free_ids, firsts, added = ItemIds(board), {}, []
    for name, contour in contours_among(board, ids).items():
        first, *others = (Contour.from_rings(part) for part in contour.shape.parts)
        for part in others:
            firsts[name] = first
            added.append(_item_like(board.item(name), free_ids.like(name), part))
    board = change_items(board, firsts, lambda item: replace(item, figure=firsts[item.id]))
    return replace(board, items=(*board.items, *added)) if added else board
