"""Choosing and ordering the table's rows."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arkadia.edits.table.columns import Column
from arkadia.edits.table.property_cells import SUBJECTS
from arkadia.edits.table.rows import USUAL_SUBJECTS, Row, all_rows, rows_of
from arkadia.edits.table.values import entry_of, quoted, shown
from arkadia.errors import InputError
from arkadia.model.board import Adventure, Board, Mission
from arkadia.model.project import Project
from arkadia.model.properties import Owner
from arkadia.model.roles import Effect
from arkadia.text.editing.listing import searchable

_OPERATORS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_COMPARISON = re.compile(r"(?<!\S)([^\W\d][\w.-]*) ?(<=|>=|<|>|=) ?(\S*)")


@dataclass(frozen=True)
class RowKind:
    name: str
    subject: type = object
    effect: Effect | None = None

    def has(self, row: Row) -> bool:
        subject = row.subject
        if self.effect:
            return isinstance(subject, Adventure) and subject.effect is self.effect
        return isinstance(subject, self.subject)

    def shows(self, column: Column) -> bool:
        kinds = USUAL_SUBJECTS if self.subject is object else (self.subject,)
        return any(issubclass(each, kind) or issubclass(kind, each) for each in column.subjects for kind in kinds)

    def among(self, project: Project) -> list[Row]:
        """The rows from which this kind picks its own."""
        return rows_of(project, self.subject) if self in _HOLDER_KINDS.values() else list(all_rows(project))


ROW_KINDS = (
    RowKind("All rows"),
    RowKind("Levels", Board),
    RowKind("Missions", Mission),
    RowKind("Adventures", Adventure),
    *(RowKind(f"{effect.facts.name}s", Adventure, effect) for effect in Effect),
)
_HOLDER_KINDS = {owner: RowKind(owner.title(), SUBJECTS[owner]) for owner in Owner if owner is not Owner.LEVELS}


def row_kinds_of(project: Project) -> list[RowKind]:
    """Items, sprites, families and worlds are offered once the project has a property for them."""
    owners = {owner for declared in project.campaign.properties for owner in declared.applies_to}
    return [*ROW_KINDS, *(kind for owner, kind in _HOLDER_KINDS.items() if owner in owners)]


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", searchable(heading))


class RowFilter:
    """Words that a row must hold, and comparisons such as points>2 that it must pass."""

    def __init__(self, typed: str, columns: Sequence[Column]) -> None:
        """Raises InputError for a comparison that can't be made."""
        by_key = {_key(word): column for column in columns for word in column.heading.split()}
        by_key |= {_key(column.heading): column for column in columns}
        self._tests: list[Callable[[Row], bool]] = []
        self.is_measured = False
        """Whether the result can change with no edit, as figures come in."""

        def take(found: re.Match[str]) -> str:
            if (column := by_key.get(_key(found[1]))) is None:
                return found[0]
            if found[3]:
                self._tests.append(_comparison(column, found[2], found[3]))
                self.is_measured |= column.is_measured
            return ""

        self._words = searchable(_COMPARISON.sub(take, typed)).split()

    def passes(self, row: Row, text_of: Callable[[Row], str]) -> bool:
        """`text_of` gives a row's `row_text`, which the caller may keep from one filter to the next."""
        if self._words:
            text = text_of(row)
            for word in self._words:
                if word not in text:
                    return False
        return not self._tests or all(test(row) for test in self._tests)


def _comparison(column: Column, sign: str, text: str) -> Callable[[Row], bool]:
    if not column.is_number:
        if sign != "=":
            raise InputError(f"{column.heading} holds no numbers, so it can only be compared with =")
        wanted = searchable(text)
        return lambda row: searchable(shown(column.read(row))) == wanted
    try:
        compare, number = _OPERATORS[sign], entry_of(text).number
    except InputError as error:
        raise InputError(f"{column.heading} holds numbers, and {quoted(text)} is not one") from error

    def test(row: Row) -> bool:
        value = column.read(row)
        # A figure that is not known yet keeps its row in view, so that an empty table is never a false all-clear.
        return not column.origin if isinstance(value, str) else value is not None and compare(value, number)

    return test


def row_text(row: Row, columns: Sequence[Column]) -> str:
    """The text in which a filter looks for words."""
    return searchable("\n".join([str(value) for each in columns if not each.is_number and (value := each.read(row))]))


def in_order(rows: Sequence[Row], column: Column, *, is_falling: bool) -> list[Row]:
    """Sort the rows. Numbers within a text count as numbers, and rows with no value come last either way."""
    known, unknown = [], []
    for row in rows:
        value = column.read(row)
        if value is None or value == "" or (column.is_number and isinstance(value, str)):
            unknown.append(row)
        else:
            known.append((_natural(value) if isinstance(value, str) else value, row))
    return [row for _, row in sorted(known, key=operator.itemgetter(0), reverse=is_falling)] + unknown


def _natural(text: str) -> list[str | int]:
    parts = re.split(r"([0-9]{1,18})", searchable(text))
    return [int(part) if number % 2 else part for number, part in enumerate(parts)]
