"""The match's tokens as discs without words. They are solid vector shapes, and so print sharply at any size."""

from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from arkadia.geometry.rect import Rect
from arkadia.model.match import Pile, Token
from arkadia.render.cartoon import INK, all_round, disc, draw_cartoon, line, moved, patch, rod, shape, star
from arkadia.render.image import encoded

Side = Token | Pile
"""A token's face, or the back of a pile's tokens."""

_RIMS = {Pile.REWARD: "#f2b01e", Pile.PENALTY: "#54418a"}
_FIELDS = {Pile.REWARD: "#fff4d2", Pile.PENALTY: "#e4dcf7"}
_BACK_FIELDS = {Pile.REWARD: "#e07b1a", Pile.PENALTY: "#9684cc"}
_WHITE, _RED, _GOLD, _BLUE, _SKIN = "#fff", "#e5484d", "#ffd43b", "#3f8fe0", "#e9ab78"


def _hand(color: str) -> str:
    """An open hand about the origin, with its thumb to the right."""
    fingers = ("M-6.5 1-9.5-8", "M-2.5-1-3.7-13", "M2-1 2.3-14.5", "M6 0 8-11.5", "M5 9 13 2")
    palm = "M-8.2 0H8V8Q7 12 4.5 13V16H-5V13Q-8.5 10-8.2 0Z"
    return (
        shape(palm, color)
        + "".join(line(each, 6.4) for each in fingers)
        + patch(palm, color)
        + "".join(line(each, 3.4, color) for each in fingers)
    )


_SHIELD = "M50 21Q61 28 74 28C75 55 68 70 50 81 32 70 25 55 26 28Q39 28 50 21Z"
_RAYS = all_round(10, patch("M50 50 44.2 13.5Q50 12.5 55.8 13.5Z", "#ee9528"))
_ART: dict[Side, tuple[str, ...]] = {
    Token.BROOM: (
        moved(
            "rotate(35 50 50)",
            rod("M50 19V50", 4, "#a9672f"),
            shape("M42 53C39 62 35 69 32 77L40 80 42 75 45 82H54L57 76 59 80 68 77C65 69 61 62 58 53Z", _GOLD),
            line("M45 60 42 75M50 60V73M55 60 57 76", 1.3),
            shape("M43 47H57Q60 51 59 56H41Q40 51 43 47Z", _RED),
        ),
        patch(star(29, 38, 7, 2.2, 4) + star(39, 27, 4, 1.4, 4) + star(68, 63, 6, 2, 4), _BLUE),
    ),
    Token.BANANA: (
        shape("M48 50C42 62 33 72 24 69 33 65 37 56 42 46ZM54 50C59 62 67 72 76 69 68 65 64 56 59 46Z", "#e3a51b"),
        shape(
            "M46 26C39 38 43 50 34 56 28 59 23 56 19 52 19 66 35 71 50 56 65 71 81 66 82 52 77 56 72 59 66 55 "
            "58 48 62 37 54 25Z",
            _GOLD,
        ),
        shape("M44 48C40 60 42 72 53 80 53 71 61 62 57 48", _GOLD),
        shape("M46 27 45 20 52 18 54 26Z", "#7b4a24"),
        line("M48.5 33Q46.5 38 47 43", 2, _WHITE),
    ),
    Token.MOSQUITO: (
        line("M45 54 39 63 41 74M50 55 51 65 55 77M54 53 62 64 68 72", 1.8),
        shape("M49 44C40 33 42 20 49 20 57 21 56 35 49 44Z", "#cdeeff"),
        shape("M50 45C54 31 66 24 71 30 75 37 62 44 50 45Z", "#cdeeff"),
        shape("M54 47C65 43 77 50 82 59 71 63 58 61 53 53Z", _RED),
        line("M63 47Q63 54 60 58M71 50Q71 56 68 60"),
        shape(disc(48, 49, 7.5), "#7d86a0"),
        line("M31 51 20 64", 2.4) + line("M34 40Q32 33 27 32M38 39Q38 32 35 28", 1.3),
        shape(disc(35, 46, 7.5), "#7d86a0") + shape(disc(34, 45, 4.4), _WHITE) + patch(disc(33, 46, 2), INK),
    ),
    Token.SHIELD: (
        shape(_SHIELD, "#d5dde8"),
        moved("translate(11 11) scale(.78)", shape(_SHIELD, _BLUE)),
        patch("M50 28.5Q58 33 68 33.7C68.3 53 63.5 64.5 50 73.2Z", "#2b6fc0"),
        shape(star(50, 49, 12, 5.5), _GOLD),
    ),
    Token.SUPER_SPEED: (
        moved(
            "translate(4 4) scale(.9)",
            line("M19 55H29M22 62H31M28 69H32", 2.4, _BLUE),
            shape("M44 31H61C60 43 61 50 67 53 77 55 80 60 78 67H39C37 58 44 50 44 31Z", _RED),
            shape("M38 66H79Q79 72 73 72H40Q37 71 38 66ZM42 26H63V33H42Z", _WHITE),
            line("M56 44H61M58 50 63 48M62 55 66 52"),
            shape("M50 53C52 42 38 40 24 30Q22 38 29 42L25 43Q27 49 35 50L33 52C38 57 48 59 50 53Z", _WHITE),
            line("M29 42 40 47M35 50 42 52", 1.2),
        ),
    ),
    Token.CYCLOPS: (
        shape("M44 30Q45 21 52 16 51 23 57 30Z", "#fff4d2"),
        shape("M29 46 18 42Q19 56 29 58ZM71 46 82 42Q81 56 71 58Z", "#4d9f46"),
        shape("M50 27C66 27 73 39 73 55 73 72 63 79 50 79S27 72 27 55C27 39 34 27 50 27Z", "#74c365"),
        shape(disc(50, 48, 12), _WHITE) + patch(disc(50, 49, 6.5), _RED) + patch(disc(50, 49, 3.5), INK),
        patch(disc(52.5, 46, 1.7), _WHITE) + line("M37 37Q50 30 63 37", 3),
        shape("M40 68 41 62 45 69ZM60 68 59 62 55 69Z", _WHITE) + line("M37 67Q50 73 63 67", 2),
    ),
    Token.CRAMP: (
        shape(star(50, 50, 24, 14, 9), _GOLD),
        moved(
            "rotate(-28 50 50)",
            shape("M26 42Q36 40 47 44L68 46V54L48 57Q37 59 26 58Z", _SKIN),
            shape("M66 46Q67 41 72 41H79Q83 42 82 45.5 84 48 82.5 50 84 53 82 54.5 82 59 78 59H72Q67 59 66 54", _SKIN),
            line("M77 45.5H82M76 50H82M76 54.5H82M71 41Q69 49 74 49 77 48 76 42", 1.3),
            shape("M18 40H30V60H18Q15 50 18 40Z", _BLUE),
            shape("M43 42H57V58H43Z", _WHITE) + line("M46 42 49 58M51 42 54 58", 1.1),
            line("M50 35 47 30 53 26 50 20M50 65 53 70 47 74 50 80", 2.6, _RED),
        ),
    ),
    Token.SWITCH: (
        moved("translate(33 51) scale(.92)", _hand(_WHITE)),
        moved("translate(67 51) scale(-.92 .92)", _hand(_SKIN)),
        *(
            moved(f"rotate({turn} 50 50)", shape("M35 27Q46 18 58 23L60 19 67 31 54 32 56 28Q47 24 38 31Z", color))
            for turn, color in ((0, _RED), (180, _BLUE))
        ),
    ),
    Token.CLAW: (
        moved(
            "translate(1 -2) rotate(20 50 50)",
            shape("M42 68 40 81Q50 85 60 81L58 68Z", "#b9333c"),
            shape("M58 59C75 58 77 37 61 24 63 31 62 34 61 37L57 38 60 42 55 44 57 48 51 50Z", "#f0766b"),
            shape(
                "M50 73C22 72 20 31 48 18 45 23 43 27 43 30L47 33 42 36 47 40 43 43"
                "C47 52 58 50 66 54 67 66 60 73 50 73Z",
                _RED,
            ),
            line("M35 40Q32 49 35 56", 2.2, "#ffc2b8"),
            patch(disc(47, 63, 1.6) + disc(54, 60, 1.3) + disc(54, 66, 1.1), "#ffc2b8"),
        ),
    ),
    Token.VORTEX: (
        *(
            moved(f"rotate({60 * step} 50 50)", shape("M50 50C34 44 35 21 58 18 47 25 46 40 50 50Z", color))
            for step, color in enumerate((_RED, "#ff9a3c", _GOLD, "#74c365", _BLUE, "#a35fd6"))
        ),
        shape(disc(50, 50, 4), _WHITE),
    ),
    Pile.REWARD: (shape(star(50, 51, 29, 14), _GOLD) + patch(star(50, 51, 16, 7.7), "#fff0a8"),),
    Pile.PENALTY: (
        rod("M60 39Q64 29 69 32", 1.6, "#fff4d2"),
        shape("M51 37 56 32 66 41 62 47Z", "#8a90a6") + shape(disc(46, 55, 20), "#3a3450"),
        line("M33 53Q34 45 41 42", 3, "#c9c4e0") + shape(star(71, 31, 7.5, 3.6, 6), _GOLD),
    ),
}


