"""Which of a region's parts belong together."""

from collections import defaultdict

import numpy as np
import shapely

from arkadia.geometry.regions import Region, polygons_of

_LEAST_PIECE = 0.2
"""A piece smaller than this share of the largest is a crumb of its nearest neighbour."""


def clusters_of(region: Region, gap: float) -> list[Region]:
    """The region's parts, with those that are within `gap` of each other together."""
    parts = np.array(polygons_of(region), dtype=object)
    if len(parts) < 2:
        return [region]
    grown = shapely.buffer(shapely.simplify(parts, gap / 8), gap / 2, quad_segs=2)
    blobs = polygons_of(shapely.union_all(grown))
    _, owners = shapely.STRtree(blobs).query_nearest(shapely.point_on_surface(parts), all_matches=False)
    return [shapely.multipolygons(parts[owners == owner]) for owner in np.unique(owners)]


def half_a_part(region: Region) -> float:
    """A plain figure's parts, such as two eyes, stand closer than this."""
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
