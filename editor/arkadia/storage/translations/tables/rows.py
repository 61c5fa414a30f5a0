"""An exchange file laid out as rows and columns, for CSV and XLSX alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import PLURAL_CATEGORIES, ExchangeFile, ExchangeRecord
from arkadia.storage.translations.tables.header import KEY, SOURCE, Column, ColumnKind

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
        return ""


def columns_of(exchange_file: ExchangeFile, with_picture: bool = False) -> list[Column]:
    locales = exchange_file.locales
    with_previous = {record.locale for record in exchange_file.records if record.previous}
    columns = [
        KEY,
        SOURCE,
        *(Column(ColumnKind.TEXT, locale) for locale in locales),
        Column(ColumnKind.NOTE),
        Column(ColumnKind.EXAMPLE),
    ]
    for locale in locales:
        columns += [Column(ColumnKind.STATE, locale), Column(ColumnKind.COMMENT, locale)]
        if locale in with_previous:
            columns.append(Column(ColumnKind.PREVIOUS, locale))
    if with_picture:
        columns.append(Column(ColumnKind.PICTURE))
    return columns + [Column(ColumnKind.REVISION, locale) for locale in locales]


def rows_of(exchange_file: ExchangeFile) -> list[TableRow]:
    keys: dict[str, dict[str, dict[str, ExchangeRecord]]] = {}
    for record in exchange_file.records:
        keys.setdefault(record.key, {}).setdefault(record.form, {})[record.locale] = record
    has_several = len(exchange_file.locales) > 1
    return [_row(forms[form], has_several) for forms in keys.values() for form in _FORM_ORDER if form in forms]


def _row(records: Mapping[str, ExchangeRecord], has_several: bool) -> TableRow:
    examples = (
        f"{locale}: {record.example}" if has_several else record.example
        for locale, record in records.items()
        if record.example
    )
    return TableRow(next(iter(records.values())).name, records, "; ".join(examples))


def _own_text(record: ExchangeRecord, kind: ColumnKind) -> str:
    match kind:
        case ColumnKind.STATE:
            return "" if record.state is None or record.state is TranslationStatus.OPTIONAL else record.state.value
        case ColumnKind.COMMENT:
            return record.comment or ""
        case ColumnKind.PREVIOUS:
            return record.previous
        case ColumnKind.REVISION:
            return record.revision
    return record.text


def _first(texts: Iterable[str | None]) -> str:
    return next(filter(None, texts), "")
