"""How pages lie on the two sides of a sheet, so that a back is exactly behind its front."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from arkadia.geometry.rect import Rect
from arkadia.render.printing.pages import AnyPage, PiecePage
from arkadia.render.printing.paper_layout import Size


class Sheet(NamedTuple):
    front: AnyPage
    back: AnyPage | None = None
    """It is laid out as the front's mirror image, as if the sheet were turned like the page of a book."""


class PlacedPage(NamedTuple):
    page: AnyPage
    paper: Size
    transform: QTransform
    """From the page's layout to the paper."""

    def on_paper(self, rect: Rect) -> Rect:
        mapped = self.transform.mapRect(QRectF(*rect))
        return Rect(mapped.x(), mapped.y(), mapped.width(), mapped.height())


def one_sided(page: AnyPage) -> PlacedPage:
    return PlacedPage(page, page.layout.page, QTransform())


class Duplex(NamedTuple):
    on_short_edge: bool
    right: float
    down: float
    """How far a back is moved, as seen on an upright sheet whose back reads the right way up."""

    def sides_of(self, sheet: Sheet) -> tuple[PlacedPage, PlacedPage]:
        """The paper is always upright, because printer drivers differ in how they turn a landscape page's back."""
        page = sheet.front.layout.page
        width, height = paper = min(page), max(page)
        front, back = QTransform(), QTransform()
        if page != paper:
            front, back = QTransform(0, -1, 1, 0, 0, height), QTransform(0, 1, -1, 0, width, 0)
        back *= QTransform.fromTranslate(self.right, self.down)
        if self.on_short_edge:
            back *= QTransform(-1, 0, 0, -1, width, height)
        blank = PiecePage(sheet.front.layout)
        return PlacedPage(sheet.front, paper, front), PlacedPage(sheet.back or blank, paper, back)
