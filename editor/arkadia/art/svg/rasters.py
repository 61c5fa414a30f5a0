"""The raster pictures inside an SVG, and how large it shows each."""

import contextlib
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from arkadia.art.pictures.decoder import upright_size
from arkadia.art.svg.document import MAX_DEPTH, read_tree, size_of
from arkadia.art.svg.embedding import Embedder, data_of, picture_links
from arkadia.art.svg.support import link_of
from arkadia.art.xml_files import tag_of
from arkadia.errors import InputError

Size = tuple[float, float]

_MOST_VISITS = 200_000
_UNITS = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_GROUPS = ("g", "a", "switch", "svg")
_SHAPES = ("rect", "circle", "ellipse", "path", "polygon")
_REFERENCE = re.compile(r"""(?:^#|url\(\s*['"]?#)([^)'"]+)""")
_STYLED_GEOMETRY = re.compile(r"(?<![\w-])(transform|width|height)\s*:")


class Raster(NamedTuple):
    name: str
    """The name is empty for a raster file, which is its own only raster."""
    pixels: tuple[int, int]
    sides: tuple[tuple[float, float], tuple[float, float]] = ((1, 0), (0, 1))
    """The raster's top and left edges as vectors, in fractions of the whole file's width and height."""


def _property(element: Element, name: str) -> str:
    styled = re.search(rf"(?:^|;)\s*{name}\s*:([^;]*)", element.get("style", ""))
    return (styled[1] if styled else element.get(name, "")).strip()


def _length(element: Element, name: str, whole: float) -> float | None:
    found = re.fullmatch(rf"\s*({_NUMBER})([a-z%]*)\s*", element.get(name, ""))
    return float(found[1]) * (whole / 100 if found[2] == "%" else _UNITS.get(found[2], 1)) if found else None


def _size(element: Element, frame: Size, default: Size) -> Size:
    return _length(element, "width", frame[0]) or default[0], _length(element, "height", frame[1]) or default[1]


def _view_box(element: Element) -> Size | None:
    numbers = [float(number) for number in re.findall(_NUMBER, element.get("viewBox", ""))]
    return (numbers[2], numbers[3]) if len(numbers) == 4 and min(numbers[2:]) > 0 else None


def _fitting_scale(element: Element, content: Size, frame: Size) -> Size:
    """The scale by which the element fits its content into its frame."""
    scales, rule = (frame[0] / content[0], frame[1] / content[1]), element.get("preserveAspectRatio", "")
    scale = max(scales) if "slice" in rule else min(scales)
    return scales if "none" in rule else (scale, scale)


def _pixels(link: str) -> tuple[int, int] | None:
    with contextlib.suppress(InputError):
        return upright_size(data_of(link))
    return None


