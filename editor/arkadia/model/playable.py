"""Levels and stages as they are scored and exported: every figure a plain shape."""

from dataclasses import dataclass
from typing import Annotated

from arkadia.geometry.rect import Point
from arkadia.geometry.shape import Shape
from arkadia.model.board import Adventure, Mission, Scoring, Stored
from arkadia.model.names import item_name
from arkadia.model.roles import Role


@dataclass(frozen=True, eq=False)
class PlayItem:
    id: str
    role: Role
    shape: Annotated[Shape, Stored.LAST]
    family: str = ""
    color: str = ""
    points: int = 0
    deadly: bool = False

    @property
    def name(self) -> str:
        return item_name(self.id, self.family)


@dataclass(frozen=True, eq=False)
class PlayLevel:
    id: str
    width: float
    height: float
    items: Annotated[tuple[PlayItem, ...], Stored.LATE]
    pen: float
    seconds: float
    memory: bool
    missions: Annotated[tuple[Mission, ...], Stored.LATE]
    adventures: Annotated[tuple[Adventure, ...], Stored.LATE]


@dataclass(frozen=True, eq=False)
class PlayStage:
    id: str
    width: float
    height: float
    items: Annotated[tuple[PlayItem, ...], Stored.LATE]
    scoring: Scoring
    start: Point
    token_radius: float


Playable = PlayLevel | PlayStage
