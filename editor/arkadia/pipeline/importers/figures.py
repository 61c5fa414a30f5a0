"""From a file's tree of layers to its figures: which layers count, which are parts of one, and which hold several."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely

from arkadia.errors import InputError
from arkadia.geometry.contour import MAX_COORDINATE, MAX_VERTICES
from arkadia.geometry.regions import Region, contour_of, polygons_of
from arkadia.model.board import size_for_picture
from arkadia.model.imported import TWIN_MARK, ImportedFile, Layer, quoted
from arkadia.model.roles import MEANINGS, Role
from arkadia.pipeline.importers.colors import with_named_colors
from arkadia.pipeline.importers.naming import Naming, stock_family
from arkadia.pipeline.importers.nodes import LayerNode, check_count, layer_id

_TRACED_TOLERANCE = 0.5
_DRAWN_TOLERANCE = 0.1
"""The tolerance for outlines that somebody drew, whose every corner is meant."""
_BACKGROUND_SHARE = 0.9
_LARGEST_FIGURE_SHARE = 0.4
_GAP = 16
"""Pieces that are further apart than this, in board units, leave room for a line between them."""
_NEVER_SPLIT = [meaning for meaning in MEANINGS if not meaning.facts.splits_on_import]

_LEAST_PIECE = 0.2
"""A piece smaller than this share of the largest is a crumb of its nearest neighbour."""


def imported_file_of(
    name: str, pixels: tuple[float, float], nodes: Sequence[LayerNode], *, is_traced: bool
) -> ImportedFile:
    """An imported file with these layers, and no picture yet."""
    reader = _Reader(pixels, is_traced)
    layers = [layer for node in nodes for layer in reader.layers(node, Naming(), "")]
    check_count(len(layers))
    layers, notes = with_named_colors(layers)
    if reader.unknown_roles:
        notes.append(f"No role is known for what precedes the colon in {quoted(reader.unknown_roles)}.")
    if reader.split:
        notes.append(f"Separate figures share a layer, and each is an item of its own: {quoted(reader.split)}.")
    if reader.overhanging:
        notes.append(f"Partly off the board: {quoted(reader.overhanging)}.")
    return ImportedFile(name, reader.size, None, layers=_with_distinct_ids(layers), notes=tuple(notes))


class _Reader:
    def __init__(self, pixels: tuple[float, float], is_traced: bool) -> None:
        self.size = size_for_picture(*pixels)
        self.unknown_roles: list[str] = []
        self.split: list[str] = []
        self.overhanging: list[str] = []
        self._scale = np.divide(self.size, pixels)
        self._frame = shapely.box(0, 0, *pixels)
        self._gap = _GAP / self._scale.max()
        # A small picture has no finer detail than its pixels, only their steps.
        self._tolerance = max(_TRACED_TOLERANCE, self._scale.max() / 4) if is_traced else _DRAWN_TOLERANCE
        self._unnamed = 0

    def layers(self, node: LayerNode, group: Naming, inherited: str) -> Iterator[Layer]:
        """The layers that a node gives. `inherited` is its group's reason to be skipped, which no name overrules."""
        naming = node.naming.under(group)
        reason = "hidden" if node.is_hidden else inherited
        if node.children is None:
            yield from self._figures(node, naming, reason or self._why_skipped(node, naming))
        elif not node.children:
            yield from self._figures(node, naming, reason or "empty")
        elif (whole := self._joined(node, naming)) is not None:
            figure = replace(node, region=whole, children=None)
            for part in node.children:
                if not part.is_remainder:
                    yield from self._parts(part, reason, f"part of {node.name}")
            yield from self._figures(figure, naming, reason or self._why_skipped(figure, naming))
        else:
            for child in node.children:
                yield from self.layers(child, naming, reason)

    def _parts(self, node: LayerNode, inherited: str, otherwise: str) -> Iterator[Layer]:
        reason = "hidden" if node.is_hidden else inherited or node.naming.why_skipped
        if node.children is None:
            yield from self._figures(node, node.naming, reason or node.why_skipped or otherwise)
        for child in node.children or ():
            if not child.is_remainder:
                yield from self._parts(child, reason, otherwise)

    def _why_skipped(self, node: LayerNode, naming: Naming) -> str:
        if reason := node.why_skipped or naming.why_skipped:
            return reason
        if node.region is None or node.region.is_empty:
            return "empty"
        share = shapely.intersection(node.region, self._frame).area / self._frame.area
        if not share:
            return "off the board"
        if node.naming.meaning:
            return ""
        if node.is_remainder and naming.is_blank:
            return "has no name"
        return node.why_doubted or ("the background" if share > _BACKGROUND_SHARE and not naming.meaning else "")

    def _joined(self, group: LayerNode, naming: Naming) -> Region | None:
        """The figure that the group's layers make together, unless they are figures of their own."""
        own = group.naming
        is_category = own.is_plural or (own.meaning and own.meaning.effect and not own.family)
        if group.is_whole or own.is_blank or is_category or naming.why_skipped:
            return None
        parts = [part for child in group.children or () for part in _shown(child)]
        names = [part.naming for part in parts]
        kin = [name for name in names if name.family and own.family in (name.family, f"{name.family}s")]
        if any(name.meaning for name in names) or len(kin) > 1:
            return None
        regions = [part.region for part in parts if part.region is not None and not part.region.is_empty]
        if not regions:
            return None
        whole = shapely.union_all(regions)
        if not own.meaning and whole.area > _LARGEST_FIGURE_SHARE * self._frame.area:
            return None
        # Layers with no names of their own are treated as one, and split again if they hold several figures.
        is_one = _are_unnamed(names) or len(clusters_of(whole, self._gap / 4)) == 1
        return whole if is_one else None

    def _figures(self, node: LayerNode, naming: Naming, reason: str) -> Iterator[Layer]:
        pieces = [node.region]
        may_split = reason in ("", "has no name") and not node.is_whole and naming.meaning not in _NEVER_SPLIT
        if may_split and node.region is not None and not node.region.is_empty:
            is_many = naming.meaning or node.is_remainder or naming.family.endswith("s")
            pieces = separate(node.region, self._gap if is_many else max(self._gap, _half_of_largest_part(node.region)))
        name = " ".join(node.name.split())[:120] or "(no name)"
        if not reason:
            if node.naming.has_unknown_role and not naming.meaning:
                self.unknown_roles.append(name)
            if len(pieces) > 1:
                self.split.append(name)
            if not self._frame.buffer(self._gap / _GAP).covers(node.region):
                self.overhanging.append(name)
        for number, piece in enumerate(pieces, 1):
            contour = None if piece is None else contour_of(self._in_units(piece, name), self._tolerance)
            why_skipped = reason or ("" if contour else "too small")
            yield Layer(
                id=layer_id(node.name, node.id),
                name=f"{name} ({number} of {len(pieces)})" if len(pieces) > 1 else name,
                contour=contour,
                meaning=None if why_skipped else naming.meaning or Role.ITEM,
                family=naming.family or self._made_up_family(node, naming),
                color=naming.color,
                points=naming.points,
                why_skipped=why_skipped,
                painted=node.is_painted and reason != "hidden",
                properties=node.properties,
            )

    def _made_up_family(self, node: LayerNode, naming: Naming) -> str:
        if naming.meaning and naming.meaning is not Role.ITEM:
            return naming.meaning.value if naming.meaning.effect else ""
        if not node.is_remainder and (family := stock_family(node.name)):
            return family
        self._unnamed += 1
        return f"figure-{self._unnamed}"

    def _in_units(self, region: Region, name: str) -> Region:
        scaled = shapely.transform(region, lambda points: points * self._scale)
        if not region.is_empty and np.abs(scaled.bounds).max() > MAX_COORDINATE:
            raise InputError(f"reaches beyond the limit of {MAX_COORDINATE:,} units", place=name)
        if shapely.get_num_coordinates(scaled) > MAX_VERTICES:
            scaled = shapely.simplify(scaled, self._tolerance)
            if shapely.get_num_coordinates(scaled) > MAX_VERTICES:
                raise InputError(f"has more than the limit of {MAX_VERTICES:,} vertices", place=name)
        return scaled


