"""Draws a scene as docs/scenes.md describes, with Pillow and nothing of Arkadia's."""

import json
import math
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FINE = 4
"""Pillow has no smooth edges or fractional places, so pieces and text are drawn this much larger, and reduced."""
SPOT = 5
"""The side, in pixels, of the spots that are compared."""


class Compositor:
    def __init__(self, bundle):
        self.bundle = bundle
        self.json = cache(lambda name: json.loads((bundle / name).read_bytes()))
        self.picture = cache(lambda name: Image.open(bundle / name).convert("RGBA"))
        self.manifest = self.json("manifest.json")

    def scene(self, board):
        return self.json(self.manifest["boards"][board]["scene"])

    def flat(self, board, locale="en"):
        return self.picture(self.manifest["boards"][board]["pictures"][locale])

    def mismatch(self, board, locale="en", scene=None):
        flat = self.flat(board, locale)
        return worst_spot(self.draw(scene or self.scene(board), flat.size, locale), flat)

    def draw(self, scene, size, locale=None):
        """Without a locale, the text is left out."""
        image = Image.new("RGBA", size)
        scale = np.diag([size[0] / scene["board"]["width"], size[1] / scene["board"]["height"], 1])
        steps = [(number, 1, piece) for number, piece in enumerate(scene["pieces"])]
        steps += [(text["pieces_beneath"], 0, text) for text in scene["texts"] if locale]
        for _, is_piece, step in sorted(steps, key=lambda step: step[:2]):
            if is_piece:
                self._draw_piece(image, scale, step)
            else:
                self._draw_text(image, scale, step, self.json(f"text/{locale}.json")["captions"][step["key"]])
        return image

    def _draw_piece(self, image, scale, piece):
        (x, y, width, height), (a, b, c, d, e, f) = piece["frame"], piece["transform"]
        source = self.picture(piece["picture"]).crop((x, y, x + width, y + height))
        _lay(image, source, scale @ [[a, c, e], [b, d, f], [0, 0, 1]])

    def _draw_text(self, image, scale, text, caption):
        (left, top, width, height), plate, zoom = caption["plate"], text["plate"], FINE * scale[0, 0]
        size = round(width * zoom), round(height * zoom)
        sheet = _sliced(self.picture(plate["picture"]), plate["ends"], size) if "picture" in plate else None
        if sheet is None:
            sheet, line = Image.new("RGBA", size), plate["edge_width"] * zoom
            radius = plate["radius"] and min(plate["radius"] * zoom + line / 2, size[1] / 2 - 1)
            corners = (0, 0, size[0] - 1, size[1] - 1)
            ImageDraw.Draw(sheet).rounded_rectangle(corners, radius, plate["fill"], plate.get("edge"), round(line))
        _lay(image, sheet, scale @ [[width / size[0], 0, left], [0, height / size[1], top], [0, 0, 1]])
        # Letters are set at a large size, where hinting hardly moves them.
        em = 100 / caption["size"]
        font = _font(self.bundle / caption["fonts"][0])
        for line in caption["lines"]:
            ink = Image.new("L", (math.ceil(line["width"] * em) + 100, 200))
            ImageDraw.Draw(ink).text((50, 130), line["text"], 255, font, "ls", direction=caption["direction"])
            letters = Image.new("RGBA", ink.size, text["color"])
            letters.putalpha(ink)
            x, y = line["x"] - line["width"] / 2 - 50 / em, line["y"] - 130 / em
            _lay(image, letters, scale @ [[1 / em, 0, x], [0, 1 / em, y], [0, 0, 1]])


@cache
def _font(path):
    return ImageFont.truetype(path, 100)


def _sliced(picture, ends, size):
    scale = min(size[1] / picture.height, size[0] / (2.2 * ends[0]))
    xs, ys = ([0, end, side - end, side] for end, side in zip(ends, picture.size, strict=True))
    across, down = (
        [0, round(end * scale), side - round(end * scale), side] for end, side in zip(ends, size, strict=True)
    )
    plate = Image.new("RGBA", size)
    for i, j in np.ndindex(3, 3):
        part = picture.resize(
            (across[i + 1] - across[i], down[j + 1] - down[j]), box=(xs[i], ys[j], xs[i + 1], ys[j + 1])
        )
        plate.paste(part, (across[i], down[j]))
    return plate


def _lay(image, source, matrix):
    """Composite `source` where the matrix puts its pixels."""
    corners = matrix @ [[0, source.width] * 2, [0, 0, source.height, source.height], [1] * 4]
    left, top = np.maximum(np.floor(corners.min(axis=1)[:2] + 1e-3), 0).astype(int).tolist()
    right, bottom = np.minimum(np.ceil(corners.max(axis=1)[:2] - 1e-3), image.size).astype(int).tolist()
    if right <= left or bottom <= top:
        return
    fine = 1 if np.allclose(matrix, np.round(matrix), atol=1e-3) else FINE
    inverse = np.linalg.inv(matrix) @ [[1 / fine, 0, left], [0, 1 / fine, top], [0, 0, 1]]
    size = (right - left) * fine, (bottom - top) * fine
    layer = source.transform(size, Image.Transform.AFFINE, inverse[:2].flatten().tolist(), Image.Resampling.BILINEAR)
    image.alpha_composite(layer.reduce(fine), (left, top))


def spot_differences(one, other):
    """For every small spot, how far its mean colour differs in the worst channel, from 0 to 255."""
    difference = np.asarray(one.convert("RGB"), np.int32) - np.asarray(other.convert("RGB"), np.int32)
    sums = np.pad(difference.cumsum(0).cumsum(1), [(1, 0), (1, 0), (0, 0)])
    spots = sums[SPOT:, SPOT:] - sums[SPOT:, :-SPOT] - sums[:-SPOT, SPOT:] + sums[:-SPOT, :-SPOT]
    return np.abs(spots).max(axis=2) / SPOT**2


def worst_spot(one, other):
    """Unlike a mean over the picture, this notices one small piece, and it forgives only how edges are smoothed."""
    return float(spot_differences(one, other).max())
