"""One glyph for each meaning and mission type, on a grid of 24 units."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from arkadia.geometry.rect import Rect


def filled(path: str) -> str:
    # Without a width of 0, Qt draws the absent stroke in a PDF, and the glyph grows fat.
    return f'<path fill="currentColor" fill-rule="evenodd" stroke-width="0" d="{path}"/>'


def stroked(path: str, width: float = 1.8) -> str:
    style = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path fill="none" stroke="currentColor" {style} d="{path}"/>'


def circle(x: float, y: float, radius: float) -> str:
    """As a piece of a path."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


_SKULL = filled(
    "M12 2C6.5 2 3 5.7 3 10.5c0 3 1.4 5 3.8 6.2V21a1 1 0 0 0 1 1h1.7v-3h1.5v3h2v-3h1.5v3h1.7"
    "a1 1 0 0 0 1-1v-4.3c2.4-1.2 3.8-3.2 3.8-6.2C21 5.7 17.5 2 12 2Z"
    f"{circle(8.2, 11, 2.4)}{circle(15.8, 11, 2.4)}M12 13.5l1.4 2.8h-2.8Z"
)

GLYPHS = {
    "item": filled("M12 2.5 21.5 9.5 18 21H6L2.5 9.5Z"),
    "gain": filled("M9.5 3h5v6.5H21v5h-6.5V21h-5v-6.5H3v-5h6.5Z"),
    "trap": filled("M1.5 20.5 5.2 7l3.1 9L12 2.5 15.7 16l3.1-9 3.7 13.5Z"),
    "skull": _SKULL,
    "deadly": _SKULL,
    "reward": filled("m12 1.8 3.1 6.7 7.3.9-5.4 5 1.4 7.3L12 18.1l-6.4 3.6L7 14.4l-5.4-5 7.3-.9Z"),
    "penalty": filled(circle(10.5, 14.5, 7.8) + circle(7.3, 12, 1.5))
    + stroked("M14.5 9.5 16.3 7.7", 4)
    + stroked("M17 7c0-2.5 1.5-3.5 3-3M21.5 1.8v.1M22.3 5.8v.1", 1.6),
    "goblin": filled(
        "M12 4.5C9.2 4.5 7 6 6 8.5L.5 6c.2 4.3 2 7 5 7.8C5.8 18 8.3 21 12 21s6.2-3 6.5-7.2"
        f"c3-.8 4.8-3.5 5-7.8L18 8.5c-1-2.5-3.2-4-6-4Z{circle(9.2, 11.5, 1.5)}{circle(14.8, 11.5, 1.5)}"
        "M8.5 15.3h7c-.6 1.9-1.9 2.9-3.5 2.9s-2.9-1-3.5-2.9Z"
    ),
    "key": stroked(f"{circle(7.5, 16.5, 4.2)}M10.8 13.2 20 4M18.7 5.5l2.6 2.6M15.2 9l2.2 2.2", 2.6),
    "cage": stroked("M4.5 20.5V12a7.5 7.5 0 0 1 15 0v8.5M9.5 5.3v15M14.5 5.3v15M3 21h18M4.5 12.5h15M12 2v2", 2),
    "button": filled("M5.5 14v-1.5a6.5 6.5 0 0 1 13 0V14ZM3.5 15.5h17a1 1 0 0 1 1 1V20h-19v-3.5a1 1 0 0 1 1-1Z"),
    "zone": filled("M14.5 1.5 4 13.8h6.3L8.8 22.5 20 9.5h-6.6Z"),
    "area": filled("M6 3h14.5L17 8l3.5 5H6Z") + stroked("M5.5 3v18.5", 2.2),
    "start": stroked(circle(12, 12, 9.3), 2) + filled("m12 6 5 6h-3.2v5.5h-3.6V12H7Z"),
    "link": filled(circle(5, 18, 3.7) + circle(19, 6, 3.7)) + stroked("M5 18 19 6", 2.6),
    "move": stroked("M3.5 12H20M13.5 5l7 7-7 7", 3),
    "ring": stroked(circle(12, 12, 8.6), 3),
    "mark": filled(circle(12, 12, 5.2)),
    "hourglass": stroked("M5.5 3h13M5.5 21h13M7 3c0 5 2 6.5 4 9-2 2.5-4 4-4 9M17 3c0 5-2 6.5-4 9 2 2.5 4 4 4 9")
    + filled("M8.7 7.5h6.6L12 11.8ZM12 15.5c2.2 1.5 3.6 2.7 4 5H8c.4-2.3 1.8-3.5 4-5Z"),
    "banana": filled("M17 2.5h2.5c2.5 9-2 18-12 18-2.5 0-4.5-.8-5.5-2 9-.5 14.5-5 15-16Z"),
    "cross": stroked("M6 6l12 12M18 6 6 18", 3.4),
}


def draw_glyph(painter: QPainter, glyph: str, box: Rect, color: QColor) -> None:
    """`glyph` is its markup. It is drawn as large as fits, in the middle of the box."""
    side = min(box.width, box.height)
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{glyph}</svg>'
    renderer = QSvgRenderer(markup.replace("currentColor", color.name()).encode())
    renderer.render(painter, QRectF(*Rect.around(box.centre, side, side)))
