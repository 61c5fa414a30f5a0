"""Changing many cells at once: either all of them change, or none does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from arkadia.edits.table.columns import Column
from arkadia.edits.table.rows import Row, subject_at
from arkadia.edits.table.values import Number, Value, Values
from arkadia.errors import InputError
from arkadia.model.board import MAX_TIMES, Board, Level
from arkadia.model.project import Project

_MOST_NAMED = 10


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
        self._rows: dict[object, Row] = {}
        self._cells = 0
        self._refusals: list[str] = []
        self._raised_times: dict[str, str] = {}
        """The last cell that raised a level's number of drawings, by the level's id."""

    def refuse(self, where: str, cause: str) -> None:
        self._refusals.append(f"{where}: {cause}.")

    def change(self, row: Row, column: Column, new: Callable[[Values, Value], Value], where: str = "") -> None:
        """Change a cell. `new` is given what the cell takes and what it holds, and may raise InputError."""
        now, where = self.now(row), f"{where or row.id}, {column.heading}"
        old = column.read(now)
        try:
            if old is None:
                raise InputError(f"this {now.noun} has no such value")
            if (values := column.values(now)) is None:
                raise InputError("it can't be changed in this row")
            value = new(values, old)
        except InputError as error:
            self.refuse(where, error.cause)
            return
        if value != old:
            board = self._boards[row.board.id] = column.write(now, value)
            self._rows.setdefault(row.place, row)
            self._cells += 1
            if _times(board) > _times(now.board):
                self._raised_times[board.id] = where

    def result(self) -> Changed:
        """Raises InputError, which names the cells, if any change was refused."""
        for name, where in self._raised_times.items():
            if (times := _times(self._boards[name])) > max(MAX_TIMES, _times(self._project.boards[name])):
                self.refuse(where, f"the missions of {name} would ask for {times} drawings; the limit is {MAX_TIMES}")
        if self._refusals:
            more = len(self._refusals) - _MOST_NAMED
            lines = [*self._refusals[:_MOST_NAMED], *([f"And {more} more."] if more > 0 else [])]
            raise InputError("\n".join(["Nothing was changed.\n", *lines]))
        project = self._project
        if self._boards:
            project = replace(project, boards={**project.boards, **self._boards})
        return Changed(project, list(self._rows.values()), self._cells)

    def now(self, row: Row) -> Row:
        """The row with the changes so far."""
        if (board := self._boards.get(row.board.id)) is None:
            return row
        subject = subject_at(board, row.place.ref)
        assert subject is not None
        return Row(row.place, subject, board, row.world, row.project)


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
