"""The table's rows: every level and stage, each followed by its missions and adventures.

Items, sprites, families and worlds are rows too, but are listed only when they are asked for.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from arkadia.model.board import ON_THE_STRIP, Adventure, Board, Box, Item, Level, Mission, Part, Ref, Stage
from arkadia.model.problem import counted
from arkadia.model.project import Family, Project, Sprite, World

Shared = World | Family | Sprite
"""What lies on no one board."""
Subject = Board | Mission | Adventure | Box | Item | Shared
S = TypeVar("S", bound=Subject)
USUAL_SUBJECTS = (Board, Mission, Adventure)
_NO_BOARD = Board("")


class Place(NamedTuple):
    """Names a board, or one box or item on it, anywhere in the project; or else a world, a family or a sprite."""

    board: str
    ref: Ref | None = None
    shared: tuple[type, str] | None = None
    """The class and the id of what lies on no board."""

    @classmethod
    def of(cls, kind: type, name: str) -> "Place":
        return cls("", None, (kind, name))

    @property
    def is_board(self) -> bool:
        return self.ref is None and self.shared is None


class Row(NamedTuple):
    place: Place
    subject: Subject
    board: Board
    """It is blank for a world, a family or a sprite."""
    world: World | None
    project: Project

    @property
    def id(self) -> str:
        """The row's name in messages and spreadsheets, such as 1-2, 1-2/mission-1 or family:monkey."""
        board, ref, shared = self.place
        if ref is None:
            return f"{self.noun}:{shared[1]}" if shared else board
        if ref.part is Part.ITEM and isinstance(self.board, Level):
            is_shared = any(subject_at(self.board, Ref(part, ref.id)) for part in ON_THE_STRIP)
            return f"{board}/{ref.id}{' (item)' if is_shared else ''}"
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
        return "fixture" if isinstance(subject, Box) else type(subject).__name__.lower()


def subject_at(board: Board, ref: Ref | None) -> Subject | None:
    if ref is None:
        return board
    if ref.part is Part.FIXTURE:
        return board.box(ref)
    if ref.part is Part.ITEM:
        return board.item(ref.id) if board.has_item(ref.id) else None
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


def rows_of(project: Project, kind: type) -> list[Row]:
    """The rows of all boards, items, sprites, families or worlds."""
    levels = [row for row in all_rows(project) if row.place.is_board]
    if kind is Board:
        return levels
    if kind is Item:
        return [
            Row(_box_place(level.board.id, Part.ITEM, item.id), item, level.board, level.world, project)
            for level in levels
            for item in level.board.items
            if not item.patch
        ]
    subjects: Iterable[Shared] = project.campaign.worlds
    if kind is Sprite:
        subjects = (sprite for _, sprite in sorted(project.sprites.items()) if not sprite.is_patch)
    elif kind is Family:
        used = {item.family for board in project.boards.values() for item in board.items if item.family}
        families = {name: Family(name) for name in used} | {each.id: each for each in project.campaign.families}
        subjects = (families[name] for name in sorted(families))
    return [Row(Place.of(kind, each.id), each, _NO_BOARD, None, project) for each in subjects]


def _shared_at(project: Project, kind: type, name: str) -> Shared | None:
    if kind is World:
        return next((world for world in project.campaign.worlds if world.id == name), None)
    return project.sprites.get(name) if kind is Sprite else project.campaign.family(name)


def rows_at(project: Project, places: Iterable[Place]) -> list[Row]:
    """The rows of those of the places that the project has."""
    listed = _LISTING.of(project)[1]

    def unlisted(place: Place) -> Row | None:
        if place.shared:
            shared = _shared_at(project, *place.shared)
            return Row(place, shared, _NO_BOARD, None, project) if shared else None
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
    return ", ".join(
        f"{count} families" if noun == "family" and count > 1 else counted(count, noun)
        for noun, count in counts.items()
    )
