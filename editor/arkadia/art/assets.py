"""The pictures in a project's assets/ folder, by their stored names."""

import contextlib
import os
from concurrent.futures import Future
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from PIL import Image

from arkadia.art.dependencies import FileStamp, PictureStamp, may_show_pictures, stamp_with_dependencies
from arkadia.art.pictures import Loaded, is_vector, load_with_notes, read_file
from arkadia.errors import InputError, errors_in
from arkadia.work import threads

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_ATTACHMENT_BYTES = 256 * 2**20

_PROBE_SIDE = 64
_TRACING_SIDE = 600

# The checks ask after every edit whether a file decodes and what is not drawn of it, so the answers are kept.
_errors: dict[PictureStamp, InputError | None] = {}
_notes: dict[PictureStamp, tuple[str, ...]] = {}
_sizes: dict[PictureStamp, tuple[int, int]] = {}
_alphas: dict[PictureStamp, Image.Image] = {}
_preloading: dict[FileStamp, Future[Loaded]] = {}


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


def picture_stamp(assets: Path, name: str) -> PictureStamp:
    """The stamp of a picture and of all that it is drawn from. Raises InputError as `file_stamp` does."""
    return stamp_with_dependencies(file_stamp(assets, name), assets)


def asset_content(assets: Path, name: str) -> bytes:
    """The asset's bytes. An SVG has the pictures that it links to embedded."""
    path = file_stamp(assets, name)[0]
    with errors_in(f"assets/{name}"):
        content = read_file(path)
    if is_vector(path) and may_show_pictures(content):
        from arkadia.art.svg import self_contained

        return self_contained(path, assets.parent)
    return content


def attachment_error(assets: Path, name: str) -> InputError | None:
    """Why a file that a custom property names can't be exported. It may be of any kind, and is never decoded."""
    try:
        path, _, size = file_stamp(assets, name)
    except InputError as error:
        return error
    if not path.is_file():
        return InputError("is not a file", f"assets/{name}")
    if size > MAX_ATTACHMENT_BYTES:
        return InputError(f"is larger than the limit of {MAX_ATTACHMENT_BYTES >> 20} MiB", f"assets/{name}")
    return None if os.access(path, os.R_OK) else InputError("can't be read", f"assets/{name}")


def attachment_content(assets: Path, name: str) -> bytes:
    if error := attachment_error(assets, name):
        raise error
    with errors_in(f"assets/{name}"):
        return (assets / name).read_bytes()


def preload(assets: Path, name: str) -> None:
    """Begin to decode a picture that `load_asset` will soon be asked for."""
    with contextlib.suppress(InputError):
        stamp = file_stamp(assets, name)
        if name and not is_vector(stamp[0]) and stamp not in _preloading:
            _preloading[stamp] = threads.POOL.submit(load_with_notes, stamp[0], 0, assets.parent)


def load_asset(assets: Path, name: str, vector_side: int) -> Image.Image:
    return _load(assets, name, picture_stamp(assets, name), vector_side)


def _load(assets: Path, name: str, stamp: PictureStamp, vector_side: int) -> Image.Image:
    try:
        if preloaded := _preloading.pop(stamp.own, None):
            picture, _notes[stamp] = preloaded.result()
        else:
            picture, _notes[stamp] = load_with_notes(stamp.own[0], vector_side, assets.parent, stamp.font_files)
    except InputError as error:
        _errors[stamp] = error.in_file(f"assets/{name}")
        raise error.in_file(f"assets/{name}") from error
    _errors[stamp], _sizes[stamp] = None, picture.size
    if picture.mode == "RGBA":
        _alphas[stamp] = picture.resize((_PROBE_SIDE, _PROBE_SIDE), Image.Resampling.NEAREST).getchannel("A")
    return picture


def load_for_tracing(assets: Path, name: str) -> Image.Image:
    """Load an asset. An SVG is drawn finely enough to be traced."""
    return load_asset(assets, name, _TRACING_SIDE)


def solid_pixels(stamp: PictureStamp) -> "NDArray[np.bool_] | None":
    """A coarse mask of a loaded picture's opaque pixels, or None unless it has both opaque and transparent ones."""
    # numpy is imported here so that `preload` need not wait for it.
    import numpy as np

    solid = np.asarray(_alphas[stamp]) >= 128 if stamp in _alphas else None
    return solid if solid is not None and solid.any() and not solid.all() else None


def loaded_size(stamp: PictureStamp) -> tuple[int, int]:
    """A loaded picture's pixels. For an SVG, they are those of its last drawing."""
    return _sizes[stamp]


def coarse_alpha(stamp: PictureStamp) -> Image.Image | None:
    """A loaded picture's alpha on a coarse grid, or None if it has no alpha."""
    return _alphas.get(stamp)


def asset_state(assets: Path, name: str) -> PictureStamp | InputError:
    """The error that keeps a picture from being used; or else its stamp, once it has been loaded."""
    try:
        stamp = picture_stamp(assets, name)
        if stamp not in _errors:
            _load(assets, name, stamp, _PROBE_SIDE)
    except InputError as error:
        return error
    except Exception as fault:
        # Whatever goes wrong with one picture, the other pictures and the boards are still checked.
        return InputError(f"could not be loaded ({type(fault).__name__}: {fault})", f"assets/{name}")
    return _errors[stamp] or stamp


def asset_error(assets: Path, name: str) -> InputError | None:
    state = asset_state(assets, name)
    return state if isinstance(state, InputError) else None


def not_drawn(stamp: PictureStamp) -> tuple[str, ...]:
    """What a loaded picture's file holds that is not drawn, a sentence each."""
    return _notes[stamp]
