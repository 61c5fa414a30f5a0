"""labelme's JSON files."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from arkadia.art.pictures import read_file
from arkadia.art.pictures.decoder import Decoded, decode
from arkadia.art.pictures.formats import PNG, RASTER_ENDINGS
from arkadia.errors import InputError
from arkadia.geometry.contour import MAX_VERTICES
from arkadia.geometry.rect import Point
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import ImportedFile, quoted
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import (
    Fields,
    as_number,
    at,
    entries,
    from_base64,
    keyword,
    linked_file,
    number,
    text,
)
from arkadia.pipeline.importers.figures import imported_file_of
from arkadia.pipeline.importers.nodes import LayerNode, check_count

_WITHOUT_AREA = {"point": "a point", "points": "points", "line": "a line", "linestrip": "a line"}
_HOLE = "_background_"
_POINTS_NEEDED = {"polygon": 3, "oriented_rectangle": 4, "rectangle": 2, "circle": 2, "mask": 2}


def read_labelme(path: Path, document: Fields) -> ImportedFile:
    notes: list[str] = []
    content, decoded = _picture(path, document, notes)
    picture, ending = (decoded.image, decoded.format.endings[0]) if decoded else (None, ".png")
    notes += (f"The picture {remark}." for remark in (decoded.remarks if decoded else ()))
    size = (number(document, "imageWidth", 0), number(document, "imageHeight", 0))
    if picture and min(size) > 0 and size != picture.size:
        stated = f"The file says {size[0]:g} by {size[1]:g} pixels, but its picture has {picture.width} by "
        is_resized = math.isclose(size[0] / size[1], picture.width / picture.height, rel_tol=0.01)
        notes.append(
            f"{stated}{picture.height}. " + ("The outlines are scaled." if is_resized else "Check the outlines.")
        )
        size = size if is_resized else picture.size
    if min(size) <= 0:
        if picture is None:
            raise InputError("has neither a picture nor an imageWidth and imageHeight, so its size is unknown")
        size = picture.size
    if _has_flags(document):
        notes.append("The picture's flags are not carried over.")
    shapes = entries(document, "shapes")
    check_count(len(shapes))
    imported = imported_file_of(path.name, size, _nodes(shapes, notes), is_traced=False)
    return replace(imported, picture=content, picture_ending=ending, notes=(*notes, *imported.notes))


def _picture(path: Path, document: Fields, notes: list[str]) -> tuple[bytes | None, Decoded | None]:
    if embedded := text(document, "imageData"):
        with at("imageData"):
            content = from_base64(embedded)
            stored = decode(content, upright=False)
        if not stored.asks_for_turn:
            return content, stored
        # labelme turns only a linked picture upright. Other programs show by the size that they turn this one too.
        size = (number(document, "imageHeight", 0), number(document, "imageWidth", 0))
        if size == stored.image.size and stored.image.width != stored.image.height:
            return content, decode(content)
        # A picture that is still to be turned by its EXIF data would no longer lie under its outlines.
        return pixels.as_png(stored.image), stored._replace(format=PNG)
    link = text(document, "imagePath")
    try:
        linked = linked_file(link, path.parent, path, RASTER_ENDINGS)
        content = read_file(linked)
        return content, decode(content)
    except InputError as error:
        notes.append(f"The picture {quoted([link])} {error.cause}." if link else "The file names no picture.")
        return None, None


def _nodes(shapes: list[Fields], notes: list[str]) -> list[LayerNode]:
    """Shapes with one label and one group_id are the parts of one figure."""
    nodes: list[LayerNode] = []
    groups: dict[tuple[str, str], LayerNode] = {}
    crossing, remarked, holed = [], [], []
    for position, shape in enumerate(shapes):
        node = LayerNode(text(shape, "label"), is_whole=True)
        kind = keyword(shape, "shape_type") or "polygon"
        with at(f"shapes[{position}]"):
            points = _points(shape)
            if kind in _WITHOUT_AREA:
                node.why_skipped = f"{_WITHOUT_AREA[kind]}, with no area"
            elif kind not in _POINTS_NEEDED:
                node.why_skipped = f"the shape_type {kind!r:.40} is unknown"
            elif len(points) < _POINTS_NEEDED[kind]:
                node.why_skipped = "too few points"
            else:
                drawn = _region(kind, points, shape)
                node.region = valid_region(drawn)
                if not drawn.is_valid and not node.region.is_empty:
                    crossing.append(node.name)
        if node.name == _HOLE and node.region is not None:
            holed += _cut_out(node.region, nodes)
        if text(shape, "description") or _has_flags(shape):
            remarked.append(node.name)
        group = text(shape, "group_id")
        first = groups.setdefault((node.name, group), node) if group and node.region is not None else node
        if first is node:
            nodes.append(node)
        else:
            first.region = shapely.union(first.region, node.region)
    if holed:
        notes.append(f"Shapes labelled {_HOLE} are cut out of the earlier ones under them: {quoted(holed)}.")
    if crossing:
        notes.append(f"Outlines that crossed themselves were repaired: {quoted(crossing)}.")
    if remarked:
        notes.append(f"Flags and descriptions are not carried over: {quoted(remarked)}.")
    return nodes


def _has_flags(fields: Fields) -> bool:
    flags = fields.get("flags")
    return isinstance(flags, dict) and any(flags.values())


def _cut_out(hole: Region, nodes: list[LayerNode]) -> list[str]:
    names = []
    for node in nodes:
        if node.name != _HOLE and node.region is not None and node.region.intersects(hole):
            node.region = valid_region(node.region.difference(hole))
            names.append(node.name)
    return names


def _points(shape: Fields) -> list[Point]:
    points = shape.get("points")
    if not isinstance(points, list) or not all(isinstance(point, list) and len(point) == 2 for point in points):
        raise InputError("points must be a list of [x, y]")
    if len(points) > MAX_VERTICES:
        raise InputError(f"has more than the limit of {MAX_VERTICES:,} vertices")
    return [(as_number(x, "a point's x"), as_number(y, "a point's y")) for x, y in points]


def _region(kind: str, points: list[Point], shape: Fields) -> Region:
    left, top = np.min(points, axis=0)
    if kind == "rectangle":
        # A rectangle has two opposite corners, or in some forks of labelme all four.
        return shapely.box(left, top, *np.max(points, axis=0))
    if kind == "circle":
        return shapely.Point(points[0]).buffer(math.dist(points[0], points[1]), quad_segs=32)
    if kind == "mask":
        mask = np.asarray(pixels.decode(from_base64(text(shape, "mask"))).convert("L")) > 0
        return pixels.figure_in(Image.fromarray(mask.astype(np.uint8) * 255), round(left), round(top)).simplify(0.5)
    return shapely.Polygon(points)
