"""Loading artwork so that it looks as in a browser. Every picture of pixels goes through `decoder.decode`."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arkadia.art.pictures.colors import in_srgb
from arkadia.art.pictures.decoder import decode
from arkadia.art.pictures.formats import PICTURE_ENDINGS
from arkadia.art.pictures.limits import MAX_PIXELS, check_file_size, check_size, read_file
from arkadia.errors import errors_in

__all__ = [
    "MAX_PIXELS",
    "PICTURE_ENDINGS",
    "Loaded",
    "check_file_size",
    "check_size",
    "in_srgb",
    "is_vector",
    "load_content",
    "load_picture",
    "load_with_notes",
    "read_file",
]


class Loaded(NamedTuple):
    image: Image.Image
    notes: tuple[str, ...]
    """Whatever the file holds that the image does not show, a sentence each."""


def is_vector(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def load_with_notes(path: Path, vector_side: int, within: Path, fonts: Sequence[Path] = ()) -> Loaded:
    """Decode a picture upright and in sRGB, as RGB or RGBA.

    An SVG is drawn with `vector_side` pixels on its longer side, and may link only to files `within` a folder. Its
    text may use the `fonts` beside the packaged one.
    """
    if is_vector(path):
        from arkadia.art.svg import draw_svg

        return draw_svg(path, vector_side, within, fonts)
    with errors_in(path):
        decoded = decode(read_file(path))
    return Loaded(decoded.image, tuple(f"The picture {remark}." for remark in decoded.remarks))


def load_picture(path: Path, vector_side: int, within: Path) -> Image.Image:
    return load_with_notes(path, vector_side, within).image


def load_content(content: bytes, ending: str, vector_side: int) -> Image.Image:
    """Decode a picture as `load_picture` does, from a file's content in memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"picture{ending}"
        path.write_bytes(content)
        return load_picture(path, vector_side, path.parent)
