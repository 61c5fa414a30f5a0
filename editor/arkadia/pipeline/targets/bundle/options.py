"""What a bundle is asked to hold. The command line loads this at every start, so it imports nothing heavy."""

from dataclasses import dataclass
from enum import StrEnum

from arkadia.errors import InputError

SMALLEST_SIDE, USUAL_SIDE, LARGEST_SIDE = 16, 1200, 8192


class Pictures(StrEnum):
    """Finished boards in each language, scenes, or both."""

    FLAT = "flat"
    LAYERS = "layers"
    BOTH = "both"


class PictureFormat(StrEnum):
    PNG = "png"
    WEBP = "webp"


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
    pictures: Pictures = Pictures.FLAT
    picture_format: PictureFormat = PictureFormat.PNG
    demonstrations: bool = False
    """Add each board's best total found, and the play that gets it."""
    token_pictures: bool = False
    release_name: str = ""

    @property
    def has_token_pictures(self) -> bool:
        return self.token_pictures or self.has_scenes

    @property
    def has_flat_pictures(self) -> bool:
        return self.pictures != Pictures.LAYERS

    @property
    def has_scenes(self) -> bool:
        return self.pictures != Pictures.FLAT

    def require_usable(self) -> None:
        if self.player and not self.has_flat_pictures:
            raise InputError("The web player needs flat pictures. Choose both kinds, or leave the player out.")
