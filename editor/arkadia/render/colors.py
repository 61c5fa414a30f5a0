"""The colours that no theme changes: those of the editor's marks, of verdicts and of placeholders."""

import zlib

from PySide6.QtGui import QColor

from arkadia.model.roles import MEANINGS
from arkadia.model.theme import COLOR_ELEMENTS

OUTLINE = QColor("#2b2135")
PAPER = QColor("#fff8e6")
WHITE = QColor("#ffffff")
COIN = QColor("#ffcb3d")
BLANK_BOARD = QColor("#e9e5dc")
MISSING = QColor("#e0407b")

BY_MEANING = {meaning: QColor(meaning.facts.hue) for meaning in MEANINGS}

NAMED = {name: QColor(code) for name, code in COLOR_ELEMENTS.items()}


def of(code: str) -> QColor:
    """A theme's colour, which may be written without its #."""
    return QColor(f"#{code.removeprefix('#')}")


def named(name: str) -> QColor:
    """The colour with this name. The rules accept any name, so an unknown one gets a hue of its own."""
    if name in NAMED:
        return NAMED[name]
    return QColor(name) if QColor.isValidColorName(name) else QColor.fromHsv(zlib.crc32(name.encode()) % 360, 190, 220)


def faded(color: QColor, opacity: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * opacity))
