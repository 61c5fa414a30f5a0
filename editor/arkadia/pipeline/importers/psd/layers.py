"""Drawing a PSD's layers with psd-tools, and what it can't draw. Colours stay in the document's own space."""

import math
from collections.abc import Container
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from psd_tools.api.layers import AdjustmentLayer
from psd_tools.composite import composite, paint
from psd_tools.composite.adjustments import ADJUSTMENT_FUNC
from psd_tools.composite.utils import has_fill, intersect, is_fill_disabled
from psd_tools.constants import ColorMode, Tag
from psd_tools.psd.descriptor import Descriptor, List

Box = tuple[int, int, int, int]

_WHOLE_RANGE = (0, 0xFFFF)
_EFFECT_TAGS = (
    Tag.OBJECT_BASED_EFFECTS_LAYER_INFO,
    Tag.OBJECT_BASED_EFFECTS_LAYER_INFO_V0,
    Tag.OBJECT_BASED_EFFECTS_LAYER_INFO_V1,
)
_DRAWN_EFFECTS = ("ColorOverlay", "GradientOverlay", "PatternOverlay", "Stroke")
_MODES = {ColorMode.RGB: "RGB", ColorMode.INDEXED: "RGB", ColorMode.CMYK: "CMYK", ColorMode.LAB: "LAB"}
_FAULTY_DESCRIPTOR = (ValueError, TypeError, KeyError, AttributeError, IndexError, OverflowError)
_TILE = 1024
"""psd-tools holds dozens of floating-point copies of what it draws, so a large picture is drawn in tiles."""


class Patch(NamedTuple):
    """A part of the canvas. Its alpha is apart because Pillow has no CMYK with alpha."""

    color: Image.Image
    alpha: Image.Image
    box: Box


def has_stroke(layer: Any) -> bool:
    return bool(layer.has_stroke() and layer.stroke.enabled)


def effect_count(layer: Any) -> int:
    """The effects that are switched on. psd-tools overlooks those of older files, which do not say "present"."""
    block = next(filter(None, (layer.tagged_blocks.get_data(tag) for tag in _EFFECT_TAGS)), None)
    if not isinstance(block, Descriptor) or not block.get(b"masterFXSwitch", True):
        return 0
    effects = [each for value in block.values() for each in (value if isinstance(value, List) else [value])]
    return sum(
        bool(each.get(b"enab") and each.get(b"present", True)) for each in effects if isinstance(each, Descriptor)
    )


def is_blended_away(layer: Any) -> bool:
    return _has_blend_if(layer) or bool(layer.tagged_blocks.get_data(Tag.KNOCKOUT_SETTING, 0))


def _has_blend_if(layer: Any) -> bool:
    ranges = layer._record.blending_ranges
    channels = [ranges.composite_ranges or [], *(ranges.channel_ranges or [])]
    return any(tuple(each) != _WHOLE_RANGE for channel in channels for each in channel)


def can_be_drawn(layer: Any) -> bool:
    if isinstance(layer, AdjustmentLayer):
        return layer.kind in ADJUSTMENT_FUNC
    if layer.is_group() or layer.has_pixels() or layer.kind == "pixel":
        return True
    if not has_fill(layer):
        return False
    try:
        # A fill that psd-tools can't make, such as a pattern that the file lacks, would come out white.
        has_paint = is_fill_disabled(layer) or paint.create_fill(layer, (0, 0, 2, 2))[0] is not None
    except _FAULTY_DESCRIPTOR:
        return False
    return has_paint and (not has_stroke(layer) or drawn_alone(layer) is not None)


def is_drawn_exactly(layer: Any) -> bool:
    effects = effect_count(layer)
    if effects and effects > sum(each.enabled and each.name in _DRAWN_EFFECTS for each in layer.effects):
        return False
    is_dashed = not layer.has_pixels() and has_stroke(layer) and layer.stroke.line_dash_set
    return not (is_dashed or _has_blend_if(layer))


def drawn_alone(layer: Any) -> Patch | None:
    """A shape or fill that has no stored pixels, even if it is hidden. None if it is faulty."""
    canvas = layer._psd.viewbox
    try:
        reach = math.ceil(2 * layer.stroke.line_width) if has_stroke(layer) else 0
        left, top, right, bottom = layer.bbox
        box = intersect(canvas, (left - reach, top - reach, right + reach, bottom + reach))
        return drawn(layer, box if any(box) else (0, 0, 1, 1), {layer})
    except _FAULTY_DESCRIPTOR:
        return None


def drawn(subject: Any, box: Box, layers: Container[Any]) -> Patch:
    """A box of a document or of one layer, with only these layers."""
    document = getattr(subject, "_psd", subject)
    mode = _MODES.get(document.color_mode, "L")
    size = (box[2] - box[0], box[3] - box[1])
    patch = Patch(Image.new(mode, size), Image.new("L", size), box)
    for top in range(box[1], box[3], _TILE):
        for left in range(box[0], box[2], _TILE):
            tile = (left, top, min(left + _TILE, box[2]), min(top + _TILE, box[3]))
            color, _, alpha = composite(subject, viewport=tile, layer_filter=layers.__contains__)
            # Photoshop stores the absence of ink.
            bands = _bands(1 - color if mode == "CMYK" else color)[: Image.getmodebands(mode)]
            patch.color.paste(Image.merge(mode, bands), (left - box[0], top - box[1]))
            patch.alpha.paste(_bands(alpha)[0], (left - box[0], top - box[1]))
    return patch


def _bands(values: Any) -> list[Image.Image]:
    levels = (np.nan_to_num(values).clip(0, 1) * 255).round().astype(np.uint8)
    return [Image.fromarray(band) for band in np.moveaxis(levels, 2, 0)]
