"""Levels and special stages as designers keep them. They may be unfinished."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Annotated, NamedTuple

from arkadia.geometry.affine import IDENTITY, Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Point, Rect
from arkadia.model.missions import MissionType
from arkadia.model.names import item_name
from arkadia.model.properties import NO_PROPERTIES, Properties
from arkadia.model.roles import AreaEffect, Effect, Meaning, Role

BOARD_SIDE = 1000
USUAL_SECONDS = 30
MAX_TIMES = 12
"""The most that the `times` of a level's missions may add up to."""


class Stored(Enum):
    """Marks that say how a field is stored. An unmarked field is written in declared order, unless it is default."""

    FIRST = auto()
    LATE = auto()
    LAST = auto()
    ALWAYS = auto()
    """The field is written even when it has its default."""
    PATH = auto()
    """The field is a path, which may be read with Windows separators."""
    MAY_BE_FLAT = auto()
    """The field is a rectangle that may have no width or height."""


class Scoring(StrEnum):
    HIGHEST = "highest"
    SUM = "sum"


class Fixture(StrEnum):
    """The boxes that a board has without anyone drawing them."""

    STRIP = "strip"
    LABEL = "label"
    TITLE = "title"
    BRIEF = "brief"
    HOURGLASS = "hourglass"
    CLOCK = "clock"


class Part(StrEnum):
    ITEM = "item"
    BADGE = "badge"
    MISSION = "mission"
    ADVENTURE = "adventure"
    FIXTURE = "fixture"
    START = "start"


class Ref(NamedTuple):
    """Names one thing on a board. A badge has the id of its item."""

    part: Part
    id: str = ""


STRIP_REF = Ref(Part.FIXTURE, Fixture.STRIP)
ON_THE_STRIP = (Part.MISSION, Part.ADVENTURE)


@dataclass(frozen=True)
class Box:
    """Where the painter draws something. Without a `rect` it takes its usual place; if `painted`, it is not drawn."""

    rect: Rect | None = None
    painted: bool = False


@dataclass(frozen=True)
class Placement:
    """A sprite on the board: flipped left to right, scaled and turned clockwise about its centre, which is `at`."""

    sprite: Annotated[str, Stored.PATH]
    at: Point
    scale: float = 1
    turn: float = 0
    flip: bool = False


@dataclass(frozen=True)
class ArtPlace:
    """How the artwork lies on the board: it fills `rect`, is flipped left to right, and is turned about its centre."""

    rect: Rect | None = None
    """The whole picture's rectangle, if that is not the board's."""
    turn: float = 0
    flip: bool = False
    crop: Rect | None = None
    """The part of the picture that shows, in fractions of it."""


@dataclass(frozen=True)
class Item:
    id: str
    figure: Annotated[Contour | Placement, Stored.LAST]
    role: Role = Role.ITEM
    family: str = ""
    color: str = ""
    points: int = 0
    deadly: bool = False
    painted: bool = False
    """The artwork already shows this symbol or zone."""
    badge: Annotated[Box, Stored.LATE] = Box()
    """Where a cage or an area shows its points."""
    crop: Rect | None = None
    """The part of this item that its family's fields show, in fractions of its bounds."""
    layer: str = ""
    """The id of the imported layer that it came from."""
    scenery: bool = False
    """A placed sprite that is only painted. It has no family, and the rules and the export do not know of it."""
    patch: str = ""
    """If this scenery is the ground behind a lifted figure, a digest of the artwork that it was made for.

    A patch counts as a part of the artwork: it lies beneath every other item, and must move when the artwork does.
    """
    properties: Annotated[Properties, Stored.LATE] = NO_PROPERTIES

    @property
    def name(self) -> str:
        return item_name(self.id, self.family)

    @property
    def has_badge(self) -> bool:
        return self.role.has_points and not (self.deadly or self.scenery)


@dataclass(frozen=True)
class Mission:
    id: str
    type: MissionType
    family: str = ""
    to: str = ""
    """Files name `family` and `to` as the type's `family_fields` say. A type with one family has no `to`."""
    times: Annotated[int, Stored.ALWAYS] = 1
    points: Annotated[int, Stored.ALWAYS] = 1
    box: Box = Box()

    @property
    def families(self) -> tuple[str, ...]:
        return (self.family, self.to)[: len(self.type.facts.family_fields)]


@dataclass(frozen=True)
class Adventure:
    id: str
    family: str = ""
    effect: Annotated[Effect, Stored.ALWAYS] = Effect.TRAP
    points: int = 1
    """A skull has no use for points."""
    box: Box = Box()


@dataclass(frozen=True)
class Layout:
    strip: Box = Box()
    label: Box = Box()
    title: Box = Box()
    brief: Box = Box()
    hourglass: Box = Box()
    clock: Box = Box()

    def __getitem__(self, fixture: str) -> Box:
        box: Box = getattr(self, fixture)
        return box


