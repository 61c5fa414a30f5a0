"""The window's icons, drawn on the same grid as the board's glyphs."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton, QToolButton, QWidget

from arkadia.geometry.rect import Rect
from arkadia.gui.widgets.theme import theme
from arkadia.model.meaning import Meaning
from arkadia.render import colors
from arkadia.render.glyphs import GLYPHS, circle, draw_glyph, filled, stroked

_FRAME = "M4.5 6.5h15a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2Z"
_ICONS = GLYPHS | {
    "select": stroked("M6 3.5 19 12l-5.8 1.4L10 19.5Z"),
    "polygon": stroked("M5 8 14 4.5 20 13l-5 6.5-9.5-2Z", 1.5)
    + filled("".join(circle(x, y, 2) for x, y in ((5, 8), (14, 4.5), (20, 13), (15, 19.5), (5.5, 17.5)))),
    "box": stroked("M5 6h14v12H5Z", 1.5) + filled("".join(circle(x, y, 2) for x in (5, 19) for y in (6, 18))),
    "mission-box": stroked(f"{_FRAME}M8 12h8", 1.6) + filled(circle(7.5, 12, 1.9) + circle(16.5, 12, 1.9)),
    "adventure-box": stroked(f"{_FRAME}M6 12h5M8.5 9.5v5M14 12h4", 1.6),
    "pen": stroked("M4 20l1.2-4.8L16.5 4a2 2 0 0 1 3.5 3.5L8.8 18.8ZM14.5 6 18 9.5"),
    "play": stroked("M7 4.5 19.5 12 7 19.5Z"),
    "undo": stroked("M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10"),
    "redo": stroked("M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14"),
    "save": stroked("M4.5 4.5h12l3 3v12h-15ZM8 4.5V9h7V4.5M8 19.5v-6h8v6"),
    "export": stroked("M12 15V3.5M7.5 8 12 3.5 16.5 8M4.5 14v6h15v-6"),
    "folder": stroked("M3.5 5.5h6l2 2.5h9v11h-17Z"),
    "picture": stroked("M3.5 5h17v14h-17ZM4 17l5-5 4 4 2.5-2.5 5 4.5") + filled(circle(16, 9, 1.6)),
    "add": stroked("M12 5v14M5 12h14"),
    "minus": stroked("M5 12h14"),
    "copy": stroked("M9 9h11v11H9ZM15 5.5V4H4v11h1.5"),
    "delete": stroked("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5"),
    "up": stroked("m6 15 6-6 6 6"),
    "down": stroked("m6 9 6 6 6-6"),
    "fit": stroked("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
    "zoom-in": stroked(f"{circle(10.5, 10.5, 6.5)}M15.5 15.5 20.5 20.5M8 10.5h5M10.5 8v5"),
    "zoom-out": stroked(f"{circle(10.5, 10.5, 6.5)}M15.5 15.5 20.5 20.5M8 10.5h5"),
    "eye": stroked(
        f"M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12Z{circle(12, 12, 2.8)}"
    ),
    "world": stroked(f"{circle(12, 12, 8.5)}M3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17", 1.6),
    "level": stroked("M4.5 4.5h15v15h-15ZM4.5 15.5h15"),
    "crown": filled("M2.5 7 8 11.5 12 4l4 7.5L21.5 7 19.5 19.5h-15Z"),
    "text": stroked("M5 7V5h14v2M12 5v14M9.5 19h5"),
    "error": filled(f"{circle(12, 12, 9.5)}M10.7 6.5h2.6v7h-2.6Z{circle(12, 16.6, 1.5)}"),
    "warning": filled(f"M12 2.5 22.5 20.5h-21ZM10.9 9h2.2v6h-2.2Z{circle(12, 17.5, 1.3)}"),
    "ok": stroked("m5 12.5 4.5 4.5L19 7", 2.4),
}
NEUTRAL = "#8a8fa6"
"""For list rows, which are not drawn again when the theme changes."""
ERROR = "#ee4b42"
WARNING = "#e59f12"


@cache
def _icon(name: str, color: str) -> QIcon:
    result = QIcon()
    for side in (20, 40, 64):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_glyph(painter, _ICONS[name], Rect(0, 0, side, side), QColor(color))
        result.addPixmap(pixmap)
        result.addPixmap(pixmap, QIcon.Mode.Selected)
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 75))
        result.addPixmap(pixmap, QIcon.Mode.Disabled)
    return result


def icon(name: str, color: str = "") -> QIcon:
    """A meaning's icon has that meaning's colour."""
    own = colors.MEANINGS[Meaning(name)].name() if name in Meaning.__members__.values() else theme().text
    return _icon(name, color or own)


def set_icon(target: QAction | QAbstractButton, name: str) -> None:
    target.setProperty("glyph", name)
    target.setIcon(icon(name))


def icon_button(name: str, tip: str, side: int = 16) -> QToolButton:
    """It leaves the keyboard's focus where it is."""
    button = QToolButton()
    set_icon(button, name)
    button.setToolTip(tip)
    button.setIconSize(QSize(side, side))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def redraw_icons(window: QWidget) -> None:
    targets: list[QAction | QAbstractButton] = [*window.findChildren(QAction), *window.findChildren(QAbstractButton)]
    for target in targets:
        if name := target.property("glyph"):
            target.setIcon(icon(name))
