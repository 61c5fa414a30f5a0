"""The plots of balance. Each is drawn on a `Surface`, which is a widget in the window and SVG in the report."""

from collections.abc import Sequence
from typing import Literal, Protocol

from arkadia.geometry.rect import Point, Rect

Color = Literal["text", "muted", "faint", "line", "field", "panel", "accent", "chosen", "warning", "point", "mean"]
"""A colour is named by its use, and each surface has a palette of its own."""
Align = Literal["left", "centre", "right"]


class Surface(Protocol):
    def fill(self, rect: Rect, color: Color) -> None: ...

    def line(self, start: Point, end: Point, color: Color, width: float, *, is_dashed: bool = False) -> None: ...

    def polyline(self, points: Sequence[Point], color: Color) -> None: ...

    def dot(self, centre: Point, radius: float, rim: Color, fill: Color) -> None: ...

    def glyph(self, name: str, box: Rect, color: Color) -> None: ...

    def text(self, box: Rect, text: str, color: Color, size: int, align: Align, *, is_bold: bool = False) -> float:
        """Write one line, cut short if it does not fit the box. Return its width."""
