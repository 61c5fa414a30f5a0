"""Cells from a spreadsheet: whole rows under a header, matched by id, or else a block laid over the selection."""

import csv
import io
import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from html.parser import HTMLParser
from typing import NamedTuple

from arkadia.edits.table.changes import CellChanges, Changed
from arkadia.edits.table.columns import ID, Column
from arkadia.edits.table.property_cells import SUBJECTS
from arkadia.edits.table.rows import Row, all_rows, rows_of
from arkadia.edits.table.values import Text, Value, Values, entry_of, quoted, shown
from arkadia.errors import InputError
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.model.properties import Owner
from arkadia.pipeline.revising.copying import guard_for
from arkadia.storage.translations.tables.cell_text import is_error_value
from arkadia.storage.translations.tables.header import folded, trimmed

MAX_CHARACTERS, MAX_CELLS = 10_000_000, 500_000
_MOST_ROWS_ABOVE_HEADER = 50
_CELL = re.compile(r'(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<bare>[^\t\n]*+))(?P<end>[\t\n])')
_DATE = re.compile(r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\.?|\d{1,2}[ ./-]+[^\W\d]{3,}.*|[^\W\d]{3,4}[ .-]+\d\d|[3-5]\d{4}")
_WITH_HEADER = "To match rows by id, copy them with the header and the Id column"

Grid = list[list[str]]


class Selection(NamedTuple):
    """The table as it is shown, and the positions of its selected rows and columns."""

    rows: Sequence[Row]
    columns: Sequence[Column]
    chosen_rows: Sequence[int]
    chosen_columns: Sequence[int]


class Pasted(NamedTuple):
    changed: Changed
    remarks: list[str]
    """What was left out."""


def paste(project: Project, text: str, columns: Sequence[Column], selection: Selection, html: str = "") -> Pasted:
    """Raises InputError, which names each row, column and cause, unless every cell can be taken.

    `html` is the clipboard's other version of the same cells, if it has one.
    """
    if not text:
        raise InputError("The clipboard holds no cells.")
    if len(text) > MAX_CHARACTERS or sum(map(text.count, "\t\n")) > MAX_CELLS:
        raise InputError(f"A paste may have at most {MAX_CELLS:,} cells and {MAX_CHARACTERS:,} characters.")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").removesuffix("\0"))
    named, grid, pasting = {folded(column.heading): column for column in columns}, _between_tabs(text), _Paste(project)
    if "LibreOffice" in html[:1000] and len(html) <= 10 * MAX_CHARACTERS:
        grid = _with_line_breaks(grid, html)
    for separator in ("", "\t", ";", ","):
        tried = _as_csv(text, separator) if separator else grid
        if (header := _header_in(tried, named)) is not None:
            pasting.by_id(tried, header, named, selection.rows)
            break
    else:
        pasting.over(grid, selection, named)
    return Pasted(pasting.changes.result(), pasting.remarks)


def _between_tabs(text: str) -> Grid:
    """Spreadsheets quote a cell only if they must, and leave other quotes as they are, which the csv module drops."""
    plain = [line.split("\t") for line in text.removesuffix("\n").split("\n")]
    grid: Grid = [[]]
    for found in _CELL.finditer(text if text.endswith("\n") else f"{text}\n"):
        inner = found["quoted"]
        is_quoted = inner is not None and any(sign in inner for sign in '"\t\n')
        grid[-1].append(inner.replace('""', '"') if is_quoted else found[0][:-1])
        if found["end"] == "\n":
            grid.append([])
    grid.pop()
    # LibreOffice never quotes, so a quote that opens one cell and another that ends a later one are only text.
    is_table = len(plain) > 1 and len(plain[0]) > 1 and len(set(map(len, plain))) == 1
    return plain if is_table and list(map(len, grid)) != list(map(len, plain)) else grid


class _HtmlCells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.cells: list[str] = []
        self._is_in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "td":
            self.cells.append("")
            self._is_in_cell = True
        elif tag == "br" and self._is_in_cell:
            self.cells[-1] += "\n"

    def handle_endtag(self, tag: str) -> None:
        self._is_in_cell &= tag != "td"

    def handle_data(self, data: str) -> None:
        if self._is_in_cell:
            self.cells[-1] += data


def _with_line_breaks(grid: Grid, html: str) -> Grid:
    """LibreOffice's plain text has a space for each line break in a cell, but its HTML keeps them."""
    (parser := _HtmlCells()).feed(html)
    whole: defaultdict[str, deque[str]] = defaultdict(deque)
    for cell in filter(str.strip, parser.cells):
        whole[cell.replace("\n", " ")].append(cell)
    return [[whole[cell].popleft() if whole.get(cell) else cell for cell in cells] for cells in grid]


def _as_csv(text: str, separator: str) -> Grid:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, strict=True))
    except csv.Error:
        return []


