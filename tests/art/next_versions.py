"""An artist's next version of a picture, with the true place of the old one in it."""

import io

import numpy as np
from PIL import Image, ImageDraw

from arkadia.art.pictures.decoder import decode
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import WHOLE_PICTURE


def next_version(picture, margins, scale=1, repainted=0, quality=0, random=None):
    """`margins` are added at the left, top, right and bottom, in shares of the picture; less than 0 crops."""
    left, top, right, bottom = (round(share * side) for share, side in zip(margins, picture.size * 2, strict=True))
    pixels = np.asarray(picture.convert("RGB"))
    pixels = pixels[max(0, -top) : picture.height + min(0, bottom), max(0, -left) : picture.width + min(0, right)]
    new = Image.fromarray(np.pad(pixels, np.maximum([(top, bottom), (left, right), (0, 0)], 0), "edge"))
    truth = Affine.between(WHOLE_PICTURE, Rect(left, top, *picture.size).as_fractions_of(Rect(0, 0, *new.size)))
    draw = ImageDraw.Draw(new)
    # Each blot covers a fortieth of the picture.
    for _ in range(round(repainted * 40)):
        (x, y), radius = random.random(2) * new.size, (new.width * new.height / 40 / np.pi) ** 0.5
        draw.circle((x, y), radius, tuple(random.integers(256, size=3).tolist()), "black", 3)
    new = new.resize((round(new.width * scale), round(new.height * scale)), Image.Resampling.LANCZOS)
    if quality:
        new.save(file := io.BytesIO(), "JPEG", quality=quality)
        new = decode(file.getvalue()).image
    return new, truth


def error_of(found, truth, picture):
    """How far the worst corner of the old picture is off, in units of a board that is 1000 on its longer side."""
    corners = np.array(WHOLE_PICTURE.corners, float)
    off = (found.then(truth.inverse).points(corners) - corners) * picture.size * 1000 / max(picture.size)
    return float(np.hypot(*off.T).max())
