"""What a map takes from other files: tilesets, templates and pictures."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PureWindowsPath

import numpy as np
import shapely
from PIL import Image

from arkadia.art.pictures import PICTURE_ENDINGS, check_size, is_vector, load_with_notes, read_file
from arkadia.art.pictures.decoder import decode
from arkadia.art.svg import stated_size
from arkadia.errors import InputError
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import quoted
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import (
    Fields,
    as_number,
    entries,
    from_base64,
    keyword,
    linked_file,
    number,
    positive,
    read_document,
    table,
    text,
)
from arkadia.pipeline.importers.tiled.objects import outline_of, properties_of, why_no_area
from arkadia.pipeline.importers.tiled.placing import isometric, placed, shift, turn
from arkadia.pipeline.importers.tiled.tmx import as_fields

_FLAG_BITS = 0xF000_0000
"""The bits of a global tile id that flip and turn the tile."""
MAX_KEPT_PIXELS = 250_000_000

_TILESET_ENDINGS = (".tsx", ".tsj", ".json", ".xml")
_TEMPLATE_ENDINGS = (".tx", ".tj", ".json", ".xml")
_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_VECTOR_SIDE = 1024


@dataclass
class Tile:
    fields: Fields
    tileset: Fields
    size: tuple[float, float]
    folder: Path
    """Where the links in its fields start."""
    picture: Image.Image | None = None

    @property
    def name(self) -> str:
        return text(self.fields, "class") or text(self.fields, "type") or text(self.fields, "name")

    @cached_property
    def _collision(self) -> Region:
        grid, slant, origin = table(self.tileset, "grid"), np.eye(3), np.eye(3)
        if keyword(grid, "orientation") == "isometric":
            # The shapes lie in one cell, at the tile's bottom left.
            width, height = (max(1, positive(grid, side)) for side in ("width", "height"))
            slant, origin = isometric(width, height), shift(width / 2, self.size[1] - height)
        shapes = []
        for each in entries(table(self.fields, "objectgroup"), "objects"):
            if not why_no_area(each):
                x, y, _ = origin @ slant @ (number(each, "x", 0), number(each, "y", 0), 1)
                place = shift(x, y) @ turn(number(each, "rotation", 0)) @ slant
                shapes.append(placed(valid_region(outline_of(each)), place))
        return shapely.union_all(shapes)

    @property
    def is_guessed(self) -> bool:
        return self.picture is None and self._collision.is_empty

    @cached_property
    def region(self) -> Region:
        """The tile's collision shapes, or else what its picture shows, or else its rectangle."""
        if not self._collision.is_empty:
            return self._collision
        if self.picture is None:
            return shapely.box(0, 0, *self.size)
        return shapely.simplify(pixels.figure_in(self.picture.getchannel("A")), max(self.size) / 300)


@dataclass
class _Tileset:
    fields: Fields
    folder: Path

    @cached_property
    def tiles(self) -> dict[int, Fields]:
        if isinstance(self.fields.get("tiles", {}), list):
            return {int(number(tile, "id")): tile for tile in entries(self.fields, "tiles")}
        # Before Tiled 1.2, JSON files held the tiles as a table, and their properties as another.
        tiles, properties = table(self.fields, "tiles"), table(self.fields, "tileproperties")
        return {
            int(as_number(name, "a tile's id")): {"properties": table(properties, name)} | table(tiles, name)
            for name in tiles | properties
        }


