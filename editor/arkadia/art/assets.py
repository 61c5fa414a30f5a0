"""The pictures in a project's assets/ folder, by their stored names."""

import contextlib
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

from PIL import Image

from arkadia.art.pictures import is_vector, load_picture
from arkadia.errors import InputError

Stamp = tuple[Path, int, int]
"""A file's path, time and size: it changes when the file does."""

# Whether a file decodes is asked after every edit, and finding out costs a full decode.
_faults: dict[Stamp, InputError | None] = {}
_preloading: dict[Stamp, Future[Image.Image]] = {}


def stamp_of(assets: Path, name: str) -> Stamp:
    """Raises InputError if the file is missing or lies outside the project."""
    shown = f"assets/{name}"
    try:
        path = (assets / name).resolve()
        if PureWindowsPath(name).anchor or not path.is_relative_to(assets.parent):
            raise InputError("lies outside the project", name)
        status = path.stat()
    except FileNotFoundError as error:
        raise InputError("is missing", shown) from error
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError("can't be read", shown) from error
    return path, status.st_mtime_ns, status.st_size


def preload(assets: Path, name: str) -> None:
    """Begin to decode a picture that `load_asset` will soon be asked for."""
    with contextlib.suppress(InputError):
        stamp = stamp_of(assets, name)
        if name and not is_vector(stamp[0]):
            _preloading[stamp] = ThreadPoolExecutor(1).submit(load_picture, stamp[0], 0, assets.parent)


def load_asset(assets: Path, name: str, vector_side: int) -> Image.Image:
    stamp = stamp_of(assets, name)
    try:
        early = _preloading.pop(stamp, None)
        picture = early.result() if early else load_picture(stamp[0], vector_side, within=assets.parent)
    except InputError as error:
        _faults[stamp] = error.in_file(f"assets/{name}")
        raise error.in_file(f"assets/{name}") from error
    _faults[stamp] = None
    return picture


def fault_in(assets: Path, name: str) -> InputError | None:
    """Why the picture can't be used, if it can't."""
    try:
        stamp = stamp_of(assets, name)
        if stamp not in _faults:
            load_asset(assets, name, vector_side=64)
    except InputError as error:
        return error
    return _faults[stamp]
