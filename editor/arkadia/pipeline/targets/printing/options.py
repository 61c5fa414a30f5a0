"""What can be asked of a print. The command line loads this at every start, so it imports nothing heavy."""

from typing import NamedTuple


class Paper(NamedTuple):
    name: str
    size: tuple[float, float]


PAPERS = {"a4": Paper("A4", (210, 297)), "letter": Paper("Letter", (215.9, 279.4))}
SMALLEST_SIZE = 20
MOST_BLEED = 20
MOST_SCREENS = 50
MOST_OFFSET = 5
LONG_EDGE, SHORT_EDGE = "long", "short"


class PrintOptions(NamedTuple):
    boards: tuple[str, ...] = ()
    worlds: tuple[str, ...] = ()
    """Naming no board and no world selects every ready board, or none if the pieces are printed."""
    size: float = 180
    """Each board's longer side. Lengths are in millimetres."""
    paper: str = "a4"
    bleed: float = 3
    locale: str = ""
    screens: int = 1
    """How many blank screens are printed for each size of level."""
    proof: bool = False
    theme: str = ""
    """A shipped theme to print in. Without one, each board has its own."""
    pieces: bool = False
    double_sided: bool = False
    """Whether two boards may share a sheet. The pieces have backs in any case."""
    turn: str = LONG_EDGE
    """The edge of the paper on which the printer turns it over."""
    back_right: float = 0
    back_down: float = 0
    """How far every back is moved, to correct a printer's offset."""

    @property
    def has_backs(self) -> bool:
        return self.pieces or self.double_sided
