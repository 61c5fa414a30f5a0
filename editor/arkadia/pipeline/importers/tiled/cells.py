"""The tiles of a tile layer, in each of Tiled's encodings."""

import base64
import zlib

import numpy as np
from numpy.typing import NDArray

from arkadia.errors import InputError
from arkadia.pipeline.importers.documents import Fields, entries, keyword, number

MAX_CELLS = 16_000_000
"""The most cells in all of a map's layers together, empty cells included."""

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def cells_of(layer: Fields, room: int) -> tuple[NDArray[np.int64], int]:
    """A row of column, row and global id for each cell that holds a tile; and the number of all cells."""
    found, total = [np.empty((0, 3), np.int64)], 0
    for block in entries(layer, "chunks") or [layer | {"x": 0, "y": 0}]:
        if not block.get("data"):
            continue
        width, height = (max(0, int(number(block, side))) for side in ("width", "height"))
        total += width * height
        if total > room:
            raise InputError(f"has more than the limit of {MAX_CELLS:,} cells")
        gids = _decoded(block["data"], layer, width * height).reshape(height, width)
        rows, columns = np.nonzero(gids)
        left, top = (int(number(block, axis, 0) + number(layer, axis, 0)) for axis in "xy")
        found.append(np.column_stack([columns + left, rows + top, gids[rows, columns]]))
    return np.concatenate(found), total


def _decoded(data: object, layer: Fields, count: int) -> NDArray[np.int64]:
    compression = keyword(layer, "compression")
    if compression not in ("", "zlib", "gzip"):
        raise InputError(
            f"is compressed with {compression:.20}; in Map Properties, set Tile Layer Format to CSV or zlib"
        )
    try:
        if isinstance(data, str) and keyword(layer, "encoding") == "base64":
            packed = base64.b64decode(data)
            if compression:
                packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, 4 * count + 4)
            gids = np.frombuffer(packed, "<u4").astype(np.int64)
        else:
            gids = np.array(data.replace(",", " ").split() if isinstance(data, str) else data, dtype=np.int64)
    except (ValueError, TypeError, OverflowError, zlib.error) as error:
        raise InputError("its tile data is damaged") from error
    if gids.size != count:
        raise InputError(f"its tile data does not fit its {count:,} cells")
    return gids
