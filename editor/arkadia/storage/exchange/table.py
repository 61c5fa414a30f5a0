"""A parcel laid out as rows and columns, for CSV and XLSX alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from arkadia.model.catalog import State
from arkadia.model.parcel import PLURAL_CATEGORIES, Parcel, Record
from arkadia.storage.exchange.table_header import KEY, SOURCE, Column, Role

_FORM_ORDER = ("", *PLURAL_CATEGORIES)


@dataclass(frozen=True)
class Row:
    name: str
    records: Mapping[str, Record]
    """By locale. A language that lacks this plural form has none."""
    example: str

    @property
    def board(self) -> str:
        return _first(record.board for record in self.records.values())

    def text(self, column: Column) -> str:
        if record := self.records.get(column.locale):
            return _own_text(record, column.role)
        match column.role:
            case Role.KEY:
                return self.name
            case Role.SOURCE:
                return _first(record.source for record in self.records.values())
            case Role.NOTE:
                return _first(record.note for record in self.records.values())
            case Role.EXAMPLE:
                return self.example
        return ""


def columns_of(parcel: Parcel, with_picture: bool = False) -> list[Column]:
    locales = parcel.locales
    with_previous = {record.locale for record in parcel.records if record.previous}
    columns = [KEY, SOURCE, *(Column(Role.TEXT, locale) for locale in locales), Column(Role.NOTE), Column(Role.EXAMPLE)]
    for locale in locales:
        columns += [Column(Role.STATE, locale), Column(Role.COMMENT, locale)]
        if locale in with_previous:
            columns.append(Column(Role.PREVIOUS, locale))
    if with_picture:
        columns.append(Column(Role.PICTURE))
    return columns + [Column(Role.REVISION, locale) for locale in locales]


def rows_of(parcel: Parcel) -> list[Row]:
    keys: dict[str, dict[str, dict[str, Record]]] = {}
    for record in parcel.records:
        keys.setdefault(record.key, {}).setdefault(record.form, {})[record.locale] = record
    has_several = len(parcel.locales) > 1
    return [_row(forms[form], has_several) for forms in keys.values() for form in _FORM_ORDER if form in forms]


def _row(records: Mapping[str, Record], has_several: bool) -> Row:
    examples = (
        f"{locale}: {record.example}" if has_several else record.example
        for locale, record in records.items()
        if record.example
    )
    return Row(next(iter(records.values())).name, records, "; ".join(examples))


def _own_text(record: Record, role: Role) -> str:
    match role:
        case Role.STATE:
            return "" if record.state is None or record.state is State.OPTIONAL else record.state.value
        case Role.COMMENT:
            return record.comment or ""
        case Role.PREVIOUS:
            return record.previous
        case Role.REVISION:
            return record.revision
    return record.text


def _first(texts: Iterable[str | None]) -> str:
    return next(filter(None, texts), "")
