"""Seeded pictures of figures on ground, with the true mask of each, for tracing's tests and benchmark."""

import colorsys
import functools
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
import yaml
from PIL import Image, ImageDraw, ImageOps

from arkadia.art.pictures import load_picture
from arkadia.art.tracing import Correction
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from tests.builders import SAMPLES, SMALL_CAMPAIGN

ASSETS = SMALL_CAMPAIGN / "assets"
PHOTOGRAPHS = ("flower.webp", "exif/Landscape_1.jpg", "yellow_rose.lossless.webp", "hopper_lzw.tif")


@dataclass(frozen=True)
class Scene:
    picture: np.ndarray
    truth: np.ndarray
    box: Rect


@functools.cache
def load(path, side=1000):
    return load_picture(path, side, ASSETS).convert("RGBA")


def sprites_in(folder, pattern):
    return [sprite.crop(sprite.getbbox()) for sprite in (load(path, 400) for path in sorted(folder.glob(pattern)))]


def sample_sprites():
    return sprites_in(SAMPLES / "sprites", "*.png")


def own_sprites():
    return sprites_in(ASSETS / "sprites", "*/*.svg")


def sample_grounds():
    return [load(path) for path in sorted((SAMPLES / "backgrounds").glob("*.png"))]


def own_grounds():
    """The campaign's backgrounds. The painted board is left out, since its figures would be in the boxes too."""
    return [load(path) for path in sorted((ASSETS / "boards").glob("*.svg")) if path.stem != "1-1"]


def photographs():
    return [load(SAMPLES / "pictures" / name) for name in PHOTOGRAPHS]


def _colour(random):
    """A random colour. It is often pale or grey, which are the hardest to tell from sky and shadow."""
    saturation, value = [((0.2, 0.9), (0.35, 1)), ((0, 0.15), (0.85, 1)), ((0, 0.2), (0.25, 0.8))][
        random.choice(3, p=(0.6, 0.25, 0.15))
    ]
    hsv = (random.random(), random.uniform(*saturation), random.uniform(*value))
    return tuple(round(255 * channel) for channel in colorsys.hsv_to_rgb(*hsv))


def made_up_sprite(random):
    """A creature of ellipses and limbs, with or without a dark outline."""
    sprite = Image.new("RGBA", (600, 600))
    draw = ImageDraw.Draw(sprite)
    colours = [_colour(random) for _ in range(3)]
    outline = int(random.choice([0, 0, 6, 12]))
    ink = tuple(random.integers(0, 60, 3).tolist())
    for _ in range(random.integers(2, 6)):
        limb, width = [300, 300, *random.uniform(30, 570, 2)], int(random.uniform(14, 50))
        draw.line(limb, ink, width + 2 * outline)
        draw.line(limb, colours[random.integers(3)], width)
    if random.random() < 0.25:
        draw.ellipse([90, 90, 510, 510], None, colours[0], int(random.uniform(20, 60)))
    for size in (150, 110, 80, 40, 25):
        centre, radii = 300 + random.uniform(-1, 1, 2) * (size < 150) * size, size * random.uniform(0.6, 1.2, 2)
        draw.ellipse([*centre - radii, *centre + radii], colours[random.integers(3)], ink, outline)
    for x in (260, 340):
        draw.ellipse([x - 30, 250, x + 30, 320], "white", ink, outline)
        draw.ellipse([x - 12, 275, x + 12, 305], ink)
    return sprite.crop(sprite.getbbox())


def made_up_ground(random):
    """A gradient, with hills, scattered specks and grain."""
    blend = np.linspace(0, 1, 800)[:, None, None] * np.ones((1, 800, 1))
    ground = Image.fromarray((blend * _colour(random) + (1 - blend) * _colour(random)).astype(np.uint8))
    draw = ImageDraw.Draw(ground)
    for count, size in ((8, 220), (random.choice([0, 40, 300]), 12)):
        colours = [_colour(random) for _ in range(3)]
        for _ in range(count):
            centre, radii = random.uniform(0, 800, 2), size * random.uniform(0.3, 1.3, 2)
            draw.ellipse([*centre - radii, *centre + radii], colours[random.integers(3)])
    grain = cv2.GaussianBlur(random.normal(0, random.choice([0, 0, 10, 25]), (800, 800)), (0, 0), 1)
    return Image.fromarray((np.asarray(ground) + grain[..., None]).clip(0, 255).astype(np.uint8)).convert("RGBA")


