"""A PSD's picture: the flattened one that it stores if that shows the layers, or else one drawn from them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageChops
from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer
from psd_tools.api.utils import get_transparency_index, has_transparency
from psd_tools.composite.utils import has_fill, intersect
from psd_tools.constants import BlendMode, ChannelID, ColorMode, Resource, Tag

from arkadia.art.pictures import in_srgb
from arkadia.model.imported import quoted
from arkadia.pipeline.importers.psd.layers import (
    Patch,
    can_be_drawn,
    drawn,
    drawn_alone,
    effect_count,
    is_blended_away,
    is_drawn_exactly,
)

_EFFECT_REACH = 250
"""The largest size that Photoshop gives to a shadow, a glow or a stroke, in pixels."""
_OTHER_COLOR = 24
_OTHER_FILL = 80
"""A fill with no stored pixels is drawn here, and its gradient or book colour may not be quite Photoshop's."""
_LEAST_PIXELS = 16


class Flattened(NamedTuple):
    picture: Image.Image
    notes: tuple[str, ...] = ()
    left_out: frozenset[Any] = frozenset()
    """The layers that should be in the picture, but are not."""
    inexact: frozenset[Any] = frozenset()
    not_drawn: tuple[str, ...] = ()
    """The notes that name these layers."""


def picture_of(document: PSDImage) -> Flattened:
    stored = _stored(document)
    if stored is None:
        return _from_layers(document, "The file holds no flattened picture")
    as_stored = Flattened(_in_srgb(document, stored))
    if len(document) and _is_blank(stored):
        flattened = _from_layers(document, "The file's flattened picture is blank")
        is_truly_blank = not flattened.left_out and _look_alike(flattened.picture, as_stored.picture)
        return as_stored if is_truly_blank else flattened
    if lacking := _lacking_in(stored, document):
        return _from_layers(document, f"The file's flattened picture does not show {quoted(lacking)}")
    return as_stored


def _stored(document: PSDImage) -> Patch | None:
    color = document.topil(apply_icc=False)
    if color is None:
        return None
    alpha = Image.new("L", color.size, 255)
    if color.mode in ("RGBA", "LA"):
        color, alpha = color.convert(color.mode[:-1]), color.getchannel("A")
    elif color.mode == "CMYK" and has_transparency(document):
        alpha = document.topil(get_transparency_index(document) % document.channels) or alpha
        # The stored inks are thinned by the alpha, as if on white paper.
        color = Image.merge("CMYK", [_unthinned(ink, alpha) for ink in color.split()])
    return Patch(color, alpha, document.viewbox)


def _unthinned(ink: Image.Image, alpha: Image.Image) -> Image.Image:
    full = np.asarray(ink, np.uint16) * 255 // np.asarray(alpha).clip(1)
    return Image.fromarray(full.clip(0, 255).astype(np.uint8))


def _in_srgb(document: PSDImage, patch: Patch) -> Image.Image:
    patch.color.info["icc_profile"] = document.image_resources.get_data(Resource.ICC_PROFILE)
    return in_srgb(patch.color, None if patch.alpha.getextrema() == (255, 255) else patch.alpha)


def _from_layers(document: PSDImage, reason: str) -> Flattened:
    shown = [layer for layer in document.descendants() if layer.is_visible()]
    left_out = [layer for layer in shown if not can_be_drawn(layer)]
    inexact = [layer for layer in shown if layer not in left_out and not is_drawn_exactly(layer)]
    why = f"{reason}, so the board is drawn from its layers. For an exact one, save with Maximize Compatibility."
    notes = []
    if left_out:
        notes.append(f"These layers can't be drawn, and are not in the picture: {_names(left_out)}.")
    if inexact:
        notes.append(f"These layers are drawn without some of their effects, dashes or Blend If: {_names(inexact)}.")
    picture = _in_srgb(document, drawn(document, document.viewbox, set(shown).difference(left_out)))
    return Flattened(picture, (why, *notes), frozenset(left_out), frozenset(inexact), tuple(notes))


