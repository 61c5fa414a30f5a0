"""Reading a level of another project, with all that it needs. That project is never written to."""

import os
import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from arkadia.art.assets import asset_content, file_stamp, picture_stamp
from arkadia.art.pictures import read_file
from arkadia.art.svg import document, embedding
from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.imported import CarriedProperties
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.importers.other_project.properties import carried_with
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.disk import files
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.loading import Loading
from arkadia.storage.project.save_plan import replay_contents


@dataclass(frozen=True)
class OtherLevel:
    """Everything is held in memory, so the other project may change or go while the user decides."""

    project: Project
    board: Board
    pictures: Mapping[str, bytes]
    """By their names under assets/. An SVG has the pictures that it links to embedded."""
    with_links: frozenset[str]
    picture_fonts: Mapping[str, bytes]
    """The fonts that the text in its SVG pictures may be drawn with."""
    language_fonts: Mapping[str, bytes | InputError]
    replays: Mapping[str, bytes]
    notes: tuple[str, ...]
    carried: CarriedProperties


def read_other_level(path: Path) -> OtherLevel:
    """Raises InputError if the level, or a sprite or picture that it shows, can't be read."""
    with errors_in(path):
        path.lstat()
        root = files.find_project(path.parent)
    if root is None:
        raise InputError("is not in a project's levels/ folder, so its art and sprites can't be found", path)
    name = (path.parent.resolve() / path.name).relative_to(root).as_posix()
    with locked(root, shared=True), _errors_under(root):
        if Journal(root, "levels", CATALOG_FOLDER).is_pending:
            raise InputError("has a save that was interrupted; open that project once, which finishes it", root)
        loading = Loading(root, {}, [])
        project = loading.project(Project(root))
        # A file system may ignore the letter case in which the name was typed.
        same = (each for each in loading.files.values() if _is_same_file(root / each.name, root / name))
        file = loading.files.get(name) or next(same, None)
        if file is None or not isinstance(file.value, Board):
            no_level = InputError("is not the file of a level or a special stage", name)
            raise next((error for error in project.unreadable if error.file == name), no_level)
        return _with_its_files(project, file.value, file.name)


def _is_same_file(first: Path, second: Path) -> bool:
    return str(first).casefold() == str(second).casefold() and os.path.samestat(first.lstat(), second.lstat())


@contextmanager
def _errors_under(root: Path) -> Iterator[None]:
    """Name files by their whole paths, so that they are not taken for this project's."""
    try:
        yield
    except InputError as error:
        raise error.in_file(root / error.file) from error
    except OSError as error:
        raise InputError.from_os(error, error.filename or root) from error


def _with_its_files(project: Project, board: Board, file: str) -> OtherLevel:
    for sprite in sorted(board.placed_sprites - project.sprites.keys()):
        errors = (each for each in project.unreadable if each.file.rpartition(".")[0] == f"assets/sprites/{sprite}")
        raise next(errors, InputError(f"uses the sprite {sprite}, which its project lacks", file))
    assets, names = project.assets, [board.art, *(project.sprites[name].art for name in sorted(board.placed_sprites))]
    pictures = {name: picture_content(assets, name) for name in names if name}
    stamps = {name: picture_stamp(assets, name) for name in pictures}
    lettered = (stamp for name, stamp in stamps.items() if stamp.fonts and _has_text(pictures[name]))
    fonts = {path for stamp in lettered for path in stamp.font_files}
    replays, notes = _replays(project.root, board, file)
    carried, faults = carried_with(project, board, is_whole=True)
    notes += [f"A custom property comes without its file. {project.root}/{error}" for error in faults]
    world = project.campaign.world_of(board.id)
    if world and (inherited := [name for name in world.properties if name not in board.properties]):
        notes.append(f"The custom properties that it had from its world do not come: {listed(inherited)}.")
    catalogs = (error for error in project.unreadable if error.file.startswith(f"{CATALOG_FOLDER}/"))
    return OtherLevel(
        project,
        board,
        pictures,
        frozenset(name for name, stamp in stamps.items() if stamp.linked),
        {path.name: read_file(path) for path in sorted(fonts)},
        {each.font.file: _font(assets, each.font.file) for each in project.catalogs.values() if each.font.file},
        replays,
        (*notes, *(f"The translations in this file are left out. {project.root}/{error}" for error in catalogs)),
        carried,
    )


def picture_content(assets: Path, name: str) -> bytes:
    """The picture as one file that needs no other."""
    content = asset_content(assets, name)
    if len(content) > document.MAX_BYTES and picture_stamp(assets, name).linked:
        limit = document.MAX_BYTES >> 20
        raise InputError(f"is over the limit of {limit} MiB with the pictures that it links to", f"assets/{name}")
    return content


def _has_text(svg: bytes) -> bool:
    root = embedding.nested_tree(svg)
    return root is not None and (document.has_text(root) or f"data:{embedding.MEDIA_TYPE}".encode() in svg)


def _font(assets: Path, name: str) -> bytes | InputError:
    """A language's font matters only if the language is new here, so a fault of it waits until then."""
    try:
        with errors_in(assets / name):
            return read_file(file_stamp(assets, name)[0])
    except InputError as error:
        return error


def _replays(root: Path, board: Board, file: str) -> tuple[dict[str, bytes], list[str]]:
    found, notes = {}, []
    for name, content in replay_contents(root, file).items():
        if "/." in f"/{name}":
            continue
        try:
            if posixpath.splitext(name)[1].lower() == ".json":
                level = checked_json(parse_json(files.decode(content)), "replay")["level"]
                if level != board.id:
                    raise InputError(f"is a play of {level}")
            found[name] = content
        except InputError as error:
            notes.append(f"A file among its replays is left out. {error.in_file(name)}")
    return found, notes
