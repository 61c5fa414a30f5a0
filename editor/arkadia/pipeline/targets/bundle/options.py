"""What a bundle is asked to hold. The command line loads this at every start, so it imports nothing heavy."""

from dataclasses import dataclass

SMALLEST_SIDE, USUAL_SIDE, LARGEST_SIDE = 16, 1200, 8192


@dataclass(frozen=True)
class BundleOptions:
    sizes: tuple[int, ...] = (USUAL_SIDE,)
    """The pictures' longer sides, in pixels."""
    worlds: tuple[str, ...] = ()
    """Naming none selects all. Special stages always go along, since any goblin leads to them."""
    locales: tuple[str, ...] = ()
    """Naming none selects all."""
    player: bool = False
    force: bool = False
    """Take nothing from an earlier export."""
