"""Where a map's cells and objects lie in its picture, for each of Tiled's orientations."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from arkadia.errors import InputError
from arkadia.geometry.rect import Point, Rect
from arkadia.pipeline.importers.documents import Fields, entries, flag, keyword, number, positive, table
from arkadia.pipeline.importers.tiled.linked_files import Tile, gid_of
from arkadia.pipeline.importers.tiled.placing import SWAP_AXES, Matrix, isometric, shift, stretch, turn

_ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal")
_FLIPPED_ACROSS, _FLIPPED_DOWN, _FLIPPED_DIAGONALLY, _TURNED_120 = (1 << bit for bit in (31, 30, 29, 28))


class Grid:
    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._orientation = keyword(fields, "orientation") or "orthogonal"
        if self._orientation not in _ORIENTATIONS:
            raise InputError(f"its orientation is {self._orientation:.40}, and must be {' or '.join(_ORIENTATIONS)}")
        self.tile_size = width, height = _count(fields, "tilewidth"), _count(fields, "tileheight")
        columns, rows = _count(fields, "width"), _count(fields, "height")
        self._side = max(0, number(fields, "hexsidelength", 0)) if self._orientation == "hexagonal" else 0
        self._staggers_columns = keyword(fields, "staggeraxis") == "x"
        if self._orientation in ("staggered", "hexagonal"):
            # Tiled makes a cell's slopes a whole number of pixels long, so that its steps are too.
            sides = (self._side, 0) if self._staggers_columns else (0, self._side)
            width, height = (max(1, each - (each - side) % 2) for each, side in zip(self.tile_size, sides, strict=True))
            self.tile_size = width, height
        self._staggered_parity = int(keyword(fields, "staggerindex") != "even")
        self.slant: Matrix = np.eye(3)
        """This matrix takes an outline from the map's own axes to the picture's."""
        self.projection: Matrix = np.eye(3)
        """This matrix takes a position from the map's own axes to the picture's."""
        if self._orientation == "isometric":
            self.slant = isometric(width, height)
            self.projection = shift(rows * width / 2, 0) @ self.slant
        blocks = list(_chunks(fields)) if flag(fields, "infinite") else []
        self.frame = self._frame_round(blocks or [Rect(0, 0, columns, rows)])

    def _frame_round(self, blocks: list[Rect]) -> Rect:
        left, top = min(block.x for block in blocks), min(block.y for block in blocks)
        right, bottom = max(block.right for block in blocks) - 1, max(block.bottom for block in blocks) - 1
        # The cells next to the corners count too, since every other one may be staggered.
        columns = (left, min(left + 1, right), max(left, right - 1), right)
        rows = (top, min(top + 1, bottom), max(top, bottom - 1), bottom)
        corners = np.array([self._corner(column, row) for column in columns for row in rows])
        return Rect(*corners.min(axis=0).tolist(), *(np.ptp(corners, axis=0) + self.tile_size).tolist())

    def _corner(self, column: float, row: float) -> Point:
        """The top left of the rectangle round a cell."""
        width, height = self.tile_size
        if self._orientation == "orthogonal":
            return column * width, row * height
        if self._orientation == "isometric":
            return self.projection[0, 2] + (column - row - 1) * width / 2, (column + row) * height / 2
        if self._staggers_columns:
            return column * (width + self._side) / 2, (row + (column % 2 == self._staggered_parity) / 2) * height
        return (column + (row % 2 == self._staggered_parity) / 2) * width, row * (height + self._side) / 2

    def in_drawing_order(self, cells: NDArray[np.int64]) -> list[list[int]]:
        order = keyword(self._fields, "renderorder") if self._orientation == "orthogonal" else ""
        across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)

        def position(cell: list[int]) -> Point:
            x, y = self._corner(cell[0], cell[1])
            return y * down, x * across

        return sorted(cells.tolist(), key=position)

    def place_of(self, tile: Tile, gid: int, column: int, row: int) -> Matrix:
        """The matrix from the tile's pixels to the picture's. A large tile stands on its cell's bottom left corner."""
        x, y = self._corner(column, row)
        size = self.tile_size if keyword(tile.tileset, "tilerendersize") == "grid" else tile.size
        fit = _fit(tile, size)
        middle = fit @ shift(-tile.size[0] / 2, -tile.size[1] / 2)
        if self._orientation == "hexagonal":
            middle = turn(60 * bool(gid & _FLIPPED_DIAGONALLY) + 120 * bool(gid & _TURNED_120)) @ _flip(gid) @ middle
        elif gid & _FLIPPED_DIAGONALLY:
            middle, size = _flip(gid) @ SWAP_AXES @ middle, (size[1], size[0])
        else:
            middle = _flip(gid) @ middle
        dx, dy = _offset(tile, fit)
        return shift(x + dx + size[0] / 2, y + dy + self.tile_size[1] - size[1] / 2) @ middle

    def place_of_object(self, tile: Tile, fields: Fields) -> Matrix:
        """The matrix from the tile's pixels to the object's own position, before the object is turned."""
        size = (number(fields, "width", 0) or tile.size[0], number(fields, "height", 0) or tile.size[1])
        alignment = keyword(tile.tileset, "objectalignment")
        if alignment in ("", "unspecified"):
            alignment = "bottom" if self._orientation == "isometric" else "bottomleft"
        across = 0.5 if "left" in alignment else -0.5 if "right" in alignment else 0
        down = 0.5 if "top" in alignment else -0.5 if "bottom" in alignment else 0
        fit = _fit(tile, size)
        dx, dy = _offset(tile, fit)
        middle = shift(across * size[0] + dx, down * size[1] + dy)
        gid = gid_of(fields)
        if gid & _FLIPPED_DIAGONALLY:
            # The tile keeps its bottom left corner.
            middle, fit = middle @ shift((size[1] - size[0]) / 2, (size[1] - size[0]) / 2), SWAP_AXES @ fit
        return middle @ _flip(gid) @ fit @ shift(-tile.size[0] / 2, -tile.size[1] / 2)


def _count(fields: Fields, name: str) -> float:
    if (value := positive(fields, name)) < 1:
        raise InputError(f"{name} must be 1 or more, not {value:g}")
    return value


def _chunks(group: Fields) -> Iterator[Rect]:
    for layer in entries(group, "layers"):
        yield from _chunks(layer)
        for chunk in entries(layer, "chunks"):
            yield Rect(number(chunk, "x"), number(chunk, "y"), _count(chunk, "width"), _count(chunk, "height"))


def _flip(gid: int) -> Matrix:
    return stretch(-1 if gid & _FLIPPED_ACROSS else 1, -1 if gid & _FLIPPED_DOWN else 1)


def _fit(tile: Tile, size: tuple[float, float]) -> Matrix:
    sx, sy = size[0] / tile.size[0], size[1] / tile.size[1]
    keeps_proportions = keyword(tile.tileset, "fillmode") == "preserve-aspect-fit"
    return stretch(min(sx, sy), min(sx, sy)) if keeps_proportions else stretch(sx, sy)


def _offset(tile: Tile, fit: Matrix) -> Point:
    offset = table(tile.tileset, "tileoffset")
    return (number(offset, "x", 0) * fit[0, 0], number(offset, "y", 0) * fit[1, 1]) if offset else (0, 0)
