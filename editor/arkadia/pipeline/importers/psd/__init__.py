"""Photoshop's PSD and PSB files."""

import logging
import struct
import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image
from psd_tools import PSDImage
from psd_tools.api.layers import AdjustmentLayer, FillLayer
from psd_tools.compression import PSDDecompressionWarning
from psd_tools.constants import BlendMode, ChannelID, ColorMode, CompatibilityMode, Resource

from arkadia.art.pictures import check_file_size, check_size
from arkadia.art.silhouette import SOLID_ALPHA
from arkadia.errors import InputError
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import ImportedFile, quoted
from arkadia.pipeline.importers import pixels
from arkadia.pipeline.importers.documents import MAX_DEPTH, TOO_DEEP, at
from arkadia.pipeline.importers.figures import imported_file_of
from arkadia.pipeline.importers.nodes import LayerNode, check_count, clip
from arkadia.pipeline.importers.psd.layers import drawn_alone, effect_count, has_stroke, is_blended_away
from arkadia.pipeline.importers.psd.picture import Flattened, picture_of

# psd-tools reports each block that it does not know, none of which matters here.
logging.getLogger("psd_tools").addHandler(logging.NullHandler())

_CURVE_STEPS = np.linspace(0, 1, 24, endpoint=False)[:, None]
_PATH_OPERATIONS = {0: shapely.symmetric_difference, 2: shapely.difference, 3: shapely.intersection}
_CONTINUES_PATH = -1
_USUAL_MODES = (ColorMode.RGB, ColorMode.GRAYSCALE, ColorMode.INDEXED, ColorMode.BITMAP, ColorMode.CMYK)


def read_psd(path: Path) -> ImportedFile:
    check_file_size(path)
    with path.open("rb") as file:
        height, width = struct.unpack_from(">II", file.read(26), 14)
    check_size(width, height)
    # psd-tools would carry on with a black channel in place of a damaged one.
    warnings.filterwarnings("error", category=PSDDecompressionWarning)
    document = PSDImage.open(path)
    # Otherwise psd-tools denies that a group can be clipped, though Clip Studio and Krita write such files.
    document.compatibility_mode = CompatibilityMode.CLIP_STUDIO_PAINT
    layers = list(document.descendants())
    check_count(len(layers))
    for layer in layers:
        if layer.has_pixels():
            with at(f"layer {layer.name!r}"):
                check_size(*layer.size)
    pixels.check_total(sum(layer.width * layer.height for layer in layers if not layer.is_group()))
    flattened = picture_of(document)
    imported = imported_file_of(path.name, document.size, _nodes(document, flattened, 0), is_traced=True)
    notes = [*imported.notes, *flattened.notes]
    shown = [layer for layer in layers if layer.is_visible()]
    if styled := [layer.name for layer in shown if effect_count(layer) and layer not in flattened.inexact]:
        notes.append(f"Layer effects are in the picture, but not in the contours: {quoted(styled)}.")
    if blended := [layer.name for layer in shown if is_blended_away(layer) and layer not in flattened.inexact]:
        notes.append(f"Blend If and Knockout are in the picture, but not in the contours: {quoted(blended)}.")
    if document.color_mode not in _USUAL_MODES or document.depth > 16:
        notes.append("The picture's colours may be off. Convert the file to RGB with 8 or 16 bits a channel.")
    if document.image_resources.get_data(Resource.PIXEL_ASPECT_RATIO, 1) != 1:
        notes.append(pixels.NOT_SQUARE)
    return replace(
        imported, picture=pixels.as_png(flattened.picture), notes=tuple(notes), not_drawn=flattened.not_drawn
    )


def _nodes(layers: Iterable[Any], flattened: Flattened, depth: int) -> list[LayerNode]:
    if depth > MAX_DEPTH:
        raise InputError(TOO_DEEP)
    nodes = []
    base = None
    for layer in layers:
        with at(f"layer {layer.name!r}"):
            node = _node(layer, flattened, depth)
        if not layer.clipping:
            base = node
        elif base is not None:
            node.is_hidden |= base.is_hidden
            clip([node], base.covered())
            if node.naming.is_blank and not base.naming.why_skipped:
                node.why_doubted = node.why_doubted or f"colours {base.name}"
        nodes.append(node)
    return nodes


