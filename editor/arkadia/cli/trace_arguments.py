"""The arguments of arkadia trace, apart from it so that building the parser loads no image library."""

import argparse
import math
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkadia.geometry.rect import Point, Rect

_FARTHEST = 1_000_000


class Stroke(NamedTuple):
    points: list[Point]
    is_figure: bool


def _numbers(text: str) -> list[float]:
    """Empty if any of them is no usable number."""
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        return []
    return numbers if all(math.fabs(number) <= _FARTHEST for number in numbers) else []


def _box(text: str) -> Rect:
    if len(numbers := _numbers(text)) != 4:
        raise argparse.ArgumentTypeError(f"must be four numbers of pixels, X0,Y0,X1,Y1, not {text!r}")
    box = Rect.between((numbers[0], numbers[1]), (numbers[2], numbers[3]))
    if not box.width or not box.height:
        raise argparse.ArgumentTypeError(f"{text} has no area; give two opposite corners")
    return box


def _stroke(is_figure: bool, text: str) -> Stroke:
    numbers = _numbers(text)
    if not numbers or len(numbers) % 2:
        raise argparse.ArgumentTypeError(f"must be pairs of numbers of pixels, X,Y[,X,Y...], not {text!r}")
    return Stroke(list(zip(numbers[::2], numbers[1::2], strict=True)), is_figure)


def _detail(text: str) -> float:
    if len(numbers := _numbers(text)) != 1 or numbers[0] < 0:
        raise argparse.ArgumentTypeError(f"must be a number of pixels, 0 or more, not {text!r}")
    return numbers[0]


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("image", type=Path, metavar="IMAGE", help="PNG, JPEG, WebP, TIFF or SVG")
    command.add_argument(
        "--box",
        dest="boxes",
        action="append",
        required=True,
        type=_box,
        metavar="X0,Y0,X1,Y1",
        help="a loose box round a figure, in pixels; may be repeated",
    )
    # One list for both, because a later stroke overrules an earlier one.
    for option, is_figure, meaning in (("--include", True, "this too"), ("--exclude", False, "not this")):
        command.add_argument(
            option,
            dest="strokes",
            action="append",
            default=[],
            type=partial(_stroke, is_figure),
            metavar="X,Y[,X,Y...]",
            help=f'a stroke that says "{meaning}" to the boxes it falls in; may be repeated',
        )
    command.add_argument(
        "--detail", type=_detail, default=0.25, metavar="PIXELS", help="how far the contour may stray; default: 0.25"
    )
    command.add_argument("--json", action="store_true", help='print {"shape": ...} for each box')
