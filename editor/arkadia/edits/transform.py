"""Scaling, turning, flipping and lining up what is on a board."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from arkadia.edits import arrange
from arkadia.edits.items import change_items
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.polyline import Points, as_point
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import DECIMALS, rotation_matrix
from arkadia.model.board import Board, Item, Part, Placement, Ref


def scaling(sx: float, sy: float) -> Points:
    return np.diag(np.array([sx, sy], dtype=np.float64))


def transform(board: Board, ids: Collection[str], matrix: Points, about: Point) -> Board:
    """Apply a matrix to these items, about a point. A placed sprite keeps its proportions."""
    area_scale = float(np.linalg.det(matrix))

    def mapped(points: Points) -> Points:
        return np.clip((points - about) @ matrix.T + about, -MAX_COORDINATE, MAX_COORDINATE)

    def mapped_point(point: Point) -> Point:
        return as_point(mapped(np.array(point, dtype=np.float64)).round(DECIMALS))

    def placed(placement: Placement) -> Placement:
        down_x, down_y = as_point(matrix @ rotation_matrix(placement.turn)[:, 1])
        return replace(
            placement,
            at=mapped_point(placement.at),
            scale=min(max(round(placement.scale * math.sqrt(abs(area_scale)), 3), 0.01), 100),
            turn=round(math.degrees(math.atan2(-down_x, down_y)), 1) + 0.0,
            flip=placement.flip != (area_scale < 0),
        )

    def transformed(item: Item) -> Item:
        figure, badge = item.figure, item.badge
        if rect := badge.rect:
            badge = replace(badge, rect=Rect.around(mapped_point(rect.centre), rect.width, rect.height).rounded())
        figure = Contour.from_rings(map(mapped, figure.rings)) if isinstance(figure, Contour) else placed(figure)
        return replace(item, figure=figure, badge=badge)

    return change_items(board, ids, transformed)


def align(board: Board, bounds: Mapping[Ref, Rect], axis: int, share: float, shown: Mapping[Ref, Rect]) -> Board:
    """Line up the point at `share` (0, a half or 1) of each thing's extent. One thing lines up with the board."""
    whole = Rect.enclosing(bounds.values()) if len(bounds) > 1 else board.rect
    line = whole[axis] + share * whole[axis + 2]
    shifts = {ref: line - rect[axis] - share * rect[axis + 2] for ref, rect in bounds.items()}
    return _shifted(board, shifts, axis, shown)


def distribute(board: Board, bounds: Mapping[Ref, Rect], axis: int, shown: Mapping[Ref, Rect]) -> Board:
    """Space the things' centres evenly along an axis. The two outermost stay where they are."""
    order = sorted(bounds, key=lambda ref: bounds[ref].centre[axis])
    places = np.linspace(bounds[order[0]].centre[axis], bounds[order[-1]].centre[axis], len(order)).tolist()
    shifts = {ref: place - bounds[ref].centre[axis] for ref, place in zip(order, places, strict=True)}
    return _shifted(board, shifts, axis, shown)


def _shifted(board: Board, shifts: Mapping[Ref, float], axis: int, shown: Mapping[Ref, Rect]) -> Board:
    offsets = {ref: (0.0, shift) if axis else (shift, 0.0) for ref, shift in shifts.items() if abs(shift) >= 0.005}
    for ref, offset in offsets.items():
        if ref.part in (Part.ITEM, Part.START):
            board = arrange.move(board, [ref], *offset, shown)
    return arrange.place(board, {ref: shown[ref].moved(*by) for ref, by in offsets.items() if ref in shown}, shown)
