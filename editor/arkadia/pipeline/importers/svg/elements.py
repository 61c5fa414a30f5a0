"""What an SVG's elements are called, and which of them are drawn."""

import re
from xml.etree.ElementTree import Element

from arkadia.art.xml_files import tag_of

_CONTAINERS = frozenset({"svg", "g", "a", "switch"})
_DRAWN = _CONTAINERS | {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line", "use", "image", "text"}
_LABELS = ("{http://www.inkscape.org/namespaces/inkscape}label", "data-name", "{http://www.serif.com/}id")
_MADE_UP_ID = re.compile(
    rf"({'|'.join(_DRAWN)}|layer|tspan|flowRoot|xmlid|svgid|svg_?id|frame|page|fill|stroke)[-_ \d]*"
    r"|_?[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|uuid-[-0-9a-f]+|_?\d+|[a-z]",
    re.I,
)
_ESCAPE = re.compile(r"_x([0-9A-F]{2,4})_")
# Illustrator tells equal names apart with _1_, or with a long run of digits.
_ILLUSTRATOR_COUNTER = re.compile(r"_\d+_$")


def is_drawn(element: Element) -> bool:
    return tag_of(element) in _DRAWN


def drawn_children(element: Element) -> list[Element]:
    return [child for child in element if is_drawn(child)] if tag_of(element) in _CONTAINERS else []


def name_of(element: Element) -> str:
    """The name that a person gave the element. It is empty if a program made the id up."""
    if label := next(filter(None, (element.get(name, "").strip() for name in _LABELS)), ""):
        return label
    name = element.get("id", "")
    if _MADE_UP_ID.fullmatch(name):
        return ""
    name = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), name)
    return _ILLUSTRATOR_COUNTER.sub("", name).encode(errors="replace").decode()


def lasting_id(element: Element) -> str:
    """Inkscape keeps its own id when the label changes. Other programs make the id from the name at each export."""
    return f"svg-{element.get('id')}" if element.get(_LABELS[0]) and element.get("id") else ""
