"""An SVG's tree and its size."""

import re
from pathlib import Path
from xml.etree import ElementTree

from arkadia.art.pictures import read_file
from arkadia.art.xml_files import tag_of, xml_tree
from arkadia.errors import InputError, errors_in

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 200
NAMESPACE = "http://www.w3.org/2000/svg"

_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16, "ex": 8}
_LENGTH = re.compile(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z]*)\s*", re.ASCII)
_PLAIN_LENGTH = re.compile(r"[\d.]+(px|pt|pc|mm|cm|in)?")
_SMALLEST_SIDE, _LARGEST_SIDE = 1e-3, 1e9


def parse(content: bytes) -> ElementTree.Element:
    if content.startswith(b"\x1f\x8b"):
        raise InputError("is compressed; save it as plain SVG")
    root = xml_tree(content, "SVG")
    if tag_of(root) != "svg":
        raise InputError("is XML, but not SVG")
    if root.tag == "svg":
        root.set("xmlns", NAMESPACE)
    # Browsers allow spaces round an attribute's value, but the renderer does not.
    for element in root.iter():
        element.attrib.update({name: value.strip(" \t\r\n") for name, value in element.items()})
    generation = [root]
    for _ in range(MAX_DEPTH):
        if not (generation := [child for parent in generation for child in parent]):
            return root
    raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}")


def read_tree(path: Path) -> ElementTree.Element:
    with errors_in(path):
        return parse(read_file(path, MAX_BYTES))


def has_text(root: ElementTree.Element) -> bool:
    return any(tag_of(element) == "text" for element in root.iter())


def text_of(element: ElementTree.Element) -> str:
    """The characters that a text element shows, which leaves out its title and description."""
    parts = (text_of(child) if tag_of(child) in ("tspan", "textPath", "a") else "" for child in element)
    return "".join([element.text or "", *parts, *(child.tail or "" for child in element)])


def as_bytes(root: ElementTree.Element) -> bytes:
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def stated_size(path: Path) -> tuple[float, float] | None:
    """The width and height that the file states. They are more exact than the size of its drawing in pixels."""
    return size_of(read_tree(path))


def size_of(root: ElementTree.Element) -> tuple[float, float] | None:
    box = root.get("viewBox", "").replace(",", " ").split()
    for lengths in ([root.get("width", ""), root.get("height", "")], box[2:]):
        sides = [_LENGTH.fullmatch(length[:100].lower()) for length in lengths]
        size = [float(side[1]) * _UNITS[side[2]] for side in sides if side and side[2] in _UNITS]
        if len(size) == 2:
            return (size[0], size[1]) if min(size) >= _SMALLEST_SIDE and max(size) <= _LARGEST_SIDE else None
    return None


def state_size_plainly(root: ElementTree.Element) -> None:
    """The renderer reads the rarer ways to state a size otherwise than browsers do."""
    is_plain = all(_PLAIN_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height"))
    if not is_plain and (size := size_of(root)):
        root.attrib.update(width=str(size[0]), height=str(size[1]))
