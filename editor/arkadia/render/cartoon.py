"""The parts of the tokens' and characters' art, which is SVG on a square of 100 with a dark outline."""

import math

from PySide6.QtGui import QPainter

from arkadia.geometry.rect import Rect
from arkadia.render import colors
from arkadia.render.drawing import draw_glyph

INK = "currentColor"


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str) -> str:
    # Without a width of 0, Qt draws the absent stroke in a PDF.
    return f'<path d="{path}" fill="{fill}" stroke="none" stroke-width="0"/>'


def line(path: str, width: float = 1.6, color: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def rod(path: str, width: float, color: str) -> str:
    return line(path, width + 4) + line(path, width, color)


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def all_round(count: int, part: str) -> str:
    return "".join(moved(f"rotate({360 * step / count} 50 50)", part) for step in range(count))


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> str:
    corners = ((inner if step % 2 else outer, math.pi * step / tips) for step in range(2 * tips))
    return "M" + "L".join(f"{x + r * math.sin(turn):.2f} {y - r * math.cos(turn):.2f}" for r, turn in corners) + "Z"


def draw_cartoon(painter: QPainter, art: str, box: Rect) -> None:
    outline = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
    draw_glyph(painter, f'<g transform="scale(.24)" {outline}>{art}</g>', box, colors.OUTLINE)
