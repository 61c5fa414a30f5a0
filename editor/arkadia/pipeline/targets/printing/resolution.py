"""Warnings of pictures that are too coarse for the size at which they are printed."""

import contextlib
import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

from arkadia.art.assets import file_stamp, load_asset, picture_stamp
from arkadia.art.dependencies import PictureStamp
from arkadia.art.pictures import is_vector, read_file
from arkadia.art.pictures.decoder import upright_size
from arkadia.art.svg.rasters import Raster, rasters_in
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import art_rect
from arkadia.model.board import Placement
from arkadia.model.problem import Problem, Severity
from arkadia.render.printing.pages import PrintedBoard
from arkadia.render.printing.paper_layout import LEAST_DPI, MM_PER_INCH, Size, pixels_for, size_in_mm
from arkadia.render.printing.pictures import theme_boxes
from arkadia.render.theme_pictures import fitted


def _rasters_of(assets: Path, name: str) -> list[Raster]:
    """A file that can't be read has no rasters; the checks report it."""
    with contextlib.suppress(InputError, OSError, ValueError):
        path = file_stamp(assets, name)[0]
        if not is_vector(path):
            return [Raster("", upright_size(read_file(path)))]
        return rasters_in(path, assets.parent)
    return []


def _largest_uses(printed: PrintedBoard) -> dict[str, Size]:
    """The largest size on paper of each picture that the board shows."""
    compiled, board = printed.compiled, printed.compiled.source
    uses = [(art_rect(board).width, art_rect(board).height, board.art)]
    for figure in (item.figure for item in board.items if isinstance(item.figure, Placement)):
        sprite = compiled.sprite(figure)
        uses.append((sprite.width * figure.scale, sprite.height * figure.scale, sprite.art))
    return {name: (width * printed.scale, height * printed.scale) for width, height, name in sorted(uses) if name}


def _theme_uses(printed: PrintedBoard, assets: Path) -> Iterator[tuple[str, Size]]:
    files = printed.text.theme.files
    boxes = theme_boxes(printed.paint) if files else {}
    for name in (each for each in boxes if each in files):
        with contextlib.suppress(InputError):
            shown = fitted(*_proportions(assets, name, picture_stamp(assets, name)), Rect(0, 0, *boxes[name]))
            yield name, (shown.width, shown.height)


@lru_cache(maxsize=128)
def _proportions(assets: Path, name: str, _: PictureStamp) -> tuple[int, int]:
    return load_asset(assets, name, 200).size


def _shortfall(raster: Raster, file_size: Size) -> str:
    width, height = (math.hypot(x * file_size[0], y * file_size[1]) for x, y in raster.sides)
    needed, (across, down) = (pixels_for(width), pixels_for(height)), raster.pixels
    if not (width and height) or (across >= needed[0] and down >= needed[1]):
        return ""
    dpi = math.floor(min(across / width, down / height) * MM_PER_INCH + 1e-9)
    return (
        f"{dpi} dpi at {size_in_mm((width, height))}. It has {across} × {down} pixels, "
        f"and {LEAST_DPI} dpi needs {needed[0]} × {needed[1]}."
    )


def coarse_pictures(printed_boards: Iterable[PrintedBoard], assets: Path) -> Iterator[Problem]:
    """Give one warning for each picture and size, naming every board that has it so."""
    rasters_of = cache(partial(_rasters_of, assets))
    boards: dict[tuple[str, str, str], dict[str, None]] = {}
    for printed in printed_boards:
        for name, size in (*_largest_uses(printed).items(), *_theme_uses(printed, assets)):
            for raster in rasters_of(name):
                if shortfall := _shortfall(raster, size):
                    boards.setdefault((name, raster.name, shortfall), {})[printed.compiled.source.id] = None
    for (name, part, shortfall), ids in boards.items():
        message = f"On {', '.join(ids)}, {part or 'it'} prints at {shortfall}"
        yield Problem("low-dpi", message, severity=Severity.WARNING, file=f"assets/{name}", level=next(iter(ids)))
