"""The table's columns, as data. The table, the clipboard and the inspector know a column only by what it says here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from arkadia.edits import arrange
from arkadia.edits.challenge import tidy_adventure, tidy_mission
from arkadia.edits.items import families_in
from arkadia.edits.table.rows import Row, Subject, with_fields
from arkadia.edits.table.values import YES_OR_NO, Choice, Number, Text, Value, Values, shown
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.model.board import MAX_TIMES, Adventure, Board, Level, Mission, Ref, Scoring, Stage
from arkadia.model.missions import MissionType
from arkadia.model.project import Project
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
    """Gives the row's changed mission or adventure, or else its changed board."""
    subjects: tuple[type, ...] = (object,)
    """The kinds of row that can have such a value."""
    width: int = 70
    tip: str = ""
    wording: Callable[[Row], str] | None = None
    """The cell's text in the window, if that is more than its value."""
    is_number: bool = False
    is_measured: bool = False
    """The value follows from the level, so a paste passes over it without a word."""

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


def _kind(row: Row) -> str:
    if isinstance(row.subject, Mission):
        return row.subject.type.value
    return "stage" if isinstance(row.subject, Stage) else row.noun


def _with_kind(row: Row, word: str) -> Subject:
    return _with(row, type=MissionType(word)) if isinstance(row.subject, Mission) else _with(row, effect=Effect(word))


def _families(row: Row) -> Values:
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
    Column("World", lambda row: row.world.name or row.world.id if row.world else "", width=64),
    Column(
        "No.",
        lambda row: row.project.level_number(row.world, row.board.id) if row.world else None,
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
        width=126,
    ),
    Column(
        "Kind",
        _kind,
        lambda row: _KINDS.get(type(row.subject)),
        _with_kind,
        width=50,
        tip="A level or a stage, a mission's type, or an adventure's effect",
    ),
    Column(
        "Family",
        lambda row: row.subject.family if isinstance(row.subject, _BOXES) else None,
        _families,
        lambda row, family: _with(row, family=family),
        _BOXES,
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


def columns_of(project: Project) -> tuple[Column, ...]:
    """The project's columns, in the table's order. A column that is the same stays the same object."""
    return (*LEADING, *_TRAILING)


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
