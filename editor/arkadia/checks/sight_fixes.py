"""The fixes for what scores but can't be seen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from arkadia.art.patches import patches_of
from arkadia.checks.figures import START, is_drawn, region_of, scoring_items
from arkadia.checks.hidden import main_cover
from arkadia.checks.unseen import free_place, pixels_of, strays_of
from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.edits import arrange, items, shapes
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import contour_of
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Part, Ref, Stage
from arkadia.model.project import Project

Change = tuple[str, Callable[[], Board]]
"""A fix's label, and the function that makes the mended board."""

_TRACING_MARGIN = 45
_TRACING_TOLERANCE = 0.5
_STEPS = 80
_GAP = 4
_ITEM_MARGIN = 26
"""A moved item stays this far from the edge, so that it leaves no thin lane."""
_SMALL_OVERLAP = 0.1


def show_unseen(project: Project, compiled: Compiled, ref: Ref) -> Change | None:
    board, strays = compiled.source, strays_of(compiled, project.assets)
    if ref not in strays:
        return None  # It is a transparent sprite or a figure that is cut off, which needs another picture.
    if isinstance(board, Stage) and ref == START:
        return "Draw the start", partial(replace, board, start_painted=False)
    if place := free_place(compiled, ref, strays):
        return "Snap it back", partial(_snapped, compiled, ref, place)
    if not board.item(ref.id).role.has_family:
        return "Draw its symbol", partial(items.change_items, board, [ref.id], partial(replace, painted=False))
    # A copy has no figure to go back to, since the original has it.
    if strays[ref].is_blank or strays[ref].places:
        return "Delete it", partial(arrange.delete, board, [ref])
    return "Trace it again", partial(_retraced, compiled, ref, project.assets)


def _snapped(compiled: Compiled, ref: Ref, place: Sequence[Any]) -> Board:
    board, (dx, dy, flip_x, flip_y) = compiled.source, place
    if (flip_x or flip_y) and isinstance(contour := board.item(ref.id).figure, Contour):
        x, y = contour.shape.bounds.centre
        mirrored = contour.scaled(-1 if flip_x else 1, -1 if flip_y else 1).moved(2 * x * flip_x, 2 * y * flip_y)
        board = shapes.with_contour(board, ref.id, mirrored)
    return arrange.move(board, [ref], dx, dy, compiled.boxes)


def _retraced(compiled: Compiled, ref: Ref, assets: Path) -> Board:
    from arkadia.art.sighting import Artwork
    from arkadia.art.tracing import trace

    board = compiled.source
    pixels = pixels_of(assets, board, patches_of(board, compiled.sprites, assets))
    scale = np.divide(pixels.shape[1::-1], board.rect[2:])
    box = compiled.shapes[ref.id].bounds.grown(_TRACING_MARGIN * layout_unit(board))
    figure = trace(pixels, box.scaled(*scale))
    contour = contour_of(shapely.transform(figure, lambda points: points / scale), _TRACING_TOLERANCE)
    if not (contour and Artwork(pixels).shows(figure)):
        raise InputError(f"No figure stands out near {board.item(ref.id).name}. Move it on to one, or delete it.")
    return shapes.with_contour(board, ref.id, contour)


def uncover(project: Project, compiled: Compiled, ref: Ref) -> Change | None:
    """Restack or move whichever of the hidden thing and its cover is not tied to the artwork."""
    board = compiled.source
    if (cover := main_cover(project, compiled, ref)) is None:
        return None
    if ref != START and is_drawn(board, board.item(ref.id)):
        is_smaller = cover.part is Part.ITEM and region_of(compiled, ref).area < region_of(compiled, cover).area / 2
        if is_smaller or (cover.part is Part.ITEM and board.item(cover.id) not in scoring_items(board)):
            return "Bring it to the front", partial(items.restack, board, [ref.id], to_front=True)
        label, moved, other = "Move it into view", ref, cover
    elif cover.part is Part.ITEM:
        label, moved, other = f"Move {cover.id} aside", cover, ref
    elif cover.part in (*ON_THE_STRIP, Part.START) or cover == STRIP_REF:
        return None
    else:
        label, moved, other = f"Move the {'coin' if cover.part is Part.BADGE else cover.id}", cover, ref
    step = _step_clear(compiled, moved, other)
    return step and (label, partial(arrange.move, board, [moved], *step, compiled.boxes))


def _step_clear(compiled: Compiled, moved: Ref, other: Ref) -> Point | None:
    """The shortest move that takes a thing clear of another, of the boxes and the start, and off all that scores."""
    board, rect, unit = compiled.source, compiled.bounds(moved), layout_unit(compiled.source)
    assert rect is not None
    area = board.rect.grown(-unit * (_ITEM_MARGIN if moved.part is Part.ITEM else _GAP))
    across, down = (
        np.append(np.linspace(low, high - size, _STEPS), np.clip(now, low, high - size))
        for low, high, now, size in (
            (area.x, area.right, rect.x, rect.width),
            (area.y, area.bottom, rect.y, rect.height),
        )
    )
    is_free = np.full((len(down), len(across)), rect.width <= area.width and rect.height <= area.height)

    def avoid(obstacle: Rect, allowed: float) -> None:
        wide = np.minimum(across + rect.width, obstacle.right) - np.maximum(across, obstacle.x)
        high = np.minimum(down + rect.height, obstacle.bottom) - np.maximum(down, obstacle.y)
        is_free[np.outer(high.clip(0), wide.clip(0)) > allowed] = False

    for ref in {other, START, *compiled.boxes} - {moved, Ref(Part.BADGE, moved.id)}:
        if bounds := compiled.bounds(ref):
            avoid(bounds.grown(_GAP * unit), 0)
    for item in scoring_items(board):
        if Ref(Part.ITEM, item.id) != moved:
            bounds = compiled.shapes[item.id].bounds
            avoid(bounds, _SMALL_OVERLAP * bounds.width * bounds.height)
    # A caption looks best in the middle, so a box would rather go up or down.
    lengths = np.hypot((across - rect.x) * (1 if moved.part is Part.ITEM else 4), (down - rect.y)[:, None])
    row, column = np.unravel_index(np.where(is_free, lengths, np.inf).argmin(), is_free.shape)
    return (round(across[column] - rect.x), round(down[row] - rect.y)) if is_free.any() else None
