"""An exchange file laid out as rows and columns, for CSV and XLSX alike."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import PLURAL_CATEGORIES, ExchangeFile, ExchangeRecord
from arkadia.storage.translations.tables.header import KEY, SOURCE, Column, ColumnKind

REVIEWED, NOT_NEEDED = "reviewed", "not needed"
"""The states of a text that has been signed off, and of a built sentence."""

_FORM_ORDER = ("", *PLURAL_CATEGORIES)


@dataclass(frozen=True)
class TableRow:
    name: str
    records: Mapping[str, ExchangeRecord]
    """The row's records by locale. A language that lacks this plural form has none."""
    example: str

    @property
    def board(self) -> str:
        return _first(record.board for record in self.records.values())

    def text(self, column: Column) -> str:
        if record := self.records.get(column.locale):
            return _own_text(record, column.kind)
        match column.kind:
            case ColumnKind.KEY:
                return self.name
            case ColumnKind.SOURCE:
                return _first(record.source for record in self.records.values())
            case ColumnKind.NOTE:
                return _first(record.note for record in self.records.values())
            case ColumnKind.EXAMPLE:
                return self.example
            case ColumnKind.PLACEHOLDERS:
                # One language may spell out a number that another must keep.
                return max(
                    self.records.values(), key=lambda record: len(record.required_placeholders)
                ).placeholder_advice
            case ColumnKind.LINK:
                return _first(record.picture for record in self.records.values())
        return ""


def columns_of(exchange_file: ExchangeFile, with_picture: bool = False) -> list[Column]:
    locales = exchange_file.locales
    with_previous = {record.locale for record in exchange_file.records if record.previous}
    with_limit = {record.locale for record in exchange_file.records if record.max_length}
    columns = [
        KEY,
        SOURCE,
        *(Column(ColumnKind.TEXT, locale) for locale in locales),
        Column(ColumnKind.NOTE),
        Column(ColumnKind.EXAMPLE),
    ]
    if any(record.placeholders for record in exchange_file.records):
        columns.append(Column(ColumnKind.PLACEHOLDERS))
    for locale in locales:
        if locale in with_limit:
            columns.append(Column(ColumnKind.LIMIT, locale))
        columns += [Column(ColumnKind.STATE, locale), Column(ColumnKind.COMMENT, locale)]
        if locale in with_previous:
            columns.append(Column(ColumnKind.PREVIOUS, locale))
    if any(record.picture for record in exchange_file.records):
        columns.append(Column(ColumnKind.LINK))
    if with_picture:
        columns.append(Column(ColumnKind.PICTURE))
    return columns + [Column(ColumnKind.REVISION, locale) for locale in locales]


def rows_of(exchange_file: ExchangeFile) -> list[TableRow]:
    keys: dict[str, dict[str, dict[str, ExchangeRecord]]] = {}
    for record in exchange_file.records:
        keys.setdefault(record.key, {}).setdefault(record.form, {})[record.locale] = record
    has_several = len(exchange_file.locales) > 1
    ordered = (keys[key] for key in _keys_in_order(exchange_file.records))
    return [_row(forms[form], has_several) for forms in ordered for form in _FORM_ORDER if form in forms]


def _keys_in_order(records: Iterable[ExchangeRecord]) -> Iterator[str]:
    """A key that only a later language has goes after the one that it follows there, and so stays with its level."""
    following: dict[str | None, str | None] = {None: None}
    last: dict[str, str] = {}
    for record in records:
        if record.key not in following:
            before = last.get(record.locale)
            following[record.key], following[before] = following[before], record.key
        last[record.locale] = record.key
    key = None
    while (key := following[key]) is not None:
        yield key


def _row(records: Mapping[str, ExchangeRecord], has_several: bool) -> TableRow:
    examples = (
        f"{locale}: {record.example}" if has_several else record.example
        for locale, record in records.items()
        if record.example
    )
    return TableRow(next(iter(records.values())).name, records, "; ".join(examples))


def _own_text(record: ExchangeRecord, kind: ColumnKind) -> str:
    match kind:
        case ColumnKind.STATE if record.reviewed or record.built:
            return REVIEWED if record.reviewed else NOT_NEEDED
        case ColumnKind.LIMIT:
            return str(record.max_length or "")
        case ColumnKind.STATE:
            return "" if record.state is None or record.state is TranslationStatus.OPTIONAL else record.state.value
        case ColumnKind.COMMENT:
            return record.comment or ""
        case ColumnKind.PREVIOUS:
            return record.previous
        case ColumnKind.REVISION:
            return record.revision
    return record.built or record.text


def _first(texts: Iterable[str | None]) -> str:
    return next(filter(None, texts), "")
