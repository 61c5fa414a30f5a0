"""Finding the rest of a figure's family."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import shapely

from arkadia.art.tracing.arrays import Picture, Values
from arkadia.art.tracing.crop import Crop, clipped, extent, on_white, pixel_box
from arkadia.art.tracing.figure import trace, trace_expecting
from arkadia.art.tracing.poses import Comparer, likely_poses
from arkadia.geometry.regions import Region

_MOST_PLACES = 150
_MOST_MISSES = 12
"""The search ends after this many doubtful or unlike places in a row."""
_SURE_LIKENESS = 0.73
_DOUBTFUL_LIKENESS = 0.33
_MOST_DOUBTS = 6
_LEAST_OVERLAP = 0.55
_LEAST_AGREEMENT = 1.3
"""A doubtful match needs this sum of its overlap with the posed figure and their share of common colours."""
_MOST_COVERED = 0.4
_LEAST_AREA = 16
_BOX_MARGIN = 0.15
_SWATCH_SIDE = 80


def find_alike(picture: Picture, figure: Region, taken: Sequence[Region] = ()) -> list[Region]:
    """The other members of the figure's family, best first. Those that `taken` covers are left out."""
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
        box = bounds.grown(_BOX_MARGIN * max(bounds[2:]))
        if likeness >= _SURE_LIKENESS:
            member = trace_expecting(picture, box, shape)
            # Bars and twigs can be too thin for tracing to agree with the posed figure, which is then used as it is.
            found.append(member if _overlap(member, shape) >= _LEAST_OVERLAP else clipped(shape, picture))
        elif (doubts := doubts + 1) <= _MOST_DOUBTS:
            # This may be a member in another posture. Traced unaided, it must have the family's shape and colours.
            member = trace(picture, box)
            overlap = _overlap(member, shape)
            shared = np.minimum(colours, _colour_shares(picture, member)).sum()
            agrees = overlap >= _LEAST_OVERLAP and overlap + shared >= _LEAST_AGREEMENT
            if agrees and not _is_covered(member, known + found):
                found.append(member)
    return [member for member in found if not member.is_empty]


def _matches(picture: Picture, figure: Region, known: Sequence[Region]) -> list[tuple[float, Region]]:
    """The likeness and the posed figure for each place that may show a member of the family, best first."""
    comparer = Comparer(picture, figure)
    matches: list[tuple[float, Region]] = []
    sure = list(known)
    misses = 0
    for pose in likely_poses(picture, figure, _MOST_PLACES):
        if _is_covered(pose.applied_to(figure), sure):
            continue
        # The coarse search easily takes a nearly symmetrical figure the wrong way round.
        tries = map(comparer.refined, (pose, replace(pose, mirrored=not pose.mirrored)))
        likeness, pose = max(tries, key=lambda tried: tried[0])
        shape = pose.applied_to(figure)
        if likeness >= _DOUBTFUL_LIKENESS and not _is_covered(shape, known):
            matches.append((likeness, shape))
        if likeness >= _SURE_LIKENESS:
            sure.append(shape)
            misses = 0
        elif (misses := misses + 1) == _MOST_MISSES:
            break
    return sorted(matches, key=lambda match: -match[0])


def _colour_shares(picture: Picture, region: Region) -> Values:
    """A histogram of the colours in the region, blurred so that near shades count as one."""
    counts = np.zeros((16, 16, 16))
    if area := pixel_box(picture, extent(region)):
        crop = Crop.onto(picture, area, min(1, _SWATCH_SIDE / max(area[2:])))
        np.add.at(counts, tuple(on_white(crop.pixels)[crop.region_mask(region)].T // 16), 1)
    blur = cv2.blur(np.eye(16), (3, 1))
    for _ in range(3):
        counts = np.moveaxis(counts @ blur, 0, -1)
    return np.asarray(counts / max(1, counts.sum()))


def _overlap(one: Region, other: Region) -> float:
    """The area of the intersection over that of the union."""
    shared = shapely.intersection(one, other).area
    return float(shared / (one.area + other.area - shared))


def _is_covered(shape: Region, others: Sequence[Region]) -> bool:
    return bool(shapely.area(shapely.intersection(shape, others)).sum() > _MOST_COVERED * shape.area)
