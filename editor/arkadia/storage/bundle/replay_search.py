"""Finding the replay files under some paths, one at a time and always in the same order."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.storage.disk.files import LEADS_OUT, leads_out


class FoundFile(NamedTuple):
    path: Path
    is_named: bool = False
    """The user named this very file, so it must be a replay."""
    error: InputError | None = None
    """Why a folder can't be listed, or a link is not followed."""


def find_replays(paths: Sequence[Path]) -> Iterator[FoundFile]:
    """The files named, and the JSON files under the folders named. A path that is named twice is given once."""
    named: dict[str, Path] = {}
    for path in paths:
        named.setdefault(os.path.realpath(path), path)
    for real, path in named.items():
        if os.path.isdir(real):  # noqa: PTH112 - Path.is_dir raises for a folder that it may not look into
            yield from _walk(path, frozenset(named))
        else:
            yield FoundFile(path, is_named=True)


def _walk(folder: Path, taken: frozenset[str]) -> Iterator[FoundFile]:
    """The JSON files under a folder. `taken` has real paths to skip: those named by the user, and parent folders."""
    real_folder = os.path.realpath(folder)
    try:
        # Only the names are kept, to save memory: one folder may hold every replay.
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except OSError as error:
        yield FoundFile(folder, error=InputError.from_os(error, folder))
        return
    for name in names:
        path = folder / name
        try:
            real = os.path.realpath(path) if path.is_symlink() else f"{real_folder}{os.sep}{name}"
            is_folder = path.is_dir()
            is_outside = path.is_symlink() and leads_out(Path(real_folder, name))
        except OSError as error:
            yield FoundFile(path, error=InputError.from_os(error, path))
            continue
        if real in taken or not (is_folder or name.lower().endswith(".json")):
            continue
        if is_outside:
            yield FoundFile(path, error=InputError(LEADS_OUT, path))
        elif is_folder:
            yield from _walk(path, taken | {real})
        else:
            yield FoundFile(path)
