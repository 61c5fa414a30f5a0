"""Telling the formats apart by their content."""

from pathlib import Path

from arkadia.art.pictures.formats import FORMAT_NAMES, format_of, other_kind
from arkadia.errors import InputError, errors_in
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers.documents import first_character, keyword, read_document

_KNOWN = f"a PSD, OpenRaster, Krita or SVG file, a PDF, a labelme file, a Tiled map, or a {FORMAT_NAMES} picture"


def read_any(path: Path) -> ImportedFile:
    with errors_in(path):
        if path.exists() and not path.is_file():
            raise InputError("is not a file")
        with path.open("rb") as file:
            start = file.read(4096)
    if start.startswith(b"8BPS"):
        from arkadia.pipeline.importers.psd import read_psd

        return read_psd(path)
    if start.startswith(b"PK"):
        from arkadia.pipeline.importers.openraster import read_archive

        return read_archive(path)
    if format_of(start):
        from arkadia.pipeline.importers.artwork import read_picture

        return read_picture(path)
    if not start.strip():
        raise InputError("is empty")
    if path.suffix.lower() == ".svgz":
        raise InputError("is compressed; save it as plain SVG")
    if path.suffix.lower() == ".svg":
        from arkadia.pipeline.importers.svg import read_svg

        return read_svg(path)
    if first_character(start) in ("<", "{") or path.suffix.lower() in (".json", ".tmj", ".tmx"):
        return _read_outlines(path)
    raise InputError(other_kind(start) or f"is not {_KNOWN}")


def _read_outlines(path: Path) -> ImportedFile:
    document = read_document(path)
    if isinstance(document, dict):
        if "shapes" in document:
            from arkadia.pipeline.importers.labelme import read_labelme

            return read_labelme(path, document)
        kind = "map" if "layers" in document and "tilewidth" in document else keyword(document, "type")
    else:
        kind = document.tag
    if kind == "map":
        from arkadia.pipeline.importers.tiled import read_map

        return read_map(path, document)
    if kind in ("tileset", "template"):
        raise InputError(f"is a Tiled {kind}; import a map that uses it")
    if kind == "svg":
        raise InputError("is an SVG picture; give it the ending .svg")
    raise InputError('is neither a labelme file (it has no "shapes") nor a Tiled map')
