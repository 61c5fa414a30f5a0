"""From a picture's own mode and profile to 8-bit sRGB."""

import io
import itertools
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsProfile, ImageCmsTransform

_GREY_MODES = ("1", "L", "LA")
_PROBE_LEVELS = (0, 8, 24, 64, 128, 192, 255)
_ROUNDING = 1
"""A profile that moves no colour by more than this is sRGB. The many versions of that profile differ as much."""


def in_srgb(picture: Image.Image, alpha: Image.Image | None = None) -> Image.Image:
    """The picture as RGB or RGBA, with no profile. A CMYK picture has no room for its `alpha`, which comes apart.

    As in browsers, a profile is ignored if it is broken or is for another kind of colour than the picture has.
    """
    profile = picture.info.get("icc_profile")
    profile = profile if isinstance(profile, bytes) else b""
    if picture.mode.startswith("I") or picture.mode == "F":
        picture = _deep_grey_to_8_bits(picture)
    elif picture.mode == "La":
        picture = picture.convert("LA")
    is_grey, mode = picture.mode in _GREY_MODES, "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode == "CMYK":
        transform = _transform(profile, "CMYK")
        result = transform.apply(picture) if transform else picture.convert("RGB")
    else:
        result = picture if picture.mode == mode else picture.convert(mode)
        if is_grey and (levels := _grey_levels(profile)):
            result = result.point(levels * 3 + list(range(256)) * (mode == "RGBA"))
        elif transform := _transform(profile, mode):
            result = transform.apply(result)
    if alpha:
        result.putalpha(alpha)
    result.info.pop("icc_profile", None)
    return result


def is_profile(content: object) -> bool:
    return isinstance(content, bytes) and _parsed(content) is not None


def _deep_grey_to_8_bits(picture: Image.Image) -> Image.Image:
    """Scale 16-bit or floating-point grey down to 8 bits. Pillow's own conversion would clip the values."""
    import numpy as np

    values = np.asarray(picture)
    scaled = values * 255 if picture.mode == "F" else values >> 8
    grey = Image.fromarray(np.nan_to_num(scaled).clip(0, 255).astype(np.uint8))
    if (clear := picture.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray((values != clear).astype(np.uint8) * 255))
    return grey


def _parsed(profile: bytes) -> "ImageCmsProfile | None":
    from PIL import ImageCms

    try:
        return ImageCms.ImageCmsProfile(io.BytesIO(profile))
    except OSError:
        return None


def _built(profile: bytes, space: bytes, mode: str) -> "ImageCmsTransform | None":
    if profile[16:20] != space or not (source := _parsed(profile)):
        return None
    from PIL import ImageCms

    # Threads share a transform, so it must not remember its last pixel. Optimising would coarsen dark greys.
    flags = ImageCms.Flags.NOCACHE | (ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE)
    try:
        output_mode = "RGBA" if mode == "RGBA" else "RGB"
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, output_mode, flags=flags)
    except ImageCms.PyCMSError:
        return None


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """There is none for a profile that is sRGB. That is judged by what it does, since a name can't be trusted."""
    transform = _built(profile, b"CMYK" if mode == "CMYK" else b"RGB ", mode)
    if transform is None or mode == "CMYK":
        return transform
    samples = bytes(itertools.chain(*itertools.product(_PROBE_LEVELS, repeat=3)))
    probe = Image.frombytes("RGB", (len(samples) // 3, 1), samples).convert(mode)
    is_srgb = max(ImageChops.difference(transform.apply(probe), probe).tobytes()) <= _ROUNDING
    return None if is_srgb else transform


@lru_cache(maxsize=8)
def _grey_levels(profile: bytes) -> list[int] | None:
    """What each grey becomes in sRGB, unless it stays as it is."""
    if not (transform := _built(profile, b"GRAY", "L")):
        return None
    levels = list(transform.apply(Image.frombytes("L", (256, 1), bytes(range(256)))).getchannel("G").tobytes())
    return levels if any(abs(level - grey) > _ROUNDING for grey, level in enumerate(levels)) else None
