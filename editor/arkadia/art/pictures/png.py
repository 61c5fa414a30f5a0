"""A PNG's chunks: those that bear on its look, and what they say about its colours."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from PIL import PngImagePlugin

from arkadia.art.pictures import profiles

_SIGNATURE_BYTES = 8
_OPTIONAL = (b"tRNS", b"iCCP", b"eXIf", b"acTL")
_ABOUT_COLOR = (b"cICP", b"sRGB", b"gAMA", b"cHRM")
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_ABOUT_ORIENTATION = (b"XML:com.adobe.xmp", b"Raw profile type exif", b"exif")
_MOST_METADATA_BYTES = 8 * 2**20
_SRGB_GAMMA, _GAMMA_TOLERANCE = 1 / 2.2, 0.05

# The usual limit is less than some colour profiles take.
PngImagePlugin.MAX_TEXT_CHUNK = _MOST_METADATA_BYTES


class Png(NamedTuple):
    content: bytes
    """The file with only the chunks that Pillow needs, and with the pixels last and in one chunk."""
    colors: dict[bytes, bytes]
    """The chunks that describe the colours without a profile, by kind."""


def tidied(content: bytes) -> Png:
    """Metadata that is vast or damaged is dropped, since Pillow would refuse the picture for it and browsers do not.

    Pillow takes the interpreter's lock after each chunk, so beside a busy window it would wait thousands of times.
    """
    kept: dict[bytes, memoryview] = {}
    pixels, colors = [], {}
    for kind, chunk in _chunks(content):
        data = chunk[8:][: int.from_bytes(chunk[:4])]
        if kind == b"IDAT":
            pixels.append(data)
        elif kind in (b"IHDR", b"PLTE"):
            kept.setdefault(kind, chunk)
        elif kind in _ABOUT_COLOR and _is_intact(chunk) and not pixels:
            colors[kind] = bytes(data)
        elif kind in _OPTIONAL and kind not in kept:
            kept[kind] = _if_usable(kind, chunk)
        elif kind in _TEXTS and (keyword := _keyword(data)) in _ABOUT_ORIENTATION and keyword not in kept:
            kept[keyword] = _if_usable(kind, chunk)
    # Pillow does not read the pixels' checksum.
    header, end = struct.pack(">I4s", sum(map(len, pixels)), b"IDAT"), b"\0" * 8 + b"IEND\xaeB`\x82"
    return Png(b"".join([content[:_SIGNATURE_BYTES], *kept.values(), header, *pixels, end]), colors)


def _chunks(content: bytes) -> Iterator[tuple[bytes, memoryview]]:
    view, at = memoryview(content), _SIGNATURE_BYTES
    while at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind == b"IEND" or not kind.isalpha():
            return
        yield kind, view[at : at + length + 12]
        at += length + 12


def _keyword(text: memoryview) -> bytes:
    return bytes(text[:80]).partition(b"\0")[0]


def _if_usable(kind: bytes, chunk: memoryview) -> memoryview:
    return chunk if _is_intact(chunk) and _is_small(kind, chunk[8:-4]) else chunk[:0]


def _is_intact(chunk: memoryview) -> bool:
    return zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])


def _is_small(kind: bytes, data: memoryview) -> bool:
    if len(data) > _MOST_METADATA_BYTES:
        return False
    rest = bytes(data).partition(b"\0")[2]
    if kind == b"iTXt" and rest.startswith(b"\1"):
        packed = rest[2:].split(b"\0", 2)[-1]
    elif kind in (b"zTXt", b"iCCP"):
        packed = rest[1:]
    else:
        return True
    try:
        return len(zlib.decompressobj().decompress(packed, _MOST_METADATA_BYTES)) < _MOST_METADATA_BYTES
    except zlib.error:
        return False


def code_points(colors: dict[bytes, bytes]) -> profiles.CodePoints | None:
    """The cICP chunk counts only for RGB in the full range."""
    chunk = colors.get(b"cICP", b"")
    return profiles.CodePoints(chunk[0], chunk[1]) if chunk[2:] == b"\0\1" else None


def gamma_profile(colors: dict[bytes, bytes]) -> bytes | None:
    """The profile that gAMA and cHRM describe, unless it is the usual way to write sRGB. cHRM alone says nothing."""
    gamma = int.from_bytes(colors.get(b"gAMA", b"")[:4]) / 100_000
    if b"sRGB" in colors or not 0.01 < gamma < 100:
        return None
    primaries = profiles.SRGB_PRIMARIES
    if len(chromaticities := colors.get(b"cHRM", b"")) == 32:
        primaries = tuple(value / 100_000 for value in struct.unpack(">8I", chromaticities))
    is_usual = all(abs(own - usual) < 0.001 for own, usual in zip(primaries, profiles.SRGB_PRIMARIES, strict=True))
    if is_usual and abs(gamma / _SRGB_GAMMA - 1) < _GAMMA_TOLERANCE:
        return None
    return profiles.rgb_profile(primaries, (1 / gamma,))
