"""Bringing pictures into a project as sprites."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from arkadia.art import svg
from arkadia.art.pictures import is_vector, load_picture
from arkadia.bundled import bundled_root
from arkadia.model.names import file_id, unique
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.artwork import standalone_content, store_asset
from arkadia.storage.disk import files
from arkadia.storage.project.source_files import read_sprite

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
