"""The cells of a workbook, as text.

openpyxl's reader is not used. It refuses Excel's Strict Open XML and other programs' empty fills, it confuses a
carriage return with the text "_x000D_", and it is slow over rows that hold only formatting.
"""

import posixpath
import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string

from arkadia.art.xml_files import tag_of
from arkadia.errors import XML_ENTITIES, InputError
from arkadia.storage.disk.archives import chunks_of, read_member
from arkadia.storage.translations.tables.cell_text import FormulaGuard, unescaped
from arkadia.storage.translations.tables.header import locales_named
from arkadia.storage.translations.tables.reader import SizeCounter, Worksheet, WorksheetRow

MAX_ELEMENTS = 10_000_000

_RETYPE = "format the cell as Text and type it again"
_IS_DATE = "holds a date or a time, and what was typed is lost"
_NO_RESULT = "holds a formula with no stored result"
_SUM = re.compile(r"[\d\s.,+*/^%()-]+")
"""Nobody works a translation out from bare numbers, so such a formula is text that was typed, like =1+1."""
_PLAIN_FORMAT = re.compile(r"(0+)(?:\.(0+))?(%?)")
_EAST_ASIAN_DATES = (*range(27, 37), *range(50, 59))
_EXACT_DIGITS = 15


class _UnreadableError(Exception):
    """The cell holds no text, and what was typed into it is lost."""

    def __init__(self, cause: str, advice: str = _RETYPE) -> None:
        super().__init__(f"{cause}; {advice}")


class WorkbookReader:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._element_count = 0
        self._book = dict(self._links("").values())["officeDocument"]
        self._parts = self._links(self._book)
        paths = dict(self._parts.values())
        shared = self._elements(paths["sharedStrings"], "si") if "sharedStrings" in paths else ()
        self._strings = [_string(item) for item in shared]
        self._formats = _number_formats(self._tree(paths["styles"])) if "styles" in paths else []
        self._size = SizeCounter()
        self._guard = FormulaGuard(())

    def worksheets(self) -> Iterator[Worksheet]:
        for worksheet in self._tree(self._book).iterfind("{*}sheets/{*}sheet"):
            kind, path = self._parts[{name.rpartition("}")[2]: value for name, value in worksheet.items()}["id"]]
            if kind == "worksheet":
                name = worksheet.attrib["name"]
                yield Worksheet(list(self._rows(path, f"sheet {name}")), name)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        links = self._tree(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in links
        }

    def _look_over(self, path: str) -> None:
        """Check a part against the limits first. Counting takes a hundredth of the time of parsing, and no memory."""
        seam = b""
        for chunk in chunks_of(self._archive, path):
            markup = chunk.replace(b"\0", b"")
            if b"<!ENTITY" in seam + markup:
                raise InputError(XML_ENTITIES)
            self._element_count += markup.count(b"<") - markup.count(b"</")
            if self._element_count > MAX_ELEMENTS:
                raise InputError(f"has more than the limit of {MAX_ELEMENTS:,} XML elements; copy it to a new workbook")
            seam = markup[-8:]

    def _tree(self, path: str) -> Element:
        self._look_over(path)
        return fromstring(read_member(self._archive, path))

    def _elements(self, path: str, name: str) -> Iterator[Element]:
        self._look_over(path)
        ending = f"}}{name}"
        with self._archive.open(path) as file:
            for _, element in iterparse(file):
                if element.tag.endswith(ending):
                    yield element
                    element.clear()

    def _rows(self, path: str, place: str) -> Iterator[WorksheetRow]:
        number = 0
        for element in self._elements(path, "row"):
            number = int(element.get("r", number + 1))
            if not any(map(len, element)) or (row := self._row(element, number)).is_blank:
                continue
            self._size.add(row, f"{place}, row {number}", place)
            if locales := locales_named(row.cells):
                self._guard = FormulaGuard(locales)
            yield row

    def _row(self, element: Element, number: int) -> WorksheetRow:
        cells, doubts, faults = {}, {}, {}
        at = -1
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            at = column_index_from_string(letters) - 1 if letters else at + 1
            try:
                text, doubt = self._content(cell)
            except _UnreadableError as error:
                text, doubt, faults[at] = "#", "", str(error)
            if text and self._format(cell) != "@":
                # Exported workbooks have text cells throughout, so this may be an exported CSV saved as a workbook.
                text = self._guard.removed(text)
            if text:
                cells[at] = text
            if doubt:
                doubts[at] = doubt
        return WorksheetRow(number, cells, doubts, faults)

    def _content(self, cell: Element) -> tuple[str, str]:
        """The cell's text, and what kind of value it held if that was not text."""
        parts = {tag_of(part): part for part in cell}
        if "f" not in parts:
            return self._value(cell, parts)
        formula = parts["f"].text or ""
        if _SUM.fullmatch(formula):
            return f"={formula}", "a formula"
        text, kind = self._value(cell, parts)
        # Programs that write formulas without working them out store nothing, or a zero.
        is_stored = cell.get("t") == "str" and "v" in parts
        if (not text and not is_stored) or (kind and text == "0"):
            raise _UnreadableError(_NO_RESULT, "type the text, or open the workbook in a spreadsheet and save it")
        return text, "a formula's result" if text else ""

    def _value(self, cell: Element, parts: dict[str, Element]) -> tuple[str, str]:
        if "is" in parts:
            return _string(parts["is"]), ""
        value = parts["v"].text if "v" in parts else None
        if not value:
            return "", ""
        match cell.get("t"):
            case "s":
                return self._strings[int(value)], ""
            case "str":
                return unescaped(value), ""
            case "b":
                return "TRUE" if value in ("1", "true") else "FALSE", "a truth value"
            case "e":
                raise _UnreadableError(f"holds the error value {value}")
            case "d":
                raise _UnreadableError(_IS_DATE)
        return _number(value, self._format(cell)), "a number"

    def _format(self, cell: Element) -> str:
        style = int(cell.get("s", 0))
        return self._formats[style] if style < len(self._formats) else "General"


