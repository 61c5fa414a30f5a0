"""Tiled's encodings: its XML files, which are put into the form of its JSON ones, and its layers' tile data."""

import base64
import zlib
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from arkadia.errors import InputError
from arkadia.pipeline.importers.documents import Fields, entries, keyword, number

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
MAX_CELLS = 16_000_000
"""The most cells in all of a map's layers together, empty cells included."""

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def as_fields(document: Fields | Element) -> Fields:
    if isinstance(document, dict):
        return document
    fields: Fields = dict(document.attrib)
    for child in document:
        tag = child.tag
        if tag == "objectgroup" and document.tag == "tile":
            fields[tag] = as_fields(child)
        elif tag in _LAYER_TYPES:
            fields.setdefault("layers", []).append(as_fields(child) | {"type": _LAYER_TYPES[tag]})
        elif tag in ("object", "tileset") and document.tag == "template":
            fields[tag] = as_fields(child)
        elif tag in ("object", "tileset", "tile"):
            fields.setdefault(f"{tag}s", []).append(as_fields(child))
        elif tag == "properties":
            fields[tag] = [{"value": each.text} | as_fields(each) for each in child]
        elif tag in ("polygon", "polyline"):
            pairs = (point.partition(",") for point in child.get("points", "").split())
            fields[tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif tag in ("ellipse", "capsule", "point", "text"):
            fields[tag] = True
        elif tag in ("tileoffset", "grid"):
            fields[tag] = dict(child.attrib)
        elif tag == "animation":
            fields[tag] = [dict(frame.attrib) for frame in child]
        elif tag == "image":
            fields["imagedata"] = child.findtext("data")
            fields |= {"image": child.get("source"), "transparentcolor": child.get("trans")}
            fields |= {f"image{side}": child.get(side) for side in ("width", "height")}
        elif tag == "data":
            chunks = [chunk.attrib | _data(chunk) for chunk in child.findall("chunk")]
            fields |= child.attrib | ({"chunks": chunks} if chunks else _data(child))
    return fields


def _data(element: Element) -> Fields:
    tiles = element.findall("tile")
    return {"data": [tile.get("gid", 0) for tile in tiles] if tiles else (element.text or "").strip()}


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
