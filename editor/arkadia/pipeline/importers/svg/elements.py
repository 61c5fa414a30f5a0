"""What an SVG's elements are called, and which of them are drawn."""

import re
from xml.etree.ElementTree import Element

from arkadia.art.xml_files import tag_of
from arkadia.pipeline.importers.naming import read_name
from arkadia.pipeline.importers.nodes import layer_id

_CONTAINERS = frozenset({"svg", "g", "a", "switch"})
_DRAWN = _CONTAINERS | {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line", "use", "image", "text"}
_LABELS = ("{http://www.inkscape.org/namespaces/inkscape}label", "data-name", "{http://www.serif.com/}id")
_MADE_UP_ID = re.compile(
    rf"({'|'.join(_DRAWN)}|layer|tspan|flowRoot|xmlid|svgid|svg_?id|page|fill|stroke)[-_ \d]*|frame[-_ ]*\d[-_ \d]*"
    r"|_?[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|uuid-[-0-9a-f]+|_?\d+|[a-z]",
    re.I,
)
_ESCAPE = re.compile(r"_x((?:0{0,3}[0-9A-F]|10)?[0-9A-F]{4}|[0-9A-F]{2,3})_")
# Illustrator tells equal names apart with _1_, or with a long run of digits.
_ILLUSTRATOR_COUNTER = re.compile(r"_\d+_$")
# A Latin-1 name such as CAFÉ® is valid UTF-8 by chance, and would give phonetic signs or N'Ko.
_BY_CHANCE = re.compile(r"[\u0250-\u02af\u07c0-\u07ff]")


def is_drawn(element: Element) -> bool:
    return tag_of(element) in _DRAWN


def drawn_children(element: Element) -> list[Element]:
    return [child for child in element if is_drawn(child)] if tag_of(element) in _CONTAINERS else []


def name_of(element: Element) -> str:
    """The name that a person gave the element. It is empty if a program made the id up."""
    return _from_bytes(_written_name(element))


def _written_name(element: Element) -> str:
    if label := next(filter(None, (element.get(name, "").strip(" \t\r\n") for name in _LABELS)), ""):
        return label
    name = element.get("id", "")
    if _MADE_UP_ID.fullmatch(name):
        return ""
    name = _ILLUSTRATOR_COUNTER.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), name))
    # Illustrator escapes each half of a surrogate pair.
    return name.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _from_bytes(name: str) -> str:
    """Figma writes each UTF-8 byte of a name as a character of its own."""
    try:
        decoded = name.encode("latin-1").decode()
    except UnicodeError:
        return name
    return name if _BY_CHANCE.search(decoded) else decoded


def former_ids(root: Element) -> dict[str, str]:
    """`ImportedFile.former_ids` for the picture: names were once read as written, and fewer were known as defaults."""
    ids = {}
    for element in filter(is_drawn, root.iter()):
        written, name, own_id = _written_name(element), name_of(element), lasting_id(element)
        if name and read_name(name).is_blank:
            ids[layer_id(written, own_id)] = ""
        elif name != written:
            ids[layer_id(written, own_id)] = layer_id(name, own_id)
    return ids


def lasting_id(element: Element) -> str:
    """Inkscape keeps its own id when the label changes. Other programs make the id from the name at each export."""
    return f"svg-{element.get('id')}" if element.get(_LABELS[0]) and element.get("id") else ""
