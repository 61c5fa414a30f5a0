"""What can be asked of a print. The command line loads this at every start, so it imports nothing heavy."""

from typing import NamedTuple


class Paper(NamedTuple):
    name: str
    size: tuple[float, float]


PAPERS = {"a4": Paper("A4", (210, 297)), "letter": Paper("Letter", (215.9, 279.4))}
SMALLEST_SIZE = 20
MOST_BLEED = 20
MOST_SCREENS = 50


class PrintOptions(NamedTuple):
    boards: tuple[str, ...] = ()
    worlds: tuple[str, ...] = ()
    """Naming no board and no world selects every ready board."""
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