def _are_unnamed(names: list[Naming]) -> bool:
    """`Star 1` among other shapes is a program's name. In a group of nothing but stars, it says what they are."""
    is_one_kind = len({name.family for name in names}) == 1
    return all(name.is_blank or (name.is_stock_shape and not is_one_kind) for name in names)


def _shown(node: LayerNode) -> Iterator[LayerNode]:
    """The node and all under it that may be part of a figure."""
    if not (node.is_hidden or node.why_skipped or node.naming.why_skipped):
        if node.naming.meaning or not node.why_doubted:
            yield node
        for child in node.children or ():
            yield from _shown(child)


def _with_distinct_ids(layers: list[Layer]) -> tuple[Layer, ...]:
    counts, seen = Counter(layer.id for layer in layers), Counter[str]()
    distinct = []
    for layer in layers:
        seen[layer.id] += 1
        distinct.append(replace(layer, id=f"{layer.id}{TWIN_MARK}{seen[layer.id]}") if counts[layer.id] > 1 else layer)
    return tuple(distinct)


def clusters_of(region: Region, gap: float) -> list[Region]:
    """The region's parts, with those that are within `gap` of each other together."""
    parts = np.array(polygons_of(region), dtype=object)
    if len(parts) < 2:
        return [region]
    grown = shapely.buffer(shapely.simplify(parts, gap / 8), gap / 2, quad_segs=2)
    blobs = polygons_of(shapely.union_all(grown))
    _, owners = shapely.STRtree(blobs).query_nearest(shapely.point_on_surface(parts), all_matches=False)
    return [shapely.multipolygons(parts[owners == owner]) for owner in np.unique(owners)]


def _half_of_largest_part(region: Region) -> float:
    """Half the size of the region's largest part. The parts of one figure, such as two eyes, are closer than that."""
    left, top, right, bottom = max(polygons_of(region), key=shapely.area).bounds
    return float(max(right - left, bottom - top) / 2)


def separate(region: Region, gap: float) -> list[Region]:
    """The figures that a layer holds, from left to right."""
    clusters = clusters_of(region, gap)
    least = _LEAST_PIECE * max(cluster.area for cluster in clusters)
    cores = [cluster for cluster in clusters if cluster.area >= least]
    if len(cores) < 2:
        return [region]
    _, owners = shapely.STRtree(cores).query_nearest(clusters, all_matches=False)
    pieces: dict[int, list[Region]] = defaultdict(list)
    for cluster, owner in zip(clusters, owners, strict=True):
        pieces[owner] += polygons_of(cluster)
    return sorted((shapely.multipolygons(parts) for parts in pieces.values()), key=lambda piece: piece.bounds)
