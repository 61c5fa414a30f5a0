"""What an artist's or another tool's file holds, ready to become a board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from arkadia.geometry.contour import Contour
from arkadia.model.names import listed
from arkadia.model.properties import NO_PROPERTIES, Properties, Property
from arkadia.model.roles import Meaning

TWIN_MARK = "#"
"""This mark and a number end the ids of layers with the same name. Across versions, their places tell them apart."""


@dataclass(frozen=True)
class Layer:
    """A layer, shape or object of the file, and what it is to become."""

    id: str
    """The id is unique in the file, and the same in its next version, except for what follows a `TWIN_MARK`."""
    name: str
    """The layer's name as the file's author sees it."""
    contour: Contour | None
    """The layer's outline in board units, or None if it has no area."""
    meaning: Meaning | None
    """What the layer is to become, or None if it gives no item."""
    family: str = ""
    color: str = ""
    points: int | None = None
    why_skipped: str = ""
    """Why the file itself gives it no item, such as "hidden" or "a shadow". A designer's choice leaves this alone."""
    painted: bool = True
    """The imported file's picture, if it has one, shows this layer."""
    properties: Properties = NO_PROPERTIES

    @property
    def mapping(self) -> str:
        """What the layer is to become, written as a layer's name would say it; "-" for nothing."""
        if self.meaning is None:
            return "-"
        points = "" if self.points is None else str(self.points)
        family = self.family if self.meaning.has_family else ""
        return ":".join(part for part in (self.meaning.value, family, self.color, points) if part)


@dataclass(frozen=True)
class CarriedProperties:
    """What values from elsewhere need beside themselves."""

    declarations: tuple[Property, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By the paths that the values name."""


@dataclass(frozen=True)
class ImportedFile:
    name: str
    """The file's name."""
    size: tuple[float, float]
    """The width and height of the file's board, in board units."""
    picture: bytes | None
    """The board's artwork as a file's content, if there is any."""
    picture_ending: str = ".png"
    layers: tuple[Layer, ...] = ()
    """The layers run from bottom to top."""
    notes: tuple[str, ...] = ()
    """Whatever else can't be carried over, a sentence each."""
    not_drawn: tuple[str, ...] = ()
    """Those of the notes that name something missing from the picture, which its own file no longer tells."""
    former_ids: Mapping[str, str] = field(default_factory=dict)
    """The present ids of shapes that a stored board may know by others; "" for one that is no layer of its own."""
    properties: Properties = NO_PROPERTIES
    """The custom properties of the file as a whole."""
    carried: CarriedProperties | None = None
    """None if the format has no custom properties, and so says nothing about those of an earlier import."""


def quoted(names: Iterable[str]) -> str:
    """The names in quotes, as a list that stays short however many there are."""
    return listed([f"“{name}”" for name in dict.fromkeys(names)], most=8)
