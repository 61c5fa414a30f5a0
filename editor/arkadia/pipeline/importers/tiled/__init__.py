"""Tiled maps, as TMX or JSON."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from arkadia.errors import InputError
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import ImportedFile, quoted
from arkadia.model.properties import NO_PROPERTIES, Properties
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import MAX_DEPTH, TOO_DEEP, Fields, at, entries, flag, keyword, number, text
from arkadia.pipeline.importers.figures import imported_file_of
from arkadia.pipeline.importers.naming import stock_family
from arkadia.pipeline.importers.nodes import LayerNode, check_count
from arkadia.pipeline.importers.tiled.grid import Grid
from arkadia.pipeline.importers.tiled.linked_files import LinkedFiles
from arkadia.pipeline.importers.tiled.map_picture import MapPicture
from arkadia.pipeline.importers.tiled.objects import naming_of, outline_of, why_no_area
from arkadia.pipeline.importers.tiled.placing import Matrix, placed, shift, turn
from arkadia.pipeline.importers.tiled.properties import MapProperties
from arkadia.pipeline.importers.tiled.tmx import MAX_CELLS, as_fields, cells_of

MAX_PAINTED_TILES = 250_000

_NOTES = {
    "crossing": "Outlines that crossed themselves were repaired: {}.",
    "boxed": "With no picture to trace, these tile objects are their rectangles: {}.",
    "unpainted": "These outlines have nothing under them in the picture, so players will not see them: {}.",
    "parallax": "Parallax is not carried over: {}.",
}
_NOT_DRAWN = {
    "cut": "These layers reach beyond the map, and are cut to it: {}.",
    "styled": "Tints and blend modes are not carried over: {}.",
    "text": "These text objects are not in the picture: {}.",
    "unknown": "These layers are of an unknown type, and are not in the picture: {}.",
}


def read_map(path: Path, document: Fields | Element) -> ImportedFile:
    return _Map(path, as_fields(document)).read()


class _Setting(NamedTuple):
    """What a layer takes from the groups round it."""

    offset: Matrix
    opacity: float = 1
    """The opacity is 0 if the layer is hidden."""
    depth: int = 0
    properties: Properties = NO_PROPERTIES


class _Map:
    def __init__(self, path: Path, fields: Fields) -> None:
        self._path, self._fields = path, fields
        self._linked = LinkedFiles(path, fields)
        self._properties = MapProperties(path)
        self._grid = Grid(fields)
        self._canvas = MapPicture(self._grid.frame, self._grid.tile_size)
        self._noted: dict[str, list[str]] = defaultdict(list)
        self._outlines: list[LayerNode] = []
        self._has_image = False
        self._count = self._cells = self._tiles = 0

    def read(self) -> ImportedFile:
        frame = self._grid.frame
        properties = self._properties.read(self._fields, self._path.parent, of_map=True)
        for tileset in self._linked.tilesets:
            self._properties.leave_out(tileset)
        nodes = self._layers(self._fields, _Setting(shift(-frame.x, -frame.y)))
        picture = self._canvas.picture(text(self._fields, "backgroundcolor"))
        # An outline is drawn over the artist's picture, but tiles do not show it.
        for node in self._outlines:
            node.is_painted = self._has_image
            if picture and not node.is_hidden and node.region is not None and self._canvas.is_blank_in(node.region):
                self._noted["unpainted"].append(node.name)
        imported = imported_file_of(self._path.name, (frame.width, frame.height), nodes, is_traced=False)
        not_drawn = (*self._linked.notes, *self._notes(_NOT_DRAWN))
        notes = [*not_drawn, *imported.notes, *self._notes(_NOTES), *self._properties.notes]
        if picture is None:
            notes.append("The map shows no tiles or pictures, so the board has no artwork.")
        content = pixels.as_png(picture) if picture else None
        imported = replace(imported, properties=properties, carried=self._properties.carried())
        return replace(imported, picture=content, notes=tuple(notes), not_drawn=not_drawn)

    def _notes(self, wording: dict[str, str]) -> list[str]:
        return [note.format(quoted(self._noted[kind])) for kind, note in wording.items() if self._noted[kind]]

    def _layers(self, group: Fields, around: _Setting) -> list[LayerNode]:
        if around.depth > MAX_DEPTH:
            raise InputError(TOO_DEEP)
        nodes = []
        for layer in entries(group, "layers"):
            with at(f"layer {text(layer, 'name')!r}"):
                nodes.append(self._layer(layer, around))
        return nodes

    def _node(self, fields: Fields, kind: str, name: str, tile: Fields | None = None) -> LayerNode:
        self._count += 1
        check_count(self._count)
        own_id = text(fields, "id")
        node = LayerNode(name, f"{kind}-{own_id}" if own_id not in ("", "0") else "")
        node.is_hidden = not flag(fields, "visible", default=True) or number(fields, "opacity", 1) <= 0
        node.naming = naming_of(fields, tile)
        return node

    def _properties_under(self, setting: _Setting, *owners: tuple[Fields, Path]) -> Properties:
        """The values of the layers round something, and then of each of these, of which the last has the last word."""
        values = dict(setting.properties)
        for fields, folder in owners:
            values.update(self._properties.read(fields, folder))
        return Properties(values)

    def _layer(self, layer: Fields, around: _Setting) -> LayerNode:
        kind = keyword(layer, "type")
        # A layer's type is its kind, where an object's is its class.
        node = self._node(layer | {"type": ""}, "layer", text(layer, "name"))
        offset = around.offset @ shift(number(layer, "offsetx", 0), number(layer, "offsety", 0))
        node.properties = self._properties_under(around, (layer, self._path.parent))
        opacity = 0 if node.is_hidden else around.opacity * number(layer, "opacity", 1)
        setting = _Setting(offset, opacity, around.depth + 1, node.properties)
        if (number(layer, "parallaxx", 1), number(layer, "parallaxy", 1)) != (1, 1):
            self._noted["parallax"].append(node.name)
        if setting.opacity and (text(layer, "tintcolor") or keyword(layer, "mode") not in ("", "normal")):
            self._noted["styled"].append(node.name)
        if kind == "group":
            node.children, node.is_whole = self._layers(layer, setting), True
        elif kind == "objectgroup":
            node.children, node.is_whole = self._objects(layer, setting), True
        elif kind == "imagelayer":
            self._image_layer(node, layer, setting)
        elif kind == "tilelayer":
            self._tile_layer(node, layer, setting)
        else:
            node.why_skipped = "a layer of an unknown type"
            if setting.opacity:
                self._noted["unknown"].append(node.name)
        return node

    def _image_layer(self, node: LayerNode, layer: Fields, setting: _Setting) -> None:
        picture = self._linked.picture(layer, self._path.parent)
        if picture is None:
            node.why_skipped = "its picture is missing" if text(layer, "image") else "empty"
            return
        # Before offsets existed, x and y were these layers' place in pixels.
        is_old = "offsetx" not in layer and "offsety" not in layer
        place = setting.offset @ shift(number(layer, "x", 0), number(layer, "y", 0)) if is_old else setting.offset
        repeats = (flag(layer, "repeatx"), flag(layer, "repeaty"))
        self._canvas.draw_repeated(picture, place, setting.opacity, repeats)
        self._has_image |= setting.opacity > 0
        if any(repeats):
            node.why_skipped = "a repeating background"
            return
        whole = placed(pixels.figure_in(picture.getchannel("A")).simplify(0.5), place)
        node.region = valid_region(whole.intersection(self._canvas.area))
        if setting.opacity and node.region.area < 0.99 * whole.area:
            self._noted["cut"].append(node.name)
        is_opaque = np.asarray(picture.getchannel("A")).min() == 255
        node.why_doubted = "the background" if is_opaque or node.naming.is_blank else ""

    def _tile_layer(self, node: LayerNode, layer: Fields, setting: _Setting) -> None:
        cells, count = cells_of(layer, MAX_CELLS - self._cells)
        self._cells += count
        self._tiles += len(cells)
        if self._tiles > MAX_PAINTED_TILES:
            raise InputError(f"has more than the limit of {MAX_PAINTED_TILES:,} tiles")
        own, is_cut = self._canvas.blank(), False
        for gid in np.unique(cells[:, 2]).tolist():
            self._properties.leave_out(self._linked.tile(gid).fields)
        for column, row, gid in self._grid.in_drawing_order(cells):
            tile = self._linked.tile(gid)
            if tile.picture is not None:
                place = setting.offset @ self._grid.place_of(tile, gid, column, row)
                own.draw(tile.picture, place)
                x, y, _ = place @ (tile.size[0] / 2, tile.size[1] / 2, 1)
                is_cut |= not (0 <= x <= self._grid.frame.width and 0 <= y <= self._grid.frame.height)
        if is_cut and setting.opacity:
            self._noted["cut"].append(node.name)
        self._canvas.lay(own, setting.opacity)
        if len(cells):
            node.region = own.figure()
            node.why_skipped = "its tiles' pictures are missing" if node.region.is_empty else ""
        node.why_doubted = "tiles, which are only painted"

    def _objects(self, layer: Fields, setting: _Setting) -> list[LayerNode]:
        objects = [(self._linked.with_template(each), each) for each in entries(layer, "objects")]
        if keyword(layer, "draworder") != "index":
            objects.sort(key=lambda pair: self._depth_of(pair[0]))
        nodes = []
        for fields, own in objects:
            with at(f"object {text(fields, 'id') or text(fields, 'name')}"):
                nodes.append(self._object(fields, own, setting))
        return nodes

    def _depth_of(self, fields: Fields) -> float:
        with at(f"object {text(fields, 'id') or text(fields, 'name')}"):
            return float((self._grid.projection @ (number(fields, "x", 0), number(fields, "y", 0), 1))[1])

    def _object(self, fields: Fields, own: Fields, setting: _Setting) -> LayerNode:
        """`own` are the object's fields without those of its template."""
        tile = self._linked.tile_of(fields)
        label = text(fields, "name") or text(fields, "class") or text(fields, "type") or (tile.name if tile else "")
        node = self._node(fields, "object", label or f"Object {text(fields, 'id')}", tile.fields if tile else None)
        node.is_whole = True
        owners = [self._linked.template_of(own), (own, self._path.parent)]
        node.properties = self._properties_under(setting, *([(tile.fields, tile.folder)] if tile else []), *owners)
        if node.naming.is_blank and label:
            # Tiled makes up no names for objects, so even "Circle" is meant.
            node.naming = replace(node.naming, family=stock_family(label))
        x, y, _ = self._grid.projection @ (number(fields, "x", 0), number(fields, "y", 0), 1)
        place = setting.offset @ shift(x, y) @ turn(number(fields, "rotation", 0))
        region: Region | None = None
        if "fault" in fields:
            node.why_skipped = text(fields, "fault")
        elif tile:
            place = place @ self._grid.place_of_object(tile, fields)
            if tile.picture is not None and not node.is_hidden:
                self._canvas.draw(tile.picture, place, setting.opacity * number(fields, "opacity", 1))
            node.is_painted = tile.picture is not None
            if tile.is_guessed and not node.is_hidden:
                self._noted["boxed"].append(node.name)
            region = tile.region
        elif reason := why_no_area(fields):
            node.why_skipped = reason
            if fields.get("text") and setting.opacity and not node.is_hidden:
                self._noted["text"].append(node.name)
        else:
            drawn = outline_of(fields)
            region, place = valid_region(drawn), place @ self._grid.slant
            if not drawn.is_valid and not region.is_empty:
                self._noted["crossing"].append(node.name)
            self._outlines.append(node)
        node.region = None if region is None else placed(region, place)
        return node
