"""A table's rows, as people and spreadsheets leave them, read into an exchange file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord, split_name
from arkadia.model.names import listed
from arkadia.storage.translations.tables.header import (
    KEY,
    SOURCE,
    Column,
    ColumnKind,
    columns_named,
    folded,
    is_key_heading,
    locales_named,
    trimmed,
)

MAX_ROWS = 200_000
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_TITLE_ROWS = 50
_TOO_MANY_CELLS = f"has more than the limit of {MAX_CELLS:,} cells; split the table"
_TOO_MANY_ROWS = f"has more than the limit of {MAX_ROWS:,} rows; split the table"
TOO_MANY_COLUMNS = f"has more than the limit of {MAX_COLUMNS} columns; remove those that are not needed"

_STATE_WORDS = {
    TranslationStatus.MISSING: "untranslated, not translated, needs translation, new, todo, to do, empty",
    TranslationStatus.STALE: "outdated, out of date, source changed",
    TranslationStatus.NEEDS_WORK: (
        "fuzzy, needs review, need review, review, to review, needs editing, draft, unsure, check, wip"
    ),
    TranslationStatus.TRANSLATED: "done, ok, okay, finished, complete, completed, ready",
    TranslationStatus.OPTIONAL: "not needed",
}
_REVIEWS = dict.fromkeys(("reviewed", "approved", "final", "signed off"), True)
_REVIEWS |= dict.fromkeys(("unreviewed", "not reviewed"), False)
_STATES = {word: state for state, words in _STATE_WORDS.items() for word in (state.value, *words.split(", "))}
_STATES |= dict.fromkeys(_REVIEWS, TranslationStatus.TRANSLATED)
_COUNTER_HEADINGS = ("id", "no", "nr")
_COUNTER = re.compile(r"[\W\d]*|[A-Za-z_#-]*\d[\w.-]*")


@dataclass(frozen=True)
class WorksheetRow:
    number: int
    """The row's number, as a spreadsheet shows it."""
    cells: Mapping[int, str]
    """The texts of the cells that are not empty, by their position from 0."""
    doubts: Mapping[int, str] = field(default_factory=dict)
    """What a cell held, where that was not text: "a number"."""
    faults: Mapping[int, str] = field(default_factory=dict)
    """Why a cell can't be read, which matters only if its column is used."""
    fault: str = ""
    """Why no cell of the row can be trusted."""

    @property
    def is_blank(self) -> bool:
        return not any(map(trimmed, self.cells.values()))


@dataclass(frozen=True)
class Worksheet:
    rows: Sequence[WorksheetRow]
    """The rows that are not blank."""
    name: str = ""

    def place(self, row: WorksheetRow, position: int | None = None) -> str:
        spot = f"row {row.number}"
        if not self.name:
            return spot
        return f"sheet {self.name}, {spot if position is None else f'cell {column_letters(position)}{row.number}'}"


