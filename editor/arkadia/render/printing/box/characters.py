"""The five players' characters. Each is another animal, so that nobody has to tell them apart by colour."""

from PySide6.QtGui import QPainter

from arkadia.geometry.rect import Rect
from arkadia.render.cartoon import INK, disc, draw_cartoon, line, moved, patch, shape

_WHITE, _PINK, _GOLD, _CREAM = "#fff", "#ff9db8", "#ffd43b", "#fff0d6"


def _both_sides(*parts: str) -> str:
    return "".join(parts) + moved("translate(100 0) scale(-1 1)", *parts)


def _eye(x: float, y: float, radius: float) -> str:
    return patch(disc(x, y, radius), INK) + patch(disc(x + radius / 3, y - radius / 3, radius / 3), _WHITE)


_OWL = (
    shape(
        "M20 20Q32 22 38 27 50 24 62 27 68 22 80 20 80 29 78 35C90 62 76 83 50 83S10 62 22 35Q20 29 20 20Z", "#6aa7f5"
    ),
    _both_sides(shape(disc(36, 50, 14), _WHITE), patch(disc(37, 50, 9), _GOLD), line("M35 72q4 5 8 1", 1.8)),
    _eye(37, 50, 5.8) + _eye(63, 50, 5.8),
    shape("M44 59Q50 53 56 59L50 71Z", "#ff9a3c"),
)
_FOX = (
    _both_sides(shape("M22 46Q17 28 22 15 37 20 45 32Z", "#f5822a"), patch("M26 37Q24 29 26 22 33 26 37 32Z", INK)),
    shape("M50 28C68 28 78 40 87 58 76 70 62 74 50 85 38 74 24 70 13 58 22 40 32 28 50 28Z", "#f5822a"),
    _both_sides(shape("M13 58C30 52 44 60 46 76L50 85C38 74 24 70 13 58Z", _WHITE)),
    _eye(37, 50, 4.4) + _eye(63, 50, 4.4),
    shape("M43.5 77Q50 73 56.5 77 55 85 50 85T43.5 77Z", INK),
)
_FROG = (
    _both_sides(shape(disc(32, 34, 14), "#7fd05f")),
    shape("M50 35C74 35 87 46 87 59 87 73 70 81 50 81S13 73 13 59C13 46 26 35 50 35Z", "#7fd05f"),
    _both_sides(
        patch(disc(32, 34, 13), "#7fd05f"),
        shape(disc(32, 34, 9), _WHITE),
        patch(disc(22, 58, 4.5), _PINK),
        patch(disc(46, 49, 1.4), INK),
    ),
    _eye(33, 35, 5) + _eye(67, 35, 5),
    shape("M30 58Q50 64 70 58 65 74 50 74T30 58Z", "#8f2338") + patch("M41 71.5Q50 63 59 71.5 50 75 41 71.5Z", _PINK),
)
_RABBIT = (
    _both_sides(
        shape("M36 48C22 30 25 11 34 11 44 11 49 30 47 46Z", _WHITE),
        patch("M39 41C31 30 31 18 34.5 18 39 18 43 30 42.5 40Z", _PINK),
    ),
    shape("M50 39C67 39 77 54 77 66 77 79 64 85 50 85S23 79 23 66C23 54 33 39 50 39Z", _WHITE),
    _eye(39, 59, 4.2) + _eye(61, 59, 4.2),
    shape("M46 73V80H54V73", _WHITE),
    _both_sides(patch(disc(31, 69, 4.2), _PINK), line("M50 68Q49 76 41 72", 1.8)),
    shape("M46 65H54L50 69.5Z", _PINK),
)
_BEAR = (
    _both_sides(shape(disc(27, 30, 12), "#b5793c"), patch(disc(27.5, 30.5, 6.2), _CREAM)),
    shape("M50 24C71 24 82 40 82 56 82 74 68 83 50 83S18 74 18 56C18 40 29 24 50 24Z", "#b5793c"),
    _eye(36, 48, 4.2) + _eye(64, 48, 4.2),
    shape("M50 53C61 53 66 62 66 68 66 76 58 79 50 79S34 76 34 68C34 62 39 53 50 53Z", _CREAM),
    shape("M44 60Q50 57 56 60 55 66 50 66T44 60Z", INK) + _both_sides(line("M50 66Q50 75 42 71", 1.8)),
)
CHARACTERS = (_OWL, _FOX, _FROG, _RABBIT, _BEAR)
"""By seat. Each suits the colour that its seat has in the editor's match."""


def paint_character(painter: QPainter, seat: int, box: Rect) -> None:
    draw_cartoon(painter, f'<g stroke-width="2.6">{"".join(CHARACTERS[seat])}</g>', box)
