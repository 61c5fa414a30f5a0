"""The one decoder of pixels. A picture looks the same wherever it comes from, since nothing else opens one."""

import contextlib
import io
import logging
import re
import struct
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from PIL import ExifTags, Image, UnidentifiedImageError

from arkadia.art.pictures import png, profiles
from arkadia.art.pictures.colors import in_srgb, is_profile
from arkadia.art.pictures.formats import AVIF, BMP, FORMAT_NAMES, JPEG, PNG, TIFF, Format, format_of, other_kind
from arkadia.art.pictures.limits import check_size
from arkadia.errors import InputError

_DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    TypeError,
    LookupError,
    ArithmeticError,
    RuntimeError,
    AssertionError,
    struct.error,
)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_TWELVE_BIT_FRAME = re.compile(rb"\xff[\xc1\xc2]\0[\x0b\x11]\x0c")

# `check_size` replaces Pillow's own guard, which only warns at first and does not name our limit.
Image.MAX_IMAGE_PIXELS = None
# A picture in one block goes back to the system when it is freed. The usual 16 MiB blocks stay with the process.
Image.core.set_block_size(2**30)  # type: ignore[attr-defined]
# Pillow logs an error for a TIFF with many channels, which we then read or refuse ourselves.
logging.getLogger("PIL").addHandler(logging.NullHandler())


class Decoded(NamedTuple):
    image: Image.Image
    """The picture in sRGB, as RGB or RGBA."""
    format: Format
    asks_for_turn: bool
    """The file's EXIF data says that its pixels are not stored upright."""
    remarks: tuple[str, ...]
    """What the image does not show of the file. Each goes on from a subject, such as "The picture"."""


class _Opened(NamedTuple):
    picture: Image.Image
    format: Format
    png_colors: dict[bytes, bytes]
    alpha: Image.Image | None = None


def decode(content: bytes, *, upright: bool = True) -> Decoded:
    """Decode the first frame of a picture in any of the formats. Raises InputError with the cause, and no file."""
    with _damage_named():
        opened = _open(content)
        picture, remarks = opened.picture, list(_further_frames(opened, content))
        picture.load()
        turn, code_points = _TURNS.get(_orientation(picture)), _code_points(opened, content)
        picture.info["icc_profile"] = _profile(opened, content, code_points)
        if code_points and code_points.is_hdr:
            remarks.append("has HDR colours, which are shown too dull; export it in sRGB")
        image = in_srgb(picture, opened.alpha)
        # Pillow turns any other TIFF by itself, so none is ever left as it is stored.
        if turn is not None and (upright or opened.format is TIFF):
            image = image.transpose(turn)
    image.info = {}
    return Decoded(image, opened.format, turn is not None, tuple(remarks))


def upright_size(content: bytes) -> tuple[int, int]:
    """The size that `decode` gives, found without decoding wherever that is possible."""
    with _damage_named():
        picture = _open(content).picture
        is_sideways = picture.format != "TIFF" and _orientation(picture) in _SIDEWAYS
        return picture.size[::-1] if is_sideways else picture.size


def is_whole_jpeg(content: bytes) -> bool:
    """Whether a JPEG that another renderer will draw has all its pixels. They are decoded at the smallest scale."""
    with contextlib.suppress(InputError), _damage_named():
        picture = _pillow_picture(content, JPEG)
        picture.draft(None, (1, 1))
        picture.load()
        return True
    return False


@contextlib.contextmanager
def _damage_named() -> Iterator[None]:
    # Pillow warns about flawed metadata, which viewers ignore. Damaged pixels still raise errors.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
    try:
        yield
    except _DAMAGE as error:
        raise InputError("is damaged or only half written") from error


def _open(content: bytes) -> _Opened:
    kind = format_of(content)
    if kind is None:
        raise InputError(other_kind(content) or (f"is not a {FORMAT_NAMES} picture" if content else "is empty"))
    colors: dict[bytes, bytes] = {}
    if kind is PNG:
        content, colors = png.tidied(content)
    elif kind is TIFF:
        _silence_libtiff()
    try:
        picture = _pillow_picture(content, kind)
    except UnidentifiedImageError:
        if kind is JPEG and _TWELVE_BIT_FRAME.search(content):
            raise InputError("is a JPEG with 12 bits a channel, which Arkadia does not read; save it with 8") from None
        if kind is not TIFF:
            raise
        from arkadia.art.pictures import tiff

        picture, alpha = tiff.by_channels(content, lambda grey: _pillow_picture(grey, TIFF))
        return _Opened(picture, kind, colors, alpha)
    check_size(*picture.size)
    return _Opened(picture, kind, colors)


def _pillow_picture(content: bytes, kind: Format) -> Image.Image:
    picture = Image.open(io.BytesIO(content), formats=[kind.name.upper()])  # noqa: TID251
    picture.decodermaxblock = max(picture.decodermaxblock, len(content))
    return picture


def _silence_libtiff() -> None:
    """libtiff prints its errors as well. Not every build of Pillow lets its handler be reached."""
    import ctypes

    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(Image.core.__file__).TIFFSetErrorHandler(None)  # type: ignore[attr-defined]


def _orientation(picture: Image.Image) -> int:
    """Damaged EXIF data turns nothing. A PNG's own `getexif` would decode the pixels to look behind them."""
    with contextlib.suppress(*_DAMAGE):
        return int(Image.Image.getexif(picture).get(ExifTags.Base.Orientation, 1))
    return 1


def _further_frames(opened: _Opened, content: bytes) -> Iterator[str]:
    """A JPEG's further frames are previews and depth maps. Damage past the first frame is no reason to refuse it."""
    with contextlib.suppress(*_DAMAGE):
        if opened.format is TIFF:
            from arkadia.art.pictures import tiff

            if tiff.has_more_pages(content):
                yield "has several pages, and only the first is drawn"
        elif opened.format is not JPEG and getattr(opened.picture, "is_animated", False):
            yield "is animated, and only its first frame is drawn"


def _code_points(opened: _Opened, content: bytes) -> profiles.CodePoints | None:
    if opened.format is AVIF and not opened.picture.info.get("icc_profile"):
        at = content.find(b"colrnclx", 0, max(0, content.find(b"mdat")))
        return profiles.CodePoints(*struct.unpack_from(">HH", content, at + 8)) if at >= 0 else None
    return png.code_points(opened.png_colors)


def _profile(opened: _Opened, content: bytes, code_points: profiles.CodePoints | None) -> bytes | None:
    """Of the ways in which a file may describe its colours, the first that can be used counts, as in Chromium."""
    video_curve = profiles.VIDEO_CURVE if opened.format is PNG else profiles.SRGB_CURVE
    if code_points and (named := code_points.profile(video_curve)):
        return named
    embedded: bytes | None = opened.picture.info.get("icc_profile")
    # Pillow does not read the profile that the fifth version of BMP's header points to.
    if opened.format is BMP and content[14] == 124 and content[70:74] == b"DEBM":
        offset, length = struct.unpack_from("<II", content, 126)
        embedded = content[14 + offset :][:length]
    return embedded if is_profile(embedded) else png.gamma_profile(opened.png_colors)