def posed(sprite, side, angle=0, mirrored=False):
    sprite = (ImageOps.mirror(sprite) if mirrored else sprite).convert("RGBa")
    sprite = ImageOps.contain(sprite, (round(side), round(side)), Image.Resampling.LANCZOS)
    return sprite.rotate(angle, Image.Resampling.BICUBIC, expand=True).convert("RGBA")


def lay(picture, sprite, centre, random, shadow="soft"):
    """Paints a sprite and its shadow ("soft", "hard" or None) on a float picture, and gives the sprite's mask."""
    layer = Image.new("RGBA", picture.shape[1::-1])
    layer.paste(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)))
    layer = np.asarray(layer)
    side = max(sprite.size)
    near = np.s_[tuple(slice(max(0, int(middle - side)), max(1, int(middle + side))) for middle in centre[::-1])]
    colours, alpha, under = layer[near][..., :3], layer[near][..., 3] / np.float32(255), picture[near]
    if shadow and alpha.any():
        if random.random() < 0.65:
            dx, dy = side * random.uniform((-0.08, 0.02), (0.1, 0.1))
            cast = cv2.warpAffine(alpha, np.array([[1, 0, dx], [0, 1, dy]]), alpha.shape[::-1])
        else:
            x, y, width, height = cv2.boundingRect((alpha > 0.5).astype(np.uint8))
            size = (width * random.uniform(0.7, 1.2), width * random.uniform(0.15, 0.35))
            cast = cv2.ellipse(np.zeros_like(alpha), ((x + width / 2, y + height * 0.97), size, 0), 1, -1)
        cast = cv2.GaussianBlur(cast, (0, 0), max(1.2, side * random.uniform(0.015, 0.06)) if shadow == "soft" else 0.6)
        tint = random.uniform(0, (50, 40, 80)) * (random.random() < 0.4)
        under += (cast * random.uniform(0.2, 0.6))[..., None] * (tint - under)
    under += alpha[..., None] * (colours - under)
    return layer[..., 3] >= 128


def loose_box(truth, random):
    """A box that is 5% to 80% wider and higher than the figure, and off centre."""
    x, y, width, height = cv2.boundingRect(truth.astype(np.uint8))
    slack = random.uniform(0.05, 0.4) * np.array((width, height)) * random.choice([1, 1, 2])
    dx, dy = slack * random.uniform(0.2, 0.8, 2)
    return Rect(x - dx, y - dy, width + slack[0], height + slack[1])


def carelessly_boxed(scene, random):
    """The scene with a box that clips the figure a little, or is about twice its size."""
    bounds = Rect(*cv2.boundingRect(scene.truth.astype(np.uint8)))
    slack = random.uniform(-0.03, 0.01) if random.random() < 0.35 else random.uniform(0.35, 0.65)
    return Scene(scene.picture, scene.truth, bounds.grown(slack * min(bounds[2:])))


def finished(picture, quality=None):
    picture = picture.round().clip(0, 255).astype(np.uint8)
    if quality:
        _, jpeg = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(quality)])
        picture = np.ascontiguousarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)[..., ::-1])
    return picture


def scene(sprites, grounds, number, rough=False):
    """One figure of 50 to 400 px with a soft shadow. Rough scenes often have hard shadows, JPEG and neighbours."""
    random = np.random.default_rng(number)
    side = 50 * 8 ** random.random()
    sprite = posed(sprites[number % len(sprites)], side, mirrored=random.random() < 0.5)
    ground = ImageOps.cover(grounds[random.integers(len(grounds))].convert("RGB"), (1000, 1000))
    span = min(1000, round(2.4 * side))
    x, y = random.integers(0, np.array(ground.size) - span + 1)
    picture = np.array(ground.crop((x, y, x + span, y + span)), np.float32)
    centre = np.array((span / 2, span / 2))
    shadow = "hard" if rough and random.random() < 0.4 else "soft"
    for _ in range(random.choice([0, 1, 3]) if rough else 0):
        neighbour = posed(sprites[random.choice([number % len(sprites), random.integers(len(sprites))])], side)
        way = random.uniform(-1, 1, 2)
        apart = np.add(sprite.size, neighbour.size) / 2 * random.uniform(0.92, 1.15)
        lay(picture, neighbour, centre + way / np.abs(way).max() * apart, random, shadow)
    truth = lay(picture, sprite, centre, random, shadow)
    quality = random.uniform(55, 92) if rough and random.random() < 0.4 else None
    return Scene(finished(picture, quality), truth, loose_box(truth, random))


