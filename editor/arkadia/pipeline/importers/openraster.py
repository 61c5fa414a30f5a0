"""OpenRaster, the layered format of Krita, GIMP and MyPaint."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

import shapely
from PIL import Image

from arkadia.art.links import folded
from arkadia.art.pictures import check_file_size, check_size
from arkadia.art.pictures.decoder import decode
from arkadia.art.pictures.formats import PNG
from arkadia.art.silhouette import SOLID_ALPHA
from arkadia.errors import InputError
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import ImportedFile, quoted
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import at, flag, keyword, number, parse_xml, positive, text
from arkadia.pipeline.importers.figures import imported_file_of
from arkadia.pipeline.importers.krita import is_krita, read_krita
from arkadia.pipeline.importers.nodes import LayerNode, check_count, clip
from arkadia.storage.disk.archives import read_member
from arkadia.storage.disk.files import MAX_TEXT_BYTES

MAX_UNPACKED_BYTES = 2**30
_MERGED = "mergedimage.png"


def read_archive(path: Path) -> ImportedFile:
    """Read a zip archive, which is OpenRaster unless it is Krita's own."""
    check_file_size(path)
    try:
        with ZipFile(path) as archive:
            return read_krita(archive, path.name) if is_krita(archive) else _Archive(archive).read(path.name)
    except BadZipFile as error:
        raise InputError(f"is damaged or only half written ({error})") from error


