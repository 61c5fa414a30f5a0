"""Krita's own files, of which only the flattened picture is read."""

from zipfile import ZipFile

from arkadia.art.pictures.decoder import decode
from arkadia.art.pictures.limits import MAX_BYTES
from arkadia.errors import InputError
from arkadia.model.board import size_for_picture
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers.documents import at
from arkadia.storage.disk.archives import read_member

_MERGED = "mergedimage.png"
_NO_LAYERS = (
    "Only the flattened picture of a Krita file is read, without its layers. "
    "To make items of the layers, save it as OpenRaster (.ora)."
)
_ONE_FRAME = "The file is animated, and only the frame at which it was saved is drawn."


def is_krita(archive: ZipFile) -> bool:
    return "maindoc.xml" in archive.namelist()


def read_krita(archive: ZipFile, name: str) -> ImportedFile:
    if _MERGED not in archive.namelist():
        raise InputError("is a Krita file with no flattened picture, as a .krz is; save it as .kra or OpenRaster")
    with at(_MERGED):
        if archive.getinfo(_MERGED).file_size > MAX_BYTES:
            raise InputError(f"is larger than the limit of {MAX_BYTES >> 20} MiB")
        content = read_member(archive, _MERGED)
        decoded = decode(content)
    not_drawn = (_ONE_FRAME,) if any(each.endswith(".keyframes.xml") for each in archive.namelist()) else ()
    notes = (_NO_LAYERS, *not_drawn, *(f"The picture {remark}." for remark in decoded.remarks))
    size = size_for_picture(*decoded.image.size)
    return ImportedFile(name, size, content, decoded.format.endings[0], notes=notes, not_drawn=not_drawn)
