"""The window's icons, drawn on the same grid as the board's glyphs."""

import math
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton, QToolButton, QWidget

from arkadia.geometry.rect import Rect
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.glyph import circle, filled, stroked
from arkadia.model.roles import MEANING_BY_WORD
from arkadia.render.drawing import GLYPHS, draw_glyph

_FRAME = "M4.5 6.5h15a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2Z"
_ICONS = GLYPHS | {
    "scenery": stroked("M2.5 19.5 9 8l4.5 8 2.5-4 5.5 7.5Z") + filled(circle(17, 6, 2)),
    "patch": stroked("M5 5h14v14H5ZM9.5 3v4M14.5 3v4M9.5 17v4M14.5 17v4M3 9.5h4M3 14.5h4M17 9.5h4M17 14.5h4", 1.5),
    "lift": stroked("M12 15V4M7.5 8.5 12 4l4.5 4.5M6.5 15.5C2 18 6 20.5 12 20.5s10-2.5 5.5-5"),
    "swap": stroked("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"),
    "team-note": stroked("M4 4.5h16v11.5H10.5L6.5 20v-4H4ZM8 8.5h8M8 12h5"),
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
    "print": stroked("M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7Z"),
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
    "blank": "",
    "eraser": stroked("M9 19.5 3.5 14 13.5 4l7 7-8.5 8.5ZM8 9.5l7 7M9 19.5h11", 1.7),
    "pause": filled("M6 4.5h4.2v15H6ZM13.8 4.5H18v15h-4.2Z"),
    "step-back": stroked("M6 5v14M18.5 5.5 9.5 12l9 6.5Z"),
    "step-on": stroked("M18 5v14M5.5 5.5l9 6.5-9 6.5Z"),
    "layers": stroked("M12 4 21 9l-9 5-9-5ZM3.5 14 12 19l8.5-5"),
    "players": stroked(
        f"{circle(9, 8.5, 3.3)}M3 19.5c0-7 12-7 12 0M15.5 5.5c3.5 1 3.5 5 0 6M17.5 14.5c2 .7 3.5 2.5 3.5 5", 1.7
    ),
    "broom": stroked("M20 3.5 12.5 12")
    + filled("M10 11l4 3.5c-.5 3-2.5 5.5-4.5 7C6.5 20.5 4 18 2.5 15.5c3 0 5.5-1.5 7.5-4.5Z"),
    "mosquito": stroked("M3 19l6-5.5M11 12C7 8 8 4 10 4s3 4 1 8c5-4 9-3 9-1s-5 3-9 1M10 15l-1 5M13 15l2 5", 1.5)
    + filled(circle(10.5, 13, 2.4)),
    "shield": filled("M12 2.5 20 5.5v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6Z"),
    "super-speed": stroked("m5 5 7 7-7 7M13 5l7 7-7 7", 2.6),
    "cyclops": stroked(circle(12, 12, 9)) + filled(circle(12, 10.5, 3.4)),
    "cramp": stroked("M3 17l4.5-10 4.5 10 4.5-10L21 17", 2.2),
    "switch": stroked("M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5"),
    "claw": stroked("M12 21v-6M12 15C5 15 3 8 8 3.5 8 8 9.5 10 12 10s4-2 4-6.5C21 8 19 15 12 15Z", 1.7),
    "vortex": stroked("M12 12c2-1 3 2 1 3.5S7 15 7.5 11 13 5.5 16.5 8s3 9-1.5 11.5S3 18.5 3 11.5 8 3 12 3", 1.8),
    "trace": stroked("M3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4", 1.6)
    + filled("M12 6c2 0 2.5 2 3 3s3 1.5 3 4-2.5 4.5-6 4.5S6 15.5 6 13s2.5-3 3-4 1-3 3-3Z"),
    "wand": stroked("M4 20 14.5 9.5", 2.2)
    + stroked("M16 3v2.5M21 8h-2.5M20 4l-1.8 1.8M11.5 4.5l1.2 1.2M19.5 12.5l-1.2-1.2", 1.6),
    "freehand": stroked("M8 17C3 16 2.5 10 6 7s9-3.5 12.5-1 2.5 8-2 9.5S9 15 8 17s0 3 1.5 4", 1.7),
    "ellipse": stroked("M3 12a9 6.5 0 1 0 18 0a9 6.5 0 1 0-18 0Z", 1.7),
    "brush": stroked("M20 4 11 13", 2.6) + filled("M9 13.5l2 2c0 4-3.5 5.5-8 4.5 2.5-1.5 1.5-6 6-6.5Z"),
    "stamp": stroked("M10 13c0-3-1.5-3.5-1.5-6a3.5 3.5 0 0 1 7 0c0 2.5-1.5 3-1.5 6h5.5v4h-15v-4ZM5 20.5h14", 1.6),
    "eye-off": stroked("M3 9c2.5 4 5.5 5.5 9 5.5s6.5-1.5 9-5.5M12 14.5V18M6.5 13l-2 3M17.5 13l2 3"),
    "lock": stroked("M8 11V8a4 4 0 0 1 8 0v3") + filled("M5.5 10.5h13v10h-13Z"),
    "pin": stroked("M8 4h8M9.5 4v6L6.5 14.5h11L14.5 10V4M12 14.5V21", 1.7),
    "bug": stroked(
        "M8 10h8v5a4 4 0 0 1-8 0ZM9.5 9.5V8a2.5 2.5 0 0 1 5 0v1.5"
        "M8 11 4.5 8M16 11l3.5-3M8 14H3.5M16 14h4.5M8.5 17.5 5 20.5M15.5 17.5l3.5 3",
        1.6,
    ),
    "unlock": stroked("M8 11V7a4 4 0 0 1 8 0M6 11h12v9H6Z"),
    "magnet": stroked("M5 4h4.5v8a2.5 2.5 0 0 0 5 0V4H19v8a7 7 0 0 1-14 0ZM5 8h4.5M14.5 8H19", 1.6),
    "reach": stroked(circle(12, 12, 9), 1.4) + filled(circle(12, 12, 5)),
    "help": stroked(f"{circle(12, 12, 9)}M9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1", 1.7),
    "left": stroked("m15 6-6 6 6 6"),
    "right": stroked("m9 6 6 6-6 6"),
    "search": stroked(f"{circle(10.5, 10.5, 6.5)}M15.5 15.5 20.5 20.5"),
    "grid": stroked("M4 4h6.5v6.5H4ZM13.5 4H20v6.5h-6.5ZM4 13.5h6.5V20H4ZM13.5 13.5H20V20h-6.5Z", 1.6),
    "table": stroked("M3.5 5h17v14h-17ZM3.5 9.7h17M3.5 14.3h17M9.5 5v14", 1.6),
    "import": stroked("M12 3.5V15M7.5 10.5 12 15l4.5-4.5M4.5 14v6h15v-6"),
    "unite": filled("M3.5 3.5H15V9h5.5v11.5H9V15H3.5Z"),
    "subtract": filled("M3.5 3.5H15V9H9v6H3.5Z") + stroked("M10.5 10.5H20V20h-9.5Z", 1.4),
    "split": filled("M3 6h7.5L8 12l2.5 6H3ZM14.5 6H21v12h-6.5L12 12Z"),
    "grow": filled(circle(12, 12, 4))
    + stroked("M9.5 5 12 2.5 14.5 5M9.5 19l2.5 2.5 2.5-2.5M5 9.5 2.5 12 5 14.5M19 9.5l2.5 2.5-2.5 2.5", 1.6),
    "shrink": filled(circle(12, 12, 4))
    + stroked("M9.5 3 12 5.5 14.5 3M9.5 21l2.5-2.5 2.5 2.5M3 9.5 5.5 12 3 14.5M21 9.5 18.5 12l2.5 2.5", 1.6),
    "simplify": stroked("M4 18 12 6l8 12", 1.6) + filled(circle(4, 18, 2.2) + circle(12, 6, 2.2) + circle(20, 18, 2.2)),
    "smooth": stroked("M3 17C8 17 7 7 12 7s4 10 9 10", 2),
    "fill-holes": stroked(circle(12, 12, 8), 2) + stroked("M12 8.5v7M8.5 12h7", 1.8),
    "repair": stroked("M14 4.5a5 5 0 0 0-3.5 6.5l-6.5 6.5L6.5 20l6.5-6.5a5 5 0 0 0 6.5-3.5l-3 1-3.5-3.5Z", 1.6),
    "flip-across": filled("M10 5v14H2.5Z") + stroked("M14 6.5V18.5h6.5Z", 1.4),
    "flip-down": filled("M5 10h14V2.5Z") + stroked("M6.5 14H18.5v6.5Z", 1.4),
    "turn-left": stroked("M5 9a7.5 7.5 0 1 1 0 6M4.5 4v5h5"),
    "turn-right": stroked("M19 9a7.5 7.5 0 1 0 0 6M19.5 4v5h-5"),
    "to-front": filled("M9 9h11.5v11.5H9Z") + stroked("M14.5 6V4H4v10.5h2", 1.6),
    "to-back": filled("M3.5 3.5H15V7H7v8H3.5Z") + stroked("M9.5 9.5H20V20H9.5Z", 1.6),
    "align-left": stroked("M4 3v18", 1.5) + filled("M6.5 6h14v4.5h-14ZM6.5 13.5h8V18h-8Z"),
    "align-centre": stroked("M12 3v18", 1.5) + filled("M4 6h16v4.5H4ZM7.5 13.5h9V18h-9Z"),
    "align-right": stroked("M20 3v18", 1.5) + filled("M3.5 6h14v4.5h-14ZM9.5 13.5h8V18h-8Z"),
    "align-top": stroked("M3 4h18", 1.5) + filled("M6 6.5h4.5v14H6ZM13.5 6.5H18v8h-4.5Z"),
    "align-middle": stroked("M3 12h18", 1.5) + filled("M6 4h4.5v16H6ZM13.5 7.5H18v9h-4.5Z"),
    "align-bottom": stroked("M3 20h18", 1.5) + filled("M6 3.5h4.5v14H6ZM13.5 9.5H18v8h-4.5Z"),
    "spread-across": stroked("M4 4v16M20 4v16", 1.5) + filled("M9.5 7h5v10h-5Z"),
    "spread-down": stroked("M4 4h16M4 20h16", 1.5) + filled("M7 9.5h10v5H7Z"),
    "missing": stroked(circle(12, 12, 6.5), 1.8),
    "flag": stroked("M6 21V4", 1.8) + filled("M6 4h13l-3.5 4.5L19 13H6Z"),
    "translate": stroked(
        "M3 6h10M8 3.5V6M11 6c-.8 4-3.5 7-7.5 8.5M5.5 9c1.2 2.3 3 4 5.5 5M12.5 21l4.3-10.5L21 21M14 17.5h5.5", 1.6
    ),
    "close": stroked("M6 6l12 12M18 6 6 18"),
    "solve": stroked("M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5ZM9.5 20.5h5", 1.8),
    "plot": stroked("M3.5 4v16h17M7 15.5l4-5 3.5 3L20 6", 1.8),
    "heat": stroked(
        "M12 3c1 4.5 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5 0-3 0-6 2-9Z", 1.8
    ),
    "unpicked": stroked(circle(12, 12, 8.5), 2),
    "picked": stroked(circle(12, 12, 8.5), 2) + filled(circle(12, 12, 5)),
    "reviewed": stroked("M12 2.5 20.5 5.5v6c0 5-3.5 8.5-8.5 10.5-5-2-8.5-5.5-8.5-10.5v-6Z", 1.8)
    + stroked("m8 12 3 3 5-6", 2),
    "ok": stroked("m5 12.5 4.5 4.5L19 7", 2.4),
}
_SIDE = 48
NEUTRAL = "#8a8fa6"
"""This grey suits both skins. List rows use it, since their icons are not redrawn when the skin changes."""
ERROR = "#ee4b42"
WARNING = "#e59f12"
OK = "#45bf55"


@cache
def _icon(name: str, color: str) -> QIcon:
    """Draw an icon at the finest screen's scale. Qt shrinks it where it is shown smaller."""
    result, side = QIcon(), math.ceil(_SIDE * max(screen.devicePixelRatio() for screen in QGuiApplication.screens()))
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
    """The icon with this name. Its default colour is that of the meaning that it stands for, or else the text's."""
    default = MEANING_BY_WORD[name].facts.hue if name in MEANING_BY_WORD else skin().text
    return _icon(name, color or default)


def severity_icon(is_error: bool) -> QIcon:
    return icon("error", ERROR) if is_error else icon("warning", WARNING)


def set_icon(target: QAction | QAbstractButton, name: str) -> None:
    target.setProperty("glyph", name)
    target.setIcon(icon(name))


def icon_button(name: str, tip: str, side: int = 16) -> QToolButton:
    """A button with only an icon, which never takes the keyboard's focus."""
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
