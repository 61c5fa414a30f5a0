"""Finding the sprites on a sheet, and cutting them out."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.ndimage import find_objects

MOST_PIECES = 1000
_FAINTEST_ALPHA = 12
USUAL_TOLERANCE = 12
"""A pixel is ground if no channel is further than this from the ground's."""
_LEAST_GROUND_ON_BORDER = 0.6
_LEAST_PIXELS = 12
_SOFT_EDGE = np.ones((5, 5), np.uint8)

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class ByGaps:
    gap: int = 2
    """Parts that have no more than so many pixels between them belong to one sprite."""


@dataclass(frozen=True)
class ByGrid:
    columns: int = 4
    rows: int = 4
    margin: int = 0
    spacing: int = 0


class Piece(NamedTuple):
    x: int
    y: int
    pixels: Pixels

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


class Slices(NamedTuple):
    pieces: list[Piece]
    """They are in reading order."""
    specks: int = 0
    """How many marks were too small to be sprites."""
    excess: int = 0
    """How many pieces there were, if that is over the limit. None is given then."""


def ground_color(sheet: Image.Image) -> tuple[int, ...] | None:
    """The plain colour that an opaque sheet has along most of its border, if there is one."""
    pixels = np.asarray(sheet.convert("RGBA"))
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]).astype(int)
    usual = np.median(border, axis=0)
    is_plain = (np.abs(border - usual).max(axis=1) <= 2 * USUAL_TOLERANCE).mean() >= _LEAST_GROUND_ON_BORDER
    return tuple(usual[:3].astype(int).tolist()) if is_plain and pixels[..., 3].min() > _FAINTEST_ALPHA else None


def without_ground(
    sheet: Image.Image, color: tuple[int, ...], *, enclosed_too: bool, tolerance: int = USUAL_TOLERANCE
) -> Pixels:
    """The sheet with this colour made clear, and taken out of the figures' soft edges."""
    pixels = np.array(sheet.convert("RGBA"))
    apart = np.abs(pixels[..., :3].astype(np.int16) - np.array(color, np.int16)).max(axis=2).astype(np.uint8)
    is_ground = apart <= tolerance
    if not enclosed_too:
        # The white of an eye is no ground, even on a white sheet.
        _, labels = cv2.connectedComponents(np.pad(is_ground, 1, constant_values=True).view(np.uint8), connectivity=4)
        is_ground = labels[1:-1, 1:-1] == labels[0, 0]
    edge = cv2.dilate(is_ground.view(np.uint8), np.ones((3, 3), np.uint8)).astype(bool) & ~is_ground
    alpha = (apart[edge] / cv2.dilate(apart, _SOFT_EDGE)[edge].clip(1)).clip(0.05, 1)[:, None]
    pixels[edge, :3] = ((pixels[edge, :3] - (1 - alpha) * color) / alpha).clip(0, 255).round()
    pixels[edge, 3] = (pixels[edge, 3] * alpha[:, 0]).round()
    pixels[is_ground] = 0
    return pixels


def slice_sheet(pixels: Pixels, how: ByGaps | ByGrid) -> Slices:
    return _by_gaps(pixels, how.gap) if isinstance(how, ByGaps) else _by_grid(pixels, how)


def _by_grid(pixels: Pixels, grid: ByGrid) -> Slices:
    """Cells are kept whole, so that the frames of one figure stay in register. Empty ones are left out."""

    def spans(length: int, count: int) -> list[slice]:
        step = (length - 2 * grid.margin + grid.spacing) / count
        starts = [round(grid.margin + number * step) for number in range(count + 1)]
        return [slice(start, end - grid.spacing) for start, end in pairwise(starts) if end - grid.spacing > start]

    if grid.columns * grid.rows > MOST_PIECES:
        return Slices([], excess=grid.columns * grid.rows)
    cells = (
        Piece(across.start, down.start, pixels[down, across])
        for down in spans(pixels.shape[0], grid.rows)
        for across in spans(pixels.shape[1], grid.columns)
    )
    return Slices([cell for cell in cells if (cell.pixels[..., 3] > _FAINTEST_ALPHA).any()])


def _by_gaps(pixels: Pixels, gap: int) -> Slices:
    solid = (pixels[..., 3] > _FAINTEST_ALPHA).view(np.uint8)
    count, labels = cv2.connectedComponents(cv2.dilate(solid, np.ones((gap + 1, gap + 1), np.uint8)))
    labels *= solid
    large = np.flatnonzero(np.bincount(labels.ravel(), minlength=count)[1:] >= _LEAST_PIXELS)
    if len(large) > MOST_PIECES:
        return Slices([], excess=len(large))
    boxes, pieces = find_objects(labels), []
    for number in large.tolist():
        down, across = boxes[number]
        # A neighbour may reach into this figure's box.
        own = pixels[down, across] * np.isin(labels[down, across], (0, number + 1))[..., None]
        pieces.append(Piece(across.start, down.start, own))
    return Slices(_in_reading_order(pieces), count - 1 - len(large))


def _in_reading_order(pieces: list[Piece]) -> list[Piece]:
    """A row has the pieces that begin above the highest foot of those that are left."""
    ordered: list[Piece] = []
    left = sorted(pieces, key=lambda piece: piece.y)
    while left:
        foot = min(piece.y + piece.size[1] for piece in left)
        ordered += sorted((piece for piece in left if piece.y < foot), key=lambda piece: piece.x)
        left = [piece for piece in left if piece.y >= foot]
    return ordered
