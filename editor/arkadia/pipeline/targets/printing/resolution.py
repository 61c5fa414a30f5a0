"""Warnings of pictures that are too coarse for the size at which they are printed."""

import contextlib
import io
import math
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image

from arkadia.art.assets import stamp_of
from arkadia.art.pictures import is_vector
from arkadia.errors import InputError
from arkadia.model.board import Placement
from arkadia.model.problem import Problem, Severity
from arkadia.pipeline.targets.printing.svg_rasters import rasters_in
from arkadia.render.printing.pages import PrintedBoard
from arkadia.render.printing.paper_layout import LEAST_DPI, MM_PER_INCH, Size, pixels_for, size_in_mm


class _Raster(NamedTuple):
    name: str
    """Empty if it is the file itself."""
    pixels: tuple[int, int]
    sides: tuple[tuple[float, float], tuple[float, float]] = ((1, 0), (0, 1))
    """Its top and left edges as vectors, in fractions of the file's width and height."""


def _pixels_of(file: Path | io.BytesIO) -> tuple[int, int]:
    """Upright, and without decoding it."""
    with Image.open(file) as picture:
        # Pillow would decode a PNG to look for the tag, and turns a TIFF by itself.
        is_tagged = "exif" in picture.info and picture.format != "TIFF"
        is_turned = is_tagged and picture.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return picture.size[::-1] if is_turned else picture.size


def _rasters_of(assets: Path, name: str) -> list[_Raster]:
    """None for a file that can't be read, which the checks report."""
    with contextlib.suppress(InputError, OSError, ValueError):
        path = stamp_of(assets, name)[0]
        if not is_vector(path):
            return [_Raster("", _pixels_of(path))]
        return [_Raster(*found) for found in rasters_in(path, assets.parent)]
    return []


def _largest_uses(subject: PrintedBoard) -> dict[str, Size]:
    """By picture, its size on paper."""
    compiled, board = subject.compiled, subject.compiled.source
    uses = [(board.width, board.height, board.art)]
    for figure in (item.figure for item in board.items if isinstance(item.figure, Placement)):
        sprite = compiled.sprite(figure)
        uses.append((sprite.width * figure.scale, sprite.height * figure.scale, sprite.art))
    return {name: (width * subject.scale, height * subject.scale) for width, height, name in sorted(uses) if name}


def _shortfall(raster: _Raster, file_size: Size) -> str:
    width, height = (math.hypot(x * file_size[0], y * file_size[1]) for x, y in raster.sides)
    needed, (across, down) = (pixels_for(width), pixels_for(height)), raster.pixels
    if not (width and height) or (across >= needed[0] and down >= needed[1]):
        return ""
    dpi = math.floor(min(across / width, down / height) * MM_PER_INCH + 1e-9)
    return (
        f"{dpi} dpi at {size_in_mm((width, height))}. It has {across} × {down} pixels, "
        f"and {LEAST_DPI} dpi needs {needed[0]} × {needed[1]}."
    )


def coarse_pictures(subjects: Iterable[PrintedBoard], assets: Path) -> Iterator[Problem]:
    """One warning for each picture and size, naming every board that has it so."""
    rasters_of = cache(partial(_rasters_of, assets))
    boards: dict[tuple[str, str, str], dict[str, None]] = {}
    for subject in subjects:
        for name, size in _largest_uses(subject).items():
            for raster in rasters_of(name):
                if shortfall := _shortfall(raster, size):
                    boards.setdefault((name, raster.name, shortfall), {})[subject.compiled.source.id] = None
    for (name, part, shortfall), ids in boards.items():
        message = f"On {', '.join(ids)}, {part or 'it'} prints at {shortfall}"
        yield Problem("low-dpi", message, severity=Severity.WARNING, file=f"assets/{name}", level=next(iter(ids)))