def family_board(sprites, ground, number, side=1000):
    """A picture, and the masks of four members of one family among five other figures. The first is upright."""
    random = np.random.default_rng(number)
    picture = np.array(ImageOps.fit(ground.convert("RGB"), (side, side)), np.float32)
    members, *others = [sprites[(number + step) % len(sprites)] for step in range(min(6, len(sprites)))]
    size = side * random.uniform(0.07, 0.15)
    masks = []
    for turn, cell in enumerate(random.permutation(16)[: 4 + len(others)]):
        choices = members if turn < 4 else others[turn - 4]
        pose = (size * 1.4 ** random.uniform(-1, 1), random.uniform(-30, 30), random.random() < 0.5)
        sprite = posed(choices[turn % len(choices)], *(pose if turn else (size,)))
        centre = (np.array(divmod(cell, 4)) + random.uniform(0.42, 0.58, 2)) * side / 4
        masks.append(lay(picture, sprite, centre, random))
    return finished(picture), masks[:4]


def painted_board():
    """The first level's picture, and its items' regions by id."""
    level = yaml.safe_load((SMALL_CAMPAIGN / "levels" / "jungle" / "1-1.yaml").read_text(encoding="utf-8"))
    regions = {item["id"]: Contour(item["contour"]).shape.region for item in level["items"]}
    return np.asarray(load(ASSETS / level["art"]).convert("RGB")), regions


def painted_scenes(boxes_each):
    picture, regions = painted_board()
    random = np.random.default_rng(0)
    truths = [mask_of(region, picture.shape) for region in regions.values()]
    return [Scene(picture, truth, loose_box(truth, random)) for truth in truths for _ in range(boxes_each)]


def mask_of(region, shape):
    """The pixels whose centres are in the region."""
    mask = np.zeros(shape[:2], bool)
    if not region.is_empty:
        left, top, right, bottom = np.clip(region.bounds, 0, shape[1::-1] * 2)
        rows, columns = np.mgrid[int(top) : int(np.ceil(bottom)), int(left) : int(np.ceil(right))]
        shapely.prepare(region)
        mask[rows, columns] = shapely.contains_xy(region, columns + 0.5, rows + 0.5)
    return mask


def overlap(mask, truth):
    return (mask & truth).sum() / max(1, (mask | truth).sum())


def next_correction(mask, truth):
    """A short stroke along the middle of the largest wrong patch, or None if only slivers are wrong."""
    patches = []
    for is_figure, wrong in ((True, truth & ~mask), (False, mask & ~truth)):
        wrong = cv2.morphologyEx(wrong.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2))) & wrong
        count, labels, sizes, _ = cv2.connectedComponentsWithStats(wrong)
        if count > 1:
            largest = 1 + sizes[1:, cv2.CC_STAT_AREA].argmax()
            patches.append((sizes[largest, cv2.CC_STAT_AREA], is_figure, labels == largest))
    if not patches:
        return None
    _, is_figure, patch = max(patches, key=lambda patch: patch[0])
    depth = cv2.distanceTransform(patch.astype(np.uint8), cv2.DIST_L2, 5)
    deep = depth >= 0.6 * depth.max()
    start = np.array(np.unravel_index(depth.argmax(), depth.shape))
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    steps = np.arange(max(2, round(0.15 * np.sqrt(truth.sum()))))
    rays = start + np.stack([np.sin(angles), np.cos(angles)], axis=1)[:, None] * steps[:, None]
    rays = rays.round().astype(int).clip(0, np.array(depth.shape) - 1)
    lengths = deep[rays[..., 0], rays[..., 1]].cumprod(axis=1).sum(axis=1)
    end = rays[lengths.argmax(), lengths.max() - 1]
    return Correction(np.array([start[::-1], end[::-1]]) + 0.5, is_figure, min(4.0, 0.6 * float(depth.max())))
