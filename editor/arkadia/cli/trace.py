"""arkadia trace."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from arkadia.art.pictures import is_vector, load_with_notes
from arkadia.art.svg import stated_size
from arkadia.art.tracing import Correction, trace
from arkadia.art.tracing.arrays import Picture
from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import contour_of

HELP = Help(
    "Boxes and contours are in the picture's pixels. It needs no project.",
    {
        "cave.png --box 120,80,340,300 --box 400,60,520,210 --json": "Trace two figures",
        "cave.png --box 120,80,340,300 --exclude 150,290,300,290": "Leave out a shadow, with a stroke across it",
    },
)

_LARGEST_COORDINATE = 1_000_000
_STROKE_RADIUS = 1.5
_SMALLEST_SVG_SIDE, _LARGEST_SVG_SIDE = 700, 4096


class _Stroke(NamedTuple):
    points: list[Point]
    is_figure: bool


def _read_numbers(text: str) -> list[float]:
    """Read numbers that commas separate. The list is empty if any of them can't be used."""
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        return []
    return numbers if all(abs(number) <= _LARGEST_COORDINATE for number in numbers) else []


def _read_box(text: str) -> Rect:
    if len(numbers := _read_numbers(text)) != 4:
        raise ArgumentTypeError(f"must be four numbers of pixels, X0,Y0,X1,Y1, not {text!r}")
    box = Rect.between((numbers[0], numbers[1]), (numbers[2], numbers[3]))
    if not box.width or not box.height:
        raise ArgumentTypeError(f"{text} has no area; give two opposite corners")
    return box


def _read_stroke(is_figure: bool, text: str) -> _Stroke:
    numbers = _read_numbers(text)
    if not numbers or len(numbers) % 2:
        raise ArgumentTypeError(f"must be pairs of numbers of pixels, X,Y[,X,Y...], not {text!r}")
    return _Stroke(list(zip(numbers[::2], numbers[1::2], strict=True)), is_figure)


def _read_detail(text: str) -> float:
    if len(numbers := _read_numbers(text)) != 1 or numbers[0] < 0:
        raise ArgumentTypeError(f"must be a number of pixels, 0 or more, not {text!r}")
    return numbers[0]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", type=Path, metavar="IMAGE", help="PNG, JPEG, WebP, TIFF or SVG")
    parser.add_argument(
        "--box",
        dest="boxes",
        action="append",
        required=True,
        type=_read_box,
        metavar="X0,Y0,X1,Y1",
        help="a loose box round a figure, in pixels; may be repeated",
    )
    # Both options fill one list, because a later stroke overrules an earlier one.
    for option, is_figure, meaning in (("--include", True, "this too"), ("--exclude", False, "not this")):
        parser.add_argument(
            option,
            dest="strokes",
            action="append",
            default=[],
            type=partial(_read_stroke, is_figure),
            metavar="X,Y[,X,Y...]",
            help=f'a stroke that says "{meaning}" to the boxes it falls in; may be repeated',
        )
    parser.add_argument(
        "--detail",
        type=_read_detail,
        default=0.25,
        metavar="PIXELS",
        help="how far the contour may stray; default: 0.25",
    )
    parser.add_argument("--json", action="store_true", help='print {"shape": ...} for each box')


def run(arguments: Namespace) -> int:
    for stroke in arguments.strokes:
        if not any(_falls_in(stroke, box) for box in arguments.boxes):
            x, y = stroke.points[0]
            raise InputError(f"the --{'include' if stroke.is_figure else 'exclude'} stroke at {x:g},{y:g} is in no box")
    picture, (width, height) = _load_pixels(arguments.image)
    for box in arguments.boxes:
        if not box.overlaps(Rect(0, 0, width, height)):
            raise InputError(f"{_box_name(box)} is off the picture, which is {width:g} by {height:g}", arguments.image)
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
        print(json.dumps({"shape": shape}) if arguments.json else _describe_contour(box, contour))
        if contour is None:
            print(f"arkadia: {arguments.image}: found no figure in {_box_name(box)}", file=sys.stderr)
            status = PROBLEMS
    return status


def _load_pixels(path: Path) -> tuple[Picture, Point]:
    """Return the pixels, and the size that coordinates refer to. For an SVG the two may differ."""
    size = stated_size(path) if is_vector(path) else None
    if is_vector(path) and size is None:
        raise InputError("states no size; give it a width and a height, or a viewBox", path)
    side = min(_LARGEST_SVG_SIDE, max(_SMALLEST_SVG_SIDE, round(max(size)))) if size else 0
    picture, notes = load_with_notes(path, side, path.resolve().parent)
    for note in notes:
        print(f"note: {path}: {note}", file=sys.stderr)
    return np.asarray(picture), size or picture.size


def _falls_in(stroke: _Stroke, box: Rect) -> bool:
    line = shapely.LineString(stroke.points) if len(set(stroke.points)) > 1 else shapely.Point(stroke.points[0])
    return bool(line.intersects(shapely.Polygon(box.corners)))


def _box_name(box: Rect) -> str:
    return f"box {box.x:g},{box.y:g},{box.right:g},{box.bottom:g}"


def _describe_contour(box: Rect, contour: Contour | None) -> str:
    if contour is None:
        return f"{_box_name(box)}: nothing"
    parts, rings = contour.shape.parts, contour.shape.rings
    counts = f"parts {len(parts)}, holes {len(rings) - len(parts)}, vertices {sum(map(len, rings))}"
    return f"{_box_name(box)}: {counts}, path {contour.path}"
