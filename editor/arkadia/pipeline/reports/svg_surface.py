"""SVG as the surface of a plot. It collects elements, which a template writes out and escapes."""

from collections.abc import Sequence
from typing import NamedTuple

from arkadia.geometry.rect import Point, Rect
from arkadia.render.plots import Align, Color, Surface

LETTER_WIDTH = 0.6
"""A letter is given this share of the font's size. It is ample, since the reader's font is not known."""
# These are middle tones, since a picture can't know whether the page round it is white or dark.
_COLORS = {"accent": "#3b7ddd", "point": "#3b7ddd", "mean": "#1d9a78", "warning": "#d9590b"}
_OPACITIES = {"field": 0.08, "line": 0.25, "faint": 0.5}


class Element(NamedTuple):
    tag: str
    attributes: dict[str, object]
    text: str


class SvgSurface(Surface):
    def __init__(self) -> None:
        self.elements: list[Element] = []

    def fill(self, rect: Rect, color: Color) -> None:
        self._add("rect", color, rect.rounded(1)._asdict())

    def line(self, start: Point, end: Point, color: Color, width: float, *, is_dashed: bool = False) -> None:
        pen = {"stroke": "currentColor", "stroke-width": width, "stroke-dasharray": "5 3" if is_dashed else None}
        self._add("path", color, {"d": _path([start, end]), **pen})

    def polyline(self, points: Sequence[Point], color: Color) -> None:
        self._add("path", color, {"d": _path(points), "stroke": "currentColor", "fill": "none"})

    def dot(self, centre: Point, radius: float, rim: Color, fill: Color) -> None:
        """Only the window has hollow dots, so the rim is drawn as a part of the fill."""
        self._add("circle", fill, {"cx": round(centre[0], 1), "cy": round(centre[1], 1), "r": radius + 1})

    def glyph(self, name: str, box: Rect, color: Color) -> None:
        """The template must define a symbol of this name."""
        self._add("use", color, {"href": f"#{name}", **box.rounded(1)._asdict()})

    def text(self, box: Rect, text: str, color: Color, size: int, align: Align, *, is_bold: bool = False) -> float:
        if len(text) > (room := int(box.width / size / LETTER_WIDTH)):
            text = f"{text[: room - 1].rstrip()}…"
        x, anchor = {"left": (box.x, None), "centre": (box.centre[0], "middle"), "right": (box.right, "end")}[align]
        font = {"font-size": size, "font-weight": 600 if is_bold else None, "text-anchor": anchor}
        self._add("text", color, {"x": round(x, 1), "y": round(box.centre[1] + 0.35 * size, 1), **font}, text)
        return len(text) * size * LETTER_WIDTH

    def _add(self, tag: str, color: Color, attributes: dict[str, object], text: str = "") -> None:
        paint = {"class": color, "color": _COLORS.get(color), "opacity": _OPACITIES.get(color)}
        self.elements.append(Element(tag, paint | attributes, text))


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