def _string(item: Element) -> str:
    """The text of all the item's formatted runs, without the phonetic guides of Japanese."""
    runs = (text for part in item if tag_of(part) != "rPh" for text in part.iter() if tag_of(text) == "t")
    return "".join(unescaped(run.text or "") for run in runs)


def _number_formats(styles: Element) -> list[str]:
    own = {int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in styles.iterfind("{*}numFmts/*")}
    codes = {**dict.fromkeys(_EAST_ASIAN_DATES, "yyyy"), **BUILTIN_FORMATS, **own}
    return [codes.get(int(style.get("numFmtId", 0)), "unknown") for style in styles.iterfind("{*}cellXfs/*")]


def _number(value: str, number_format: str) -> str:
    """The number as the spreadsheet shows it."""
    if is_date_format(number_format):
        raise _UnreadableError(_IS_DATE)
    number = Decimal(f"{float(value):.{_EXACT_DIGITS}g}")
    if not number.is_finite() or abs(number.adjusted()) >= _EXACT_DIGITS:
        raise _UnreadableError("holds a number with more digits than a spreadsheet keeps")
    if number_format.lower() in ("general", "@"):
        return f"{number:f}"
    plain = _PLAIN_FORMAT.fullmatch(number_format)
    if not plain or len(plain[2] or "") > 10:
        raise _UnreadableError(f"holds the number {number:f} in the format {number_format}, and what was typed is lost")
    shown = (number * 100 if plain[3] else number).quantize(Decimal(f"1.{plain[2] or ''}"), ROUND_HALF_UP)
    whole, point, fraction = f"{abs(shown):f}".partition(".")
    return f"{'-' if shown < 0 else ''}{whole.zfill(len(plain[1]))}{point}{fraction}{plain[3]}"
