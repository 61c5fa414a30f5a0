"""How the translator's sheet looks."""

import io
import itertools
import math
import unicodedata
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeFile
from arkadia.storage.translations.tables.cell_text import escaped
from arkadia.storage.translations.tables.header import Column, ColumnKind
from arkadia.storage.translations.tables.reader import column_letters
from arkadia.storage.translations.tables.rows import REVIEWED, TableRow, columns_of, rows_of
from arkadia.storage.translations.tables.xlsx_guards import guard_cells
from arkadia.text.locales import cldr_locale

MAX_CELL = 32_767
"""The most characters that a spreadsheet's cell can hold."""

_WIDTHS = {
    ColumnKind.KEY: 28,
    ColumnKind.SOURCE: 40,
    ColumnKind.TEXT: 44,
    ColumnKind.NOTE: 56,
    ColumnKind.EXAMPLE: 14,
    ColumnKind.STATE: 13,
    ColumnKind.COMMENT: 24,
    ColumnKind.PREVIOUS: 28,
    ColumnKind.PLACEHOLDERS: 32,
    ColumnKind.LIMIT: 15,
    ColumnKind.LINK: 24,
    ColumnKind.PICTURE: 48,
    ColumnKind.REVISION: 12,
}
# Fill and text colours.
_LOOKS = {
    "heading": ("33415C", "FFFFFF"),
    "reference": ("F3F4F6", "555B66"),
    "source": ("F3F4F6", "000000"),
    "unused": ("C9CCD2", "555B66"),
    "entry": ("FFFFFF", "000000"),
    "built": ("E6EEF8", "555B66"),
    "link": ("F3F4F6", "1A56C4"),
    TranslationStatus.MISSING: ("FFF6BF", "000000"),
    TranslationStatus.STALE: ("FFD9B3", "000000"),
    TranslationStatus.NEEDS_WORK: ("FBD5DD", "000000"),
}
_CHOICES = (
    TranslationStatus.TRANSLATED,
    REVIEWED,
    TranslationStatus.NEEDS_WORK,
    TranslationStatus.STALE,
    TranslationStatus.MISSING,
)
_FIRST_ROW = 2
_PICTURE_PIXELS = 320
_MARGIN_PIXELS = 6
_POINTS_PER_PIXEL = 0.75
_EMU_PER_PIXEL = 9525
_LINE_POINTS = 15
_TALLEST_ROW = 409


def workbook_of(exchange_file: ExchangeFile, pictures: Mapping[str, bytes]) -> Workbook:
    book = Workbook()
    worksheet = book.worksheets[0]
    worksheet.title = "Text"
    columns, rows = columns_of(exchange_file, with_picture=bool(pictures)), rows_of(exchange_file)
    styles = _Styles(book)
    for number, column in enumerate(columns, 1):
        worksheet.cell(1, number, column.heading).style = styles.name("heading")
        _fill_column(worksheet, number, column, rows, styles)
        size = worksheet.column_dimensions[column_letters(number - 1)]
        size.width = _WIDTHS[column.kind]
        size.hidden = column.kind is ColumnKind.REVISION
        if column.kind is ColumnKind.STATE and rows:
            _offer_states(worksheet, column_letters(number - 1), len(rows))
        if column.kind is ColumnKind.TEXT:
            records = enumerate((row.records.get(column.locale) for row in rows), _FIRST_ROW)
            guard_cells(worksheet, {f"{column_letters(number - 1)}{at}": each for at, each in records if each})
    # LibreOffice does not fit rows to their text when it opens the file.
    heights = [_height(row, columns) for row in rows]
    for board, span in _longest_runs(rows).items():
        if board in pictures:
            height = _add_picture(worksheet, pictures[board], columns.index(Column(ColumnKind.PICTURE)), span.start)
            extra = math.ceil(max(0, height - sum(heights[at] for at in span)) / len(span))
            for at in span:
                heights[at] += extra
    for number, points in enumerate(heights, _FIRST_ROW):
        worksheet.row_dimensions[number].height = min(points, _TALLEST_ROW)
    worksheet.row_dimensions[1].height = 22
    worksheet.freeze_panes = "B2"
    worksheet.print_title_rows = "1:1"
    worksheet.page_setup.orientation = "landscape"
    worksheet.page_setup.fitToHeight = 0
    worksheet.page_setup.fitToPage = True
    return book


class _Styles:
    """Named styles, each made when first asked for; styling cell by cell is many times slower."""

    def __init__(self, book: Workbook) -> None:
        self._book = book
        self._made: set[str] = set()

    def name(self, look: str, is_right_to_left: bool = False, starts_level: bool = False) -> str:
        name = f"Arkadia {look}"
        if is_right_to_left:
            name += ", right to left"
        if starts_level:
            name += ", new level"
        if name not in self._made:
            self._made.add(name)
            self._book.add_named_style(_style(name, look, is_right_to_left, starts_level))
        return name


