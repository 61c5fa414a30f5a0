"""The artwork with the patches that hide its lifted figures."""

import hashlib
import math
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arkadia.art.assets import asset_content, asset_state, load_asset
from arkadia.art.dependencies import PictureStamp
from arkadia.art.pictures import is_vector
from arkadia.art.placed import art_on_board
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.model.board import ArtPlace, Board, Placement
from arkadia.model.project import Sprite


@lru_cache(maxsize=1024)
def artwork_digest(assets: Path, art: str, stamp: PictureStamp) -> str:
    """What a patch remembers of the artwork that it was made for."""
    content = asset_content(assets, art)
    # git gives an SVG other line ends on Windows.
    return hashlib.sha256(content.replace(b"\r\n", b"\n") if is_vector(Path(art)) else content).hexdigest()[:12]


class GroundPatch(NamedTuple):
    art: str
    place: ArtPlace
    stamp: PictureStamp
    """With the stamp, a patch can be a part of a cache's key."""


def patches_of(board: Board, sprites: Mapping[str, Sprite], assets: Path) -> tuple[GroundPatch, ...]:
    """The board's patches from bottom to top, without those that can't be drawn."""
    found = []
    for placed in (patch.figure for patch in board.patches if isinstance(patch.figure, Placement)):
        if (sprite := sprites.get(placed.sprite)) and not isinstance(
            stamp := asset_state(assets, sprite.art), InputError
        ):
            rect = Rect.around(placed.at, sprite.width * placed.scale, sprite.height * placed.scale)
            found.append(GroundPatch(sprite.art, ArtPlace(rect, placed.turn, placed.flip), stamp))
    return tuple(found)


def lay_patch(picture: Image.Image, region: Rect, patch: Image.Image, place: ArtPlace) -> None:
    """Paint a patch on an RGB or RGBA picture of a region of the board."""
    assert place.rect
    side, (across, down) = math.hypot(*place.rect[2:]), (picture.width / region.width, picture.height / region.height)
    near = Rect.around(place.rect.centre, side, side).moved(-region.x, -region.y).scaled(across, down)
    left, top = max(0, math.floor(near.x)), max(0, math.floor(near.y))
    right, bottom = min(picture.width, math.ceil(near.right)), min(picture.height, math.ceil(near.bottom))
    if right > left and bottom > top:
        part = Rect.between((left, top), (right, bottom)).scaled(1 / across, 1 / down).moved(region.x, region.y)
        layer = art_on_board(patch, Board("", art_place=place), (right - left, bottom - top), part)
        # Only the colours change, so that what is cropped away stays clear.
        under = picture.crop((left, top, right, bottom)).convert("RGBA")
        mended = Image.alpha_composite(under.convert("RGB").convert("RGBA"), layer)
        mended.putalpha(under.getchannel("A"))
        picture.paste(mended, (left, top))


def with_patches(picture: Image.Image, region: Rect, patches: tuple[GroundPatch, ...], assets: Path) -> Image.Image:
    picture = picture.copy() if patches else picture
    for patch in patches:
        assert patch.place.rect
        side = math.ceil(max(patch.place.rect[2:]) * picture.width / region.width)
        lay_patch(picture, region, load_asset(assets, patch.art, min(max(side, 16), 4096)), patch.place)
    return picture
