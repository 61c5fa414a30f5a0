"""Where a board, its marks and its slug lie on the paper."""

import math
from typing import NamedTuple

from arkadia.geometry.rect import Rect

Size = tuple[float, float]

MM_PER_INCH = 25.4
LEAST_DPI = 300
MARGIN = 5
"""Desk printers can't reach the paper's edge."""
_SLUG_HEIGHT = 11

_MARK_GAP = 1
_SHORTEST_MARK = 3
_LONGEST_MARK = 6
_USUAL_TOP = 16


class PaperLayout(NamedTuple):
    page: Size
    trim: Rect
    bleed: float

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, *self.page).grown(-MARGIN)

    @property
    def mark_reach(self) -> tuple[float, float]:
        """How far from the trim the crop marks begin and end."""
        start = self.bleed + _MARK_GAP
        return start, min(start + _LONGEST_MARK, self.trim.x - MARGIN, self.trim.y - MARGIN)

    @property
    def slug(self) -> Rect:
        """The slug holds the notes and the ruler. It lies under the marks, in line with all but a narrow board."""
        left = min(self.trim.x, (self.page[0] - 180) / 2)
        return Rect(left, self.trim.bottom + self.mark_reach[1], self.page[0] - 2 * left, _SLUG_HEIGHT)

    @property
    def spare(self) -> Rect:
        """The room that is left under the slug."""
        top = self.slug.bottom + 4
        return Rect(self.slug.x, top, self.slug.width, max(0, self.printable.bottom - top))


def pixels_for(length: float, dpi: float = LEAST_DPI) -> int:
    return math.ceil(length / MM_PER_INCH * dpi - 1e-6)


def printed_size(width: float, height: float, longer_side: float) -> Size:
    scale = longer_side / max(width, height)
    return width * scale, height * scale


def in_mm(length: float) -> str:
    return f"{round(length, 1):g}"


def size_in_mm(size: Size) -> str:
    return f"{in_mm(size[0])} × {in_mm(size[1])} mm"


def _room(page: Size, bleed: float) -> Size:
    border = 2 * (MARGIN + _SHORTEST_MARK + _MARK_GAP + bleed)
    return page[0] - border, page[1] - border - _SLUG_HEIGHT


def largest_side(size: Size, paper: Size, bleed: float) -> float:
    """The longest side that a board with these proportions can have, with the page either way up."""
    rooms = (_room(page, bleed) for page in (paper, paper[::-1]))
    return max(size) * max(min(width / size[0], height / size[1]) for width, height in rooms)


def lay_out(size: Size, paper: Size, bleed: float) -> PaperLayout:
    """The page is turned only if it has to be. The board must be within `largest_side`."""
    is_upright = all(side <= room + 1e-6 for side, room in zip(size, _room(paper, bleed), strict=True))
    width, height = paper if is_upright else paper[::-1]
    top = min(_USUAL_TOP + bleed, (height - _SLUG_HEIGHT - size[1]) / 2)
    return PaperLayout((width, height), Rect((width - size[0]) / 2, top, *size), bleed)
