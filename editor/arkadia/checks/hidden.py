"""Warnings about what scores, but lies beneath something that is drawn later."""

import math
from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.art.assets import asset_state, coarse_alpha
from arkadia.checks.appearance import box_name
from arkadia.checks.figures import START, is_alike, is_drawn, region_of, scoring_items
from arkadia.checks.playability import MOST_HIDDEN
from arkadia.compile import Compiled
from arkadia.compile.analysable import stand_ins_of
from arkadia.errors import InputError
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, as_region
from arkadia.geometry.shape import rotation_matrix
from arkadia.geometry.stand_ins import StandIns
from arkadia.model.board import STRIP_REF, Fixture, Item, Part, Placement, Ref, Stage, meaning_of
from arkadia.model.problem import Problem, warning
from arkadia.model.project import Project
from arkadia.model.roles import Look
from arkadia.render.captions import caption_rooms, captions_of
from arkadia.text.language import BoardText, Language, source_text
from arkadia.text.locales import language_name

ITEM_HIDDEN, START_HIDDEN = "item-hidden", "start-hidden"

_CAPTIONS = tuple(Ref(Part.FIXTURE, name) for name in (Fixture.LABEL, Fixture.TITLE, Fixture.BRIEF))

_MOST_UNDER_BOXES = 0.4
_MOST_UNDER_ANYTHING = 0.75
"""Figures overlap by design, as a fish lies on a ship, so more may lie under them than under a box."""
_MOST_OF_THE_START = 0.05
_SAME_FIGURE = 0.9
_OPAQUE = 216
_SPOTS = 300
_MOST_SPOTS_A_SIDE = 100
_MOST_COVERS = 60
"""Only so many figures over an item are tried, so that a heap is not compared pair by pair."""


class Hidden(NamedTuple):
    ref: Ref
    share: float
    cover: Ref
    """What hides the most of it."""


def check_hidden(compiled: Compiled, text: BoardText, strays: Container[Ref], assets: Path) -> Iterator[Problem]:
    """The artwork has no figure for the `strays`, so a sprite over one of them hides nothing."""
    for each in _hidden(compiled, _drawn_boxes(compiled, text), assets):
        if not (each.ref in strays and each.cover.part is Part.ITEM):
            yield _problem(compiled, each)


def hidden_in_translation(compiled: Compiled, language: Language) -> Iterator[Problem]:
    """What only this language's captions hide, since a plaque grows with its text."""
    if not (boxes := list(caption_rooms(compiled).values())):
        return
    board, assets = compiled.source, language.project.assets
    refs = (START, *(Ref(Part.ITEM, item.id) for item in scoring_items(board)))
    near = [ref for ref in refs if (bounds := compiled.bounds(ref)) and any(map(bounds.overlaps, boxes))]
    # Fitting text is slow, and needless unless plaques that fill their boxes would hide something.
    if not near or not any(_hidden(compiled, _fullest_boxes(compiled), assets, near)):
        return
    own, translated = (
        list(_hidden(compiled, _drawn_boxes(compiled, text), assets, near))
        for text in (source_text(language.project, board), language.board_text(board))
    )
    for each in translated:
        if all(each.ref != known.ref for known in own):
            yield _problem(compiled, each, f" in {language_name(language.locale)}")


def main_cover(project: Project, compiled: Compiled, ref: Ref) -> Ref | None:
    """What hides the most of an item or the start: in the source language, or else when the captions are longest."""
    for boxes in (_drawn_boxes(compiled, source_text(project, compiled.source)), _fullest_boxes(compiled)):
        for hidden in _hidden(compiled, boxes, project.assets, [ref]):
            return hidden.cover
    return None


def _fullest_boxes(compiled: Compiled) -> dict[Ref, Rect]:
    """A box that is `painted` is part of the artwork, and lies over nothing."""
    boxes = {**compiled.boxes, **caption_rooms(compiled)}
    return {ref: box for ref, box in boxes.items() if not compiled.source.box(ref).painted}


