"""What an SVG's elements are called, which of them are drawn, and which features the renderer lacks."""

import re
from collections import Counter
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
_UNSUPPORTED_TAGS = {
    "foreignObject": "HTML content",
    "flowRoot": "flowed text",
    "meshgradient": "mesh gradients",
    "hatch": "hatches",
    "script": "scripts",
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), "animation"),
}
_UNSUPPORTED_STYLES = {
    "animation": r"@keyframes",
    "@media and @import rules": r"@(media|import)",
    "CSS in capitals": r"\b(DISPLAY|VISIBILITY|OPACITY|FILL|STROKE)\s*:",
    "CSS variables": r"\b(var|calc)\(",
    "CSS transforms": r"transform-box|(?<![\w-])transform\s*:[^;}]{0,200}\d(px|deg|turn|rad|%)",
    "CSS clip shapes": r"clip-path\s*:\s*(inset|circle|ellipse|polygon|path)\(",
    "CSS selectors beyond :first-child": r":(nth-|last-|only-|not\(|is\(|has\(|where\()",
    "wide-gamut colours": r"\b(color|color-mix|(ok)?lab|(ok)?lch)\(",
    "non-scaling strokes": r"non-scaling-stroke",
}
_GEOMETRY_IN_STYLE = re.compile(r"(?<![\w-])(c?[xy]|r[xy]?|d|width|height)\s*:")
_SHAPES = ("rect", "circle", "ellipse", "path")
_STYLING = ("fill", "stroke", "stop-color", "clip-path", "vector-effect")


def is_drawn(element: Element) -> bool:
    return tag_of(element) in _DRAWN


def drawn_children(element: Element) -> list[Element]:
    return [child for child in element if is_drawn(child)] if tag_of(element) in _CONTAINERS else []


def link_of(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")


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


def unsupported_in(root: Element) -> list[str]:
    """The names of the picture's features that a browser draws and the renderer does not."""
    # An element inside a switch has a fallback beside it.
    replaced = {child for element in root.iter() if tag_of(element) == "switch" for child in element}
    found, styles = [], []
    for element in root.iter():
        tag, style = tag_of(element), element.get("style", "")
        if tag in _UNSUPPORTED_TAGS and element not in replaced:
            found.append(_UNSUPPORTED_TAGS[tag])
        elif tag == "use" and link_of(element).partition("#")[0].strip():
            found.append("clones from other files")
        elif tag in _SHAPES and _GEOMETRY_IN_STYLE.search(style):
            found.append("geometry in CSS")
        styles += [style, *(f"{name}:{element.get(name)}" for name in _STYLING if name in element.attrib)]
        if tag == "style":
            styles.append(element.text or "")
    style = ";".join(styles)
    found += [name for name, pattern in _UNSUPPORTED_STYLES.items() if re.search(pattern, style)]
    ids = Counter(element.get("id") for element in root.iter())
    links = [*re.findall(r"""url\(['"]?#([^)'"]+)""", style), *(link_of(element)[1:] for element in root.iter())]
    if any(ids[name] > 1 for name in links if name):
        found.append("links to a repeated id")
    if "transform" in root.attrib:
        found.append("a transform on the outermost element")
    return list(dict.fromkeys(found))
