"""OpenRaster, the layered format of Krita, GIMP and MyPaint."""

from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

import shapely
from PIL import Image

from arkadia.art.pictures import MAX_BYTES
from arkadia.errors import InputError
from arkadia.geometry.regions import sound
from arkadia.model.sheet import Sheet, quoted
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import at, number, parse_xml, positive, text
from arkadia.pipeline.importers.figures import sheet_of
from arkadia.pipeline.importers.nodes import Node, check_count, clip
from arkadia.storage.files import MAX_TEXT_BYTES

MAX_UNPACKED_BYTES = 2**30
_MERGED = "mergedimage.png"


def read_openraster(path: Path) -> Sheet:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        with ZipFile(path) as archive:
            return _Archive(archive).sheet(path.name)
    except BadZipFile as error:
        raise InputError(f"is damaged or only half written ({error})") from error


class _Archive:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
        if "stack.xml" not in self._sizes:
            raise InputError("is a zip archive, but not OpenRaster: it has no stack.xml")
        # zipfile never unpacks more than an entry says that it holds.
        if sum(self._sizes.values()) > MAX_UNPACKED_BYTES:
            raise InputError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20:,} MiB")
        with at("stack.xml"):
            if self._sizes["stack.xml"] > MAX_TEXT_BYTES:
                raise InputError(f"is larger than the limit of {MAX_TEXT_BYTES >> 20} MiB")
            self._root = parse_xml(archive.read("stack.xml"))
            self._size = (round(positive(self._root.attrib, "w")), round(positive(self._root.attrib, "h")))
        pixels.check_size(*self._size)
        check_count(sum(1 for _ in self._root.iter()))
        self._decoded = 0
        self._flattened = None if _MERGED in self._sizes else Image.new("RGBA", self._size)

    def sheet(self, name: str) -> Sheet:
        top = self._root.find("stack")
        nodes = self._nodes(self._root if top is None else top, 1)
        clip(nodes, shapely.box(0, 0, *self._size))
        sheet = sheet_of(name, self._size, nodes, is_traced=True)
        stacks = (stack.attrib for stack in self._root.iter("stack"))
        if shifted := [text(each, "name") for each in stacks if number(each, "x", 0) or number(each, "y", 0)]:
            note = f"Programs disagree about a group's offset, and it is ignored. Check {quoted(shifted)}."
            sheet = replace(sheet, notes=(*sheet.notes, note))
        if self._flattened is None:
            content = self._archive.read(_MERGED)
            with at(_MERGED):
                pixels.decode(content)
            return replace(sheet, picture=content)
        note = "The file holds no flattened picture, so one was made without masks and blend modes."
        return replace(sheet, picture=pixels.as_png(self._flattened), notes=(*sheet.notes, note))

    def _nodes(self, stack: Element, opacity: float) -> list[Node]:
        """`opacity` is the stack's, with that of the stacks round it; 0 if it is hidden."""
        nodes: list[Node] = []
        # The file lists the uppermost layer first.
        for element in reversed(stack):
            fields = element.attrib
            node = Node(text(fields, "name"), text(fields, "uuid"))
            operation = text(fields, "composite-op").removeprefix("svg:")
            with at(f"layer {node.name!r}"):
                own_opacity = 0 if text(fields, "visibility") == "hidden" else number(fields, "opacity", 1)
                node.is_hidden = own_opacity <= 0
                shown = 0 if operation.startswith("dst-") else opacity * own_opacity
                if element.tag == "stack":
                    node.children = self._nodes(element, shown)
                elif element.tag == "layer":
                    self._trace(node, element, own_opacity, shown)
                else:
                    node.why_skipped = f"a {element.tag}, which has no pixels"
            _combine(node, nodes, "src-atop" if text(fields, "alpha-preserve") == "true" else operation)
            nodes.append(node)
        return nodes

    def _trace(self, node: Node, layer: Element, own_opacity: float, shown: float) -> None:
        source = text(layer.attrib, "src").replace("\\", "/").removeprefix("./").lstrip("/")
        if source not in self._sizes or source.lower().endswith(".svg"):
            node.why_skipped = "a vector layer" if source in self._sizes else "its picture is missing"
            return
        picture = pixels.decode(self._archive.read(source)).convert("RGBA")
        self._decoded += picture.width * picture.height
        pixels.check_total(self._decoded)
        offset = (round(number(layer.attrib, "x", 0)), round(number(layer.attrib, "y", 0)))
        node.region = pixels.figure_in(picture.getchannel("A"), *offset)
        if not node.region.is_empty and not node.region.intersects(shapely.box(0, 0, *self._size)):
            node.why_skipped = "off the board"
        is_darkening = text(layer.attrib, "composite-op") == "svg:multiply"
        if node.naming.is_blank and (is_darkening or pixels.looks_like_a_shadow(picture, own_opacity)):
            node.why_doubted = "a shadow"
        if self._flattened is not None and shown > 0:
            self._flattened.alpha_composite(pixels.faded(picture, shown), offset)


def _combine(node: Node, beneath: list[Node], operation: str) -> None:
    """Some layers only cut those beneath them in their stack, and some show only where those do."""
    if operation in ("dst-in", "dst-out"):
        cutter = node.covered()
        for leaf in node.leaves():
            leaf.why_skipped = "a mask" if operation == "dst-in" else "an eraser"
        cut = shapely.intersection if operation == "dst-in" else shapely.difference
        for leaf in (leaf for other in beneath for leaf in other.leaves()):
            if leaf.region is not None and not node.is_hidden:
                leaf.region = sound(cut(leaf.region, cutter))
    elif operation == "src-atop":
        clip([node], Node("", children=beneath).covered())
        if node.naming.is_blank:
            node.why_doubted = "colours the layers beneath"
