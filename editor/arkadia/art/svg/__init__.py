"""SVG artwork: read, made self-contained, and drawn."""

import base64
import io
import os
import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from arkadia.art import svg_processes
from arkadia.art.links import as_on_disk
from arkadia.art.pictures import read_file
from arkadia.art.xml_files import PARSER_ERRORS, as_utf8, tag_of, xml_tree
from arkadia.errors import InputError, errors_in

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 200

# The mimetypes module is not used, since on Windows it asks the registry. resvg sniffs what is given as 'text/plain'.
_MEDIA_TYPES = {f".{ending}": f"image/{ending}" for ending in ("png", "jpeg", "gif", "webp")}
_MEDIA_TYPES |= {".jpg": "image/jpeg", ".svg": "image/svg+xml", ".svgz": "image/svg+xml"}
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16, "ex": 8}
_LENGTH = re.compile(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z]*)\s*", re.ASCII)
_PLAIN_LENGTH = re.compile(r"[\d.]+(px|pt|pc|mm|cm|in)?")
_SMALLEST_SIDE, _LARGEST_SIDE = 1e-3, 1e9


def _parse(path: Path, content: bytes) -> ElementTree.Element:
    if content.startswith(b"\x1f\x8b"):
        raise InputError("is compressed; save it as plain SVG", path)
    with errors_in(path):
        root = xml_tree(content, "SVG")
    if tag_of(root) != "svg":
        raise InputError("is XML, but not SVG", path)
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    trim_attributes(root)
    generation = [root]
    for _ in range(MAX_DEPTH):
        if not (generation := [child for parent in generation for child in parent]):
            return root
    raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}", path)


def trim_attributes(root: ElementTree.Element) -> None:
    """Strip the spaces round every attribute's value. Browsers allow them, but the renderer does not."""
    for element in root.iter():
        element.attrib.update({name: value.strip() for name, value in element.items()})


def _embed_links(root: ElementTree.Element, path: Path, within: Path) -> bool:
    """Replace links to other pictures with their content, and say whether there were any."""
    embedded = 0
    for element in root.iter():
        if tag_of(element) not in ("image", "feImage"):
            continue
        for name, link in list(element.attrib.items()):
            is_local = re.match(r"data:[^,#]*,", link) or (link.startswith("#") and element.tag.endswith("feImage"))
            if name.rpartition("}")[2] != "href" or is_local or not link:
                continue
            # This module is slow to import, and few pictures link to others.
            from urllib.request import url2pathname

            is_path = link.startswith("file:") or ":" not in link[2:]
            relative = re.sub(r"^file:(//[^/]*)?", "", link).replace("\\", "/")
            linked = as_on_disk(path.parent, url2pathname(relative) if is_path else "")
            if not is_path or not linked.is_relative_to(within.resolve()):
                raise InputError(f"links to {link[:80]}, which is outside {within.name}/; embed the picture", path)
            if not os.path.isfile(linked):  # noqa: PTH113 (Path.is_file raises if a name is too long)
                raise InputError(f"links to {link[:80]}, which is missing", path)
            content = base64.b64encode(read_file(linked, MAX_BYTES)).decode()
            embedded += len(content)
            if embedded > 2 * MAX_BYTES:
                raise InputError(f"links to more than the limit of {MAX_BYTES >> 20} MiB of pictures", path)
            element.set(name, f"data:{_MEDIA_TYPES.get(linked.suffix.lower(), 'text/plain')};base64,{content}")
    return embedded > 0


def self_contained(path: Path, within: Path) -> bytes:
    """The file's content, which is rewritten only if it links to other pictures or strict parsers would refuse it."""
    content = read_file(path, MAX_BYTES)
    root = _parse(path, content)
    if _embed_links(root, path, within):
        return bytes(ElementTree.tostring(root, encoding="utf-8"))
    try:
        ElementTree.fromstring(content)
    except PARSER_ERRORS:
        return as_utf8(content)
    return content


def stated_size(path: Path) -> tuple[float, float] | None:
    """The width and height that the file states. They are more exact than the size of its drawing in pixels."""
    return _size_of(_parse(path, read_file(path, MAX_BYTES)))


def _size_of(root: ElementTree.Element) -> tuple[float, float] | None:
    box = root.get("viewBox", "").replace(",", " ").split()
    for lengths in ([root.get("width", ""), root.get("height", "")], box[2:]):
        sides = [_LENGTH.fullmatch(length[:100].lower()) for length in lengths]
        size = [float(side[1]) * _UNITS[side[2]] for side in sides if side and side[2] in _UNITS]
        if len(size) == 2:
            return (size[0], size[1]) if min(size) >= _SMALLEST_SIDE and max(size) <= _LARGEST_SIDE else None
    return None


def draw_svg(path: Path, side: int, within: Path) -> Image.Image:
    root = _parse(path, read_file(path, MAX_BYTES))
    _embed_links(root, path, within)
    # The renderer reads the rarer ways to state a size otherwise than browsers do.
    is_plain = all(_PLAIN_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height"))
    if not is_plain and (size := _size_of(root)):
        root.attrib.update(width=str(size[0]), height=str(size[1]))
    return draw_tree(root, side, path)


def draw_tree(root: ElementTree.Element, side: int, file: str | Path = "") -> Image.Image:
    try:
        png = svg_processes.draw(ElementTree.tostring(root, encoding="unicode"), side)
    except ValueError as error:
        raise InputError(f"can't be drawn: {error}", file) from error
    return Image.open(io.BytesIO(png)).convert("RGBA")