def _node(layer: Any, flattened: Flattened, depth: int) -> LayerNode:
    size = flattened.picture.size
    node = LayerNode(layer.name.rstrip("\0"), f"psd-{layer.layer_id}" if layer.layer_id > 0 else "")
    node.is_hidden = not layer.visible or not layer.opacity
    node.is_painted = layer not in flattened.left_out
    is_drawn = layer.kind == "shape" and layer.has_pixels()
    canvas = shapely.box(0, 0, *size)
    if layer.is_group():
        node.children = _nodes(layer, flattened, depth + 1)
        if layer.kind == "artboard":
            node.is_whole = True
            clip([node], shapely.box(*layer.bbox))
    elif isinstance(layer, AdjustmentLayer):
        node.why_skipped = "an adjustment"
        return node
    elif layer.has_pixels():
        alpha = layer.topil(ChannelID.TRANSPARENCY_MASK) or Image.new("L", layer.size, 255)
        node.region = pixels.figure_in(alpha.convert("L"), *layer.offset)
        if layer.kind == "type":
            node.why_doubted = "text"
        elif _is_shadow(layer, node, alpha):
            node.why_doubted = "a shadow"
    elif has_stroke(layer) and (alone := drawn_alone(layer)):
        node.region, is_drawn = pixels.figure_in(alone.alpha, *alone.box[:2]), True
    elif isinstance(layer, FillLayer) or layer.kind == "shape":
        node.region = canvas
    if not layer.fill_opacity and not layer.is_group() and not effect_count(layer) and not has_stroke(layer):
        node.why_skipped = "its fill is 0%"
        node.is_painted = False
    densities = layer.mask.parameters if layer.has_mask() else None
    by_pixels, by_path = (densities.user_mask_density, densities.vector_mask_density) if densities else (None, None)
    # For a layer with only a path, the stored mask is a drawing of that.
    is_from_path = layer.has_mask() and layer.mask.flags.user_mask_from_render and layer.mask.real_flags is None
    if layer.has_mask() and not layer.mask.disabled and _hides(by_path if is_from_path else by_pixels):
        clip([node], _shown_by_mask(layer.mask, canvas))
    # A shape's pixels already follow its path, and have its stroke too.
    if layer.has_vector_mask() and not layer.vector_mask.disabled and not is_drawn and _hides(by_path):
        clip([node], _shown_by_path(layer.vector_mask, size))
    if node.region is not None and not node.region.is_empty and not canvas.intersects(node.region):
        node.why_skipped = "off the board"
    clip([node], canvas)
    return node


def _hides(density: int | None) -> bool:
    """A mask of low density leaves what it covers solid."""
    return density is None or 255 - density < SOLID_ALPHA


def _is_shadow(layer: Any, node: LayerNode, alpha: Image.Image) -> bool:
    if not node.naming.is_blank:
        return False
    if layer.blend_mode is BlendMode.MULTIPLY:
        return True
    opacity = layer.opacity / 255 * layer.fill_opacity / 255
    is_faint = np.asarray(alpha).max() * opacity < SOLID_ALPHA
    return bool(is_faint and pixels.looks_like_a_shadow(layer.topil().convert("RGBA"), opacity))


def _shown_by_mask(mask: Any, canvas: Region) -> Region:
    check_size(*mask.size)
    picture = mask.topil()
    inside = pixels.figure_in(picture.convert("L"), mask.left, mask.top) if picture else shapely.MultiPolygon()
    if not mask.background_color:
        return inside
    if not picture:
        return canvas
    # The mask is traced as what it hides, so that no seam is left along the mask's own edge.
    hidden = picture.convert("L").point([255 - value for value in range(256)])
    is_faint = np.asarray(hidden).max() < SOLID_ALPHA
    return canvas if is_faint else canvas.difference(pixels.figure_in(hidden, mask.left, mask.top))


def _shown_by_path(mask: Any, size: tuple[int, int]) -> Region:
    canvas = shapely.box(0, 0, *size)
    pieces: list[tuple[int, Region]] = []
    for path in mask.paths:
        if len(path) < 2:
            continue
        # Knots are (y, x), in fractions of the canvas.
        knots = np.array([(knot.preceding, knot.anchor, knot.leaving) for knot in path])[..., ::-1] * size
        t = _CURVE_STEPS
        curves = [
            (1 - t) ** 3 * start[1] + 3 * (1 - t) ** 2 * t * start[2] + 3 * (1 - t) * t**2 * end[0] + t**3 * end[1]
            for start, end in zip(knots, np.roll(knots, -1, axis=0), strict=True)
        ]
        piece = valid_region(shapely.Polygon(np.concatenate(curves)))
        if path.operation == _CONTINUES_PATH and pieces:
            pieces[-1] = (pieces[-1][0], pieces[-1][1].symmetric_difference(piece))
        else:
            pieces.append((path.operation, piece))
    region = canvas if not pieces or pieces[0][0] in (2, 3) else shapely.MultiPolygon()
    for operation, piece in pieces:
        region = _PATH_OPERATIONS.get(operation, shapely.union)(region, piece)
    return canvas.difference(region) if mask.inverted else region
