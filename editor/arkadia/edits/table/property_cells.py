"""What a cell holds for a custom property, and what entering a value there does."""

import os
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import assert_never

from arkadia.edits.table.rows import Place, Row, Subject, with_fields
from arkadia.edits.table.values import YES_OR_NO, Choice, Number, Text, Value, Values
from arkadia.errors import InputError
from arkadia.model.board import Board, Item, Part, Placement, Ref
from arkadia.model.project import Family, Project, Sprite, World
from arkadia.model.properties import MAX_NUMBER, MAX_TEXT, Owner, Properties, Property, PropertyType, text_of
from arkadia.model.property_holders import Holder, Resolved, resolved

SUBJECTS: dict[Owner, type] = {
    Owner.ITEMS: Item,
    Owner.SPRITES: Sprite,
    Owner.FAMILIES: Family,
    Owner.LEVELS: Board,
    Owner.WORLDS: World,
}
_OWNERS = {subject: owner for owner, subject in SUBJECTS.items()}
NOT_SET = "Not set"


def holder_at(place: Place) -> Holder | None:
    """It is None for a box, which has no properties."""
    if place.shared:
        return Holder(_OWNERS[place.shared[0]], place.shared[1])
    if place.ref is None:
        return Holder(Owner.LEVELS, place.board)
    return Holder(Owner.ITEMS, place.ref.id, place.board) if place.ref.part is Part.ITEM else None


def place_of(holder: Holder) -> Place:
    if holder.owner is Owner.ITEMS:
        return Place(holder.board, Ref(Part.ITEM, holder.id))
    return Place(holder.id) if holder.owner is Owner.LEVELS else Place.of(SUBJECTS[holder.owner], holder.id)


def _own(row: Row) -> Properties:
    assert isinstance(row.subject, Board | Item | Sprite | Family | World)
    return row.subject.properties


def _ancestry(row: Row) -> Hashable:
    """Rows for which this is the same inherit the same values."""
    subject = row.subject
    if isinstance(subject, Item):
        return subject.family, subject.figure.sprite if isinstance(subject.figure, Placement) else None
    return row.place.shared[0] if row.place.shared else row.world and row.world.id


def unlike(rows: Iterable[Row]) -> list[Row]:
    """One row for each different set of own and inherited values."""
    return list({(_own(row), _ancestry(row)): row for row in rows}.values())


class _Inherited:
    """What rows inherit in the project that was last asked about. Thousands of items share a few dozen answers."""

    def __init__(self) -> None:
        self._known: tuple[Project | None, dict[Hashable, dict[str, Resolved]]] = None, {}

    def of(self, row: Row) -> dict[str, Resolved]:
        if (known := self._known)[0] is not row.project:
            known = self._known = row.project, {}
        if (key := _ancestry(row)) not in known[1] and (holder := holder_at(row.place)):
            known[1][key] = resolved(row.project, holder, own={})
        return known[1][key]


_INHERITED, _NO_VALUE = _Inherited(), Resolved(None, None)


@dataclass(frozen=True)
class PropertyCells:
    """A cell shows the value that the game gets, own or inherited. An own value that is invalid shows as its text."""

    declared: Property
    subjects: tuple[type, ...]

    def read(self, row: Row) -> Value | None:
        if not isinstance(row.subject, self.subjects):
            return None
        text = _own(row).get(self.declared.id)
        try:
            value = self._inherited(row).value if text is None else self.declared.read(text)
        except ValueError:
            return text
        return ("yes" if value else "no") if isinstance(value, bool) else "" if value is None else value

    def _inherited(self, row: Row) -> Resolved:
        return _INHERITED.of(row).get(self.declared.id, _NO_VALUE)

    def origin(self, row: Row) -> str:
        if not isinstance(row.subject, self.subjects) or self.declared.id in _own(row):
            return ""
        value, source = self._inherited(row)
        return f"From {source}" if source else NOT_SET if value is None else "Default"

    def fault(self, row: Row) -> str:
        if not isinstance(row.subject, self.subjects):
            return ""
        if fault := self.declared.fault_in(_own(row).get(self.declared.id, "")):
            return fault
        path = self.read(row) if self.declared.type is PropertyType.FILE else ""
        return f"assets/{path} is missing" if path and not os.path.isfile(row.project.assets / str(path)) else ""  # noqa: PTH113

    def write(self, row: Row, value: Value | None) -> Subject:
        """None takes the row's own value away. An empty text is kept only where it hides an inherited value."""
        is_dropped = value is None or (value == "" and self._inherited(row).value in (None, ""))
        own = _own(row).with_value(self.declared.id, None if is_dropped else self._tidied(text_of(value)))
        return row.subject if own == _own(row) else with_fields(row.subject, properties=own)

    def _tidied(self, text: str) -> str:
        try:
            return self.declared.tidied(text)
        except ValueError as error:
            raise InputError(str(error)) from error

    def values(self) -> Values:
        declared = self.declared
        match declared.type:
            case PropertyType.NUMBER:
                low = -MAX_NUMBER if declared.min is None else declared.min
                high = MAX_NUMBER if declared.max is None else declared.max
                return Number(low, high, declared.whole, 1 if declared.whole or high - low > 2 else 0.1)
            case PropertyType.FLAG:
                return YES_OR_NO
            case PropertyType.CHOICE:
                return Choice(declared.choices)
            case PropertyType.TEXT | PropertyType.COLOR | PropertyType.FILE:
                return Text(declared.type is not PropertyType.TEXT, MAX_TEXT)
            case _:
                assert_never(declared.type)
