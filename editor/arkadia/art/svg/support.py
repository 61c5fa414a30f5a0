"""The features of SVG that the renderer lacks."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from arkadia.art.xml_files import tag_of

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
_DEFINITIONS = ("linearGradient", "radialGradient", "pattern", "clipPath", "mask", "filter", "marker")
_SHAPES = ("rect", "circle", "ellipse", "path")
_STYLING = ("fill", "stroke", "stop-color", "clip-path", "vector-effect")


def link_of(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")


def _links_to_a_repeated_id(root: Element, style: str) -> bool:
    """The renderer follows a link to the last element with the id. That does no harm if no other could be meant."""
    tags: defaultdict[str | None, list[str]] = defaultdict(list)
    for element in root.iter():
        tags[element.get("id")].append(tag_of(element))
    painted_with = (tags[name] for name in re.findall(r"""url\(['"]?#([^)'"]+)""", style))
    if any(tag in _DEFINITIONS for namesakes in painted_with for tag in namesakes[:-1]):
        return True
    return any(len(tags[name]) > 1 for element in root.iter() if (name := link_of(element)[1:]))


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
    if _links_to_a_repeated_id(root, style):
        found.append("links to a repeated id")
    if "transform" in root.attrib:
        found.append("a transform on the outermost element")
    return list(dict.fromkeys(found))
