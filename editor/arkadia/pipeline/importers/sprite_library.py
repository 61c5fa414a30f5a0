"""Bringing pictures into a project as sprites."""

import io
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from arkadia.art import svg
from arkadia.art.pictures import is_vector, load_picture
from arkadia.bundled import bundled_root
from arkadia.edits.sprites import taken_ids
from arkadia.model.names import file_id, numbered, unique
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.artwork import NewAssets, standalone_content, store_asset, writing_assets
from arkadia.storage.disk import files
from arkadia.storage.project.source_files import read_sprite

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from arkadia.art.sheets import Piece

_LARGEST_SIDE = 300
_TRACING_SIDE = 600
_STAMPS = "sprites/symbols"


def sprite_from_picture(assets: Path, source: Path, taken: Collection[str]) -> Sprite:
    """The picture is copied to assets/sprites, unless it is under assets/ already."""
    from arkadia.art.silhouette import contour_from_alpha

    is_inside = source.resolve().is_relative_to(assets)
    within = assets.parent if is_inside else source.resolve().parent
    picture = load_picture(source, _TRACING_SIDE, within)
    size = (svg.stated_size(source) if is_vector(source) else None) or picture.size
    width, height = (max(1, round(side * min(1, _LARGEST_SIDE / max(size)), 2)) for side in size)
    name = unique(file_id(source.stem, "sprite"), taken)
    if is_inside:
        art = source.resolve().relative_to(assets).as_posix()
    else:
        art = store_asset(assets, "sprites", name, source.suffix.lower(), standalone_content(source, within))
    return Sprite(name, art, width, height, contour_from_alpha(picture, width, height))


def png_of(pixels: "NDArray[np.uint8]") -> bytes:
    Image.fromarray(pixels).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


class NewSprites:
    """Sprites whose pictures the editor makes. Nothing is on disk until `write`."""

    def __init__(self, project: Project, reserved: Mapping[str, bytes]) -> None:
        """`reserved` are pictures that are not on disk, but whose names are not free."""
        self._assets, self._known = project.assets, project.sprites
        self._taken = {*taken_ids(project), *bundled_stamps()}
        self._new = NewAssets(project.assets)
        self._new.files |= reserved
        self.sprites: dict[str, Sprite] = {}

    def numbered(self, stem: str) -> str:
        folder, slash, name = stem.rpartition("/")
        return folder + slash + numbered(name, self._names_in(folder))

    def _names_in(self, folder: str) -> list[str]:
        split = (each.rpartition("/") for each in self._taken)
        return [name for parent, _, name in split if parent.casefold() == folder.casefold()]

    def add(self, wanted: Sprite, png: bytes) -> Sprite:
        """The sprite with this picture and a free id, or an equal one that the project has already."""
        folder, slash, name = wanted.id.rpartition("/")
        name = unique(name, self._names_in(folder))
        art = self._new.add(f"sprites{slash}{folder}", name, ".png", png)
        sprite = replace(wanted, id=folder + slash + name, art=art)
        known = (*self._known.values(), *self.sprites.values())
        twins = (each for each in known if each.art == art and replace(each, id=sprite.id) == sprite)
        sprite = next(twins, sprite)
        self.sprites[sprite.id] = sprite
        self._taken.add(sprite.id)
        return sprite

    @property
    def pictures(self) -> dict[str, bytes]:
        """The sprites' pictures that are not on disk yet, by their names under assets/."""
        used = {sprite.art for sprite in self.sprites.values()}
        return {name: content for name, content in self._new.files.items() if name in used}

    def write(self) -> dict[str, bytes]:
        """Write those pictures, and return them."""
        with writing_assets(self._assets, "sprites") as new:
            new.files = self.pictures
        return new.files


def add_pieces(new: NewSprites, pieces: Sequence["Piece"], stem: str, *, is_scenery: bool, is_one_family: bool) -> None:
    """Add a sheet's pieces as numbered sprites. They are all scaled alike, and so keep their sizes among themselves."""
    from arkadia.art.silhouette import contour_from_alpha

    scale = min(1, _LARGEST_SIDE / max(max(piece.size) for piece in pieces))
    for piece in pieces:
        width, height = (max(1, round(side * scale, 2)) for side in piece.size)
        contour = contour_from_alpha(Image.fromarray(piece.pixels), width, height)
        sprite = Sprite(new.numbered(stem), "", width, height, contour, scenery=is_scenery)
        # Left to themselves, names that differ only in a number give one family.
        new.add(sprite if is_scenery or is_one_family else replace(sprite, family=sprite.name), png_of(piece.pixels))


def with_picture(sprite: Sprite, new: Sprite) -> Sprite:
    """The sprite with another's picture and contour, and its own longer side."""
    scale = max(sprite.width, sprite.height) / max(new.width, new.height)
    width, height = (max(1, round(side * scale, 2)) for side in (new.width, new.height))
    return replace(sprite, art=new.art, width=width, height=height, contour=new.contour.scaled(scale, scale))


@cache
def bundled_stamps() -> dict[str, Sprite]:
    """The symbols that every project is offered. Their art is under `_bundled_assets`."""
    paths = {f"symbols/{path.stem}": path for path in sorted((_bundled_assets() / _STAMPS).glob("*.yaml"))}
    return {name: read_sprite(name, files.decode(files.read_bytes(path))) for name, path in paths.items()}


def _bundled_assets() -> Path:
    return bundled_root() / "assets"


def assets_of(project: Project, sprite: Sprite) -> Path:
    return project.assets if sprite.id in project.sprites else _bundled_assets()


def adopt_stamp(project: Project, sprite_id: str) -> Sprite:
    """The project's sprite; or a bundled stamp, whose picture is then copied in."""
    if sprite_id in project.sprites:
        return project.sprites[sprite_id]
    stamp = bundled_stamps()[sprite_id]
    source = _bundled_assets() / stamp.art
    return replace(
        stamp, art=store_asset(project.assets, _STAMPS, source.stem, source.suffix, files.read_bytes(source))
    )
