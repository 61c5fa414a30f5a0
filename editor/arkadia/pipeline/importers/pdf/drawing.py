"""Drawing a page with pdfium: cut to its TrimBox, and turned as a viewer shows it."""

import io
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from arkadia.errors import InputError
from arkadia.model.imported import quoted
from arkadia.model.problem import counted
from arkadia.pipeline.importers.pdf import Page
from arkadia.pipeline.importers.pdf.structure import Findings, Structure, overlap

DPI = 300
LEAST_SIDE, MOST_SIDE = 2000, 8192
MAX_MILLIMETRES = 5080

_MM_AN_INCH, _POINTS_AN_INCH = 25.4, 72
_MOST_DEPTH = 64
_WHITE = (255, 255, 255, 255)
_WHY_NOT_OPENED = {
    raw.FPDF_ERR_PASSWORD: "is locked with a password; ask for a copy without one",
    raw.FPDF_ERR_SECURITY: "is locked with a certificate or a rights server; ask for a copy that is not",
}
_NO_PDF_CONTENT = "was saved without PDF content; in Illustrator, save it with “Create PDF Compatible File” ticked"


class Renderer:
    def __init__(self, path: Path) -> None:
        self._is_illustrator = path.suffix.lower() == ".ai"
        try:
            self._document = pdfium.PdfDocument(path)
        except pdfium.PdfiumError as error:
            raise InputError(_WHY_NOT_OPENED.get(error.err_code, "is damaged: no page can be found in it")) from error
        self.page_count = len(self._document)
        self._is_repaired = not raw.FPDF_DocumentHasValidCrossReferenceTable(self._document)
        # pypdf reads pdfium's own copy, which is decrypted and holds the very objects that are drawn.
        self._document.save(copy := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        self._structure = Structure(copy)

    def draw(self, number: int, side: int | None) -> Page:
        """The page with `side` pixels on its longer side, or else sharp enough for print."""
        findings = self._structure.examine(number, self.page_count)
        notes = list(findings.notes)
        if self._is_repaired:
            notes.append("The file's index is damaged and had to be rebuilt. Compare the picture with the original.")
        with closing(self._cut_page(number, findings)) as page:
            width, height = (length * findings.unit / _POINTS_AN_INCH * _MM_AN_INCH for length in page.get_size())
            longer = max(width, height)
            if round(longer) > MAX_MILLIMETRES:
                raise InputError(f"is {width:,.0f} by {height:,.0f} mm; the limit is {MAX_MILLIMETRES:,} mm a side")
            in_print = round(longer / _MM_AN_INCH * DPI)
            if in_print > MOST_SIDE:
                dpi = DPI * MOST_SIDE // in_print
                notes.append(f"The picture has {dpi} dpi and not {DPI}, since it is kept to {MOST_SIDE:,} px a side.")
            side = side or min(max(in_print, LEAST_SIDE), MOST_SIDE)
            not_drawn = (*findings.not_drawn, *self._notes_on_objects(page, findings))
            notes += not_drawn
            picture = _picture_of(page, *(max(1, round(length / longer * side)) for length in (width, height)))
        if picture.getextrema() == ((255, 255),) * 3:
            notes.append("The page is blank.")
        picture.save(png := io.BytesIO(), "PNG", compress_level=3)
        return Page(number, (width, height), png.getvalue(), tuple(notes), not_drawn)

    def _cut_page(self, number: int, findings: Findings) -> pdfium.PdfPage:
        page = self._document[number - 1]
        if findings.trim:
            shown = page.get_bbox()
            page.set_cropbox(*findings.trim)
            if overlap(page.get_bbox(), shown) != page.get_bbox():
                # Shadings were cut to the earlier CropBox as the page was read.
                page.close()
                page = self._document[number - 1]
        return page

    def _notes_on_objects(self, page: pdfium.PdfPage, findings: Findings) -> list[str]:
        fonts, undecoded, is_only_text = set(), 0, True
        for each in page.get_objects(max_depth=_MOST_DEPTH):
            is_only_text &= each.type in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM)
            if each.type == raw.FPDF_PAGEOBJ_TEXT and not raw.FPDFFont_GetIsEmbedded(font := each.get_font()):
                fonts.add(font.get_base_name(errors="replace"))
            elif each.type == raw.FPDF_PAGEOBJ_IMAGE:
                undecoded += not (bitmap := raw.FPDFImageObj_GetBitmap(each))
                raw.FPDFBitmap_Destroy(bitmap)
        self._refuse_placeholder(page, is_only_text and (self._is_illustrator or findings.is_from_illustrator))
        notes = []
        if missing := sorted(fonts - findings.drawn_fonts - {""}):
            notes.append(
                f"These fonts are not embedded, so their text is in another font or missing: {quoted(missing)}."
            )
        if damaged := max(undecoded, findings.damaged_pictures):
            notes.append(f"{counted(damaged, 'picture')} can't be decoded, so part of the artwork is missing or wrong.")
        return notes

    def _refuse_placeholder(self, page: pdfium.PdfPage, is_suspect: bool) -> None:
        """Illustrator writes a notice in place of the artwork, in the language of its menus."""
        with closing(page.get_textpage()) as text_page:
            text = "".join(text_page.get_text_range().split()).lower()
        if "illustrator" in text and ("savedwithoutpdfcontent" in text or (is_suspect and "pdf" in text)):
            raise InputError(_NO_PDF_CONTENT)


def _picture_of(page: pdfium.PdfPage, width: int, height: int) -> Image.Image:
    """The page without its annotations. `page.render` would round the size up, and so distort the proportions."""
    with closing(pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect(_WHITE, 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_RENDER_LIMITEDIMAGECACHE)
        picture: Image.Image = bitmap.to_pil()
        return picture