class LinkedFiles:
    """Loads the files that a map links to. One that can't be read is noted, and the map is read without it."""

    def __init__(self, path: Path, fields: Fields) -> None:
        self._path = path
        self._faults: dict[tuple[str, str], list[str]] = {}
        self._documents: dict[tuple[Path, str], tuple[Fields, Path]] = {}
        self._pictures: dict[tuple[Path, str, str], Image.Image | None] = {}
        self._kept_pixels = 0
        self._cell = (number(fields, "tilewidth"), number(fields, "tileheight"))
        self._tilesets = {
            int(number(each, "firstgid", 1)): self._tileset(each, path.parent) for each in entries(fields, "tilesets")
        }
        self._tiles: dict[int, Tile] = {}
        self._template_tiles: dict[tuple[str, int], Tile] = {}

    @property
    def notes(self) -> list[str]:
        return [f"The {kind} {quoted(links)} {cause}." for (kind, cause), links in self._faults.items()]

    @property
    def tilesets(self) -> list[Fields]:
        return [each.fields for each in self._tilesets.values()]

    def template_of(self, fields: Fields) -> tuple[Fields, Path]:
        """The object in an object's template, which is empty if there is none, and the folder of its file."""
        if not (link := text(fields, "template")):
            return {}, self._path.parent
        template, folder = self._document("template", link, self._path.parent, _TEMPLATE_ENDINGS)
        return model if isinstance(model := template.get("object"), dict) else {}, folder

    def _note(self, kind: str, link: str, cause: str) -> None:
        self._faults.setdefault((kind, cause), []).append(link)

    def _document(self, kind: str, link: str, folder: Path, endings: tuple[str, ...]) -> tuple[Fields, Path]:
        """Returns a linked file's fields, which are empty if it can't be read, and its folder."""
        if (folder, link) not in self._documents:
            try:
                path = linked_file(link, folder, self._path, endings)
                self._documents[folder, link] = as_fields(read_document(path)), path.parent
            except InputError as error:
                self._note(kind, link, error.cause)
                self._documents[folder, link] = {}, folder
        return self._documents[folder, link]

    def _tileset(self, entry: Fields, folder: Path) -> _Tileset:
        if source := text(entry, "source"):
            return _Tileset(*self._document("tileset", source, folder, _TILESET_ENDINGS))
        return _Tileset(entry, folder)

    def picture(self, owner: Fields, folder: Path) -> Image.Image | None:
        link, clear = text(owner, "image") or text(owner, "imagedata"), text(owner, "transparentcolor")
        if link and (folder, link, clear) not in self._pictures:
            try:
                picture = self._load(owner, folder)
            except InputError as error:
                self._note("picture", text(owner, "image") or "embedded", error.cause)
                picture = None
            self._keep(picture.width * picture.height if picture else 0)
            self._pictures[folder, link, clear] = _keyed_out(picture, clear) if picture and clear else picture
        return self._pictures.get((folder, link, clear))

    def _keep(self, count: int) -> None:
        self._kept_pixels += count
        if self._kept_pixels > MAX_KEPT_PIXELS:
            raise InputError(f"its pictures have more than the limit of {MAX_KEPT_PIXELS // 10**6} million pixels")

    def _load(self, owner: Fields, folder: Path) -> Image.Image:
        """Load a picture as Tiled shows it, which is never turned by its EXIF data."""
        link = text(owner, "image")
        path = linked_file(link, folder, self._path, PICTURE_ENDINGS) if link else None
        if path is None or not is_vector(path):
            decoded = decode(read_file(path) if path else from_base64(text(owner, "imagedata")), upright=False)
            for remark in decoded.remarks:
                self._note("picture", link or "embedded", remark)
            return decoded.image.convert("RGBA")
        stated = max(number(owner, "imagewidth", 0), number(owner, "imageheight", 0))
        side = max(1, round(stated if stated > 0 else max(stated_size(path) or [_VECTOR_SIDE])))
        check_size(side, 1)
        picture, notes = load_with_notes(path, side, path.parent)
        if notes:
            self._note("picture", link, f"is not all drawn. {' '.join(notes).removesuffix('.')}")
        return picture

    def tile(self, gid: int) -> Tile:
        gid &= ~_FLAG_BITS
        if gid not in self._tiles:
            first = max((first for first in self._tilesets if first <= gid), default=None)
            if first is None:
                self._note("tile", str(gid), "is in no tileset")
            self._tiles[gid] = self._cut(self._tilesets.get(first or 0, _Tileset({}, self._path)), gid - (first or 0))
        return self._tiles[gid]

    def _cut(self, tileset: _Tileset, index: int) -> Tile:
        """An animated tile shows its first frame."""
        tile = self._still(tileset, index)
        if frames := entries(tile.fields, "animation"):
            first = self._still(tileset, int(number(frames[0], "tileid")))
            if first.picture is not None:
                is_same_size = first.size == tile.size
                picture = first.picture if is_same_size else first.picture.resize([int(side) for side in tile.size])
                return replace(tile, picture=picture)
        return tile

    def _still(self, tileset: _Tileset, index: int) -> Tile:
        common, own = tileset.fields, tileset.tiles.get(index, {})
        width, height = number(common, "tilewidth", self._cell[0]), number(common, "tileheight", self._cell[1])
        if text(own, "image") or text(own, "imagedata"):
            source = self.picture(own, tileset.folder)
            whole = source.size if source else (number(own, "imagewidth", width), number(own, "imageheight", height))
            x, y = number(own, "x", 0), number(own, "y", 0)
            width, height = number(own, "width", whole[0]), number(own, "height", whole[1])
            own = own | {"name": PureWindowsPath(text(own, "image")).stem}
        else:
            source = self.picture(common, tileset.folder)
            margin, spacing = number(common, "margin", 0), number(common, "spacing", 0)
            columns = int((source.width - margin + spacing) // max(1, width + spacing)) if source else 1
            row, column = divmod(index, max(1, columns))
            x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        width, height = max(1, round(width)), max(1, round(height))
        check_size(width, height)
        if source and 0 <= x < source.width and 0 <= y < source.height:
            self._keep(width * height)
            return Tile(own, common, (width, height), tileset.folder, source.crop((x, y, x + width, y + height)))
        if source or (common and not text(own, "image") and not text(common, "image")):
            self._note("tile", str(index), f"is not in the tileset {quoted([text(common, 'name')])}")
        return Tile(own, common, (width, height), tileset.folder)

    def with_template(self, fields: Fields) -> Fields:
        """The object with its template's fields under its own. "fault" says why that can't be had."""
        if not (link := text(fields, "template")):
            return fields
        template, _ = self._document("template", link, self._path.parent, _TEMPLATE_ENDINGS)
        if not isinstance(model := template.get("object"), dict):
            return fields | {"fault": "its template is missing"}
        # To Tiled an empty name, class or size is none, and one shape or class replaces any other.
        own = {name: value for name, value in fields.items() if value != ""}
        if not (number(own, "width", 0) and number(own, "height", 0)):
            own = {name: value for name, value in own.items() if name not in ("width", "height")}
        for kin in (_SHAPES, ("class", "type")):
            if any(own.get(name) for name in kin):
                model = {name: value for name, value in model.items() if name not in kin}
        merged = model | {"id": ""} | own | {"properties": properties_of(model) | properties_of(fields)}
        return merged | {"template": "" if "gid" in fields else link}

    def tile_of(self, fields: Fields) -> Tile | None:
        """The tile that an object shows. `with_template` must have completed its fields."""
        gid, link = gid_of(fields) & ~_FLAG_BITS, text(fields, "template")
        if not gid or not link:
            return self.tile(gid) if gid else None
        # A template numbers its tile by its own tileset.
        if (link, gid) not in self._template_tiles:
            template, folder = self._document("template", link, self._path.parent, _TEMPLATE_ENDINGS)
            entry = table(template, "tileset")
            index = gid - int(number(entry, "firstgid", 1))
            self._template_tiles[link, gid] = self._cut(self._tileset(entry, folder), index)
        return self._template_tiles[link, gid]


def gid_of(fields: Fields) -> int:
    gid = text(fields, "gid") or "0"
    if not gid.isdecimal() or len(gid) > 10:
        raise InputError(f"gid must be a tile's number, not {gid!r:.40}")
    return int(gid)


def _keyed_out(picture: Image.Image, color: str) -> Image.Image:
    if not re.fullmatch(r"#?([0-9a-f]{2})?[0-9a-f]{6}", color, re.IGNORECASE):
        raise InputError(f"a picture's transparent colour must be like #ff00ff, not {color!r:.40}")
    values = np.array(picture)
    values[(values[..., :3] == list(bytes.fromhex(color[-6:]))).all(axis=2)] = 0
    return Image.fromarray(values)
