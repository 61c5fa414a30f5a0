"""The pictures in a project's assets/ folder, by their stored names."""

import contextlib
from concurrent.futures import Future
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from PIL import Image

from arkadia.art.pictures import MAX_BYTES, is_vector, load_picture
from arkadia.errors import InputError
from arkadia.work import threads

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_PROBE_SIDE = 64
_TRACING_SIDE = 600

Stamp = tuple[Path, int, int]
"""A file's path, time and size: it changes when the file does."""

# Whether a file decodes is asked after every edit, and finding out costs a full decode.
_faults: dict[Stamp, InputError | None] = {}
_alphas: dict[Stamp, Image.Image] = {}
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


def content_of(assets: Path, name: str) -> bytes:
    """With the pictures that an SVG links to."""
    path, _, size = stamp_of(assets, name)
    if size > MAX_BYTES:
        raise InputError(f"is larger than the limit of {MAX_BYTES >> 20} MiB", f"assets/{name}")
    try:
        content = path.read_bytes()
    except OSError as error:
        raise InputError.from_os(error, f"assets/{name}") from error
    # Parsing takes far longer than looking; UTF-16 can't be looked through.
    if is_vector(path) and (b"mage" in content or b"\0" in content):
        from arkadia.art.svg import self_contained

        return self_contained(path, assets.parent)
    return content


def preload(assets: Path, name: str) -> None:
    """Begin to decode a picture that `load_asset` will soon be asked for."""
    with contextlib.suppress(InputError):
        stamp = stamp_of(assets, name)
        if name and not is_vector(stamp[0]) and stamp not in _preloading:
            _preloading[stamp] = threads.POOL.submit(load_picture, stamp[0], 0, assets.parent)


def load_asset(assets: Path, name: str, vector_side: int) -> Image.Image:
    stamp = stamp_of(assets, name)
    try:
        early = _preloading.pop(stamp, None)
        picture = early.result() if early else load_picture(stamp[0], vector_side, within=assets.parent)
    except InputError as error:
        _faults[stamp] = error.in_file(f"assets/{name}")
        raise error.in_file(f"assets/{name}") from error
    _faults[stamp] = None
    if picture.mode == "RGBA":
        _alphas[stamp] = picture.resize((_PROBE_SIDE, _PROBE_SIDE), Image.Resampling.NEAREST).getchannel("A")
    return picture


def picture_of(assets: Path, name: str) -> Image.Image:
    """Fine enough to be traced."""
    return load_asset(assets, name, _TRACING_SIDE)


def solid_pixels(stamp: Stamp) -> "NDArray[np.bool_] | None":
    """A coarse mask of a picture that has been loaded; None if it has no clear background."""
    # Not at the top, so that `preload` need not wait for it.
    import numpy as np

    solid = np.asarray(_alphas[stamp]) >= 128 if stamp in _alphas else None
    return solid if solid is not None and solid.any() and not solid.all() else None


def fault_in(assets: Path, name: str) -> InputError | None:
    """Why the picture can't be used, if it can't."""
    try:
        stamp = stamp_of(assets, name)
        if stamp not in _faults:
            load_asset(assets, name, _PROBE_SIDE)
    except InputError as error:
        return error
    return _faults[stamp]
