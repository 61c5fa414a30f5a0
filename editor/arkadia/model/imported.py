"""What an artist's or another tool's file holds, ready to become a board."""

from collections.abc import Iterable
from dataclasses import dataclass

from arkadia.geometry.contour import Contour
from arkadia.model.board import Role
from arkadia.model.meaning import Meaning
from arkadia.model.names import listed

TWIN_MARK = "#"
"""Numbers the layers that their file does not tell apart. Between versions, only their places do."""


@dataclass(frozen=True)
class Layer:
    """A layer, shape or object of the file, and what it is to become."""

    id: str
    """Unique in the file, and the same in its next version, except for what follows a `TWIN_MARK`."""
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
    """Why the file itself gives it no item, such as "hidden" or "a shadow". A designer's choice leaves this alone."""
    painted: bool = True
    """The sheet's picture, if there is one, shows it."""

    @property
    def mapping(self) -> str:
        """What it is to become, written as a layer's name would say it; "-" for nothing."""
        if self.meaning is None:
            return "-"
        points = "" if self.points is None else str(self.points)
        family = self.family if self.meaning.role is Role.ITEM else ""
        return ":".join(part for part in (self.meaning.value, family, self.color, points) if part)


@dataclass(frozen=True)
class ImportedFile:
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


def quoted(names: Iterable[str]) -> str:
    """Names for a note, which stays short however many there are."""
    return listed([f"“{name}”" for name in dict.fromkeys(names)], most=8)
