"""A table's rows, as people and spreadsheets leave them, read into a parcel."""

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
TOO_MANY_CELLS = f"has more than the limit of {MAX_CELLS:,} cells; split the table"
TOO_MANY_ROWS = f"has more than the limit of {MAX_ROWS:,} rows; split the table"
TOO_MANY_COLUMNS = f"has more than the limit of {MAX_COLUMNS} columns; remove those that are not needed"

_STATE_WORDS = {
    TranslationStatus.MISSING: "untranslated, not translated, needs translation, new, todo, to do, empty",
    TranslationStatus.STALE: "outdated, out of date, source changed",
    TranslationStatus.NEEDS_WORK: (
        "fuzzy, needs review, need review, review, to review, needs editing, draft, unsure, check, wip"
    ),
    TranslationStatus.TRANSLATED: "done, ok, okay, final, finished, complete, completed, approved, reviewed, ready",
    TranslationStatus.OPTIONAL: "not needed",
}
_STATES = {word: state for state, words in _STATE_WORDS.items() for word in (state.value, *words.split(", "))}
_COUNTER_HEADINGS = ("id", "no", "nr")
_COUNTER = re.compile(r"[\W\d]*|[A-Za-z_#-]*\d[\w.-]*")


@dataclass(frozen=True)
class Line:
    number: int
    """As a spreadsheet numbers its rows."""
    cells: Mapping[int, str]
    """By position from 0, without the empty ones."""
    doubts: Mapping[int, str] = field(default_factory=dict)
    """What a cell held, where that was not text: "a number"."""
    faults: Mapping[int, str] = field(default_factory=dict)
    """Why a cell can't be read, which matters only if its column is used."""

    @property
    def is_blank(self) -> bool:
        return not any(map(trimmed, self.cells.values()))


@dataclass(frozen=True)
class Worksheet:
    lines: Sequence[Line]
    """Without the blank ones."""
    name: str = ""

    def place(self, line: Line, position: int | None = None) -> str:
        spot = f"row {line.number}"
        if not self.name:
            return spot
        return f"sheet {self.name}, {spot if position is None else f'cell {column_letters(position)}{line.number}'}"


class NoHeaderError(InputError):
    """The sheet is no translation table."""


