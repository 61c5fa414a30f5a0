"""Lifting figures from a board's artwork, one after another, in the board's units."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from arkadia.art.assets import picture_stamp
from arkadia.art.lifting.cutting import cut_out, ground_over
from arkadia.art.lifting.filling import Mask
from arkadia.art.patches import artwork_digest, lay_patch, patches_of, with_patches
from arkadia.art.placed import art_on_board, load_art, resolution_on
from arkadia.art.silhouette import silhouette
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, as_region, contour_of, polygons_of
from arkadia.model.artwork import art_rect, picture_to_board, shown_part
from arkadia.model.board import BOARD_SIDE, ArtPlace, Board
from arkadia.model.project import Sprite

_DRAWN_SIDE = 2400
"""An SVG is drawn with so many pixels across the board, which is 300 dpi on a board of 20 cm."""
_LARGEST_WINDOW = 1600
_LEAST_PIXELS = 9
_SUBPIXEL_BITS = 4


class Cutout(NamedTuple):
    rect: Rect
    """Its place on the board. Its corner and its middle need no more digits than a file has."""
    pixels: NDArray[np.uint8]

    @property
    def contour(self) -> Contour:
        """The outline of what is opaque, from the picture's corner."""
        scale = np.divide(self.rect[2:], self.pixels.shape[1::-1])
        region = shapely.transform(silhouette(self.pixels[..., 3], 250), lambda points: points * scale)
        return contour_of(region, 1) or Contour.from_rect(Rect(0, 0, *self.rect[2:]))


class Lifted(NamedTuple):
    figure: Cutout
    ground: Cutout


class _Window(NamedTuple):
    """The part of the patched artwork round one figure."""

    rect: Rect
    pixels: NDArray[np.uint8]

    @property
    def scale(self) -> NDArray[np.float64]:
        return np.asarray(np.divide(self.pixels.shape[1::-1], self.rect[2:]))

    def mask(self, regions: Iterable[Region]) -> Mask:
        mask, frame = np.zeros(self.pixels.shape[:2], np.uint8), as_region(self.rect.grown(2))
        for part in (part for region in regions for part in polygons_of(shapely.intersection(region, frame))):
            rings = (shapely.get_coordinates(ring) - self.rect[:2] for ring in shapely.get_rings(part))
            points = [((ring * self.scale - 0.5) * 2**_SUBPIXEL_BITS).round().astype(np.int32) for ring in rings]
            cv2.fillPoly(mask, points, (1,), shift=_SUBPIXEL_BITS)
        return mask.astype(bool)

    def cutout(self, pixels: NDArray[np.uint8]) -> Cutout:
        x, y, width, height = cv2.boundingRect(np.ascontiguousarray(pixels[..., 3]))
        # A clear margin keeps the edge soft when the sprite is turned, and gives it the least size of one unit.
        margin = max(2, math.ceil(self.scale.max() / 2))
        cropped = np.pad(pixels[y : y + height, x : x + width], [(margin, margin), (margin, margin), (0, 0)])
        rect = Rect(x, y, width, height).grown(margin).scaled(*(1 / self.scale).tolist()).moved(*self.rect[:2])
        sides = (round(2 * round(side / 2, 2), 2) for side in rect[2:])
        return Cutout(Rect(round(rect.x, 2), round(rect.y, 2), *sides), cropped)


class Ground:
    """A board's artwork with its patches. It is loaded on first use, and each lifting mends it further."""

    def __init__(self, assets: Path, board: Board, sprites: Mapping[str, Sprite], blank: str) -> None:
        """`blank` is the colour that shows through the artwork where that is clear."""
        self._assets, self._board, self._sprites, self._blank = assets, board, sprites, blank
        self._side = max(board.width, board.height)
        self._mended: list[Cutout] = []

    @cached_property
    def digest(self) -> str:
        return artwork_digest(self._assets, self._board.art, picture_stamp(self._assets, self._board.art))

    @cached_property
    def _picture(self) -> Image.Image:
        return load_art(self._assets, self._board, _DRAWN_SIDE / self._side)

    def _window(self, region: Region) -> _Window | None:
        board = self._board
        shown = as_region(picture_to_board(board).bounds(shown_part(board))) & as_region(board.rect)
        if not (seen := region & shown).area:
            return None
        left, top, right, bottom = seen.bounds
        size = max(right - left, bottom - top) * BOARD_SIDE / self._side
        margin = (min(0.8 * size, 160) + 45) * self._side / BOARD_SIDE
        left, top, right, bottom = (as_region(Rect.between((left, top), (right, bottom)).grown(margin)) & shown).bounds
        scale = min(resolution_on(board, self._picture.size), _LARGEST_WINDOW / max(right - left, bottom - top))
        # The window's pixels are the artwork's own, so that nothing is blurred by resampling.
        origin = art_rect(board)[:2]
        first = np.ceil(np.subtract((left, top), origin) * scale - 1e-6)
        pixels = np.floor(np.subtract((right, bottom), origin) * scale + 1e-6) - first
        if pixels.min() < 2:
            return None
        rect = Rect(*(first / scale + origin).tolist(), *(pixels / scale).tolist())
        art = art_on_board(self._picture, board, (int(pixels[0]), int(pixels[1])), rect)
        flat = Image.alpha_composite(Image.new("RGBA", art.size, self._blank), art).convert("RGB")
        flat = with_patches(flat, rect, patches_of(board, self._sprites, self._assets), self._assets)
        for patch in self._mended:
            lay_patch(flat, rect, Image.fromarray(patch.pixels), ArtPlace(patch.rect))
        return _Window(rect, np.asarray(flat))

    def lift(
        self, region: Region, others: Iterable[Region], *, with_shadow: bool = True, is_quick: bool = False
    ) -> Lifted | None:
        """The figure in the region, or None if there is only ground. The `others` are left as they are."""
        window = self._window(region)
        if window is None or (inside := window.mask([region])).sum() < _LEAST_PIXELS or inside.all():
            return None
        unit = float(window.scale.mean()) * self._side / BOARD_SIDE
        cut = cut_out(window.pixels, inside, window.mask(others), unit, with_shadow=with_shadow, is_quick=is_quick)
        if cut is None or not cut.figure[..., 3].any():
            return None
        self._mended.append(window.cutout(cut.ground))
        return Lifted(window.cutout(cut.figure), self._mended[-1])

    def fill(self, region: Region, others: Iterable[Region]) -> Cutout | None:
        """New ground for the region, or None if no artwork lies there."""
        window = self._window(region)
        if window is None or not (hole := window.mask([region])).any():
            return None
        self._mended.append(window.cutout(ground_over(window.pixels, hole, window.mask(others) & ~hole)))
        return self._mended[-1]
