"""The region of one SVG element, found by drawing it alone.

The renderer that paints the board thus settles transforms, strokes, clips, masks, styles and `use`.
"""

import io
import math
import re
import time
from collections.abc import Container
from xml.etree.ElementTree import Element, SubElement, tostring

import shapely
from PIL import Image

from arkadia.art import svg_worker
from arkadia.art.svg import MAX_SECONDS
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.pipeline.importers.pixels import figure_in
from arkadia.pipeline.importers.svg.elements import Styles, drawn_children, is_drawn, tag_of

_SVG = "{http://www.w3.org/2000/svg}"
_SURVEY_SIDE = 250
_PIXELS_A_UNIT = 2
_LARGEST_SIDE = 1400
_REFERENCE = re.compile(r"""(?:^#|url\(\s*['"]?#)([^)'"]+)""")
_SHADOW_FUNCTION = re.compile(r"drop-shadow\((?:[^()]|\([^()]*\))*\)")
_SHOWN = ";display:inline;visibility:visible;opacity:1"


class Tracer:
    """Takes the tree over: its drop shadows are removed."""

    def __init__(self, root: Element, own_size: tuple[float, float], board_size: tuple[float, float]) -> None:
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else _SVG + element.tag
        _remove_drop_shadows(root)
        root.attrib.setdefault("viewBox", f"0 0 {own_size[0]} {own_size[1]}")
        root.attrib.update(x="0", y="0", width=str(board_size[0]), height=str(board_size[1]))
        self._board = Rect(0, 0, *board_size)
        self._styles = Styles(root)
        self._sheets = [element for element in root.iter() if tag_of(element) == "style"]
        self._by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        self._deadline = time.monotonic() + MAX_SECONDS

    def region(self, lineage: list[Element], without: Container[Element] = ()) -> Region:
        """In board units, for the last element of a line that begins at the root, as if nothing hid it."""
        alone = _copy(lineage[-1], without)
        if not any(is_drawn(each) and tag_of(each) not in ("g", "svg", "a") for each in alone.iter()):
            return shapely.MultiPolygon()
        self._show(alone)
        for ancestor in reversed(lineage[:-1]):
            parent = Element(ancestor.tag, ancestor.attrib)
            parent.append(alone)
            alone = parent
            self._show(alone)
        SubElement(alone, f"{_SVG}defs").extend([*self._sheets, *self._needed_by(alone)])
        # A rough drawing finds it, so that the fine one need only cover that place.
        coarse = _SURVEY_SIDE / max(self._board.width, self._board.height)
        box = self._alpha(alone, self._board, coarse).getbbox()
        if box is None:
            return shapely.MultiPolygon()
        left, top, right, bottom = (edge / coarse for edge in box)
        window = Rect.between((math.floor(left), math.floor(top)), (right, bottom)).grown(math.ceil(1 / coarse))
        scale = _PIXELS_A_UNIT if max(window.width, window.height) * _PIXELS_A_UNIT <= _LARGEST_SIDE else 1
        region = figure_in(self._alpha(alone, window, scale))
        return shapely.transform(region, lambda points: points / scale + (window.x, window.y))

    def _show(self, element: Element) -> None:
        if self._styles.hides(element):
            element.set("style", (element.get("style", "").rstrip("; ") + _SHOWN).lstrip(";"))

    def _needed_by(self, picture: Element) -> list[Element]:
        """The gradients, clips and originals that it refers to, and that they do."""
        present = {element.get("id") for element in picture.iter()}
        needed: list[Element] = []
        waiting = [picture, *self._sheets]
        while waiting:
            for element in waiting.pop().iter():
                values = (value for value in (*element.attrib.values(), element.text or "") if "#" in value)
                for name in (name for value in values for name in _REFERENCE.findall(value)):
                    if name not in present and name in self._by_id:
                        present.add(name)
                        needed.append(self._by_id[name])
                        waiting.append(self._by_id[name])
        return needed

    def _alpha(self, picture: Element, window: Rect, scale: float) -> Image.Image:
        if time.monotonic() > self._deadline:
            raise InputError(f"its shapes take longer to trace than the limit of {MAX_SECONDS} seconds")
        width, height = math.ceil(window.width * scale), math.ceil(window.height * scale)
        view = f"{window.x} {window.y} {width / scale} {height / scale}"
        frame = Element(f"{_SVG}svg", viewBox=view, width=str(width), height=str(height))
        frame.append(picture)
        try:
            png = svg_worker.draw(tostring(frame, encoding="unicode"), max(width, height))
        except ValueError as error:
            raise InputError(f"can't be drawn: {error}") from error
        alpha = Image.open(io.BytesIO(png)).convert("RGBA").getchannel("A")
        # The renderer may round the shorter side up.
        return alpha if alpha.size == (width, height) else alpha.resize((width, height))


def _copy(element: Element, without: Container[Element]) -> Element:
    copy = Element(element.tag, element.attrib)
    copy.text, copy.tail = element.text, element.tail
    # A container's definitions are fetched later, and only those that are needed.
    children = drawn_children(element) if tag_of(element) in ("svg", "g", "a") else list(element)
    copy.extend(_copy(child, without) for child in children if child not in without)
    return copy


def _remove_drop_shadows(root: Element) -> None:
    """A filter that shifts or adds to its figure paints a shadow or a glow. A plain blur is the figure itself."""
    adding = {"feDropShadow", "feOffset", "feMerge", "feFlood"}
    names = {
        element.get("id")
        for element in root.iter()
        if tag_of(element) == "filter" and adding.intersection(map(tag_of, element))
    }

    def without_shadows(value: str) -> str:
        value = re.sub(
            r"""url\(\s*['"]?#([^)'"]+)['"]?\s*\)""", lambda url: "none" if url[1] in names else url[0], value
        )
        return _SHADOW_FUNCTION.sub("opacity(1)", value)

    for element in root.iter():
        element.attrib.update(
            {name: without_shadows(element.attrib[name]) for name in {"filter", "style"} & {*element.attrib}}
        )
        if tag_of(element) == "style":
            element.text = without_shadows(element.text or "")