class _Archive:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._entries = {_member(entry.filename): entry for entry in archive.infolist()}
        if "stack.xml" not in self._entries:
            raise InputError("is a zip archive, but not OpenRaster or Krita's; export it as PSD, SVG or PNG")
        # No more is ever unpacked than an entry says that it holds.
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20:,} MiB")
        with at("stack.xml"):
            if self._entries["stack.xml"].file_size > MAX_TEXT_BYTES:
                raise InputError(f"is larger than the limit of {MAX_TEXT_BYTES >> 20} MiB")
            self._root = parse_xml(self._read("stack.xml"))
            width, height = (max(1, round(positive(self._root.attrib, side))) for side in "wh")
        self._size = (width, height)
        check_size(*self._size)
        check_count(sum(1 for _ in self._root.iter()))
        self._decoded = 0
        self._left_out: list[str] = []
        self._inexact: list[str] = []
        self._merged = self._stored_picture()
        self._flattened = None if self._merged else Image.new("RGBA", self._size)

    def _read(self, name: str) -> bytes:
        # If names differ only in letter case, the one that is spelt as asked is read.
        return read_member(self._archive, name if name in self._archive.NameToInfo else self._entries[_member(name)])

    def _stored_picture(self) -> bytes | None:
        """The file's flattened picture, or None unless it has the size that the layers' places refer to."""
        if _MERGED not in self._entries:
            return None
        content = self._read(_MERGED)
        with at(_MERGED):
            decoded = decode(content, upright=False)
        if decoded.image.size != self._size:
            return None
        return content if decoded.format is PNG and not decoded.asks_for_turn else pixels.as_png(decoded.image)

    def read(self, name: str) -> ImportedFile:
        top = self._root.find("stack")
        nodes = self._nodes(self._root if top is None else top, 1, [])
        clip(nodes, shapely.box(0, 0, *self._size))
        imported = imported_file_of(name, self._size, nodes, is_traced=True)
        notes = list(imported.notes)
        stacks = (stack.attrib for stack in self._root.iter("stack"))
        if shifted := [text(each, "name") for each in stacks if number(each, "x", 0) or number(each, "y", 0)]:
            notes.append(f"Programs disagree about a group's offset, and it is ignored. Check {quoted(shifted)}.")
        if len({text(self._root.attrib, name) for name in ("xres", "yres")} - {""}) > 1:
            notes.append(pixels.NOT_SQUARE)
        if self._flattened is None:
            return replace(imported, picture=self._merged, notes=tuple(notes))
        notes.append("The file holds no flattened picture of its size, so one was made without masks and blend modes.")
        lacks = {
            "These layers can't be drawn, and are not in the picture: {}.": self._left_out,
            "These layers do not mask, erase, clip or blend in the picture as they do in the file: {}.": self._inexact,
        }
        not_drawn = tuple(note.format(quoted(names)) for note, names in lacks.items() if names)
        picture = pixels.as_png(self._flattened)
        return replace(imported, picture=picture, notes=(*notes, *not_drawn), not_drawn=not_drawn)

    def _nodes(self, stack: Element, opacity: float, backdrop: list[LayerNode]) -> list[LayerNode]:
        """The nodes in a stack. Its `opacity` includes that of the stacks round it, and is 0 if it is hidden.

        `backdrop` holds the layers outside the stack that its masks and erasers act on.
        """
        nodes: list[LayerNode] = []
        # The file lists the uppermost layer first.
        for element in reversed(stack):
            fields = element.attrib
            node = LayerNode(text(fields, "name"), text(fields, "uuid"))
            operation = keyword(fields, "composite-op").removeprefix("svg:") or "src-over"
            with at(f"layer {node.name!r}"):
                own_opacity = 0 if keyword(fields, "visibility") == "hidden" else number(fields, "opacity", 1)
                node.is_hidden = own_opacity <= 0
                shown = 0 if operation in ("dst-in", "dst-out") else opacity * own_opacity
                if element.tag == "stack":
                    is_open = keyword(fields, "isolation") == "auto" and own_opacity >= 1 and operation == "src-over"
                    node.children = self._nodes(element, shown, backdrop + nodes if is_open else [])
                elif element.tag == "layer":
                    self._trace(node, element, own_opacity, shown)
                else:
                    node.why_skipped = f"a {element.tag:.40}, which has no pixels"
            if flag(fields, "alpha-preserve") and not operation.startswith("dst-"):
                operation = "src-atop"
            if shown > 0 and element.tag != "stack" and node.region is None:
                self._left_out.append(node.name)
            elif opacity * own_opacity > 0 and operation != "src-over":
                self._inexact.append(node.name)
            _combine(node, backdrop + nodes, operation, own_opacity)
            nodes.append(node)
        return nodes

    def _trace(self, node: LayerNode, layer: Element, own_opacity: float, shown: float) -> None:
        source = text(layer.attrib, "src")
        is_there = _member(source) in self._entries
        if not is_there or source.lower().endswith(".svg"):
            node.why_skipped = "a vector layer" if is_there else "its picture is missing"
            return
        picture = pixels.as_rgba(pixels.decode(self._read(source)))
        self._decoded += picture.width * picture.height
        pixels.check_total(self._decoded)
        offset = (round(number(layer.attrib, "x", 0)), round(number(layer.attrib, "y", 0)))
        node.region = pixels.figure_in(picture.getchannel("A"), *offset)
        if not node.region.is_empty and not node.region.intersects(shapely.box(0, 0, *self._size)):
            node.why_skipped = "off the board"
        is_darkening = keyword(layer.attrib, "composite-op") == "svg:multiply"
        if node.naming.is_blank and (is_darkening or pixels.looks_like_a_shadow(picture, own_opacity)):
            node.why_doubted = "a shadow"
        if self._flattened is not None and shown > 0:
            self._flattened.alpha_composite(pixels.faded(picture, shown), offset)


def _member(name: str) -> str:
    return "/".join(part for part in re.split(r"[/\\]", folded(name)) if part not in ("", "."))


def _combine(node: LayerNode, beneath: list[LayerNode], operation: str, opacity: float) -> None:
    """Some layers cut those beneath them, and some show only where those do."""
    if operation in ("dst-in", "dst-out", "dst-atop"):
        cutter = node.covered()
        if operation != "dst-atop":
            for leaf in node.leaves():
                leaf.why_skipped = "a mask" if operation == "dst-in" else "an eraser"
        is_faint = operation == "dst-out" and 255 * (1 - opacity) >= SOLID_ALPHA
        cut = shapely.difference if operation == "dst-out" else shapely.intersection
        for leaf in (leaf for other in beneath for leaf in other.leaves()):
            if leaf.region is not None and not node.is_hidden and not is_faint:
                leaf.region = valid_region(cut(leaf.region, cutter))
    elif operation == "src-atop":
        clip([node], valid_region(shapely.union_all(list(_painted(beneath)))))
        if node.naming.is_blank:
            node.why_doubted = "colours the layers beneath"


def _painted(nodes: list[LayerNode]) -> Iterator[Region]:
    for node in nodes:
        if not node.is_hidden and not node.why_skipped:
            yield from _painted(node.children or []) if node.region is None else [node.region]
