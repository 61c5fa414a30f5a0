"""The table's columns, as data. The table, the clipboard and the inspector know a column only by what it says here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any

from arkadia.edits import arrange
from arkadia.edits.challenge import tidy_adventure, tidy_mission
from arkadia.edits.items import families_in
from arkadia.edits.sprites import LEAST_SCALE, MOST_SCALE
from arkadia.edits.table.property_cells import SUBJECTS, PropertyCells
from arkadia.edits.table.rows import USUAL_SUBJECTS, Row, Subject, with_fields
from arkadia.edits.table.values import YES_OR_NO, Choice, Number, Text, Value, Values, shown
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.model.board import (
    MAX_TIMES,
    Adventure,
    Board,
    Item,
    Level,
    Mission,
    Placement,
    Ref,
    Scoring,
    Stage,
    meaning_of,
)
from arkadia.model.missions import MissionType
from arkadia.model.project import Family, Project, Sprite, World
from arkadia.model.properties import Property, PropertyType
from arkadia.model.roles import MAX_POINTS, Effect


def _nothing(row: Row) -> None:
    return None


@dataclass(frozen=True, eq=False)
class Column:
    heading: str
    read: Callable[[Row], Value | None]
    """Gives None if the row has no such value."""
    values: Callable[[Row], Values | None] = _nothing
    """What may be entered in a row that has a value. It gives None if the value can't be changed."""
    write: Callable[[Row, Any], Subject] = lambda row, value: row.subject
    """Gives the row's changed subject, or else its changed board."""
    subjects: tuple[type, ...] = (object,)
    """The kinds of row that can have such a value."""
    width: int = 70
    tip: str = ""
    wording: Callable[[Row], str] | None = None
    """The cell's text in the window, if that is more than its value."""
    is_number: bool = False
    is_color: bool = False
    is_measured: bool = False
    """The value follows from the level, so a paste passes over it without a word."""
    origin: Callable[[Row], str] | None = None
    """Only a column whose rows can inherit has this. It says where a value is from, and is empty for the row's own.

    Such a column reads "" for no value. Writing "" gives the row none, and writing None lets it inherit again.
    """
    fault: Callable[[Row], str] | None = None
    """What is wrong with the row's value, if anything."""

    @property
    def is_editable(self) -> bool:
        return self.values is not _nothing

    def text(self, row: Row) -> str:
        return self.wording(row) if self.wording else shown(self.read(row))

    def takes(self, row: Row) -> Values | None:
        """What may be entered in this row, if anything."""
        return None if self.read(row) is None else self.values(row)


def _with(row: Row, **fields: Any) -> Subject:
    changed = with_fields(row.subject, **fields)
    if isinstance(changed, Mission):
        return tidy_mission(changed)
    return tidy_adventure(changed) if isinstance(changed, Adventure) else changed


def _field(heading: str, name: str, subject: type, values: Values, width: int = 70, tip: str = "") -> Column:
    """A column for one attribute of one kind of row."""
    get = attrgetter(name)
    return Column(
        heading,
        lambda row: get(row.subject) if isinstance(row.subject, subject) else None,
        lambda row: values,
        lambda row, value: _with(row, **{name: value}),
        (subject,),
        width,
        tip,
        is_number=isinstance(values, Number),
    )


def _worded(heading: str, name: str, subject: type, words: Mapping[Any, str], values: Choice, tip: str = "") -> Column:
    """A column for an attribute whose few values are shown as words."""
    stored = {word: value for value, word in words.items()}
    return replace(
        _field(heading, name, subject, values, 76, tip),
        read=lambda row: words[getattr(row.subject, name)] if isinstance(row.subject, subject) else None,
        write=lambda row, word: _with(row, **{name: stored[word]}),
    )


_KINDS: dict[type, Values] = {
    Mission: Choice(tuple(each.value for each in MissionType), what="a type of mission"),
    Adventure: Choice(tuple(each.value for each in Effect), what="an adventure's effect"),
}
_POINTS: dict[type, Values] = {Mission: Number(0, MAX_POINTS), Adventure: Number(1, MAX_POINTS)}
_BOXES = (Mission, Adventure)
_YES_OR_NO = {True: "yes", False: "no"}
_LINE = Text()
_ON_A_BOARD = (*USUAL_SUBJECTS, Item)


def _kind(row: Row) -> str:
    if isinstance(row.subject, Mission):
        return row.subject.type.value
    if isinstance(row.subject, Item):
        return "scenery" if row.subject.scenery else meaning_of(row.board, row.subject).value
    return "stage" if isinstance(row.subject, Stage) else row.noun


