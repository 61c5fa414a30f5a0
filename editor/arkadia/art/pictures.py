"""Decoding artwork so that it looks as in a picture viewer."""

import contextlib
import io
import struct
import tempfile
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from arkadia.errors import InputError, errors_in

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg")
MAX_PIXELS = 100_000_000
MAX_SIDE = 16_384
MAX_BYTES = 512 * 2**20

_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF")
DECODER_ERRORS = (OSError, ValueError, SyntaxError, EOFError, TypeError, IndexError, struct.error)

# `check_size` replaces Pillow's own guard, which only warns at first and does not name our limit.
Image.MAX_IMAGE_PIXELS = None
# A picture in one block goes back to the system when it is freed. The usual 16 MiB blocks stay with the process.
Image.core.set_block_size(2**30)  # type: ignore[attr-defined]


def silence_decoders(content: bytes) -> None:
    """Silence Pillow's warnings about flawed metadata, which viewers ignore. Damaged pixels still raise errors."""
    warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
    if content.startswith((b"II", b"MM")):
        import ctypes

        # libtiff prints its errors as well. Not every build of Pillow lets its handler be reached.
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(Image.core.__file__).TIFFSetErrorHandler(None)  # type: ignore[attr-defined]


def is_vector(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def check_file_size(path: Path, most_bytes: int = MAX_BYTES) -> None:
    if path.stat().st_size > most_bytes:
        raise InputError(f"is larger than the limit of {most_bytes >> 20} MiB", path)


def read_file(path: Path, most_bytes: int = MAX_BYTES) -> bytes:
    with errors_in(path):
        check_file_size(path, most_bytes)
        return path.read_bytes()


def check_size(width: float, height: float, file: str | Path = "") -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        limit = f"{MAX_SIDE:,} a side and {MAX_PIXELS // 10**6} million in all"
        raise InputError(f"has {width:,.0f} by {height:,.0f} pixels; the limit is {limit}", file)


def load_picture(path: Path, vector_side: int, within: Path) -> Image.Image:
    """Decode a picture upright and in sRGB, as RGB or RGBA.

    An SVG is drawn with `vector_side` pixels on its longer side, and may link only to files `within` a folder.
    """
    if is_vector(path):
        from arkadia.art.svg import draw_svg

        return draw_svg(path, vector_side, within)
    content = _in_one_chunk(read_file(path))
    silence_decoders(content)
    try:
        with io.BytesIO(content) as file:
            picture = Image.open(file, formats=_FORMATS)
            picture.decodermaxblock = len(content)
            check_size(*picture.size, path)
            picture.load()
            if picture.getexif().get(ExifTags.Base.Orientation, 1) != 1:
                ImageOps.exif_transpose(picture, in_place=True)
            return in_srgb(picture)
    except UnidentifiedImageError as error:
        raise InputError("is not a PNG, JPEG, WebP, TIFF or SVG picture", path) from error
    except DECODER_ERRORS as error:
        raise InputError("is damaged or only half written", path) from error


def load_content(content: bytes, ending: str, vector_side: int) -> Image.Image:
    """Decode a picture as `load_picture` does, from a file's content in memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"picture{ending}"
        path.write_bytes(content)
        return load_picture(path, vector_side, path.parent)


def _in_one_chunk(content: bytes) -> bytes:
    """Join a PNG's pixel data into one chunk. Any other file is returned as it is.

    Pillow takes the interpreter's lock after each chunk, so beside a busy window it would wait thousands of times.
    """
    if not content.startswith(b"\x89PNG"):
        return content
    view, pieces, first, at = memoryview(content), [], 0, 8
    while at + 12 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind == b"IDAT":
            first = first or at
            pieces.append(view[at + 8 : at + 8 + length])
        elif pieces or not kind.isalpha():
            break
        at += length + 12
    if len(pieces) < 2:
        return content
    # Pillow does not read this chunk's checksum, so the last piece's may stand for it.
    return b"".join([view[:first], struct.pack(">I4s", sum(map(len, pieces)), b"IDAT"), *pieces, view[at - 4 :]])


def in_srgb(picture: Image.Image) -> Image.Image:
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I") or picture.mode == "F":
        picture = _deep_grey_to_8_bits(picture)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile and picture.mode in ("CMYK", mode) and (managed := _through_profile(picture, profile, mode)):
        return managed
    return picture if picture.mode == mode else picture.convert(mode)


def _deep_grey_to_8_bits(picture: Image.Image) -> Image.Image:
    """Scale 16-bit or floating-point grey down to 8 bits. Pillow's own conversion would clip the values."""
    import numpy as np

    values = np.asarray(picture)
    scaled = values * 255 if picture.mode == "F" else values >> 8
    grey = Image.fromarray(np.nan_to_num(scaled).clip(0, 255).astype(np.uint8))
    if (clear := picture.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray((values != clear).astype(np.uint8) * 255))
    return grey


def _through_profile(picture: Image.Image, profile: bytes, mode: str) -> Image.Image | None:
    """Convert from an ICC profile to sRGB. Returns None if it is sRGB, or is broken (viewers ignore those)."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "sRGB" in ImageCms.getProfileDescription(source):
            return None
        return ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), outputMode=mode)
    except (OSError, ImageCms.PyCMSError):
        return None
