"""The table's rows: every level and stage, each followed by its missions and adventures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from arkadia.model.board import Adventure, Board, Box, Level, Mission, Part, Ref, Stage
from arkadia.model.problem import counted
from arkadia.model.project import Project, World

Subject = Board | Mission | Adventure | Box
S = TypeVar("S", bound=Subject)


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


class _Listing:
    """The rows of the project that was last asked about. After an edit, several listeners all want them."""

    def __init__(self) -> None:
        self._known: tuple[Project | None, list[Row], dict[Place, Row]] = None, [], {}

    def of(self, project: Project) -> tuple[list[Row], dict[Place, Row]]:
        if (known := self._known)[0] is not project:
            rows = list(_listed(project))
            known = self._known = project, rows, {row.place: row for row in reversed(rows)}
        return known[1], known[2]


_LISTING = _Listing()
_board_place = cache(Place)


@cache
def _box_place(board: str, part: Part, box: str) -> Place:
    """A place stays the same object through edits, which makes thousands of them quick to compare."""
    return Place(board, Ref(part, box))


def _listed(project: Project) -> Iterator[Row]:
    worlds = {name: world for world in project.campaign.worlds for name in world.levels}
    for board in project.boards_in_order:
        name, world = board.id, worlds.get(board.id)
        yield Row(_board_place(name), board, board, world, project)
        if isinstance(board, Level):
            for part, boxes in ((Part.MISSION, board.missions), (Part.ADVENTURE, board.adventures)):
                for box in boxes:
                    yield Row(_box_place(name, part, box.id), box, board, world, project)


def all_rows(project: Project) -> Iterator[Row]:
    return iter(_LISTING.of(project)[0])


def rows_at(project: Project, places: Iterable[Place]) -> list[Row]:
    """The rows of those of the places that the project has."""
    listed = _LISTING.of(project)[1]

    def unlisted(place: Place) -> Row | None:
        """Fixtures and badges are not in the table."""
        level = listed.get(Place(place.board))
        subject = subject_at(level.board, place.ref) if level else None
        return level._replace(place=place, subject=subject) if level and subject else None

    return [row for place in places if (row := listed.get(place) or unlisted(place))]


def with_fields(subject: S, **fields: Any) -> S:
    """As `dataclasses.replace`, but several times as quick, since a frozen class sets its fields one by one."""
    changed, declared = object.__new__(type(subject)), subject.__dataclass_fields__
    # What a cached property has kept would be stale in the copy.
    vars(changed).update({name: value for name, value in vars(subject).items() if name in declared}, **fields)
    return changed


def count_rows(rows: Sequence[Row]) -> str:
    """Such as "2 missions, 5 traps". Rows of more than two kinds are counted together."""
    counts: Counter[str] = Counter()
    for row in rows:
        counts[row.noun] += 1
        if len(counts) > 2:
            return counted(len(rows), "row")
    return ", ".join(counted(count, noun) for noun, count in counts.items())