def _with_kind(row: Row, word: str) -> Subject:
    return _with(row, type=MissionType(word)) if isinstance(row.subject, Mission) else _with(row, effect=Effect(word))


def _families(row: Row) -> Values | None:
    if isinstance(row.subject, Item):
        return None
    return Choice(tuple(families_in(row.board)), what=f"a family of {row.board.id}")


def _to(row: Row) -> str | None:
    return row.subject.to if isinstance(row.subject, Mission) and len(row.subject.families) > 1 else None


def _points(row: Row) -> int | None:
    subject = row.subject
    if isinstance(subject, Mission) or (isinstance(subject, Adventure) and subject.effect.has_points):
        return subject.points
    return None


def is_cost(row: Row) -> bool:
    """Whether the row's points are taken from the player."""
    return isinstance(row.subject, Adventure) and row.subject.effect.is_harmful


def _points_wording(row: Row) -> str:
    return "" if (points := _points(row)) is None else f"{'costs' if is_cost(row) else 'pays'} {points}"


ID = Column("Id", attrgetter("id"), width=126)
POINTS = Column(
    "Points",
    _points,
    lambda row: _POINTS[type(row.subject)],
    lambda row, points: _with(row, points=points),
    _BOXES,
    width=66,
    tip="What a mission or a gain pays, or what a trap costs. Adding 1 makes a trap cost one more.",
    wording=_points_wording,
    is_number=True,
)
STATE = _worded("State", "draft", Board, {True: "draft", False: "ready"}, Choice(("draft", "ready")))
LEADING = (
    ID,
    Column("World", lambda row: row.world.name or row.world.id if row.world else "", subjects=_ON_A_BOARD, width=64),
    Column(
        "No.",
        lambda row: row.project.level_number(row.world, row.board.id) if row.world else None,
        subjects=USUAL_SUBJECTS,
        width=40,
        tip="The level's number in its world, as its board shows it",
        is_number=True,
        is_measured=True,
    ),
    Column(
        "Title",
        attrgetter("board.title"),
        lambda row: _LINE if row.subject is row.board else None,
        lambda row, title: _with(row, title=title),
        USUAL_SUBJECTS,
        width=126,
    ),
    Column(
        "Kind",
        _kind,
        lambda row: _KINDS.get(type(row.subject)),
        _with_kind,
        _ON_A_BOARD,
        width=50,
        tip="A level or a stage, a mission's type, or an adventure's effect",
    ),
    Column(
        "Family",
        lambda row: row.subject.family if isinstance(row.subject, (*_BOXES, Item)) else None,
        _families,
        lambda row, family: _with(row, family=family),
        (*_BOXES, Item),
        88,
    ),
    Column("To", _to, _families, lambda row, to: _with(row, to=to), (Mission,), 76, "The family at a link's end"),
    _field("Times", "times", Mission, Number(1, MAX_TIMES), 54),
    POINTS,
)
"""The columns that stand before the measured ones."""
_TRAILING = (
    STATE,
    _field("Pen", "pen", Level, Number(1, 100, is_whole=False), 50),
    _field("Seconds", "seconds", Level, Number(0.1, MAX_COORDINATE, is_whole=False, step=5), 74),
    _worded("Memory", "memory", Level, _YES_OR_NO, YES_OR_NO, "A memory level is drawn unseen"),
    _worded(
        "Pays",
        "scoring",
        Stage,
        {Scoring.HIGHEST: "best area", Scoring.SUM: "all areas"},
        Choice(("best area", "all areas"), {"highest": "best area", "sum": "all areas"}),
    ),
    _field("Token radius", "token_radius", Stage, Number(0.1, MAX_COORDINATE, is_whole=False), 100),
    _field("Brief", "brief", Board, Text(is_line=False), 280),
    _field("Hint", "hint", Board, Text(is_line=False), 280),
    _field("Note", "note", Board, _LINE, 200, "For translators"),
)


def _sprite(row: Row) -> str | None:
    if not isinstance(row.subject, Item):
        return None
    return row.subject.figure.sprite if isinstance(row.subject.figure, Placement) else ""


