"""A plain picture, which has no layers."""

from pathlib import Path

from arkadia.art.pictures import PICTURE_ENDINGS, is_vector
from arkadia.errors import InputError
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers.artwork import board_size_of, standalone_content


def read_picture(path: Path) -> ImportedFile:
    if is_vector(path):
        raise InputError("is a picture of pixels, not SVG; give it its own ending")
    size = board_size_of(path, path.parent)
    ending = path.suffix.lower()
    return ImportedFile(
        path.name, size, standalone_content(path, path.parent), ending if ending in PICTURE_ENDINGS else ""
    )
