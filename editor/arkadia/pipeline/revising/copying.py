"""Cells as a spreadsheet takes them from the clipboard."""

import csv
import html
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from arkadia.edits.table.columns import ID, Column
from arkadia.edits.table.rows import Row
from arkadia.edits.table.values import Value, shown
from arkadia.model.project import Project
from arkadia.storage.translations.tables.cell_text import FormulaGuard

# Excel reads the style, and LibreOffice the attribute.
_AS_TEXT = 'style="mso-number-format:\'\\@\'" sdnum="1033;0;@"'
_BREAK_IN_CELL = '<br style="mso-data-placement:same-cell">'
_LOST_IN_HTML = re.compile(r"\A\s|\s\Z|\s\s|[^\S \n]|[\x00-\x08\x0e-\x1f]|\A'")


class Copied(NamedTuple):
    text: str
    """Cells between tabs. Text that would be taken for a date, a number or a formula has an apostrophe before it."""
    html: str
    """The same cells, with text marked as text so that it needs no apostrophe. It is empty if HTML would alter one."""


def guard_for(project: Project) -> FormulaGuard:
    return FormulaGuard([project.campaign.language])


def copy_rows(project: Project, rows: Sequence[Row], columns: Sequence[Column], decimal_point: str = ".") -> Copied:
    """Whole rows under a header, which a paste matches by id."""
    columns = [ID, *(column for column in columns if column is not ID)]
    cells = [[column.read(row) for column in columns] for row in rows]
    return copy_cells(project, [[column.heading for column in columns], *cells], decimal_point)


def copy_cells(project: Project, cells: Sequence[Sequence[Value | None]], decimal_point: str = ".") -> Copied:
    """`decimal_point` is the user's own, since a German spreadsheet takes 7.5 for the seventh of May."""
    guard = guard_for(project)

    def plain(value: Value | None) -> str:
        return guard.added(value) if isinstance(value, str) else shown(value).replace(".", decimal_point)

    def marked(value: Value | None) -> str:
        if isinstance(value, str):
            return f"<td {_AS_TEXT}>{html.escape(value).replace(chr(10), _BREAK_IN_CELL)}</td>"
        return "<td></td>" if value is None else f'<td sdval="{shown(value)}" sdnum="1033;">{plain(value)}</td>'

    text = io.StringIO()
    for line in cells:
        if len(line) == 1 and line[0] in (None, ""):
            # The csv module would write a pair of quotes.
            text.write("\n")
        else:
            csv.writer(text, delimiter="\t", lineterminator="\n").writerow(map(plain, line))
    if any(isinstance(value, str) and _LOST_IN_HTML.search(value) for line in cells for value in line):
        return Copied(text.getvalue(), "")
    table = "".join(f"<tr>{''.join(map(marked, line))}</tr>" for line in cells)
    return Copied(
        text.getvalue(), f'<html><head><meta charset="utf-8"></head><body><table>{table}</table></body></html>'
    )