def _names(layers: list[Any]) -> str:
    return quoted(layer.name.rstrip("\0") for layer in layers)


def _is_blank(patch: Patch) -> bool:
    is_plain = patch.color.getcolors(1) is not None and patch.alpha.getcolors(1) is not None
    return is_plain or patch.alpha.getbbox() is None


def _look_alike(one: Image.Image, other: Image.Image) -> bool:
    ranges = [np.array(each.convert("RGBA").convert("RGBa").getextrema()) for each in (one, other)]
    return bool(np.abs(ranges[0] - ranges[1]).max() <= 2)


def _lacking_in(stored: Patch, document: PSDImage) -> list[str]:
    """The layers whose own colours must show somewhere in the flattened picture, but mostly do not.

    Drawing every layer to compare would take far longer, and would differ wherever psd-tools is not exact.
    """
    if document.color_mode not in (ColorMode.RGB, ColorMode.GRAYSCALE, ColorMode.CMYK) or document.depth > 16:
        return []
    is_open = np.ones((document.height, document.width), bool)
    lacking = []
    for layer, is_plain in _from_the_top(document, is_plain=True):
        if isinstance(layer, AdjustmentLayer):
            break
        if effect_count(layer):
            left, top, right, bottom = np.add(layer.bbox, np.array([-1, -1, 1, 1]) * _EFFECT_REACH).clip(0)
            is_open[top:bottom, left:right] = False
        elif not layer.is_group() and (own := _own_pixels(layer)):
            left, top, right, bottom = own.box
            alpha, window = np.asarray(own.alpha), is_open[top:bottom, left:right]
            tolerance = _OTHER_COLOR if layer.has_pixels() else _OTHER_FILL
            if is_plain and _differs(own, stored, window & (alpha == 255), tolerance):
                lacking.append(layer.name.rstrip("\0"))
            window &= alpha == 0
    return lacking[::-1]


def _from_the_top(layers: Iterable[Any], *, is_plain: bool) -> Iterator[tuple[Any, bool]]:
    """Each shown layer, and whether its solid pixels reach the picture as they are."""
    for layer in reversed([layer for layer in layers if layer.visible]):
        is_solid = layer.opacity == layer.fill_opacity == 255 and not is_blended_away(layer)
        is_cut = layer.has_mask() or layer.clipping or (layer.has_vector_mask() and layer.kind != "shape")
        is_mixed = layer.blend_mode not in (BlendMode.NORMAL, BlendMode.PASS_THROUGH)
        is_mixed |= Tag.CHANNEL_BLENDING_RESTRICTIONS_SETTING in layer.tagged_blocks
        stays_plain = is_plain and is_solid and not (is_cut or is_mixed or layer.kind == "artboard")
        yield layer, stays_plain
        if layer.is_group():
            yield from _from_the_top(layer, is_plain=stays_plain)


def _own_pixels(layer: Any) -> Patch | None:
    if not layer.has_pixels():
        return drawn_alone(layer) if has_fill(layer) else None
    box = intersect(layer._psd.viewbox, layer.bbox)
    color = layer.topil(apply_icc=False) if any(box) else None
    if color is None:
        return None
    if color.mode in ("RGBA", "LA"):
        color, alpha = color.convert(color.mode[:-1]), color.getchannel("A")
    else:
        alpha = layer.topil(ChannelID.TRANSPARENCY_MASK) or Image.new("L", layer.size, 255)
    part = (box[0] - layer.left, box[1] - layer.top, box[2] - layer.left, box[3] - layer.top)
    return Patch(color.crop(part), alpha.crop(part), box)


def _differs(own: Patch, stored: Patch, where: Any, tolerance: int) -> bool:
    count = np.count_nonzero(where)
    if count < _LEAST_PIXELS:
        return False
    gap = np.atleast_3d(np.asarray(ImageChops.difference(own.color, stored.color.crop(own.box))))
    is_other = (gap > tolerance).any(axis=2) | (np.asarray(stored.alpha.crop(own.box)) < 128)
    return bool(np.count_nonzero(is_other & where) > count / 2)
