"""Carrying what is on a board, and the plays made on it, through a mirroring, a turn, a shift or a scaling."""

import math
from collections.abc import Sequence
from dataclasses import replace

from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import DECIMALS
from arkadia.geometry.timing import Stroke
from arkadia.model.artwork import WHOLE_PICTURE
from arkadia.model.board import Board, ImportedLayer, Item, Placement, Stage
from arkadia.model.replay import Replay

_PLAY_DECIMALS = 6
"""A play that is only mirrored or shifted keeps its digits, since a verdict may hang on them."""


def carried_point(point: Point, move: Affine, decimals: int = DECIMALS) -> Point:
    x, y = (min(max(round(each, decimals), -MAX_COORDINATE), MAX_COORDINATE) + 0.0 for each in move.point(point))
    return x, y


def carried_box(rect: Rect, move: Affine) -> Rect:
    """A box keeps its size and stays upright, so that what it shows can still be read."""
    return Rect.around(carried_point(rect.centre, move), rect.width, rect.height).rounded()


def turn_of(move: Affine) -> float:
    """The degrees clockwise by which the map turns, if any mirroring is taken to come first and to be left to right."""
    return round(math.degrees(math.atan2(-move.c + 0.0, move.d)), DECIMALS) + 0.0


def carried_contour(contour: Contour, move: Affine) -> Contour:
    return contour if move.is_identity else Contour.from_rings(map(move.points, contour.rings))


def _carried_placement(placement: Placement, move: Affine) -> Placement:
    is_turned = (move.b, move.c) != (0, 0) or min(move.a, move.d) < 0
    return replace(
        placement,
        at=carried_point(placement.at, move),
        scale=min(max(round(placement.scale * move.scale, 6), 0.01), 100),
        turn=turn_of(Affine.turning(placement.turn).then(move)) if is_turned else placement.turn,
        flip=placement.flip != (move.determinant < 0),
    )


def carried_item(item: Item, move: Affine) -> Item:
    figure, badge, crop = item.figure, item.badge, item.crop
    if badge.rect:
        badge = replace(badge, rect=carried_box(badge.rect, move))
    if crop and not move.is_upright:
        pose = Affine(*move[:4])
        crop = pose.bounds(crop).as_fractions_of(pose.bounds(WHOLE_PICTURE)).rounded(4)
    figure = carried_contour(figure, move) if isinstance(figure, Contour) else _carried_placement(figure, move)
    return replace(item, figure=figure, badge=badge, crop=crop)


def with_items_carried(board: Board, move: Affine) -> Board:
    """The board with its items, scenery and start carried. A contour that was as its layer gave it still counts so."""
    items = tuple(carried_item(item, move) for item in board.items)
    # Of several items with one layer, the later ones are the designer's copies.
    figures = {old.layer: (old.figure, new.figure) for old, new in zip(board.items[::-1], items[::-1], strict=True)}

    def carried_record(record: ImportedLayer) -> ImportedLayer:
        old, new = figures.get(record.id, (None, None))
        if isinstance(old, Contour) and isinstance(new, Contour) and record.digest.startswith(old.digest):
            return ImportedLayer(record.id, record.digest.replace(old.digest, new.digest), new.shape.bounds.rounded())
        return replace(record, bounds=record.bounds and move.bounds(record.bounds).rounded())

    board = replace(board, items=items, imported=tuple(map(carried_record, board.imported)))
    return replace(board, start=carried_point(board.start, move)) if isinstance(board, Stage) else board


def carried(board: Board, move: Affine) -> Board:
    """The board with its items and start carried, and marked so that its replays follow. Its artwork is left alone."""
    if move.is_identity:
        return board
    return replace(with_items_carried(board, move), moved=board.moved.then(move).rounded())


def move_between(old: Board, new: Board) -> Affine:
    """Where a place on one version of a board lies on another."""
    return Affine() if old.moved == new.moved else old.moved.inverse.then(new.moved).rounded()


def carried_strokes(strokes: Sequence[Stroke], old: Board, new: Board) -> list[list[list[float]]]:
    """The rules hold ink to the board's edge. If that edge is another now, ink beyond it is first laid on it.

    That is not done on a board that has been moved before, since its ink may only be waiting to be moved back.
    """
    move = move_between(old, new)
    is_held = old.moved.is_identity and move.bounds(old.rect).rounded() != new.rect

    def place(x: float, y: float) -> Point:
        held = (min(max(x, 0), old.width), min(max(y, 0), old.height)) if is_held else (x, y)
        return _carried_spot(held, move)

    return [[[*place(point[0], point[1]), *point[2:]] for point in stroke] for stroke in strokes]


def carried_token(token: Point, old: Board, new: Board) -> Point:
    return _carried_spot(token, move_between(old, new))


def _carried_spot(point: Point, move: Affine) -> Point:
    keeps_digits = all(abs(each) in (0, 1) for each in move[:4])
    return carried_point(point, move, _PLAY_DECIMALS if keeps_digits else DECIMALS)


def carried_play(replay: Replay, old: Board, new: Board) -> Replay:
    """A play on one version of a board, as it lies on another."""
    if old.moved == new.moved:
        return replay
    if replay.token is not None:
        return replace(replay, token=carried_token(replay.token, old, new))
    return replace(replay, strokes=carried_strokes(replay.strokes, old, new))