def _style(name: str, look: str, is_right_to_left: bool, starts_level: bool) -> NamedStyle:
    fill, ink = _LOOKS[look]
    line = Side("thin", "FFB8BCC4")
    return NamedStyle(
        name,
        font=Font("Calibri", 11, color=f"FF{ink}", bold=look == "heading"),
        fill=PatternFill("solid", f"FF{fill}"),
        border=Border(line, line, Side("medium", "FF33415C") if starts_level else line, line),
        alignment=Alignment(
            horizontal="right" if is_right_to_left else "left",
            vertical="center" if look == "heading" else "top",
            wrap_text=True,
            readingOrder=2 if is_right_to_left else 0,
        ),
        number_format="@",
    )


def _fill_column(worksheet: Worksheet, number: int, column: Column, rows: Sequence[TableRow], styles: _Styles) -> None:
    if column.kind is ColumnKind.PICTURE:
        return
    known = cldr_locale(column.locale) if column.kind is ColumnKind.TEXT else None
    is_right_to_left = known is not None and known.text_direction == "rtl"
    for at, row in enumerate(rows):
        cell = worksheet.cell(_FIRST_ROW + at, number)
        cell.style = styles.name(_look(row, column), is_right_to_left, at > 0 and row.board != rows[at - 1].board)
        if text := escaped(row.text(column)):
            if len(text) > MAX_CELL:
                cause = f"is longer than a cell's limit of {MAX_CELL:,} characters; shorten it, or export as CSV"
                raise InputError(cause, place=f"{row.name}, {column.heading}")
            cell.value = text
            # Without this type, "=1+1" would be stored as a formula and "#N/A" as an error.
            cell.data_type = "s"
            if column.kind is ColumnKind.LINK:
                cell.hyperlink = quote(text)


def _look(row: TableRow, column: Column) -> str:
    if not column.locale:
        return {ColumnKind.SOURCE: "source", ColumnKind.LINK: "link"}.get(column.kind, "reference")
    record = row.records.get(column.locale)
    if record is None:
        return "unused"
    if column.kind in (ColumnKind.PREVIOUS, ColumnKind.LIMIT, ColumnKind.REVISION):
        return "reference"
    if record.built and column.kind is ColumnKind.TEXT:
        return "built"
    return record.state if column.kind is ColumnKind.TEXT and record.state and record.state.is_unfinished else "entry"


def _offer_states(worksheet: Worksheet, letters: str, count: int) -> None:
    choices = DataValidation(type="list", formula1=f'"{",".join(_CHOICES)}"', allow_blank=True)
    choices.add(f"{letters}{_FIRST_ROW}:{letters}{_FIRST_ROW + count - 1}")
    worksheet.add_data_validation(choices)


def _longest_runs(rows: Sequence[TableRow]) -> dict[str, range]:
    """For each board, its longest stretch of neighbouring rows. One with its own text beats one of families' names."""

    def rank(span: range) -> tuple[bool, int]:
        return not rows[span.start].name.startswith("family."), len(span)

    runs: dict[str, range] = {}
    start = 0
    for board, run in itertools.groupby(row.board for row in rows):
        span = range(start, start + len(list(run)))
        if board and (board not in runs or rank(span) > rank(runs[board])):
            runs[board] = span
        start = span.stop
    return runs


def _add_picture(worksheet: Worksheet, png: bytes, position: int, at: int) -> float:
    """Returns the height that the picture needs, in points."""
    image = Image(io.BytesIO(png))
    scale = min(1.0, _PICTURE_PIXELS / max(image.width, image.height))
    width, height = (max(1, round(side * scale)) for side in (image.width, image.height))
    margin = _MARGIN_PIXELS * _EMU_PER_PIXEL
    corner = AnchorMarker(col=position, colOff=margin, row=_FIRST_ROW + at - 1, rowOff=margin)
    image.anchor = OneCellAnchor(corner, XDRPositiveSize2D(width * _EMU_PER_PIXEL, height * _EMU_PER_PIXEL))
    worksheet.add_image(image)
    return float(height + 2 * _MARGIN_PIXELS) * _POINTS_PER_PIXEL


def _height(row: TableRow, columns: Sequence[Column]) -> int:
    """The row's height in points, with room for a translation that is a third longer than its source."""
    lines = [_line_count(row.text(column), _WIDTHS[column.kind]) for column in columns]
    room = _line_count(row.text(Column(ColumnKind.SOURCE)), _WIDTHS[ColumnKind.TEXT] * 3 // 4)
    return max(room, *lines) * _LINE_POINTS + 4


def _line_count(text: str, width: int) -> int:
    return sum(max(1, math.ceil(_length(line) / (width - 2))) for line in text.split("\n")) if text else 1


def _length(line: str) -> int:
    return len(line) if line.isascii() else sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line)
