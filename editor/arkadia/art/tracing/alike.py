"""Finding the rest of a figure's family."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import shapely

from arkadia.art.tracing.arrays import Picture, Values
from arkadia.art.tracing.figure import trace, trace_expecting
from arkadia.art.tracing.poses import Comparer, likely_poses
from arkadia.art.tracing.window import Window, clipped, extent, on_picture, opaque
from arkadia.geometry.regions import Region

_MOST_PLACES = 150
_MISSES = 12
"""The search ends after this many doubtful or unlike places in a row."""
_SURE_LIKENESS = 0.73
_DOUBTFUL_LIKENESS = 0.33
_MOST_DOUBTS = 6
_LEAST_OVERLAP = 0.55
_LEAST_AGREEMENT = 1.3
"""The overlap of two shapes plus the share of their colours that is the same."""
_MOST_COVERED = 0.4
_LEAST_AREA = 16
_SLACK = 0.15
_SWATCH_SIDE = 80


def find_alike(picture: Picture, figure: Region, taken: Sequence[Region] = ()) -> list[Region]:
    """The other members of the figure's family, best first, but for those that `taken` covers."""
    figure = clipped(figure, picture)
    if figure.area < _LEAST_AREA:
        return []
    figure = shapely.simplify(figure, figure.area**0.5 / 200)
    known = [figure, *taken]
    colours = _colour_shares(picture, figure)
    found: list[Region] = []
    doubts = 0
    for likeness, shape in _matches(picture, figure, known):
        if _is_covered(shape, found):
            continue
        bounds = extent(shape)
        box = bounds.grown(_SLACK * max(bounds[2:]))
        if likeness >= _SURE_LIKENESS:
            member = trace_expecting(picture, box, shape)
            # Bars and twigs can be too thin for the two to agree.
            found.append(member if _overlap(member, shape) >= _LEAST_OVERLAP else clipped(shape, picture))
        elif (doubts := doubts + 1) <= _MOST_DOUBTS:
            # Perhaps a member in another attitude. It must stand out unaided, in the family's shape and colours.
            member = trace(picture, box)
            overlap = _overlap(member, shape)
            shared = np.minimum(colours, _colour_shares(picture, member)).sum()
            agrees = overlap >= _LEAST_OVERLAP and overlap + shared >= _LEAST_AGREEMENT
            if agrees and not _is_covered(member, known + found):
                found.append(member)
    return [member for member in found if not member.is_empty]


def _matches(picture: Picture, figure: Region, known: Sequence[Region]) -> list[tuple[float, Region]]:
    """The figure's own shape, laid wherever the picture may show its like, after the likeness; best first."""
    comparer = Comparer(picture, figure)
    matches: list[tuple[float, Region]] = []
    settled = list(known)
    misses = 0
    for pose in likely_poses(picture, figure, _MOST_PLACES):
        if _is_covered(pose.of(figure), settled):
            continue
        # At a glance, a nearly symmetrical figure is easily taken the wrong way round.
        tries = map(comparer.refined, (pose, replace(pose, mirrored=not pose.mirrored)))
        likeness, pose = max(tries, key=lambda tried: tried[0])
        shape = pose.of(figure)
        if likeness >= _DOUBTFUL_LIKENESS and not _is_covered(shape, known):
            matches.append((likeness, shape))
        if likeness >= _SURE_LIKENESS:
            settled.append(shape)
            misses = 0
        elif (misses := misses + 1) == _MISSES:
            break
    return sorted(matches, key=lambda match: -match[0])


def _colour_shares(picture: Picture, region: Region) -> Values:
    """A histogram of the colours in the region, blurred so that near shades count as one."""
    counts = np.zeros((16, 16, 16))
    if area := on_picture(picture, extent(region)):
        window = Window.onto(picture, area, min(1, _SWATCH_SIDE / max(area[2:])))
        np.add.at(counts, tuple(opaque(window.pixels)[window.under_region(region)].T // 16), 1)
    blur = cv2.blur(np.eye(16), (3, 1))
    for _ in range(3):
        counts = np.moveaxis(counts @ blur, 0, -1)
    return np.asarray(counts / max(1, counts.sum()))


def _overlap(one: Region, other: Region) -> float:
    shared = shapely.intersection(one, other).area
    return float(shared / (one.area + other.area - shared))


def _is_covered(shape: Region, others: Sequence[Region]) -> bool:
    return bool(shapely.area(shapely.intersection(shape, others)).sum() > _MOST_COVERED * shape.area)