def _drawn_boxes(compiled: Compiled, text: BoardText) -> dict[Ref, Rect]:
    """What the painter fills of each box."""
    captions = captions_of(compiled, text)
    return {
        ref: captions[ref].plaque if ref in captions else box
        for ref, box in _fullest_boxes(compiled).items()
        if ref in captions or ref not in _CAPTIONS
    }


def _problem(compiled: Compiled, hidden: Hidden, where: str = "") -> Problem:
    board, (ref, share, cover) = compiled.source, hidden
    if cover.part is Part.ITEM:
        over = board.item(cover.id).name
    elif cover.part in (Part.FIXTURE, Part.START):
        over = f"the {cover.id or cover.part}"
    else:
        over = f"the {box_name(board, cover)}"
    extent = "" if share > 0.95 else "mostly " if share > 0.6 else "partly "
    code, name = (START_HIDDEN, "The start") if ref == START else (ITEM_HIDDEN, board.item(ref.id).name)
    return warning(code, f"{name} is {extent}hidden by {over}{where}.", board.id, ref)


def _hidden(
    compiled: Compiled, boxes: Mapping[Ref, Rect], assets: Path, among: list[Ref] | None = None
) -> Iterator[Hidden]:
    if compiled.excess:
        return
    board, stack = compiled.source, _Stack(compiled, boxes, assets)
    for ref in among or (START, *(Ref(Part.ITEM, item.id) for item in scoring_items(board))):
        if not stack.may_hide(ref) or not len(spots := _spots(compiled, ref)):
            continue
        if not (masks := dict(stack.over(ref, spots))) or _is_under_strip(compiled, ref):
            continue
        share = np.mean(np.any(list(masks.values()), axis=0))
        under_boxes = np.mean(np.any([mask & (each in boxes) for each, mask in masks.items()], axis=0))
        if share > (_MOST_OF_THE_START if ref == START else _MOST_UNDER_ANYTHING) or under_boxes > _MOST_UNDER_BOXES:
            yield Hidden(ref, float(share), max(masks, key=lambda cover: masks[cover].sum()))


def _is_under_strip(compiled: Compiled, ref: Ref) -> bool:
    """Whether `item-under-strip` tells of it."""
    strip, region = compiled.boxes.get(STRIP_REF), region_of(compiled, ref)
    return bool(strip and shapely.intersection(region, as_region(strip)).area > MOST_HIDDEN * region.area)


def _spots(compiled: Compiled, ref: Ref) -> Points:
    """Points that are spread evenly over as much of an item or the start as lies on the board."""
    region, board, bounds = region_of(compiled, ref), compiled.source, compiled.bounds(ref)
    if not (bounds and region.area and board.rect.overlaps(bounds)):
        return np.empty((0, 2))
    low, high = np.maximum(bounds[:2], 0), np.minimum((bounds.right, bounds.bottom), board.rect[2:])
    step = math.sqrt(min(region.area, np.prod(high - low)) / _SPOTS) or 1
    columns, rows = np.clip((high - low) / step, 1, _MOST_SPOTS_A_SIDE).astype(int)
    across, down = np.meshgrid(np.arange(columns), np.arange(rows))
    # Each column is shifted, or a level edge would pass a whole row of spots at once.
    fractions = np.stack([(across + 0.5) / columns, (down + (across * 0.618 + 0.5) % 1) / rows], axis=-1)
    spots: Points = low + fractions.reshape(-1, 2) * (high - low)
    return spots.compress(shapely.intersects_xy(region, *spots.T), axis=0)


