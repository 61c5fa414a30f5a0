"""What an artist's or another tool's file holds, ready to become a board."""

from dataclasses import dataclass

from arkadia.geometry.contour import Contour
from arkadia.model.meaning import Meaning


@dataclass(frozen=True)
class Layer:
    """A layer, shape or object of the file, and what it is to become."""

    id: str
    """Unique in the file, and the same in its next version."""
    name: str
    """As the file's author sees it."""
    contour: Contour | None
    """In board units. None if it has no area."""
    meaning: Meaning | None
    """None if it gives no item."""
    family: str = ""
    color: str = ""
    points: int | None = None
    why_skipped: str = ""
    """Such as "hidden" or "a shadow"."""


@dataclass(frozen=True)
class Sheet:
    name: str
    """The file's name."""
    size: tuple[float, float]
    """Of its board, in units."""
    picture: bytes | None
    """The board's artwork as a file's content, if there is any."""
    picture_ending: str = ".png"
    layers: tuple[Layer, ...] = ()
    """From bottom to top."""
    notes: tuple[str, ...] = ()
    """Whatever else can't be carried over, a sentence each."""
