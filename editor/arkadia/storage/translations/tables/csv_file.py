"""Translation tables as CSV."""

import codecs
import csv
import io
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from arkadia.decoding import EncodingError, decode, looks_wide, wide_encodings
from arkadia.errors import InputError
from arkadia.model.exchange import ExchangeFile
from arkadia.storage.translations.tables.cell_text import FormulaGuard
from arkadia.storage.translations.tables.code_pages import SAVE_AS_UTF8, read_in_code_page
from arkadia.storage.translations.tables.header import ColumnKind, columns_named, is_key_heading, locales_named
from arkadia.storage.translations.tables.reader import (
    MAX_COLUMNS,
    TOO_MANY_COLUMNS,
    SizeCounter,
    Worksheet,
    WorksheetRow,
    find_header,
    read_table,
)
from arkadia.storage.translations.tables.rows import columns_of, rows_of

_SEPARATORS = ",;\t|"
_SEPARATOR_HINT = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.I)
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |\r?$)", re.M)
_LINE_END = re.compile(r"\r\n?")
_OTHER_FORMATS = {
    b"PK\x03\x04": "is a workbook or another zip archive, not CSV; if it is a workbook, rename it to end in .xlsx",
    b"\xd0\xcf\x11\xe0": f"is an old .xls or a password-protected workbook, not CSV; open it and {SAVE_AS_UTF8}",
}
_SAMPLE = 2**16


class _ParsedRow(NamedTuple):
    row: WorksheetRow
    width: int
    """The number of cells, empty ones included."""


def write_csv(exchange_file: ExchangeFile) -> bytes:
    columns = columns_of(exchange_file)
    guard = FormulaGuard(exchange_file.locales)
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\r\n")
    writer.writerow(column.heading for column in columns)
    for row in rows_of(exchange_file):
        # A length is a number, and is meant to be read as one.
        writer.writerow(
            row.text(each) if each.kind is ColumnKind.LIMIT else guard.added(row.text(each)) for each in columns
        )
    return output.getvalue().encode("utf-8-sig")


def read_csv(content: bytes) -> ExchangeFile:
    for signature, cause in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise InputError(cause)
    try:
        text = decode(content, wide_encodings(content)).text
    except EncodingError as error:
        if not _is_damaged_unicode(content):
            return read_in_code_page(content, _parse)
        encoding = "UTF-16" if looks_wide(content) else "UTF-8"
        cause = f"is {encoding} with damaged or differently encoded text here; mend it and {SAVE_AS_UTF8}"
        raise InputError(cause, place=error.place) from error
    return _parse(text)


def _is_damaged_unicode(content: bytes) -> bool:
    """One bad byte must not send a whole file of Unicode through a code page, which would garble all its text."""
    text = content.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii - damaged > damaged or content.startswith(codecs.BOM_UTF8) or looks_wide(content)


def _parse(text: str) -> ExchangeFile:
    # A text's own carriage returns are spelt out, so these are line ends, which editors and Git change at will.
    text = _LINE_END.sub("\n", text).removesuffix("\x1a")
    if conflict := _CONFLICT.search(text):
        number = text.count("\n", 0, conflict.start()) + 1
        raise InputError("has merge-conflict markers; resolve the conflict and remove them", place=f"line {number}")
    if "\0" in text:
        raise InputError(f"is not a text file (it has zero bytes); {SAVE_AS_UTF8}")
    parsed = list(_rows(text))
    rows = [each.row for each in parsed]
    header = find_header(Worksheet(rows))
    table = parsed[rows.index(header) :]
    width = table[0].width
    guard = FormulaGuard(locales_named(header.cells))
    unguarded = []
    for row, count in table:
        if count > width and columns_named(row.cells).get(count - 1) and locales_named(row.cells):
            # A wider table has been pasted below the first.
            width = count
        cells, fault = {at: guard.removed(cell) for at, cell in row.cells.items() if at < width}, ""
        if any(at >= width and cell.strip() for at, cell in row.cells.items()):
            fault = f"has {count} cells where the header has {width}; put quotes round text that holds the separator"
        unguarded.append(WorksheetRow(row.number, cells, fault=fault))
    exchange_file = read_table(Worksheet(unguarded))
    if table[-1].width < width and not text.endswith("\n"):
        remark = f"The file ends in the middle of row {rows[-1].number}, so check that it is whole."
        return replace(exchange_file, remarks=(*exchange_file.remarks, remark))
    return exchange_file


def _rows(text: str) -> Iterator[_ParsedRow]:
    """The rows of the file that are not blank."""
    hint = _SEPARATOR_HINT.match(text)
    separator, is_spaced = _dialect(text, hint[1] if hint else _SEPARATORS)
    stream = io.StringIO(text[hint.end() :] if hint else text)
    reader = csv.reader(
        _of_bounded_width(stream, separator), delimiter=separator, skipinitialspace=is_spaced, strict=True
    )
    start, size = 1, SizeCounter()
    try:
        # A spreadsheet does not show the "sep=" line as a row.
        for number, cells in enumerate(reader, 0 if hint else 1):
            row = WorksheetRow(number, {at: cell for at, cell in enumerate(cells) if cell}) if any(cells) else None
            if row and not row.is_blank:
                size.add(row, f"line {start}")
                yield _ParsedRow(row, len(cells))
            start = reader.line_num + 1
    except csv.Error as error:
        cause = 'has a quote that is not closed where its cell ends; close it, and write a quote within quotes as ""'
        if "field limit" in str(error):
            cause = f"has an unclosed quote, or a cell longer than the limit of {csv.field_size_limit():,} characters"
        raise InputError(cause, place=f"line {start}") from error


def _of_bounded_width(lines: Iterator[str], separator: str) -> Iterator[str]:
    """More separators than one cell can hold are refused before they are split."""
    for number, line in enumerate(lines, 1):
        if line.count(separator) > csv.field_size_limit():
            raise InputError(TOO_MANY_COLUMNS, place=f"line {number}")
        yield line


def _dialect(text: str, separators: str) -> tuple[str, bool]:
    """The separator that sets "key" apart in the header, and whether a space follows each one."""
    lines = list(itertools.islice(filter(str.strip, text[:_SAMPLE].split("\n")), 200))
    for line, separator in itertools.product(lines, separators):
        cells = line.rstrip(f"{separator} ").split(separator)
        headings = {at: cell.strip(' "') for at, cell in enumerate(cells[:MAX_COLUMNS])}
        if any(map(is_key_heading, headings.values())) and len(columns_named(headings)) > 1:
            return separator, all(cell.startswith(" ") for cell in cells[1:]) and not cells[0].startswith(" ")
    return max(separators, key=lambda separator: sum(separator in line for line in lines)), False
