"""Changing many cells at once: either all of them change, or none does."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from arkadia.edits.table.columns import Column
from arkadia.edits.table.rows import Place, Row, subject_at, with_fields
from arkadia.edits.table.values import Number, Value, Values
from arkadia.errors import InputError
from arkadia.model.board import MAX_TIMES, Adventure, Board, Level, Mission
from arkadia.model.project import Project

_MOST_NAMED = 10
_BOXES = (Mission, Adventure)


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
        self._boxes: dict[Place, Mission | Adventure] = {}
        """Changed boxes are put on their boards only at the end, since making a board takes long."""
        self._rows: dict[object, Row] = {}
        self._cells = 0
        self._refusals: list[str] = []
        self._raised_times: dict[str, str] = {}
        """The last cell that raised a level's number of drawings, by the level's id."""

    def refuse(self, where: str, cause: str) -> None:
        self._refusals.append(f"{where}: {cause}.")

    def change(self, row: Row, column: Column, new: Callable[[Values, Value], Value], where: str = "") -> None:
        """Change a cell. `new` is given what the cell takes and what it holds, and may raise InputError."""
        now = self.now(row)
        old = column.read(now)
        try:
            if old is None:
                raise InputError(f"this {now.noun} has no such value")
            if (values := column.values(now)) is None:
                raise InputError("it can't be changed in this row")
            value = new(values, old)
        except InputError as error:
            self.refuse(f"{where or row.id}, {column.heading}", error.cause)
            return
        if value != old:
            changed = column.write(now, value)
            if isinstance(changed, Board):
                self._boards[changed.id] = changed
            elif isinstance(changed, _BOXES):
                self._boxes[row.place] = changed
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
            level = boards[name]
            assert isinstance(level, Level)
            missions = tuple([new.get((Mission, each.id), each) for each in level.missions])
            adventures = tuple([new.get((Adventure, each.id), each) for each in level.adventures])
            boards[name] = with_fields(level, missions=missions, adventures=adventures)
        for name, where in self._raised_times.items():
            if (times := _times(boards[name])) > max(MAX_TIMES, _times(project.boards[name])):
                self.refuse(where, f"the missions of {name} would ask for {times} drawings; the limit is {MAX_TIMES}")
        if self._refusals:
            more = len(self._refusals) - _MOST_NAMED
            lines = [*self._refusals[:_MOST_NAMED], *([f"And {more} more."] if more > 0 else [])]
            raise InputError("\n".join(["Nothing was changed.\n", *lines]))
        changed = replace(project, boards=boards) if self._cells else project
        return Changed(changed, list(self._rows.values()), self._cells)

    def now(self, row: Row) -> Row:
        """The row with the changes so far."""
        board, box = self._boards.get(row.board.id), self._boxes.get(row.place)
        if board is None and box is None:
            return row
        board = board or row.board
        return row._replace(board=board, subject=box or subject_at(board, row.place.ref) or row.subject)


def _times(board: Board) -> int:
    return sum(mission.times for mission in board.missions) if isinstance(board, Level) else 0


def set_text(project: Project, rows: Sequence[Row], column: Column, text: str) -> Changed:
    changes = CellChanges(project)
    for row in rows:
        changes.change(row, column, lambda values, _: values.read(text))
    return changes.result()


def set_or_add(project: Project, rows: Sequence[Row], column: Column, number: float, *, adds: bool) -> Changed:
    def new(values: Values, old: Value) -> Value:
        if not isinstance(values, Number) or isinstance(old, str):
            raise InputError("it is not a number")
        return values.checked(old + number if adds else number)

    changes = CellChanges(project)
    for row in rows:
        changes.change(row, column, new)
    return changes.result()
