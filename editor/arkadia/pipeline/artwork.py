"""Bringing a picture into a project."""

import itertools
from pathlib import Path
from typing import NamedTuple

from arkadia.art import svg
from arkadia.art.pictures import PICTURE_ENDINGS, is_vector, load_picture
from arkadia.edits import campaign
from arkadia.errors import InputError
from arkadia.model.board import Level, size_for_picture
from arkadia.model.names import FILE_ID_RULE, file_id, is_file_id
from arkadia.model.project import Project
from arkadia.storage.files import write_file

_PROBE_SIDE = 700


class Artwork(NamedTuple):
    name: str
    """Its path under assets/."""
    board_size: tuple[float, float]


def add_artwork(assets: Path, source: Path) -> Artwork:
    """Copy the picture into assets/boards, unless it is in assets/ already. No file there is ever replaced."""
    is_inside = source.resolve().is_relative_to(assets)
    within = assets.parent if is_inside else source.resolve().parent
    pixels = load_picture(source, _PROBE_SIDE, within).size
    size = size_for_picture(*((svg.stated_size(source) if is_vector(source) else None) or pixels))
    if is_inside:
        return Artwork(source.resolve().relative_to(assets).as_posix(), size)
    if not (assets / "boards").resolve().is_relative_to(assets.parent):
        raise InputError("is a link that leads out of the project", "assets/boards")
    stem = file_id(source.stem, "board")
    ending = source.suffix.lower() if source.suffix.lower() in PICTURE_ENDINGS else ""
    names = (f"boards/{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in itertools.count(1))
    try:
        content = svg.self_contained(source, within) if is_vector(source) else source.read_bytes()
        name = next(name for name in names if not (assets / name).exists() or (assets / name).read_bytes() == content)
    except OSError as error:
        raise InputError.from_os(error, error.filename or source) from error
    if not (assets / name).exists():
        write_file(assets / name, content)
    return Artwork(name, size)


def import_picture(project: Project, source: Path, level_id: str, world_id: str | None) -> Project:
    """The project with a new draft level on this picture, by default in the last world."""
    if not is_file_id(level_id):
        raise InputError(f"{level_id!r} can't be an id: {FILE_ID_RULE}")
    if level_id.casefold() in {name.casefold() for name in campaign.taken_ids(project)}:
        raise InputError(f"the project already has a level with the id {level_id!r}")
    if not project.campaign.worlds and world_id is None:
        project, _ = campaign.add_world(project, "First world")
    worlds = {world.id: world for world in project.campaign.worlds}
    if world_id is not None and world_id not in worlds:
        raise InputError(f"the campaign has no world {world_id!r}; it has {', '.join(worlds) or 'none'}")
    art, (width, height) = add_artwork(project.assets, source)
    level = Level(level_id, draft=True, art=art, width=width, height=height)
    return campaign.add_board(project, level, worlds[world_id] if world_id else project.campaign.worlds[-1])
