"""Bringing a picture into a project."""

import itertools
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from arkadia.art import svg
from arkadia.art.links import folded
from arkadia.art.pictures import PICTURE_ENDINGS, is_vector, load_picture, load_with_notes
from arkadia.errors import InputError, errors_in
from arkadia.model.board import size_for_picture
from arkadia.model.imported import ImportedFile
from arkadia.model.names import file_id
from arkadia.storage.disk.files import LEADS_OUT, turn_to_write, write_files
from arkadia.storage.project.store import FolderGoneError

_PROBE_SIDE = 700
_PORTABLE_PART = re.compile(r'(?!\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\0-\x1f\\:*?"<>|]+(?<![. ])', re.I)
_LONGEST_NAME = 190


class Artwork(NamedTuple):
    name: str
    """The picture's path under assets/."""
    board_size: tuple[float, float]


def board_size_of(source: Path, within: Path) -> tuple[float, float]:
    """Raises InputError unless the whole picture can be decoded."""
    pixels = load_picture(source, _PROBE_SIDE, within).size
    return size_for_picture(*((svg.stated_size(source) if is_vector(source) else None) or pixels))


def standalone_content(source: Path, within: Path) -> bytes:
    """The picture as a file that needs no other."""
    if is_vector(source):
        return svg.self_contained(source, within)
    with errors_in(source):
        return source.read_bytes()


def add_artwork(assets: Path, source: Path, subfolder: str = "boards") -> Artwork:
    """Copy the picture into a folder of assets/, unless it is in assets/ already. No file there is ever replaced."""
    is_inside = source.resolve().is_relative_to(assets)
    within = assets.parent if is_inside else source.resolve().parent
    size = board_size_of(source, within)
    if is_inside:
        return Artwork(source.resolve().relative_to(assets).as_posix(), size)
    ending = source.suffix.lower() if source.suffix.lower() in PICTURE_ENDINGS else ""
    return Artwork(store_asset(assets, subfolder, source.stem, ending, standalone_content(source, within)), size)


def portable_path(name: str, folder: str, fallback: str = "picture") -> str:
    """The name, if every system takes it for a plain path downwards, or else a simple one in `folder`."""
    is_short = len(name.encode(errors="replace")) <= _LONGEST_NAME
    if is_short and name.isprintable() and all(map(_PORTABLE_PART.fullmatch, name.split("/"))):
        return name
    return posixpath.join(folder, file_id(posixpath.basename(name), fallback))


class NewAssets:
    """Files that are to be added under assets/. Each is given its name at once, and none ever replaces another."""

    def __init__(self, assets: Path, reserved: Mapping[str, bytes] | None = None) -> None:
        """The `reserved` files are not on disk, but their names are free only for the same content."""
        self._assets, self._reserved = assets, reserved or {}
        self.files: dict[str, bytes] = {}
        """What is not there yet, by its name under assets/. `ProjectStore.save` can write it with the project."""

    def add(self, subfolder: str, title: str, ending: str, content: bytes) -> str:
        """The name under assets/ of a file with this content, which may be one that is there already."""
        return self.add_as(f"{subfolder}/{file_id(title, 'picture')}", ending, content)

    def add_as(self, stem: str, ending: str, content: bytes) -> str:
        """Add a file under this very path if that is free, whatever the letter case, and otherwise with a number."""
        stem = self.as_spelt(stem)
        subfolder = posixpath.dirname(stem)
        folder = self._assets / subfolder
        if not folder.resolve().is_relative_to(self._assets.parent.resolve()):
            raise InputError(LEADS_OUT, f"assets/{subfolder}")
        try:
            for path in sorted(folder.glob(f"*{ending}")):
                if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
                    return posixpath.join(subfolder, path.name)
        except OSError as error:
            raise InputError.from_os(error, error.filename or folder) from error
        if twin := next((name for name, other in self.files.items() if other == content), None):
            return twin
        reserved = (name for name, other in self._reserved.items() if other != content)
        taken = set(map(folded, (*self.files, *reserved, *self._names_in(subfolder))))
        names = (f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in itertools.count(1))
        name = next(name for name in names if folded(name) not in taken)
        self.files[name] = content
        return name

    def as_spelt(self, name: str) -> str:
        """The path, with its folders in the letter case that they have here. Windows takes the two for one."""
        parent, _, last = name.rpartition("/")
        if parent and not (self._assets / parent).is_dir():
            parent = self.as_spelt(parent)
            there = (*self._names_in(posixpath.dirname(parent)), *map(posixpath.dirname, self.files))
            parent = next((each for each in there if folded(each) == folded(parent)), parent)
        return posixpath.join(parent, last)

    def _names_in(self, subfolder: str) -> list[str]:
        return [posixpath.join(subfolder, path.name) for path in sorted((self._assets / subfolder).glob("*"))]

    def add_picture(self, imported: ImportedFile) -> str:
        """The name of the file's picture, or "" if it has none."""
        if imported.picture is None:
            return ""
        return self.add("boards", Path(imported.name).stem, imported.picture_ending, imported.picture)


@contextmanager
def writing_assets(assets: Path, subfolder: str, reserved: Mapping[str, bytes] | None = None) -> Iterator[NewAssets]:
    """Write the files that the block adds to this folder. The window needs them on disk before anything is saved."""
    if not assets.parent.is_dir():
        raise FolderGoneError("has been moved, renamed or deleted; save the project first", assets.parent)
    with turn_to_write(assets / subfolder):
        yield (new := NewAssets(assets, reserved))
        write_files({assets / name: content for name, content in new.files.items()})


def store_picture(assets: Path, imported: ImportedFile) -> str:
    """Store the file's picture and return its name under assets/, or "" if it has none. No file is replaced."""
    with writing_assets(assets, "boards") as new:
        return new.add_picture(imported)


def store_asset(assets: Path, subfolder: str, title: str, ending: str, content: bytes) -> str:
    """Find or write a file with this content under assets/, and return its name. No file is ever replaced."""
    with writing_assets(assets, subfolder) as new:
        return new.add(subfolder, title, ending, content)


def read_picture(path: Path) -> ImportedFile:
    if is_vector(path):
        raise InputError("is a picture of pixels, not SVG; give it its own ending")
    picture, notes = load_with_notes(path, 0, path.parent)
    ending = path.suffix.lower() if path.suffix.lower() in PICTURE_ENDINGS else ""
    content = standalone_content(path, path.parent)
    return ImportedFile(path.name, size_for_picture(*picture.size), content, ending, notes=notes)
