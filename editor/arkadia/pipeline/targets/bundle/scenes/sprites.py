"""The atlases that boards share. Each sprite's picture is there once, as fine as its largest use needs."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL import Image, ImageOps

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Project
from arkadia.model.theme import Style
from arkadia.pipeline.project.source_keys import SourceKeys
from arkadia.pipeline.targets.bundle.options import LARGEST_SIDE, PictureFormat
from arkadia.pipeline.targets.bundle.scenes.atlas import LARGEST_FRAME, Page, assemble, pack
from arkadia.pipeline.targets.bundle.scenes.board_scene import BoardScene
from arkadia.render import pictures
from arkadia.render.image import encoded
from arkadia.render.pieces import Piece, sprite_image
from arkadia.work.cache import content_key

RIM = 1
"""A sprite's frame has this many clear pixels round the picture, which keep its edges smooth when it is turned."""
_SURPLUS = 1.2
"""A sprite is resampled when a game draws it, and would blur without pixels to spare."""
_STEPS_TO_DOUBLE = 4


class SpritePicture(NamedTuple):
    art: str
    veil: Style | None


def picture_of(piece: Piece) -> SpritePicture:
    assert piece.sprite
    return SpritePicture(piece.sprite.art, piece.veil)


@dataclass(frozen=True)
class SpriteAtlas:
    """All that a worker needs to make one atlas."""

    file: str
    page: Page[SpritePicture]
    assets: Path
    picture_format: PictureFormat
    made_from: dict[str, str]

    def make(self) -> bytes:
        images = (self._image(each, frame.width, frame.height) for each, frame in self.page.frames.items())
        return encoded(assemble(self.page, images), self.picture_format)

    def _image(self, sprite: SpritePicture, width: int, height: int) -> Image.Image:
        size = width - 2 * RIM, height - 2 * RIM
        picture = pictures.load(self.assets, pictures.PictureRequest(sprite.art, max(size)), 1)
        if isinstance(picture, InputError):
            raise picture
        return ImageOps.expand(sprite_image(picture, size, sprite.veil), RIM)


def plan_atlases(
    project: Project, scenes: Iterable[BoardScene], picture_format: PictureFormat, keys: SourceKeys
) -> list[SpriteAtlas]:
    """Each folder of sprites has its own atlases, so that a game loads few for a world, and an edit changes few."""
    folders: dict[str, dict[SpritePicture, tuple[int, int]]] = defaultdict(dict)
    for scene in scenes:
        for piece in scene.pieces:
            if piece.sprite:
                picture, (width, height) = (
                    picture_of(piece),
                    _frame_size(project.boards[scene.board_id], piece, scene.side),
                )
                sizes = folders[_folder_name(picture.art)]
                earlier = sizes.get(picture, (0, 0))
                sizes[picture] = max(width, earlier[0]), max(height, earlier[1])
    atlases = []
    for folder, sizes in sorted(folders.items()):
        # The order of the boards and their items must not move a frame.
        for number, page in enumerate(pack({each: sizes[each] for each in sorted(sizes, key=repr)})):
            file = f"art/sprites/{folder}-{number}.{picture_format}"
            key = content_key(page, [keys.picture(each.art) for each in page.frames])
            atlases.append(SpriteAtlas(file, page, project.assets, picture_format, {file: key}))
    return atlases


def _folder_name(art: str) -> str:
    """A name that is safe in an address, and on a disk where letter case does not count."""
    return re.sub("[^a-z0-9]+", "-", PurePosixPath(art).parent.name.lower())[:40].strip("-") or "sprites"


def _frame_size(board: Board, piece: Piece, side: int) -> tuple[int, int]:
    sprite, placed = piece.sprite, piece.placement
    assert sprite
    assert placed
    # Sizes come in steps, so that scaling a sprite a little seldom changes its atlas.
    scale = 2 ** (math.ceil(math.log2(placed.scale) * _STEPS_TO_DOUBLE) / _STEPS_TO_DOUBLE)
    longer, pixels_per_unit = max(sprite.width, sprite.height), side / max(board.width, board.height)
    shown = longer * placed.scale * pixels_per_unit
    # Spare pixels are not worth a larger atlas, and a sprite that dwarfs the board lies mostly outside it.
    most = min(max(shown, LARGEST_FRAME - 2 * RIM), 2 * side, LARGEST_SIDE)
    density = min(longer * scale * pixels_per_unit * _SURPLUS, most) / longer
    return max(1, round(sprite.width * density)) + 2 * RIM, max(1, round(sprite.height * density)) + 2 * RIM
