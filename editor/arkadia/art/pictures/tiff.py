"""What Pillow does not do for TIFF: layouts of channels that it has no mode for, and telling pages from previews."""

import io
import struct
from collections.abc import Callable
from typing import Any

from PIL import ExifTags, Image, TiffTags
from PIL import TiffImagePlugin as tags

from arkadia.art.pictures.limits import check_size
from arkadia.errors import InputError

Directory = tags.ImageFileDirectory_v2

_SUBFILE_TYPE, _PREVIEW_OR_MASK = 254, 0b101
_MOST_PREVIEWS = 32
_MOST_CHANNELS = 8
_GREY, _RGB, _CMYK = 1, 2, 5
_MODES = {_GREY: "L", _RGB: "RGB", _CMYK: "CMYK"}
_PREMULTIPLIED, _STRAIGHT = 1, 2
_DIFFERENCES = 2
_UNCOMPRESSED, _PACKBITS = 1, 32773
_WITH_PREDICTOR = (5, 8, 32946)
"""These are LZW, and both numbers of ZIP."""
_ADVICE = "which Arkadia does not read; save it as RGB with 8 or 16 bits, or as PNG"


def _directory(content: bytes, offset: int | None = None) -> Directory:
    directory = Directory(content[: 16 if b"+" in content[2:4] else 8])
    with io.BytesIO(content) as file:
        file.seek(directory.next if offset is None else offset)
        directory.next = 0
        directory.load(file)
    return directory


def has_more_pages(content: bytes) -> bool:
    directory = first = _directory(content)
    for _ in range(_MOST_PREVIEWS):
        if not 0 < directory.next < len(content) or directory.next == first.offset:
            break
        directory = _directory(content, directory.next)
        if tags.IMAGEWIDTH in directory and not directory.get(_SUBFILE_TYPE, 0) & _PREVIEW_OR_MASK:
            return True
    return False


def by_channels(content: bytes, open_tiff: Callable[[bytes], Image.Image]) -> tuple[Image.Image, Image.Image | None]:
    """The colours and the alpha of a TIFF that Pillow refuses, such as CMYK with transparency.

    The file is given a header that calls its bytes a wide grey picture, so Pillow still does the unpacking.
    """
    import numpy as np

    own = _directory(content)
    if tags.STRIPOFFSETS not in own and tags.TILEOFFSETS not in own:
        raise ValueError("the directory is cut short")
    width, height, count = own[tags.IMAGEWIDTH], own[tags.IMAGELENGTH], own.get(tags.SAMPLESPERPIXEL, 1)
    check_size(width, height)
    if lack := _unsupported(own):
        raise InputError(f"is a TIFF {lack}, {_ADVICE}")
    mode, size = _MODES[own[tags.PHOTOMETRIC_INTERPRETATION]], own[tags.BITSPERSAMPLE][0] // 8
    planes = count if own.get(tags.PLANAR_CONFIGURATION) == 2 else 1
    sample = np.dtype(f"{'<' if own.prefix == b'II' else '>'}u{size}")
    channels: list[Any] = []
    for plane in range(planes):
        grey = open_tiff(_as_grey(content, own, width * size * count // planes, plane, planes))
        values = np.frombuffer(grey.tobytes(), sample).reshape(height, width, -1)
        if own.get(tags.PREDICTOR) == _DIFFERENCES and own.get(tags.COMPRESSION) in _WITH_PREDICTOR:
            values = values.cumsum(axis=1, dtype=f"u{size}")
        channels += list(np.moveaxis((values >> 8 * (size - 1)).astype(np.uint8), 2, 0))
    colors, extras = (
        channels[: len(mode)],
        dict(zip(own.get(tags.EXTRASAMPLES, ()), channels[len(mode) :], strict=False)),
    )
    alpha = extras.get(_PREMULTIPLIED, extras.get(_STRAIGHT))
    if _PREMULTIPLIED in extras:
        divisor = extras[_PREMULTIPLIED].clip(1)
        colors = [(color.astype(np.uint16) * 255 // divisor).clip(0, 255).astype(np.uint8) for color in colors]
    picture = Image.merge(mode, [Image.fromarray(color) for color in colors])
    picture.info["icc_profile"] = own.get(tags.ICCPROFILE)
    picture.getexif()[ExifTags.Base.Orientation] = own.get(ExifTags.Base.Orientation, 1)
    return picture, None if alpha is None else Image.fromarray(alpha)


def _unsupported(own: Directory) -> str:
    bits, compression = set(own.get(tags.BITSPERSAMPLE, (1,))), own.get(tags.COMPRESSION, _UNCOMPRESSED)
    count = own.get(tags.SAMPLESPERPIXEL, 1)
    if set(own.get(tags.SAMPLEFORMAT, (1,))) != {1}:
        return "with floating-point or signed colours"
    if bits not in ({8}, {16}):
        return f"with {max(bits)} bits a channel"
    if own.get(tags.PHOTOMETRIC_INTERPRETATION) not in _MODES:
        return "in a rare kind of colour, such as 16-bit Lab or a camera's raw data"
    if count > _MOST_CHANNELS:
        return f"with {count} channels"
    if compression not in (_UNCOMPRESSED, _PACKBITS, *_WITH_PREDICTOR):
        return f"with {count} channels and the compression {tags.COMPRESSION_INFO.get(compression, compression)}"
    return f"with {count} channels in tiles" if tags.TILEOFFSETS in own else ""


def _as_grey(content: bytes, own: Directory, row_bytes: int, plane: int, planes: int) -> bytes:
    strips = len(own[tags.STRIPOFFSETS]) // planes
    grey = Directory()
    grey.update({tag: own[tag] for tag in (tags.IMAGELENGTH, tags.COMPRESSION, tags.ROWSPERSTRIP) if tag in own})
    grey.update({tag: own[tag][plane * strips :][:strips] for tag in (tags.STRIPOFFSETS, tags.STRIPBYTECOUNTS)})
    grey.update({tags.IMAGEWIDTH: row_bytes, tags.BITSPERSAMPLE: 8, tags.PHOTOMETRIC_INTERPRETATION: _GREY})
    grey.tagtype.update(dict.fromkeys((tags.STRIPOFFSETS, tags.STRIPBYTECOUNTS), TiffTags.LONG))
    # Pillow counts the strips' offsets from the end of the directory that it writes, which is where the file begins.
    return b"II*\0" + struct.pack("<I", 8) + grey.tobytes(8) + content
