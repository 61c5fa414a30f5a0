"""Translation tables as Excel workbooks."""

import io
import zlib
from collections.abc import Mapping
from xml.etree.ElementTree import ParseError
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from arkadia.errors import InputError
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.storage.translations.tables.reader import NoHeaderError, Worksheet, read_table
from arkadia.storage.translations.tables.xlsx_cells import WorkbookReader
from arkadia.storage.translations.tables.xlsx_layout import workbook_of

MAX_UNPACKED_BYTES = 256 * 2**20

_SAVE_AS_XLSX = "open it in a spreadsheet and save it as .xlsx"
_HAS_PASSWORD = "is protected by a password; save a copy without one"
_DAMAGE = (BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError, OSError, RuntimeError, OverflowError)
_UNDATED_PROPERTIES = (
    b'<coreProperties xmlns="http://schemas.openxmlformats.org/package/2006/metadata/core-properties"/>'
)


def write_xlsx(exchange_file: ExchangeFile, pictures: Mapping[str, bytes]) -> bytes:
    """`pictures` are PNG files, by board."""
    dated, undated = io.BytesIO(), io.BytesIO()
    workbook_of(exchange_file, pictures).save(dated)
    with ZipFile(dated) as source, ZipFile(undated, "w") as target:
        for name in source.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            content = _UNDATED_PROPERTIES if name == "docProps/core.xml" else source.read(name)
            target.writestr(entry, content, ZIP_DEFLATED)
    return undated.getvalue()


def read_xlsx(content: bytes) -> ExchangeFile:
    records: list[ExchangeRecord] = []
    remarks: list[str] = []
    refusals: list[NoHeaderError] = []
    worksheets = [worksheet for worksheet in _worksheets(content) if worksheet.rows]
    for worksheet in worksheets:
        try:
            exchange_file = read_table(worksheet)
        except NoHeaderError as error:
            refusals.append(error)
            remarks.append(f"Skipped sheet {worksheet.name}, which has no header with 'key' and a language.")
        else:
            records += exchange_file.records
            remarks += exchange_file.remarks
    if not worksheets:
        raise InputError("is empty")
    if len(refusals) == len(worksheets):
        # The longest sheet is likelier to be the table than a cover sheet is.
        raise max(zip(worksheets, refusals, strict=True), key=lambda each: len(each[0].rows))[1]
    return ExchangeFile(tuple(records), remarks=tuple(remarks))


def _worksheets(content: bytes) -> list[Worksheet]:
    if not content.startswith(b"PK"):
        raise InputError(_what_else(content))
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            _check(archive)
            return list(WorkbookReader(archive).worksheets())
    except _DAMAGE as error:
        raise InputError(f"is damaged or incomplete; get the file again, or {_SAVE_AS_XLSX}") from error


def _what_else(content: bytes) -> str:
    if not content:
        return "is empty"
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        is_encrypted = "EncryptedPackage".encode("utf-16-le") in content
        return _HAS_PASSWORD if is_encrypted else f"is an old .xls workbook; {_SAVE_AS_XLSX}"
    if content.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        return f"is a web page or XML, not a workbook; {_SAVE_AS_XLSX}"
    if content.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" not in content[:4096]:
        return "is text, not a workbook; if it is CSV, rename it to end in .csv"
    return f"is not an .xlsx workbook; {_SAVE_AS_XLSX}"


def _check(archive: ZipFile) -> None:
    entries, names = archive.infolist(), archive.namelist()
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise InputError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB")
    if any(entry.flag_bits & 1 for entry in entries):
        raise InputError(_HAS_PASSWORD)
    if "mimetype" in names:
        raise InputError(f"is an OpenDocument file, not an .xlsx workbook; {_SAVE_AS_XLSX}")
    if "xl/workbook.bin" in names:
        raise InputError(f"is a binary .xlsb workbook; {_SAVE_AS_XLSX}")
    if not any(name.startswith("xl/") for name in names):
        raise InputError(f"is a zip archive or a document, not an .xlsx workbook; {_SAVE_AS_XLSX}")
