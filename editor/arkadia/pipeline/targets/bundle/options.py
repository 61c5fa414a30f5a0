"""What an export is asked to hold."""

from dataclasses import dataclass

SMALLEST_SIDE, USUAL_SIDE, LARGEST_SIDE = 16, 1200, 8192
THUMBNAIL_SIDE = 320


@dataclass(frozen=True)
class ExportOptions:
    sizes: tuple[int, ...] = (USUAL_SIDE,)
    """The pictures' longer sides, in pixels."""
    worlds: tuple[str, ...] = ()
    """By id; none means all. Special stages always go along, since any goblin leads to them."""
    locales: tuple[str, ...] = ()
    """None means all."""
    player: bool = False
    force: bool = False
    """Take nothing from an earlier export."""