def _header_in(grid: Grid, named: Mapping[str, Column]) -> int | None:
    for number, cells in enumerate(grid[:_MOST_ROWS_ABOVE_HEADER]):
        headings = [folded(cell) for cell in cells if cell.strip()]
        if len(headings) > 1 and any(named.get(heading) is ID for heading in headings):
            return number
    return None


def _is_same(text: str, value: Value | None) -> bool:
    if value is None or isinstance(value, str):
        return text == value or (not value and not text.strip())
    # A copy rounds a number that has very many digits.
    if text.replace(",", ".") == shown(value):
        return True
    try:
        entry = entry_of(text)
    except InputError:
        return False
    return entry.number == value and (entry.adds is False or value < 0)


class _Paste:
    def __init__(self, project: Project) -> None:
        self.changes = CellChanges(project)
        self.remarks: list[str] = []
        self._project, self._guard = project, guard_for(project)

    def by_id(self, grid: Grid, header: int, named: Mapping[str, Column], in_view: Sequence[Row]) -> None:
        positions = self._positions(grid, header, named)
        id_at = positions.pop(ID)
        rows = self._rows_by_id(in_view)
        rows = {name.casefold(): row for name, row in rows.items()} | rows
        seen: dict[str, int] = {}
        fixed: dict[Column, list[str]] = {}
        for number, cells in enumerate(grid[header + 1 :], header + 2):
            cells = cells + [""] * (len(grid[header]) - len(cells))
            if not any(map(trimmed, cells)) or cells == grid[header]:
                continue
            name = trimmed(cells[id_at]).removeprefix("'")
            if (row := rows.get(name) or rows.get(name.casefold())) is None:
                self.changes.refuse(f"Row {number}, Id", _why_unknown(name, self._project))
            elif seen.setdefault(row.id, number) != number:
                self.changes.refuse(f"Row {number}, Id", f"{row.id} is also in row {seen[row.id]}")
            else:
                for column, at in positions.items():
                    if not self._put(row, column, cells[at], number):
                        fixed.setdefault(column, []).append(row.id)
        if not any(any(map(trimmed, cells)) for cells in grid[header + 1 :]):
            raise InputError("The clipboard holds a header, but no rows below it.")
        self.remarks += [
            f"{column.heading} differs for {listed(names)}, but can't be changed in such a row, and was left as it is."
            for column, names in fixed.items()
        ]

    def _rows_by_id(self, in_view: Sequence[Row]) -> dict[str, Row]:
        """While the table lists families, say, a family is also found without the "family:" before its id."""
        project = self._project
        owners = {owner for each in project.campaign.properties for owner in each.applies_to} - {Owner.LEVELS}
        rows = [*(row for owner in owners for row in rows_of(project, SUBJECTS[owner])), *all_rows(project)]
        kinds = {row.place.shared[0] for row in in_view if row.place.shared}
        bare = {shared[1]: row for row in rows if (shared := row.place.shared) and shared[0] in kinds}
        return {row.id: row for row in rows} | bare

    def _positions(self, grid: Grid, header: int, named: Mapping[str, Column]) -> dict[Column, int]:
        """Where each column is in the sheet. They come in the table's order, so that Kind is changed before Points."""
        found: dict[Column, int] = {}
        for at, heading in enumerate(grid[header]):
            if (column := named.get(folded(heading))) and found.setdefault(column, at) != at:
                self.changes.refuse(f"Row {header + 1}, {column.heading}", "the header has this column twice")
        headings, known = dict(enumerate(map(trimmed, grid[header]))), set(found.values())
        filled = {at for cells in grid[header + 1 :] for at, cell in enumerate(cells) if cell.strip()}
        others = [quoted(headings[at]) if headings.get(at) else f"column {at + 1}" for at in sorted(filled - known)]
        if others:
            self.remarks.append(f"Left out, since the table has no such column: {listed(others)}.")
        return {column: found[column] for column in named.values() if column in found}

    def over(self, grid: Grid, selection: Selection, named: Mapping[str, Column]) -> None:
        if not selection.chosen_rows:
            raise InputError(f"Select the cell at which the paste is to begin. {_WITH_HEADER}.")
        while len(grid) > 1 and not any(grid[-1]):
            grid.pop()
        width = max(map(len, grid))
        rows = _covered(len(grid), selection.chosen_rows, len(selection.rows), "row")
        columns = _covered(width, selection.chosen_columns, len(selection.columns), "column")
        for number, cells in enumerate(grid[:_MOST_ROWS_ABOVE_HEADER] if len(grid) > 1 else (), 1):
            headings = [named.get(folded(cell)) for cell in cells if cell.strip()]
            if headings and all(headings) and (len(headings) > 1 or headings[0] is selection.columns[columns[0]]):
                raise InputError(f"Row {number} is a header, but has no Id column. {_WITH_HEADER}.")
        for down, row in enumerate(selection.rows[at] for at in rows):
            cells = grid[down % len(grid)]
            cells = cells + [""] * (width - len(cells))
            for across, column in enumerate(selection.columns[at] for at in columns):
                number, text = down % len(grid) + 1, cells[across % width]
                if len(grid) == 1 and len(rows) > 1 and not column.takes(row):
                    self._note_skipped(column)
                elif not self._put(row, column, text, number):
                    cause = f"{quoted(text)} is not this row's, which can't be changed"
                    where = f"Row {number} ({row.id}), {column.heading}"
                    self.changes.refuse(where, f"{cause}. {_WITH_HEADER}" if column is ID else cause)

    def _note_skipped(self, column: Column) -> None:
        if (remark := f"Rows in which {column.heading} can't be set were left as they are.") not in self.remarks:
            self.remarks.append(remark)

    def _put(self, row: Row, column: Column, cell: str, number: int) -> bool:
        """Change a cell if it differs. Returns False if it differs but is one that only shows a value."""
        if column.is_measured:
            return True
        text, old = self._guard.removed(cell), column.read(row)
        if _is_same(cell, old) or _is_same(text, old):
            return True
        if old is not None and column.values(row) is None:
            return isinstance(old, str) and folded(text) == folded(old)

        def read(values: Values, _: Value) -> Value | None:
            if column.origin and not text.strip():
                return None
            if is_error_value(cell):
                raise InputError(f"{quoted(cell)} is a spreadsheet's error")
            return values.read(text if isinstance(values, Text) else trimmed(text))

        # A cell that is emptied along with a change of kind, such as a new skull's points, needs no change of its own.
        if text.strip() or column.read(self.changes.now(row)) is not None:
            self.changes.change(row, column, read, f"Row {number} ({row.id})")
        return True


def _why_unknown(name: str, project: Project) -> str:
    if not name:
        return "it is empty, so the row can't be matched"
    if _DATE.fullmatch(name):
        return f"{quoted(name)} looks like a date that the spreadsheet has made of an id; format the column as text"
    return f"no {'row' if project.campaign.properties else 'level, mission or adventure'} has the id {quoted(name)}"


def _covered(count: int, chosen: Sequence[int], total: int, noun: str) -> Sequence[int]:
    """The rows or the columns that a block of `count` covers. It is repeated if it fits the selection evenly."""
    if len(chosen) % count == 0:
        return chosen
    if chosen[-1] - chosen[0] + 1 != len(chosen):
        raise InputError(f"The clipboard has {counted(count, noun)}, which do not fit the {len(chosen)} selected.")
    if chosen[0] + count > total:
        room = total - chosen[0]
        raise InputError(f"The clipboard has {count} {noun}s, but the table has only {room} from here. {_WITH_HEADER}.")
    return range(chosen[0], chosen[0] + count)