def _blank(pile: Pile, field: str, is_pale: bool) -> str:
    """The rim has beads or teeth, so that the piles differ by more than their colour."""
    if pile is Pile.REWARD:
        mark = patch(disc(50, 7, 1.7), _RIMS[pile] if is_pale else _WHITE)
    else:
        mark = patch("M46.5 11 50 4 53.5 11Z", "#b9a9ea")
    return all_round(20, mark) + shape(disc(50, 50, 38), _WHITE if is_pale else field)


def paint_token_side(painter: QPainter, side: Side, box: Rect, bleed: float = 0, *, is_pale: bool = False) -> None:
    """Paint a disc as large as fits in the box. For cutting, the rim's colour goes on for `bleed` beyond it.

    A pale token has a white ground, which saves ink.
    """
    pile, fields = (side, _BACK_FIELDS) if isinstance(side, Pile) else (side.pile, _FIELDS)
    radius = min(box.width, box.height) / 2 + bleed
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_WHITE if is_pale else _RIMS[pile]))
    painter.drawEllipse(QPointF(*box.centre), radius, radius)
    rays = _RAYS if side is Pile.REWARD and not is_pale else ""
    draw_cartoon(painter, _blank(pile, fields[pile], is_pale) + rays + "".join(_ART[side]), box)
    painter.restore()


def token_image(side: Side, pixels: int) -> QImage:
    """The disc on a clear square. A clear margin keeps its edge smooth when a game turns it."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_token_side(painter, side, Rect(1, 1, pixels - 2, pixels - 2))
    return image


def token_file(side: Side, pixels: int, picture_format: str) -> bytes:
    image = token_image(side, pixels).convertToFormat(QImage.Format.Format_RGBA8888)
    return encoded(Image.frombytes("RGBA", (pixels, pixels), bytes(image.constBits())), picture_format)
