"""The table's rows: every level and stage, each followed by its missions and adventures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkadia.model.board import Adventure, Board, Box, Level, Mission, Part, Ref, Stage
from arkadia.model.problem import counted
from arkadia.model.project import Project, World

Subject = Board | Mission | Adventure | Box


class Place(NamedTuple):
    """Names a board, or one box on it, anywhere in the project."""

    board: str
    ref: Ref | None = None


class Row(NamedTuple):
    place: Place
    subject: Subject
    board: Board
    world: World | None
    project: Project

    @property
    def id(self) -> str:
        """The row's name in messages and spreadsheets, such as 1-2 or 1-2/mission-1."""
        board, ref = self.place
        if ref is None:
            return board
        # A file may give a mission and an adventure the same id.
        if ref.part is Part.ADVENTURE and isinstance(self.board, Level):
            is_shared = any(mission.id == ref.id for mission in self.board.missions)
            return f"{board}/{ref.id}{' (adventure)' if is_shared else ''}"
        return f"{board}/{ref.id}"

    @property
    def noun(self) -> str:
        subject = self.subject
        if isinstance(subject, Adventure):
            return subject.effect.value
        if isinstance(subject, Board):
            return "special stage" if isinstance(subject, Stage) else "level"
        return "mission" if isinstance(subject, Mission) else "fixture"


def subject_at(board: Board, ref: Ref | None) -> Subject | None:
    if ref is None:
        return board
    if ref.part is Part.FIXTURE:
        return board.box(ref)
    if ref.part is Part.BADGE:
        return next((item.badge for item in board.items if item.id == ref.id), None)
    if isinstance(board, Level):
        for box in board.missions if ref.part is Part.MISSION else board.adventures:
            if box.id == ref.id:
                return box
    return None


def has_place(project: Project, place: Place) -> bool:
    return place.board in project.boards and subject_at(project.boards[place.board], place.ref) is not None


def _worlds(project: Project) -> dict[str, World]:
    return {name: world for world in project.campaign.worlds for name in world.levels}


def rows_at(project: Project, places: Iterable[Place]) -> list[Row]:
    """The rows of those of the places that the project has."""
    worlds = _worlds(project)
    return [
        Row(place, subject, board, worlds.get(board.id), project)
        for place in places
        if (board := project.boards.get(place.board)) and (subject := subject_at(board, place.ref))
    ]


def all_rows(project: Project) -> Iterator[Row]:
    worlds = _worlds(project)
    for board in project.boards_in_order:
        name, world = board.id, worlds.get(board.id)
        yield Row(Place(name), board, board, world, project)
        if isinstance(board, Level):
            for mission in board.missions:
                yield Row(Place(name, Ref(Part.MISSION, mission.id)), mission, board, world, project)
            for adventure in board.adventures:
                yield Row(Place(name, Ref(Part.ADVENTURE, adventure.id)), adventure, board, world, project)


def count_rows(rows: Iterable[Row]) -> str:
    """Such as "2 missions, 5 traps". Rows of more than two kinds are counted together."""
    counts = Counter(row.noun for row in rows)
    if len(counts) > 2:
        return counted(counts.total(), "row")
    return ", ".join(counted(count, noun) for noun, count in counts.items())
