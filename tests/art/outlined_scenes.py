"""Seeded boards of painted figures with a contour for each, for the tests and the benchmark of `unseen-item`."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
import shapely.affinity
from PIL import Image, ImageOps

from arkadia.art.sighting import Artwork
from arkadia.art.silhouette import silhouette
from arkadia.checks.unseen import pixels_of
from arkadia.model.board import Level
from tests.art import scenes

SIDE = 1000


@dataclass(frozen=True)
class Kind:
    """How a board is painted and outlined. Lengths are board units."""

    sizes: tuple[float, float] = (50, 200)
    pixels: int = SIDE
    quality: int | None = None
    outline: str = "tight"
    is_cut: bool = False
    is_covered: bool = False


def _outlined(figure, style, random):
    left, top, right, bottom = figure.bounds
    size = math.sqrt((right - left) * (bottom - top))
    if style == "box":
        return shapely.box(*(figure.bounds + random.uniform(0, 0.1 * size, 4) * (-1, -1, 1, 1)))
    if style == "ellipse":
        radii = np.array((right - left, bottom - top)) * random.uniform(0.5, 0.65)
        return shapely.transform(
            shapely.Point(0, 0).buffer(1), lambda p: p * radii + ((left + right) / 2, (top + bottom) / 2)
        )
    if style == "by hand":
        around = figure.buffer(size / 6).buffer(random.uniform(0, 6) - size / 6).simplify(size / 25)
        shaken = shapely.transform(around, lambda points: points + 2 * np.sin(points[:, ::-1] * 12.9))
        return shaken.buffer(0)
    return figure.simplify(0.5)


def board(sprites, grounds, number, kind):
    """A picture with up to nine figures, and their regions in board units."""
    random = np.random.default_rng(number)
    scale = min(kind.pixels, 2 * SIDE) / SIDE
    side = round(SIDE * scale)
    picture = np.array(ImageOps.fit(grounds[number % len(grounds)].convert("RGB"), (side, side)), np.float32)
    across = min(3, int(SIDE / (kind.sizes[1] * 1.2)))
    regions = []
    for cell in np.ndindex(across, across):
        size = kind.sizes[0] * (kind.sizes[1] / kind.sizes[0]) ** random.random()
        centre = (np.array(cell) + 0.5 + random.uniform(-0.15, 0.15, 2)) * SIDE / across
        if kind.is_cut:
            centre = np.where(np.array(cell) == 1, centre, np.array(cell) / 2 * SIDE + (1 - np.array(cell)) * size / 5)
        sprite = scenes.posed(sprites[random.integers(len(sprites))], size * scale, random.uniform(-20, 20))
        mask = scenes.lay(picture, sprite, centre * scale, random, random.choice(["soft", "hard", None]))
        if kind.is_covered:
            other = scenes.posed(sprites[random.integers(len(sprites))], size * scale * 0.7)
            scenes.lay(picture, other, (centre + way(random) * size * 0.45) * scale, random, None)
        figure = shapely.transform(silhouette(mask.astype(np.uint8) * 255), lambda points: points / scale)
        if figure.area > 100:
            regions.append(_outlined(figure, kind.outline, random))
    picture = cv2.resize(picture, (kind.pixels, kind.pixels), interpolation=cv2.INTER_CUBIC)
    return Image.fromarray(scenes.finished(picture, kind.quality)), regions


def way(random):
    angle = random.uniform(0, math.tau)
    return np.array((math.cos(angle), math.sin(angle)))


def slid(region, random, distance=40):
    """The region moved in a random direction that leaves its middle on the board."""
    while True:
        step = way(random) * distance
        moved = shapely.transform(region, lambda points, step=step: points + step)
        if shapely.box(0, 0, SIDE, SIDE).contains(moved.centroid):
            return moved


def judged(sprites, grounds, numbers, kind, folder, *, with_snaps=False):
    """For each contour: whether it is flagged, whether it is once it has slid, and how far off it is snapped."""
    true, moved, errors = [], [], []
    for number in numbers:
        picture, regions = board(sprites, grounds, number, kind)
        picture.save(folder / "board.png", compress_level=0)
        pixels, random = pixels_of(folder, Level("", art="board.png")), np.random.default_rng(number)
        artwork, scale = Artwork(pixels), len(pixels) / SIDE
        for region in regions:
            home, away = (
                shapely.affinity.scale(each, scale, scale, origin=(0, 0)) for each in (region, slid(region, random))
            )
            true.append(not artwork.shows(home))
            moved.append(not artwork.shows(away))
            if with_snaps and moved[-1]:
                places = artwork.places(away)
                errors.append(places[0].of(away).centroid.distance(home.centroid) / scale if places else math.inf)
    return true, moved, errors