@dataclass(frozen=True)
class ImportedLayer:
    """What a layer gave at the last import, which tells the artist's changes from the designer's."""

    id: str
    digest: str = ""
    """A digest of the layer's contour at that import. It is empty if the layer gave no item."""
    bounds: Annotated[Rect | None, Stored.MAY_BE_FLAT] = None
    properties: Properties = NO_PROPERTIES


@dataclass(frozen=True)
class Acceptance:
    """A warning that the designer has chosen to live with."""

    warning: str
    """The problem's code."""
    about: str = ""
    """The id of the item or box; empty for the board as a whole."""
    reason: str = ""


@dataclass(frozen=True)
class Board:
    """What levels and stages have in common. A stage's items are its areas."""

    id: Annotated[str, Stored.FIRST]
    title: str = ""
    brief: str = ""
    hint: str = ""
    note: str = ""
    """The designer's note for translators."""
    key: Annotated[str, Stored.FIRST] = ""
    """The id under which its text is translated, if that is not its own id. Translations thus outlast a renaming."""
    draft: bool = False
    art: Annotated[str, Stored.PATH] = ""
    """The picture's path under assets/."""
    art_place: ArtPlace = ArtPlace()
    source: str = ""
    """The name of the file that it was last imported from."""
    page: int = 0
    """The page of that PDF that is its artwork, counted from 1."""
    width: float = BOARD_SIDE
    height: float = BOARD_SIDE
    properties: Annotated[Properties, Stored.LATE] = field(default=NO_PROPERTIES, kw_only=True)
    layout: Annotated[Layout, Stored.LATE] = Layout()
    items: Annotated[tuple[Item, ...], Stored.LATE] = ()
    accepted: Annotated[tuple[Acceptance, ...], Stored.LAST] = ()
    not_drawn: Annotated[tuple[str, ...], Stored.LAST] = ()
    """What the import that made its artwork left out of the picture, a sentence each."""
    imported: Annotated[tuple[ImportedLayer, ...], Stored.LAST] = ()
    imported_properties: Annotated[Properties, Stored.LAST] = field(default=NO_PROPERTIES, kw_only=True)
    """The custom properties that the file as a whole gave at the last import."""
    moved: Annotated[Affine, Stored.LAST] = IDENTITY
    """How all that is on the board has been mirrored, turned and shifted so far. Its replays follow each change."""
    identity: object = field(default_factory=object, compare=False, repr=False)
    """An unstored marker that lasts through edits and renamings, so that the board's file and replays follow it."""

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def text_key(self) -> str:
        return self.key or self.id

    @cached_property
    def _items_by_id(self) -> dict[str, Item]:
        return {item.id: item for item in reversed(self.items)}

    def item(self, item_id: str) -> Item:
        return self._items_by_id[item_id]

    def has_item(self, item_id: str) -> bool:
        return item_id in self._items_by_id

    @cached_property
    def items_in_play(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if not item.scenery)

    @cached_property
    def patches(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.patch)

    def box(self, ref: Ref) -> Box:
        return self.item(ref.id).badge if ref.part is Part.BADGE else self.layout[ref.id]

    def pictured_member(self, family: str) -> Item | None:
        """The member that the family's fields show."""
        members = self.members(family)
        return next((item for item in members if item.crop), members[0] if members else None)

    @property
    def placed_sprites(self) -> set[str]:
        return {item.figure.sprite for item in self.items if isinstance(item.figure, Placement)}

    def members(self, family: str) -> list[Item]:
        return [item for item in self.items if family and item.family == family]


@dataclass(frozen=True)
class Level(Board):
    pen: float = 8
    seconds: float = USUAL_SECONDS
    memory: bool = False
    missions: Annotated[tuple[Mission, ...], Stored.LATE] = ()
    adventures: Annotated[tuple[Adventure, ...], Stored.LATE] = ()

    def mission(self, mission_id: str) -> Mission:
        return next(mission for mission in self.missions if mission.id == mission_id)

    def adventure(self, adventure_id: str) -> Adventure:
        return next(adventure for adventure in self.adventures if adventure.id == adventure_id)

    def box(self, ref: Ref) -> Box:
        if ref.part is Part.MISSION:
            return self.mission(ref.id).box
        return self.adventure(ref.id).box if ref.part is Part.ADVENTURE else super().box(ref)

    def adventure_of(self, family: str) -> Adventure | None:
        return next((adventure for adventure in self.adventures if family and adventure.family == family), None)


@dataclass(frozen=True)
class Stage(Board):
    scoring: Annotated[Scoring, Stored.ALWAYS] = Scoring.HIGHEST
    start: Annotated[Point, Stored.ALWAYS] = (500, 900)
    token_radius: Annotated[float, Stored.ALWAYS] = 40
    start_painted: bool = False


def meaning_of(board: Board, item: Item) -> Meaning:
    if item.deadly:
        return AreaEffect.DEADLY
    adventure = board.adventure_of(item.family) if isinstance(board, Level) else None
    return adventure.effect if adventure else item.role


def size_for_picture(width: float, height: float) -> tuple[float, float]:
    """The size of a board with a picture's proportions."""
    scale = BOARD_SIDE / max(width, height)
    return max(1, round(width * scale, 2)), max(1, round(height * scale, 2))
