"""Pages as a PDF."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from arkadia.errors import InputError
from arkadia.render.fonts import load_fonts
from arkadia.render.pictures import Picture, Wanted
from arkadia.render.printing.pages import Page, paint_page
from arkadia.render.printing.paper_layout import MM_PER_INCH
from arkadia.render.printing.pdf_structure import POINTS_PER_MM, PageFacts, finished
from arkadia.render.printing.pictures import pictures_for

_RESOLUTION = 1200


def _begin_page(writer: QPdfWriter, painter: QPainter, page: Page) -> None:
    """Qt knows paper only in whole points, so it gets a little more, and the true page is its lower left part."""
    width, height = (side * POINTS_PER_MM for side in page.sheet.page)
    size = QSizeF(math.ceil(width), math.ceil(height))
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    if not (writer.newPage() if painter.isActive() else painter.begin(writer)):
        raise InputError("Qt could not begin a page of the PDF")
    painter.resetTransform()
    painter.scale(_RESOLUTION / MM_PER_INCH, _RESOLUTION / MM_PER_INCH)
    painter.translate(0, (size.height() - height) / POINTS_PER_MM)


def _picture(page: Page, pictures: Mapping[str, Picture | InputError], wanted: Wanted) -> Picture | InputError:
    picture = pictures[wanted.name]
    # The checks draw it small; a placeholder must never pass for a finished board.
    if isinstance(picture, InputError) and not page.subject.compiled.source.draft:
        raise picture
    return picture


def as_pdf(pages: Sequence[Page], assets: Path, title: str, progress: Callable[[int, int], None]) -> bytes:
    """The same pages give the same bytes. `progress` may raise to cancel."""
    load_fonts()
    # In memory, because Qt does not tell of a full disk.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, painter = QPdfWriter(buffer), QPainter()
    writer.setResolution(_RESOLUTION)
    with closing(pictures_for(assets, [page.subject.paint for page in pages if page.shows_board])) as coming:
        try:
            for done, page in enumerate(pages):
                progress(done, len(pages))
                _begin_page(writer, painter, page)
                paint_page(painter, page, partial(_picture, page, next(coming) if page.shows_board else {}))
        finally:
            if painter.isActive():
                painter.end()
    progress(len(pages), len(pages))
    facts = [
        PageFacts(page.sheet.page, page.sheet.trim if page.is_cut else None, page.bleed, page.bookmark)
        for page in pages
    ]
    return finished(memoryview(buffer.data()), facts, title)  # type: ignore[arg-type]
