"""arkadia trace."""

import json
import sys
from argparse import Namespace
from pathlib import Path

import numpy as np
import shapely

from arkadia.art.pictures import is_vector, load_picture
from arkadia.art.svg import stated_size
from arkadia.art.tracing import Correction, trace
from arkadia.art.tracing.arrays import Picture
from arkadia.cli import OK, PROBLEMS
from arkadia.cli.trace_arguments import Stroke
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import contour_of

_STROKE_RADIUS = 1.5
_LEAST_VECTOR_SIDE, _MOST_VECTOR_SIDE = 700, 4096


def _load(path: Path) -> tuple[Picture, Point]:
    """The pixels, and the size that coordinates refer to. For an SVG the two may differ."""
    size = stated_size(path) if is_vector(path) else None
    if is_vector(path) and size is None:
        raise InputError("states no size; give it a width and a height, or a viewBox", path)
    side = min(_MOST_VECTOR_SIDE, max(_LEAST_VECTOR_SIDE, round(max(size)))) if size else 0
    picture = load_picture(path, side, path.resolve().parent)
    return np.asarray(picture), size or picture.size


def _falls_in(stroke: Stroke, box: Rect) -> bool:
    line = shapely.LineString(stroke.points) if len(set(stroke.points)) > 1 else shapely.Point(stroke.points[0])
    return bool(line.intersects(shapely.Polygon(box.corners)))


def _name(box: Rect) -> str:
    return f"box {box.x:g},{box.y:g},{box.right:g},{box.bottom:g}"


def _describe(box: Rect, contour: Contour | None) -> str:
    if contour is None:
        return f"{_name(box)}: nothing"
    parts, rings = contour.shape.parts, contour.shape.rings
    counts = f"parts {len(parts)}, holes {len(rings) - len(parts)}, vertices {sum(map(len, rings))}"
    return f"{_name(box)}: {counts}, path {contour.path}"


def run(arguments: Namespace) -> int:
    for stroke in arguments.strokes:
        if not any(_falls_in(stroke, box) for box in arguments.boxes):
            x, y = stroke.points[0]
            raise InputError(f"the --{'include' if stroke.is_figure else 'exclude'} stroke at {x:g},{y:g} is in no box")
    picture, (width, height) = _load(arguments.image)
    for box in arguments.boxes:
        if not box.overlaps(Rect(0, 0, width, height)):
            raise InputError(f"{_name(box)} is off the picture, which is {width:g} by {height:g}", arguments.image)
    scale = np.array((picture.shape[1] / width, picture.shape[0] / height))
    status = OK
    for box in arguments.boxes:
        corrections = [
            Correction(np.array(stroke.points) * scale, stroke.is_figure, _STROKE_RADIUS)
            for stroke in arguments.strokes
            if _falls_in(stroke, box)
        ]
        region = trace(picture, box.scaled(*scale), corrections)
        contour = contour_of(shapely.transform(region, lambda points: points / scale), arguments.detail)
        shape = contour.shape.as_lists() if contour else []
        print(json.dumps({"shape": shape}) if arguments.json else _describe(box, contour))
        if contour is None:
            print(f"arkadia: {arguments.image}: found no figure in {_name(box)}", file=sys.stderr)
            status = PROBLEMS
    return status