_OF_HOLDERS = (
    Column(
        "Name",
        lambda row: row.subject.name if isinstance(row.subject, World | Family) else None,
        subjects=(World, Family),
        width=110,
    ),
    Column("Sprite", _sprite, subjects=(Item,), width=120),
    Column(
        "Usual family",
        lambda row: row.subject.usual_family if isinstance(row.subject, Sprite) else None,
        subjects=(Sprite,),
        width=100,
    ),
)
"""These tell apart the rows that are listed only for their properties."""
_MEASURED = ("Difficulty", "Problems", "Altered replays")
_PROPERTY_WIDTHS = {PropertyType.TEXT: 140, PropertyType.FILE: 160, PropertyType.CHOICE: 90, PropertyType.COLOR: 90}


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


@lru_cache(1000)
def property_column(declared: Property) -> Column:
    cells = PropertyCells(declared, tuple(SUBJECTS[owner] for owner in declared.applies_to))
    values, taken = cells.values(), (*(each.heading for each in (*LEADING, *_OF_HOLDERS, *_TRAILING)), *_MEASURED)
    # A paste and a filter find a column by its heading.
    heading = f"{declared.id} (property)" if _letters(declared.id) in map(_letters, taken) else declared.id
    return Column(
        heading,
        cells.read,
        lambda row: values,
        cells.write,
        cells.subjects,
        max(_PROPERTY_WIDTHS.get(declared.type, 64), min(200, 8 * len(heading) + 14)),
        declared.description,
        is_number=isinstance(values, Number),
        is_color=declared.type is PropertyType.COLOR,
        origin=cells.origin,
        fault=cells.fault,
    )


def columns_of(project: Project) -> tuple[Column, ...]:
    """The project's columns, in the table's order. A column that is the same stays the same object."""
    declared = project.campaign.properties
    return (*LEADING, *(_OF_HOLDERS if declared else ()), *map(property_column, declared), *_TRAILING)


def _placed(name: str, values: Values) -> Column:
    def read(row: Row) -> Value:
        assert isinstance(row.subject, Item)
        value: float = getattr(row.subject.figure, name)
        return _YES_OR_NO[bool(value)] if values is YES_OR_NO else value

    def write(row: Row, value: Any) -> Subject:
        assert isinstance(row.subject, Item)
        return _with(
            row, figure=replace(row.subject.figure, **{name: value == "yes" if values is YES_OR_NO else value})
        )

    return Column(name.title(), read, lambda row: values, write, (Item,))


def _item_points(row: Row) -> Values:
    assert isinstance(row.subject, Item)
    return Number(row.subject.role.facts.least_points or 0, MAX_POINTS)


ITEM_POINTS = replace(_field("Points", "points", Item, Number(0, MAX_POINTS)), values=_item_points)
ITEM_PAINTED = _worded("Painted", "painted", Item, _YES_OR_NO, YES_OR_NO, "Already painted in the artwork")
PLACEMENT = (
    _placed("scale", Number(LEAST_SCALE, MOST_SCALE, is_whole=False, step=0.05)),
    _placed("turn", Number(-360, 360, is_whole=False, step=5)),
    _placed("flip", YES_OR_NO),
)
"""These are for the inspector of several items, all of which are placed sprites."""


def box_columns(drawn: Callable[[], Mapping[Ref, Rect]]) -> tuple[Column, ...]:
    """Columns for where the boxes of one board lie. `drawn` gives the rectangle in which each is now drawn."""

    def side(name: str, least: float) -> Column:
        def write(row: Row, value: float) -> Board:
            assert row.place.ref is not None
            # Earlier rows of the same edit have already been placed.
            rects = {ref: row.board.box(ref).rect or rect for ref, rect in drawn().items()}
            return arrange.place(row.board, {row.place.ref: rects[row.place.ref]._replace(**{name: value})}, rects)

        def read(row: Row) -> float | None:
            rect = drawn().get(row.place.ref) if row.place.ref else None
            return round(float(getattr(rect, name)), 2) if rect else None

        return Column(
            name.title(),
            read,
            lambda row: Number(least, MAX_COORDINATE, is_whole=False),
            write,
        )

    def with_painted(row: Row, word: str) -> Board:
        assert row.place.ref is not None
        return arrange.with_box(row.board, row.place.ref, replace(row.board.box(row.place.ref), painted=word == "yes"))

    painted = Column(
        "Painted",
        lambda row: _YES_OR_NO[row.board.box(row.place.ref).painted] if row.place.ref else None,
        lambda row: YES_OR_NO,
        with_painted,
        tip="Already painted in the artwork",
    )
    return side("x", -MAX_COORDINATE), side("y", -MAX_COORDINATE), side("width", 1), side("height", 1), painted
