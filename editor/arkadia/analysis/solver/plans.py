"""What a drawing sets out to do, and the drawing that was found for it."""

from dataclasses import dataclass
from typing import NamedTuple

from arkadia.analysis.solver.terrain import Field
from arkadia.geometry.polyline import Points
from arkadia.model.board import Mission
from arkadia.model.playable import PlayItem
from arkadia.model.verdict import DrawingKind

Items = tuple[PlayItem, ...]


class Plan(NamedTuple):
    kind: DrawingKind
    mission: Mission | None = None
    """Without one, it only gathers its stops."""
    starts: Items = ()
    """Any one of these is to be left, ringed or marked."""
    ends: Items = ()
    stops: Items = ()
    """All of these are to be touched on the way, in this order."""


@dataclass(frozen=True, eq=False)
class Route:
    plan: Plan
    """With the one start and the one end that were taken, and any buttons that were needed among its stops."""
    path: Points
    """A loop's last point is its first."""
    field: Field
    """The distance from its ink."""
    strain: float
    """Less for more room and shorter ink."""

    @property
    def items(self) -> Items:
        return (*self.plan.starts, *self.plan.ends)