def column_letters(position: int) -> str:
    return (column_letters(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)


def read_table(sheet: Worksheet) -> ExchangeFile:
    records: list[ExchangeRecord] = []
    remarks: list[str] = []
    for header, lines in _sections(sheet):
        section = _Section(sheet, header, lines)
        records += section.records(MAX_CELLS - len(records))
        remarks += section.remarks()
    return ExchangeFile(tuple(records), remarks=tuple(dict.fromkeys(remarks)))


def find_header(sheet: Worksheet) -> Line:
    top = sheet.lines[: MAX_TITLE_ROWS + 1]
    if not top:
        raise NoHeaderError("is empty")
    with_key = [line for line in top if any(map(is_key_heading, line.cells.values()))]
    if header := next(filter(_names_language, with_key), None):
        return header
    if with_key:
        raise _no_language(sheet, with_key[0])
    likeliest = max(top, key=lambda line: len(line.cells))
    raise NoHeaderError(
        f"has no column headed 'key' (found {_quoted(likeliest)}); restore the header row of the exported table",
        place=sheet.place(likeliest),
    )


def _sections(sheet: Worksheet) -> list[tuple[Line, list[Line]]]:
    """Tables pasted one below another each keep their own header."""
    sections: list[tuple[Line, list[Line]]] = []
    first = find_header(sheet)
    key_at = 0
    for line in sheet.lines[sheet.lines.index(first) :]:
        if line is first or _is_header(line, key_at):
            key_at = next(at for at, text in line.cells.items() if is_key_heading(text))
            sections.append((line, []))
        else:
            sections[-1][1].append(line)
    return sections


def _is_header(line: Line, key_at: int) -> bool:
    if is_key_heading(line.cells.get(key_at, "")):
        return _names_language(line)
    # With its columns in another order it takes more to tell, since "Key" may well be a text of the game.
    return {"key", "source"} <= {text.strip().lower() for text in line.cells.values()} and _names_language(line)


def _names_language(line: Line) -> bool:
    return bool(locales_named(line.cells))


def _no_language(sheet: Worksheet, header: Line) -> NoHeaderError:
    return NoHeaderError(
        f"has no language column (found {_quoted(header)}); head the translations with a code such as pl or pt-BR",
        place=sheet.place(header),
    )


def _quoted(line: Line) -> str:
    return listed([_short(text) for text in line.cells.values()], most=10)


def _short(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 40 else f"{text[:40]}…")


class _Section:
    """A header and the rows below it."""

    def __init__(self, sheet: Worksheet, header: Line, lines: Sequence[Line]) -> None:
        self._sheet = sheet
        self._header = header
        self._lines = lines
        self._positions = self._find_positions()
        self._places_by_remark: dict[str, dict[str, None]] = {}

    def records(self, room: int) -> Iterator[ExchangeRecord]:
        locales = [column.locale for column in self._positions if column.role is ColumnKind.TEXT]
        if not locales:
            raise _no_language(self._sheet, self._header)
        if len(self._lines) * len(locales) > room:
            raise InputError(TOO_MANY_CELLS, place=self._sheet.place(self._header))
        for line in self._lines:
            if name := trimmed(self._cell(line, KEY) or ""):
                yield from (self._record(line, name, locale) for locale in locales)
            else:
                self._pass_over(line)

    def remarks(self) -> Iterator[str]:
        filled = {at for line in self._lines for at, text in line.cells.items() if text.strip()}
        if ignored := sorted((filled | set(self._header.cells)) - set(self._positions.values())):
            where = f" of sheet {self._sheet.name}" if self._sheet.name else ""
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
        vouched = {column.locale for column in columns.values() if column.role is not ColumnKind.TEXT}
        positions: dict[Column, int] = {}
        for at, column in columns.items():
            if column.locale in _COUNTER_HEADINGS and self._is_counter(at, column, vouched, columns):
                continue
            if column in positions:
                letters = f"{column_letters(positions[column])} and {column_letters(at)}"
                cause = f"columns {letters} are both headed {column.heading!r}; remove or rename one"
                raise InputError(cause, place=self._sheet.place(self._header, at))
            positions[column] = at
        return positions

    def _is_counter(self, at: int, column: Column, vouched: set[str], columns: Mapping[int, Column]) -> bool:
        """Whether an "id" or "No" column numbers the rows, rather than holding Indonesian or Norwegian."""
        if column.role is not ColumnKind.TEXT:
            return False
        texts = [text for line in self._lines if (text := line.cells.get(at, "").strip())]
        is_repeated = list(columns.values()).count(column) > 1
        if not texts:
            has_others = any(other.locale not in ("", column.locale) for other in columns.values())
            return has_others and column.locale not in vouched
        return (is_repeated or column.locale not in vouched) and all(map(_COUNTER.fullmatch, texts))

    def _record(self, line: Line, name: str, locale: str) -> ExchangeRecord:
        def cell(role: ColumnKind) -> str | None:
            return self._cell(line, Column(role, locale))

        key, form = split_name(name)
        return ExchangeRecord(
            key,
            locale,
            cell(ColumnKind.TEXT) or "",
            form,
            source=self._cell(line, SOURCE) or None,
            state=self._state(line, cell(ColumnKind.STATE) or ""),
            previous=cell(ColumnKind.PREVIOUS) or "",
            comment=cell(ColumnKind.COMMENT),
            revision=trimmed(cell(ColumnKind.REVISION) or ""),
            place=self._sheet.place(line),
        )

    def _cell(self, line: Line, column: Column) -> str | None:
        at = self._positions.get(column)
        if at is None:
            return None
        if at in line.faults:
            raise InputError(line.faults[at], place=self._sheet.place(line, at))
        if at in line.doubts:
            place = f"{self._sheet.place(line, at)} as {_short(line.cells[at])}"
            self._remark(f"Took {line.doubts[at]} for text, so check that it reads as it was meant", place)
        return line.cells.get(at, "")

    def _state(self, line: Line, text: str) -> TranslationStatus | None:
        word = folded(text.replace("_", " ").replace("-", " "))
        if word and word not in _STATES:
            self._remark(f"Ignored the unknown state {_short(text)}", self._sheet.place(line))
        return _STATES.get(word)

    def _pass_over(self, line: Line) -> None:
        for column, at in self._positions.items():
            if column.role in (ColumnKind.TEXT, ColumnKind.COMMENT) and trimmed(text := line.cells.get(at, "")):
                cause = f"the text {_short(text)} has no key; restore the row's key, or delete the row"
                raise InputError(cause, place=self._sheet.place(line, self._positions[KEY]))
        self._remark("Skipped a row with no key and no translation", self._sheet.place(line))

    def _remark(self, remark: str, place: str) -> None:
        self._places_by_remark.setdefault(remark, {})[place] = None
