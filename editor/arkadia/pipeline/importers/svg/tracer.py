"""The region of one SVG element, found by drawing it alone.

The renderer that paints the board thus settles transforms, strokes, clips, masks, styles and `use`.
"""

import math
import re
import time
from collections.abc import Container
from copy import deepcopy
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

import shapely
from PIL import Image

from arkadia.art.svg import draw_tree
from arkadia.art.svg_processes import MAX_SECONDS
from arkadia.art.xml_files import tag_of
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.pipeline.importers.pixels import figure_in
from arkadia.pipeline.importers.svg.elements import drawn_children, is_drawn

_SVG = "{http://www.w3.org/2000/svg}"
_ROUGH_SIDE = 250
_PIXELS_A_UNIT = 2
_LARGEST_SIDE = 1400
_REFERENCE = re.compile(r"""(?:^#|url\(\s*['"]?#)([^)'"]+)""")
_SHADOW_FUNCTION = re.compile(r"drop-shadow\((?:[^()]|\([^()]*\))*\)")
_SHOWN = "display:inline!important;visibility:visible!important;opacity:1!important"
_MUTED = "opacity:0!important"
_SIBLING_SELECTOR = re.compile(r":first-child|\+")


class ElementTracer:
    """Finds the regions of one picture's elements. It changes the tree, whose drop shadows it removes."""

    def __init__(self, root: Element, own_size: tuple[float, float], board_size: tuple[float, float]) -> None:
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else _SVG + element.tag
        _remove_drop_shadows(root)
        root.attrib.setdefault("viewBox", f"0 0 {own_size[0]} {own_size[1]}")
        root.attrib.update(x="0", y="0", width=str(board_size[0]), height=str(board_size[1]))
        self._board = Rect(0, 0, *board_size)
        self._coarse = _ROUGH_SIDE / max(board_size)
        self._style_sheets = [element for element in root.iter() if tag_of(element) == "style"]
        self._by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        self._styles_by_order = any(_SIBLING_SELECTOR.search(style.text or "") for style in self._style_sheets)
        self._clips_by_bounds = any(
            "objectBoundingBox" in (each.get("clipPathUnits"), each.get("maskContentUnits")) for each in root.iter()
        )
        self._deadline = time.monotonic() + MAX_SECONDS

    def is_hidden(self, lineage: list[Element], shown: int) -> bool:
        """Whether the last element of `lineage`, a path from the root, draws nothing but would if it were shown.

        The first `shown` elements are taken as if nothing hid them.
        """
        as_it_is, revealed = (self._alone(lineage, count, ()) for count in (shown, len(lineage)))
        return self._rough_bounds(as_it_is) is None and self._rough_bounds(revealed) is not None

    def region(self, lineage: list[Element], shown: int, without: Container[Element] = ()) -> Region:
        """The region that the last element of `lineage` covers, in board units."""
        alone = self._alone(lineage, shown, without)
        # A rough drawing finds the element, so that the fine one need only cover that place.
        box = self._rough_bounds(alone)
        if box is None:
            return shapely.MultiPolygon()
        left, top, right, bottom = (edge / self._coarse for edge in box)
        window = Rect.between((math.floor(left), math.floor(top)), (right, bottom)).grown(math.ceil(1 / self._coarse))
        scale = _PIXELS_A_UNIT if max(window.width, window.height) * _PIXELS_A_UNIT <= _LARGEST_SIDE else 1
        region = figure_in(self._alpha(alone, window, scale))
        return shapely.transform(region, lambda points: points / scale + (window.x, window.y))

    def _rough_bounds(self, picture: Element) -> tuple[int, int, int, int] | None:
        if not any(is_drawn(each) and tag_of(each) not in ("g", "svg", "a") for each in picture.iter()):
            return None
        return self._alpha(picture, self._board, self._coarse).getbbox()

    def _alone(self, lineage: list[Element], shown: int, without: Container[Element]) -> Element:
        copies = [self._copy(lineage[-1], without)]
        for ancestor, child in reversed(list(pairwise(lineage))):
            parent = Element(ancestor.tag, ancestor.attrib)
            children = ancestor if self._needs_all_children(ancestor) else [child]
            parent.extend(copies[0] if each is child else _muted(each) for each in children)
            copies.insert(0, parent)
        for copy in copies[:shown]:
            _restyle(copy, _SHOWN)
        SubElement(copies[0], f"{_SVG}defs").extend([*self._style_sheets, *self._needed_by(copies[0])])
        return copies[0]

    def _copy(self, element: Element, without: Container[Element]) -> Element:
        copy = Element(element.tag, element.attrib)
        copy.text, copy.tail = element.text, element.tail
        if tag_of(element) not in ("svg", "g", "a", "switch"):
            copy.extend(element)
        elif self._needs_all_children(element):
            copy.extend(_muted(child) if child in without else self._copy(child, without) for child in element)
        else:
            # A container's definitions are fetched later, and only those that are needed.
            copy.extend(self._copy(child, without) for child in drawn_children(element) if child not in without)
        return copy

    def _needs_all_children(self, container: Element) -> bool:
        """Whether a child of the container may be drawn differently without its siblings."""
        may_be_clipped = not {"clip-path", "mask", "style", "class"}.isdisjoint(container.attrib)
        return tag_of(container) == "switch" or self._styles_by_order or (self._clips_by_bounds and may_be_clipped)

    def _needed_by(self, picture: Element) -> list[Element]:
        """The gradients, clips and originals that the picture refers to, directly or through each other."""
        present = {element.get("id") for element in picture.iter()}
        needed: list[Element] = []
        waiting = [picture, *self._style_sheets]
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
        alpha = draw_tree(frame, max(width, height)).getchannel("A")
        # The renderer may round the shorter side up.
        return alpha if alpha.size == (width, height) else alpha.resize((width, height))


def _restyle(element: Element, style: str) -> None:
    element.set("style", f"{element.get('style', '').rstrip('; ')};{style}".lstrip(";"))


def _muted(element: Element) -> Element:
    """A copy that takes the element's place and has its bounds, but draws nothing. Links lead to the original."""
    copy = deepcopy(element)
    for each in copy.iter():
        each.attrib.pop("id", None)
    _restyle(copy, _MUTED)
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