class SizeCounter:
    """Counts a file's rows and cells while they are read, and refuses a file that passes a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def add(self, row: WorksheetRow, row_place: str, table_place: str = "") -> None:
        self._rows += 1
        self._cells += len(row.cells)
        if self._cells > MAX_CELLS:
            raise InputError(_TOO_MANY_CELLS, place=table_place)
        if self._rows > MAX_ROWS:
            raise InputError(_TOO_MANY_ROWS, place=table_place)
        if max(row.cells) >= MAX_COLUMNS:
            raise InputError(TOO_MANY_COLUMNS, place=row_place)


class NoHeaderError(InputError):
    """The worksheet is not a translation table."""


def column_letters(position: int) -> str:
    return (column_letters(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)


def read_table(worksheet: Worksheet) -> ExchangeFile:
    records: list[ExchangeRecord] = []
    remarks: list[str] = []
    for header, rows in _sections(worksheet):
        section = _Section(worksheet, header, rows)
        records += section.records(MAX_CELLS - len(records))
        remarks += section.remarks()
    return ExchangeFile(tuple(records), remarks=tuple(dict.fromkeys(remarks)))


def find_header(worksheet: Worksheet) -> WorksheetRow:
    top = worksheet.rows[: MAX_TITLE_ROWS + 1]
    if not top:
        raise NoHeaderError("is empty")
    with_key = [row for row in top if any(map(is_key_heading, row.cells.values()))]
    if header := next(filter(_names_language, with_key), None):
        return header
    if with_key:
        raise _no_language(worksheet, with_key[0])
    likeliest = max(top, key=lambda row: len(row.cells))
    raise NoHeaderError(
        f"has no column headed 'key' (found {_quoted(likeliest)}); restore the header row of the exported table",
        place=worksheet.place(likeliest),
    )


def _sections(worksheet: Worksheet) -> list[tuple[WorksheetRow, list[WorksheetRow]]]:
    """Tables pasted one below another each keep their own header."""
    sections: list[tuple[WorksheetRow, list[WorksheetRow]]] = []
    first = find_header(worksheet)
    key_at = 0
    for row in worksheet.rows[worksheet.rows.index(first) :]:
        if row is first or _is_header(row, key_at):
            key_at = next(at for at, text in row.cells.items() if is_key_heading(text))
            sections.append((row, []))
        else:
            sections[-1][1].append(row)
    return sections


def _is_header(row: WorksheetRow, key_at: int) -> bool:
    if is_key_heading(row.cells.get(key_at, "")):
        return _names_language(row)
    # A header with its columns in another order needs "source" too, since "Key" may well be a text of the game.
    return {"key", "source"} <= {text.strip().lower() for text in row.cells.values()} and _names_language(row)


def _names_language(row: WorksheetRow) -> bool:
    return bool(locales_named(row.cells))


def _no_language(worksheet: Worksheet, header: WorksheetRow) -> NoHeaderError:
    return NoHeaderError(
        f"has no language column (found {_quoted(header)}); head the translations with a code such as pl or pt-BR",
        place=worksheet.place(header),
    )


def _quoted(row: WorksheetRow) -> str:
    return listed([_short(text) for text in row.cells.values()], most=10)


def _short(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 40 else f"{text[:40]}…")


class _Section:
    """A header and the rows below it."""

    def __init__(self, worksheet: Worksheet, header: WorksheetRow, rows: Sequence[WorksheetRow]) -> None:
        self._worksheet = worksheet
        self._header = header
        self._rows = rows
        self._positions = self._find_positions()
        self._places_by_remark: dict[str, dict[str, None]] = {}

    def records(self, room: int) -> Iterator[ExchangeRecord]:
        locales = [column.locale for column in self._positions if column.kind is ColumnKind.TEXT]
        if not locales:
            raise _no_language(self._worksheet, self._header)
        if len(self._rows) * len(locales) > room:
            raise InputError(_TOO_MANY_CELLS, place=self._worksheet.place(self._header))
        for row in self._rows:
            name = trimmed(self._cell(row, KEY) or "")
            # A table that is copied out of a chat ends with the fence of its code block.
            if name.strip("`") or row.fault:
                yield from (self._record(row, name, locale) for locale in locales)
            else:
                yield from self._keyless(row)

    def remarks(self) -> Iterator[str]:
        filled = {at for row in self._rows for at, text in row.cells.items() if text.strip()}
        if ignored := sorted((filled | set(self._header.cells)) - set(self._positions.values())):
            where = f" of sheet {self._worksheet.name}" if self._worksheet.name else ""
            names = listed([self._column_name(at) for at in ignored], most=20)
            yield f"Ignored the column{'s' if len(ignored) > 1 else ''} {names}{where}."
        for remark, places in self._places_by_remark.items():
            more = f" and {len(places) - 3} more" if len(places) > 3 else ""
            yield f"{remark}: {'; '.join(list(places)[:3])}{more}."

    def _column_name(self, position: int) -> str:
        heading = self._header.cells.get(position, "")
        return _short(heading) if heading.strip() else f"{column_letters(position)} (no heading)"

    def _find_positions(self) -> dict[Column, int]:
        columns = columns_named(self._header.cells)
        vouched = {column.locale for column in columns.values() if column.kind is not ColumnKind.TEXT}
        positions: dict[Column, int] = {}
        for at, column in columns.items():
            if column.locale in _COUNTER_HEADINGS and self._is_counter(at, column, vouched, columns):
                continue
            if column in positions:
                letters = f"{column_letters(positions[column])} and {column_letters(at)}"
                cause = f"columns {letters} are both headed {column.heading!r}; remove or rename one"
                raise InputError(cause, place=self._worksheet.place(self._header, at))
            positions[column] = at
        return positions

    def _is_counter(self, at: int, column: Column, vouched: set[str], columns: Mapping[int, Column]) -> bool:
        """Whether an "id" or "No" column numbers the rows, rather than holding Indonesian or Norwegian."""
        if column.kind is not ColumnKind.TEXT:
            return False
        texts = [text for row in self._rows if (text := row.cells.get(at, "").strip())]
        is_repeated = list(columns.values()).count(column) > 1
        if not texts:
            has_others = any(other.locale not in ("", column.locale) for other in columns.values())
            return has_others and column.locale not in vouched
        return (is_repeated or column.locale not in vouched) and all(map(_COUNTER.fullmatch, texts))

    def _record(self, row: WorksheetRow, name: str, locale: str) -> ExchangeRecord:
        def cell(kind: ColumnKind) -> str | None:
            return self._cell(row, Column(kind, locale))

        key, form = split_name(name)
        if row.fault:
            return ExchangeRecord(key, locale, "", form, place=self._worksheet.place(row), fault=f"It {row.fault}.")
        for column, at in self._positions.items() if row.faults else ():
            if at in row.faults and (column in (KEY, SOURCE) or column.locale == locale):
                place, fault = self._worksheet.place(row, at), f"The cell {row.faults[at]}."
                return ExchangeRecord("" if column == KEY else key, locale, "", form, place=place, fault=fault)
        state, reviewed = self._state(row, cell(ColumnKind.STATE) or "")
        return ExchangeRecord(
            key,
            locale,
            cell(ColumnKind.TEXT) or "",
            form,
            source=self._cell(row, SOURCE) or None,
            state=state,
            reviewed=reviewed,
            previous=cell(ColumnKind.PREVIOUS) or "",
            comment=cell(ColumnKind.COMMENT),
            revision=trimmed(cell(ColumnKind.REVISION) or ""),
            place=self._worksheet.place(row),
        )

    def _cell(self, row: WorksheetRow, column: Column) -> str | None:
        at = self._positions.get(column)
        if at is None:
            return None
        if at in row.doubts:
            place = f"{self._worksheet.place(row, at)} as {_short(row.cells[at])}"
            self._remark(f"Took {row.doubts[at]} for text, so check that it reads as it was meant", place)
        return row.cells.get(at, "")

    def _state(self, row: WorksheetRow, text: str) -> tuple[TranslationStatus | None, bool | None]:
        """The state, and whether it is that of a reviewed text."""
        word = folded(text.replace("_", " ").replace("-", " "))
        if word and word not in _STATES:
            self._remark(f"Ignored the unknown state {_short(text)}", self._worksheet.place(row))
        return _STATES.get(word), _REVIEWS.get(word)

    def _keyless(self, row: WorksheetRow) -> list[ExchangeRecord]:
        for column, at in self._positions.items():
            if column.kind in (ColumnKind.TEXT, ColumnKind.COMMENT) and trimmed(text := row.cells.get(at, "")):
                fault = f"The text {_short(text)} has no key; restore the row's key, or delete the row."
                place = self._worksheet.place(row, self._positions[KEY])
                return [ExchangeRecord("", column.locale, "", place=place, fault=fault)]
        self._remark("Skipped a row with no key and no translation", self._worksheet.place(row))
        return []

    def _remark(self, remark: str, place: str) -> None:
        self._places_by_remark.setdefault(remark, {})[place] = None
