"""Pages as a PDF."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.render.fonts import load_fonts
from arkadia.render.pictures import Picture, PictureRequest
from arkadia.render.printing.pages import AnyPage, Page, paint_page, paint_pictured
from arkadia.render.printing.paper_layout import MM_PER_INCH
from arkadia.render.printing.pictures import pictures_for
from arkadia.render.printing.sheets import Duplex, PlacedPage

_RESOLUTION = 1200
_POINTS_PER_MM = 72 / MM_PER_INCH


def _begin_page(writer: QPdfWriter, painter: QPainter, placed: PlacedPage) -> None:
    """Qt knows paper only in whole points, so it gets a little more, and the true page is its lower left part."""
    width, height = (side * _POINTS_PER_MM for side in placed.paper)
    size = QSizeF(math.ceil(width), math.ceil(height))
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    if not (writer.newPage() if painter.isActive() else painter.begin(writer)):
        raise InputError("Qt could not begin a page of the PDF")
    painter.resetTransform()
    painter.scale(_RESOLUTION / MM_PER_INCH, _RESOLUTION / MM_PER_INCH)
    painter.translate(0, (size.height() - height) / _POINTS_PER_MM)
    painter.setTransform(placed.transform, combine=True)


def _picture(
    page: AnyPage, pictures: Mapping[str, Picture | InputError], request: PictureRequest
) -> Picture | InputError:
    picture = pictures[request.name]
    # The checks draw pictures small and may miss a failure. A placeholder must never pass for a finished board.
    if isinstance(picture, InputError) and not (isinstance(page, Page) and page.printed.compiled.source.draft):
        raise picture
    return picture


def as_pdf(
    pages: Sequence[PlacedPage], duplex: Duplex | None, assets: Path, title: str, progress: Callable[[int, int], None]
) -> bytes:
    """The same pages give the same bytes. `progress` may raise to cancel."""
    load_fonts()
    # The PDF is made in memory, because Qt does not report a full disk.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, painter = QPdfWriter(buffer), QPainter()
    writer.setResolution(_RESOLUTION)
    with closing(pictures_for(assets, [partial(paint_pictured, each.page) for each in pages])) as coming:
        try:
            for done, placed in enumerate(pages):
                progress(done, len(pages))
                _begin_page(writer, painter, placed)
                paint_page(painter, placed.page, partial(_picture, placed.page, next(coming)))
        finally:
            if painter.isActive():
                painter.end()
    progress(len(pages), len(pages))
    with io.BytesIO(buffer.data().data()) as painted:
        buffer.close()
        buffer.setData(b"")
        return _finished(painted, pages, duplex, title)


def _printable(text: str) -> str:
    """Half of a surrogate pair, which YAML can spell, becomes a question mark."""
    return text.encode(errors="replace").decode()


def _finished(painted: io.BytesIO, pages: Sequence[PlacedPage], duplex: Duplex | None, title: str) -> bytes:
    """Add what Qt can't write: exact page boxes, bookmarks and hints for the printer. Qt's dates are left behind."""
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import NameObject, RectangleObject

    def box(rect: Rect, paper: Rect) -> RectangleObject:
        corners = (rect.x, paper.height - rect.bottom, rect.right, paper.height - rect.y)
        return RectangleObject([round(each * _POINTS_PER_MM, 4) for each in corners])

    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.6"
    writer.metadata = {"/Title": _printable(title), "/Creator": "Arkadia"}
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if duplex:
        writer.pdf_header = "%PDF-1.7"
        edge = "Short" if duplex.on_short_edge else "Long"
        preferences[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{edge}Edge")
    for original, placed in zip(PdfReader(painted).pages, pages, strict=True):
        page, paper = placed.page, Rect(0, 0, *placed.paper)
        trim = placed.on_paper(page.layout.trim) if page.is_cut else paper
        copy = writer.add_page(original)
        copy.mediabox = box(paper, paper)
        copy.trimbox = box(trim, paper)
        copy.bleedbox = box(trim.grown(page.bleed), paper)
        if page.bookmark:
            writer.add_outline_item(title=_printable(page.bookmark), page_number=copy)
    with io.BytesIO() as output:
        writer.write(output)
        return output.getvalue()