class _RasterFinder:
    """Only sizes matter, so positions are passed over. svgelements gives the matrices and the shapes' bounds."""

    def __init__(self, root: Element, links: Mapping[Element, str]) -> None:
        import svgelements

        self._svg, self._visits = svgelements, 0
        self._root = root
        self._followed: set[tuple[Element, Element]] = set()
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._pictures: dict[Element, tuple[str, tuple[int, int]]] = {}
        for number, element in enumerate((each for each in root.iter() if tag_of(each) == "image"), 1):
            if pixels := _pixels(link_of(element)):
                link, label = links.get(element), element.get("id", number)
                name = f"its linked picture {link}" if link else f"its embedded picture {label}"
                self._pictures[element] = name, pixels

    def all_uses(self, size: Size) -> list[tuple[Element, Raster]]:
        return list(self.inside(self._root, self.scaled(None, (1 / size[0], 1 / size[1])), size))

    def unmeasured(self) -> set[Element]:
        """After `all_uses`, the elements that may also be shown in ways that it does not follow, such as by a mask."""
        elements = list(self._root.iter())
        styles = (each.text or "" if tag_of(each) == "style" else each.get("style", "") for each in elements)
        has_namesakes = len({each.get("id") for each in elements} - {None}) < sum(
            "id" in each.attrib for each in elements
        )
        if self._visits > _MOST_VISITS or has_namesakes or any(map(_STYLED_GEOMETRY.search, styles)):
            return set(elements)
        waiting = [to for each in elements for to in self._referred_to(each) if (each, to) not in self._followed]
        found: set[Element] = set()
        while waiting:
            if (element := waiting.pop()) not in found:
                found.add(element)
                waiting += [*element, *self._referred_to(element)]
        return found

    def _referred_to(self, element: Element) -> list[Element]:
        values = (value for value in (*element.attrib.values(), element.text or "") if "#" in value)
        return [self._by_id[name] for value in values for name in _REFERENCE.findall(value) if name in self._by_id]

    def scaled(self, matrix: Any, scale: Size) -> Any:
        return self._svg.Matrix.scale(*scale) * (matrix or self._svg.Matrix())

    def inside(self, element: Element, matrix: Any, frame: Size, depth: int = 0) -> Iterator[tuple[Element, Raster]]:
        """Find the rasters among the children of an element, which may have a view box."""
        if box := _view_box(element):
            matrix, frame = self.scaled(matrix, _fitting_scale(element, box, frame)), box
        for child in element:
            yield from self._visit(child, matrix, frame, depth + 1)

    def _visit(self, element: Element, matrix: Any, frame: Size, depth: int) -> Iterator[tuple[Element, Raster]]:
        self._visits += 1
        if depth > MAX_DEPTH or self._visits > _MOST_VISITS or _property(element, "display") == "none":
            return
        with contextlib.suppress(ValueError, IndexError, TypeError):
            matrix = self._svg.Matrix(element.get("transform", "")) * matrix
        tag = tag_of(element)
        if element in self._pictures:
            yield element, self._measured(element, matrix, frame)
        elif tag in _GROUPS:
            yield from self.inside(element, matrix, _size(element, frame, frame), depth)
        elif tag == "use" and (used := self._by_id.get(link_of(element)[1:])) is not None:
            self._followed.add((element, used))
            if tag_of(used) in ("symbol", "svg"):
                yield from self.inside(used, matrix, _size(element, frame, _size(used, frame, frame)), depth)
            else:
                yield from self._visit(used, matrix, frame, depth + 1)
        elif tag in _SHAPES and (fill := re.match(r"""url\(\s*["']?#([^"')]+)""", _property(element, "fill"))):
            pattern = self._by_id.get(fill[1])
            if pattern is not None and tag_of(pattern) == "pattern":
                self._followed.add((element, pattern))
                yield from self._in_pattern(pattern, self._bounds(element, frame), matrix, frame, depth)

    def _measured(self, image: Element, matrix: Any, frame: Size) -> Raster:
        name, (across, down) = self._pictures[image]
        width, height = _length(image, "width", frame[0]), _length(image, "height", frame[1])
        unit = width / across if width else height / down if height else 1
        x, y = _fitting_scale(image, (across, down), (width or across * unit, height or down * unit))
        whole = self.scaled(matrix, (across * x, down * y))
        return Raster(name, (across, down), ((whole.a, whole.b), (whole.c, whole.d)))

    def _bounds(self, shape: Element, frame: Size) -> Size:
        if tag_of(shape) == "rect":
            return _size(shape, frame, (0, 0))
        with contextlib.suppress(ValueError, IndexError, TypeError):
            left, top, right, bottom = getattr(self._svg, tag_of(shape).title())(dict(shape.attrib)).bbox(False)
            return float(right - left), float(bottom - top)
        return 0, 0

    def _in_pattern(
        self, pattern: Element, bounds: Size, matrix: Any, frame: Size, depth: int
    ) -> Iterator[tuple[Element, Raster]]:
        """Figma writes every picture as the fill of a shape."""
        with contextlib.suppress(ValueError, IndexError, TypeError):
            matrix = self._svg.Matrix(pattern.get("patternTransform", "")) * matrix
        if _view_box(pattern) and pattern.get("patternUnits") == "userSpaceOnUse":
            frame = _size(pattern, frame, (0, 0))
        elif _view_box(pattern):
            share = _size(pattern, (1, 1), (0, 0))
            frame = share[0] * bounds[0], share[1] * bounds[1]
        elif pattern.get("patternContentUnits") == "objectBoundingBox":
            matrix = self.scaled(matrix, bounds)
        yield from self.inside(pattern, matrix, frame, depth)


def pixels_needed(root: Element, side: int) -> dict[str, Size]:
    """By link, the pixels across and down that each raster covers at most when the SVG has `side` on its longer side.

    A raster is left out unless all its uses are known.
    """
    if not (size := size_of(root)):
        return {}
    finder, scale = _RasterFinder(root, {}), side / max(size)
    needed: dict[str, Size] = {}
    uses = finder.all_uses(size)
    for element, raster in uses:
        across, down = (math.hypot(x * size[0], y * size[1]) * scale for x, y in raster.sides)
        known = needed.get(link_of(element), (0, 0))
        needed[link_of(element)] = max(across, known[0]), max(down, known[1])
    measured = {element for element, _ in uses} - finder.unmeasured()
    doubtful = {element.attrib[name] for element, name in picture_links(root) if element not in measured}
    return {link: pixels for link, pixels in needed.items() if link not in doubtful and min(pixels) > 0}


def rasters_in(path: Path, within: Path) -> list[Raster]:
    """Each raster is given at its largest use. Masks, filters and fills given by a style sheet are not looked into."""
    root, embedder = read_tree(path), Embedder(within)
    if not (size := size_of(root)) or not any(picture_links(root)):
        return []
    embedder.embed(root, path)
    found = [raster for _, raster in _RasterFinder(root, embedder.links).all_uses(size)]
    by_size = sorted(found, key=lambda raster: sum(x * x + y * y for x, y in raster.sides))
    return list({raster.name: raster for raster in by_size}.values())