class _Stack:
    """A board's opaque things in the painter's order: the artwork, the drawn items, the start, and the boxes."""

    def __init__(self, compiled: Compiled, boxes: Mapping[Ref, Rect], assets: Path) -> None:
        self._compiled, self._board, self._assets = compiled, compiled.source, assets
        self._alphas: dict[str, NDArray[np.uint8]] = {}
        board = self._board
        drawn = [item for item in board.items if is_drawn(board, item) and not item.patch]
        layers = {Ref(Part.ITEM, item.id): compiled.painted_bounds(item) for item in drawn}
        if isinstance(board, Stage) and not board.start_painted and (start := compiled.bounds(START)):
            layers[START] = start
        layers |= boxes
        self._refs, self._rects = list(layers), layers
        self._heights = {ref: height for height, ref in enumerate(layers)}
        self._tree = shapely.STRtree([as_region(rect) for rect in layers.values()])

    def _near_above(self, ref: Ref) -> Iterator[Ref]:
        if bounds := self._compiled.bounds(ref):
            near = self._tree.query(as_region(bounds))
            for height in np.sort(near[near > self._heights.get(ref, -1)])[::-1]:
                yield self._refs[height]

    def may_hide(self, ref: Ref) -> bool:
        """A quick test by rectangles, which spares most items a closer look."""
        if not (bounds := self._compiled.bounds(ref)):
            return False
        # Of a thing that reaches off the board, less need be covered.
        if ref == START or not self._board.rect.contains_rect(bounds):
            return any(self._near_above(ref))
        covered = 0.0
        for cover in self._near_above(ref):
            rect = self._rects[cover]
            width = min(rect.right, bounds.right) - max(rect.x, bounds.x)
            covered += width * (min(rect.bottom, bounds.bottom) - max(rect.y, bounds.y))
            if covered > _MOST_UNDER_BOXES * region_of(self._compiled, ref).area:
                return True
        return False

    def over(self, ref: Ref, spots: Points) -> Iterator[tuple[Ref, NDArray[np.bool_]]]:
        """Each thing that hides some of these spots of an item or the start, with the spots that it hides."""
        for cover in islice(self._near_above(ref), _MOST_COVERS):
            if cover.part is Part.ITEM:
                mask = self._under_item(self._board.item(cover.id), spots)
                is_mostly = ref != START and np.count_nonzero(mask) > _MOST_UNDER_ANYTHING * len(mask)
                is_twin = is_mostly and not self._board.item(cover.id).scenery
                if is_twin and is_alike(self._stand_in(ref), self._stand_in(cover), _SAME_FIGURE):
                    return  # The warning `same-figure` tells of it.
            elif cover == Ref(Part.BADGE, ref.id):
                continue  # An item's own coin shows where it is.
            else:
                rect = self._rects[cover]
                apart = np.abs(spots - rect.centre)
                is_disc = cover.part in (Part.BADGE, Part.START) or cover == Ref(Part.FIXTURE, Fixture.HOURGLASS)
                mask = np.hypot(*apart.T) <= min(rect[2:]) / 2 if is_disc else (2 * apart - rect[2:]).max(axis=1) <= 0
            if mask.any():
                yield cover, mask

    @cached_property
    def _stand_ins(self) -> StandIns:
        return stand_ins_of(self._compiled.playable)

    def _stand_in(self, ref: Ref) -> Region:
        return self._stand_ins.region(self._compiled.shapes[ref.id])

    def _under_item(self, item: Item, spots: Points) -> NDArray[np.bool_]:
        mask = np.zeros(len(spots), bool)
        if isinstance(placed := item.figure, Placement):
            sprite = self._compiled.sprite(placed)
            size = np.array((-sprite.width if placed.flip else sprite.width, sprite.height)) * placed.scale
            fractions = (spots - placed.at) @ rotation_matrix(placed.turn) / size + 0.5
            is_within, alpha = (fractions >= 0) & (fractions < 1), self._alpha(sprite.art)
            inside = is_within[:, 0] & is_within[:, 1]
            columns, rows = (fractions[inside] * alpha.shape[::-1]).astype(int).T
            mask[inside] = alpha[rows, columns] >= _OPAQUE
        elif meaning_of(self._board, item).facts.look is Look.SYMBOL:
            mask[:] = shapely.intersects_xy(self._compiled.shapes[item.id].painted.region, *spots.T)
        return mask

    def _alpha(self, art: str) -> NDArray[np.uint8]:
        """A sprite's alpha. One whose picture can't be used is drawn as stripes, which hide nothing."""
        if art not in self._alphas:
            if isinstance(state := asset_state(self._assets, art), InputError):
                self._alphas[art] = np.zeros((1, 1), np.uint8)
            else:
                self._alphas[art] = np.asarray(coarse_alpha(state) or [[255]], np.uint8)
        return self._alphas[art]
