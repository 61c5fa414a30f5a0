"""The colours of what is painted on boards. Each meaning has one colour everywhere."""

import zlib

from PySide6.QtGui import QColor

from arkadia.model.roles import MEANINGS

OUTLINE = QColor("#2b2135")
PAPER = QColor("#fff8e6")
WHITE = QColor("#ffffff")
LIGHT_GROUND = QColor("#ecd9ad")
DARK_GROUND = QColor("#3b3050")
DARK_TILE = QColor("#574a72")
COIN = QColor("#ffcb3d")
COIN_RIM = QColor("#e09a1a")
BLANK_BOARD = QColor("#e9e5dc")
MISSING = QColor("#e0407b")

SOLE_MEMBER_FIELD = QColor("#bdea8b")
SEVERAL_MEMBERS_FIELD = QColor("#23793f")

BY_MEANING = {meaning: QColor(meaning.facts.hue) for meaning in MEANINGS}

NAMED = {
    "orange": QColor("#ff8a1f"),
    "blue": QColor("#2f8cff"),
    "red": QColor("#e8403a"),
    "green": QColor("#35b553"),
    "yellow": QColor("#f2cd1f"),
    "purple": QColor("#9a5be0"),
}


def named(name: str) -> QColor:
    """The colour with this name. The rules accept any name, so an unknown one gets a hue of its own."""
    if name in NAMED:
        return NAMED[name]
    return QColor(name) if QColor.isValidColorName(name) else QColor.fromHsv(zlib.crc32(name.encode()) % 360, 190, 220)


def faded(color: QColor, opacity: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * opacity))
