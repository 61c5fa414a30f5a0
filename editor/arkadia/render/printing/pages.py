"""The kinds of page, and how each is painted."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point
from arkadia.model.board import Stage
from arkadia.render.board import paint_board
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import PACKAGED, face_of
from arkadia.render.pictures import PictureSource
from arkadia.render.printing.bleed import paint_bleed
from arkadia.render.printing.marks import paint_crop_marks, paint_screen, paint_slug, paint_token
from arkadia.render.printing.paper_layout import PaperLayout
from arkadia.render.printing.proof import paint_contours, paint_legend
from arkadia.text.language import BoardText


class PageKind(StrEnum):
    BOARD = "board"
    PROOF = "proof"
    SCREEN = "screen"
    TOKEN = "token"
    LEGEND = "legend"
    """A token or a legend gets a page to itself only where the board leaves no room for it."""


class PrintedBoard(NamedTuple):
    compiled: Compiled
    text: BoardText
    scale: float
    """The millimetres in a board unit."""

    def paint(self, painter: QPainter, pictures: PictureSource, corner: Point = (0, 0)) -> None:
        painter.save()
        painter.translate(*corner)
        painter.scale(self.scale, self.scale)
        paint_board(painter, self.compiled, self.text, pictures)
        painter.restore()


class Page(NamedTuple):
    kind: PageKind
    layout: PaperLayout
    printed: PrintedBoard
    """The board that the page is about. A blank screen has any board of its size."""
    bookmark: str
    slug: str
    inset: Point | None = None
    """Where the stage's token or the proof's legend goes, if on this page."""

    @property
    def shows_board(self) -> bool:
        return self.kind in (PageKind.BOARD, PageKind.PROOF)

    @property
    def is_cut(self) -> bool:
        return self.shows_board or self.kind is PageKind.SCREEN

    @property
    def bleed(self) -> float:
        return self.layout.bleed if self.kind is PageKind.BOARD else 0


class PiecePage(NamedTuple):
    """A page that is about no board. Without `paint` it is the blank back of a one-sided sheet."""

    layout: PaperLayout
    bookmark: str = ""
    slug: str = ""
    paint: Callable[[QPainter], None] | None = None
    is_cut: bool = False
    """Whether the page is one piece, which is cut out at its crop marks."""

    @property
    def bleed(self) -> float:
        return self.layout.bleed if self.is_cut else 0


AnyPage = Page | PiecePage


def paint_page(painter: QPainter, page: AnyPage, pictures: PictureSource) -> None:
    if isinstance(page, Page):
        _paint_board_page(painter, page, pictures)
    elif page.paint:
        painter.save()
        page.paint(painter)
        painter.restore()
        if page.is_cut:
            paint_crop_marks(painter, page.layout)
        paint_slug(painter, page.layout.slug, page.slug, PACKAGED)


def _paint_board_page(painter: QPainter, page: Page, pictures: PictureSource) -> None:
    layout, printed, board = page.layout, page.printed, page.printed.compiled.source
    if page.shows_board:
        printed.paint(painter, pictures, layout.trim[:2])
    if page.bleed:
        paint_bleed(painter, layout, printed.compiled, printed.text, pictures)
    if page.kind is PageKind.PROOF:
        paint_contours(painter, printed.compiled, layout.trim)
    if page.kind is PageKind.SCREEN:
        paint_screen(painter, layout.trim)
    if page.is_cut:
        paint_crop_marks(painter, layout)
    paint_slug(painter, layout.slug, page.slug, face_of(printed.text.script))
    if page.inset and page.kind in (PageKind.PROOF, PageKind.LEGEND):
        paint_legend(painter, board, printed.scale, page.inset)
    else:
        _paint_token(painter, page, pictures)


def paint_pictured(page: AnyPage, painter: QPainter, pictures: PictureSource) -> None:
    """Paint only what may show pictures, so that their sizes can be measured."""
    if isinstance(page, PiecePage):
        return
    if page.shows_board:
        page.printed.paint(painter, pictures)
    if page.kind not in (PageKind.PROOF, PageKind.LEGEND):
        _paint_token(painter, page, pictures)


def _paint_token(painter: QPainter, page: Page, pictures: PictureSource) -> None:
    printed, board = page.printed, page.printed.compiled.source
    if page.inset and isinstance(board, Stage):
        paint_token(painter, page.inset, 2 * board.token_radius * printed.scale, ElementPainter(printed.text, pictures))
