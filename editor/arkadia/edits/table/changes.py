"""Changing many cells at once: either all of them change, or none does."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from arkadia.edits.campaign import with_family, with_world
from arkadia.edits.table.columns import Column
from arkadia.edits.table.rows import Place, Row, Shared, subject_at, with_fields
from arkadia.edits.table.values import Number, Value, Values
from arkadia.errors import InputError
from arkadia.model.board import MAX_TIMES, Adventure, Board, Item, Level, Mission
from arkadia.model.project import Family, Project, Sprite, World

_MOST_NAMED = 10
_ON_BOARDS = (Mission, Adventure, Item)
_FIELDS: dict[type, str] = {Mission: "missions", Adventure: "adventures", Item: "items"}


class Changed(NamedTuple):
    project: Project
    rows: list[Row]
    """The changed rows as they were, each once."""
    cells: int


class CellChanges:
    """Gathers changes to one project, and the reason for each that can't be made."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._boards: dict[str, Board] = {}
        self._boxes: dict[Place, Mission | Adventure | Item] = {}
        """Changed boxes and items are put on their boards only at the end, since making a board takes long."""
        self._shared: dict[Place, Shared] = {}
        self._rows: dict[object, Row] = {}
        self._cells = 0
        self._refusals: list[str] = []
        self._raised_times: dict[str, str] = {}
        """The last cell that raised a level's number of drawings, by the level's id."""

    def refuse(self, where: str, cause: str) -> None:
        self._refusals.append(f"{where}: {cause}.")

    def change(self, row: Row, column: Column, new: Callable[[Values, Value], Value | None], where: str = "") -> None:
        """Change a cell. `new` is given what the cell takes and what it holds, and may raise InputError."""
        now = self.now(row)
        old = column.read(now)
        try:
            if old is None:
                raise InputError(f"this {now.noun} has no such value")
            if (values := column.values(now)) is None:
                raise InputError("it can't be changed in this row")
            value = new(values, old)
            # Entering the value that a row inherits makes it the row's own.
            changed = column.write(now, value) if value != old or column.origin else now.subject
        except InputError as error:
            self.refuse(f"{where or row.id}, {column.heading}", error.cause)
            return
        if changed is not now.subject:
            if isinstance(changed, Board):
                self._boards[changed.id] = changed
            elif isinstance(changed, _ON_BOARDS):
                self._boxes[row.place] = changed
            elif isinstance(changed, Shared):
                self._shared[row.place] = changed
            self._rows.setdefault(row.place, row)
            self._cells += 1
            if isinstance(changed, Mission) and isinstance(now.subject, Mission) and changed.times > now.subject.times:
                self._raised_times[row.board.id] = f"{where or row.id}, {column.heading}"

    def result(self) -> Changed:
        """Raises InputError, which names the cells, if any change was refused."""
        project = self._project
        boards = {**project.boards, **self._boards}
        boxes: dict[str, dict[tuple[type, str], Any]] = defaultdict(dict)
        for place, box in self._boxes.items():
            boxes[place.board][type(box), box.id] = box
        for name, new in boxes.items():
            fields = {
                _FIELDS[kind]: tuple([new.get((kind, each.id), each) for each in getattr(boards[name], _FIELDS[kind])])
                for kind in {kind for kind, _ in new}
            }
            boards[name] = with_fields(boards[name], **fields)
        for name, where in self._raised_times.items():
            if (times := _times(boards[name])) > max(MAX_TIMES, _times(project.boards[name])):
                self.refuse(where, f"the missions of {name} would ask for {times} drawings; the limit is {MAX_TIMES}")
        if self._refusals:
            more = len(self._refusals) - _MOST_NAMED
            lines = [*self._refusals[:_MOST_NAMED], *([f"And {more} more."] if more > 0 else [])]
            raise InputError("\n".join(["Nothing was changed.\n", *lines]))
        changed = replace(project, boards=boards) if self._boards or boxes else project
        return Changed(_with_shared(changed, list(self._shared.values())), list(self._rows.values()), self._cells)

    def now(self, row: Row) -> Row:
        """The row with the changes so far."""
        if row.place.shared:
            return row._replace(subject=self._shared.get(row.place, row.subject))
        board, box = self._boards.get(row.board.id), self._boxes.get(row.place)
        if board is None and box is None:
            return row
        board = board or row.board
        return row._replace(board=board, subject=box or subject_at(board, row.place.ref) or row.subject)


def _with_shared(project: Project, changed: Sequence[Shared]) -> Project:
    for each in changed:
        if isinstance(each, World):
            project = with_world(project, each)
        elif isinstance(each, Family):
            project = with_family(project, each)
    sprites = {each.id: each for each in changed if isinstance(each, Sprite)}
    return replace(project, sprites={**project.sprites, **sprites}) if sprites else project


def _times(board: Board) -> int:
    return sum(mission.times for mission in board.missions) if isinstance(board, Level) else 0


def set_text(project: Project, rows: Sequence[Row], column: Column, text: str) -> Changed:
    changes = CellChanges(project)
    for row in rows:
        changes.change(row, column, lambda values, _: "" if column.origin and not text else values.read(text))
    return changes.result()


def reset(project: Project, rows: Sequence[Row], column: Column) -> Changed:
    """Take the rows' own values away, so that they inherit."""
    changes = CellChanges(project)
    for row in rows:
        changes.change(row, column, lambda *_: None)
    return changes.result()


def set_or_add(project: Project, rows: Sequence[Row], column: Column, number: float, *, adds: bool) -> Changed:
    def new(values: Values, old: Value) -> Value:
        if not isinstance(values, Number):
            raise InputError("it is not a number")
        if adds and isinstance(old, str):
            raise InputError("it has no number to add to; set one first")
        return values.checked(float(old) + number if adds else number)

    changes = CellChanges(project)
    for row in rows:
        changes.change(row, column, new)
    return changes.result()
