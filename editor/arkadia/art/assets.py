"""The pictures in a project's assets/ folder, by their stored names."""

import contextlib
from concurrent.futures import Future
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from PIL import Image

from arkadia.art.pictures import is_vector, load_picture, read_file
from arkadia.errors import InputError, errors_in
from arkadia.work import threads

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_PROBE_SIDE = 64
_TRACING_SIDE = 600

FileStamp = tuple[Path, int, int]
"""A file's path, modification time and size, which together change whenever the file does."""

# The checks ask after every edit whether a file decodes, so the answer is kept.
_errors: dict[FileStamp, InputError | None] = {}
_alphas: dict[FileStamp, Image.Image] = {}
_preloading: dict[FileStamp, Future[Image.Image]] = {}


def file_stamp(assets: Path, name: str) -> FileStamp:
    """The stamp of an asset's file. Raises InputError if the file is missing or lies outside the project."""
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


def asset_content(assets: Path, name: str) -> bytes:
    """The asset's bytes. An SVG has the pictures that it links to embedded."""
    path = file_stamp(assets, name)[0]
    with errors_in(f"assets/{name}"):
        content = read_file(path)
    # Searching for "image" and "feImage" is far faster than parsing. It can't be done in UTF-16, which has zero bytes.
    if is_vector(path) and (b"mage" in content or b"\0" in content):
        from arkadia.art.svg import self_contained

        return self_contained(path, assets.parent)
    return content


def preload(assets: Path, name: str) -> None:
    """Begin to decode a picture that `load_asset` will soon be asked for."""
    with contextlib.suppress(InputError):
        stamp = file_stamp(assets, name)
        if name and not is_vector(stamp[0]) and stamp not in _preloading:
            _preloading[stamp] = threads.POOL.submit(load_picture, stamp[0], 0, assets.parent)


def load_asset(assets: Path, name: str, vector_side: int) -> Image.Image:
    stamp = file_stamp(assets, name)
    try:
        preloaded = _preloading.pop(stamp, None)
        picture = preloaded.result() if preloaded else load_picture(stamp[0], vector_side, within=assets.parent)
    except InputError as error:
        _errors[stamp] = error.in_file(f"assets/{name}")
        raise error.in_file(f"assets/{name}") from error
    _errors[stamp] = None
    if picture.mode == "RGBA":
        _alphas[stamp] = picture.resize((_PROBE_SIDE, _PROBE_SIDE), Image.Resampling.NEAREST).getchannel("A")
    return picture


def load_for_tracing(assets: Path, name: str) -> Image.Image:
    """Load an asset. An SVG is drawn finely enough to be traced."""
    return load_asset(assets, name, _TRACING_SIDE)


def solid_pixels(stamp: FileStamp) -> "NDArray[np.bool_] | None":
    """A coarse mask of a loaded picture's opaque pixels, or None unless it has both opaque and transparent ones."""
    # numpy is imported here so that `preload` need not wait for it.
    import numpy as np

    solid = np.asarray(_alphas[stamp]) >= 128 if stamp in _alphas else None
    return solid if solid is not None and solid.any() and not solid.all() else None


def asset_error(assets: Path, name: str) -> InputError | None:
    """The error that keeps a picture from being used, or None if it decodes."""
    try:
        stamp = file_stamp(assets, name)
        if stamp not in _errors:
            load_asset(assets, name, _PROBE_SIDE)
    except InputError as error:
        return error
    return _errors[stamp]
