"""Finding a figure's shadow, and making a translucent picture of it.

Much that is dark beside a figure belongs to the ground. So a shadow must have one of two shapes: that of the figure,
shifted a little, or an ellipse at its foot.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from arkadia.art.lifting.filling import Colors, Mask, blurred, distance_to, resized, summed

LIGHTEST = 0.96
_SHADES = (LIGHTEST, 0.9, 0.8)
"""How much of the ground's light a shadow may leave. One that runs into faint darkness is found by its darker core."""
_DARKEST = 0.33
_FULL = 0.8
"""So much of a shadow's shape must be dark."""
_DARK_RIM = 0.35
"""At most so much of the ground round it may be."""
_FINEST = 1.6
"""A picture with more pixels to a board unit is searched at one."""
_ELLIPSE_SIDE, _EDGE_SIDE = 70, 100
"""Ellipses are tried with the figure so many pixels wide: by their darkness, and by their edges."""


def fading_of(unit: float) -> float:
    """How many pixels beyond a shadow its faint edge may reach."""
    return 7 * unit + 2


def light_of(picture: Colors, ground: Colors) -> Colors:
    """The share of the ground's light that the picture has. It is 1 where the picture has another colour."""
    red, green, blue = cv2.split((picture + 12) / (ground + 12))
    mean = (red + green + blue) / 3
    tint = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return np.where((mean > _DARKEST) & (tint < 0.04 + 0.8 * (1 - mean)), mean, np.float32(1))


def _shifted_figure(votes: Colors, body: Mask) -> Iterator[Mask]:
    x, y, width, height = cv2.boundingRect(body.view(np.uint8))
    most = round(0.16 * max(width, height)) + 2
    around = np.pad(votes, most)[y : y + height + 2 * most, x : x + width + 2 * most]
    # Light comes from above.
    scores = summed(around, body[y : y + height, x : x + width])[most - 1 :]
    down, across = np.unravel_index(scores.argmax(), scores.shape)
    shift = np.array([[1, 0, across - most], [0, 1, down - 1]], np.float32)
    yield cv2.warpAffine(body.view(np.uint8), shift, body.shape[::-1]).astype(bool)


def _ellipse_at_foot(votes: Colors, body: Mask) -> Iterator[Mask]:
    x, y, width, height = cv2.boundingRect(body.view(np.uint8))
    scale = min(1, _ELLIPSE_SIDE / max(width, height / 3))
    margin = math.ceil(0.7 * width * scale) + 1
    small = np.pad(resized(votes, [max(1, round(side * scale)) for side in votes.shape]), margin)
    left, right = (round((x + share * width) * scale) + margin for share in (0.3, 0.7))
    top, bottom = (round((y + share * height) * scale) + margin for share in (0.8, 1.08))
    best, found = 0.0, None
    for long in np.linspace(0.2, 0.7, 11) * width * scale:
        for across, down in {(round(long), round(share * long)) for share in np.linspace(0.12, 0.42, 6)}:
            kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * across + 1, 2 * down + 1))
            near = small[top - down : bottom + down + 1, left - across : right + across + 1]
            if min(np.subtract(near.shape, kernel.shape)) >= 0 and (scores := summed(near, kernel)).max() > best:
                row, column = np.unravel_index(scores.argmax(), scores.shape)
                centre = float((left - margin + column + 0.5) / scale), float((top - margin + row + 0.5) / scale)
                best, found = scores.max(), (centre, ((2 * across + 1) / scale, (2 * down + 1) / scale), 0)
    if found:
        yield cv2.ellipse(np.zeros(body.shape, np.uint8), found, (1,), -1).astype(bool)


def sharp_ellipse(picture: Colors, body: Mask, clear: Mask) -> Mask:
    """A hard shadow at the figure's foot, which may be empty. It is known by its edge, with no guess at the ground."""
    x, y, width, height = cv2.boundingRect(body.view(np.uint8))
    scale = min(1, _EDGE_SIDE / max(width, height / 2))
    size = [max(1, round(side * scale)) for side in body.shape]
    logs, is_clear = np.log(resized(picture, size) + 12), resized(clear, size) > 0.9
    xs, ys = np.meshgrid(
        np.arange(x + 0.35 * width, x + 0.65 * width, 2 / scale),
        np.arange(y + 0.84 * height, y + 1.06 * height, 1 / scale),
    )
    centres = np.stack([xs.ravel(), ys.ravel()], axis=1) * scale
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    margin = 2 * _EDGE_SIDE
    channels = [np.pad(each, margin).ravel() for each in (*cv2.split(logs), is_clear)]
    stride = (1, size[1] + 2 * margin)
    starts = (centres.astype(np.intp) + margin) @ stride
    best, found = 0.0, np.zeros(body.shape, np.uint8)
    for long in np.arange(max(6, 0.2 * width * scale), 0.65 * width * scale, 2):
        for short in np.arange(max(2.5, 0.1 * long), 0.4 * long, 1.5):
            inner, outer = (
                starts[:, None] + np.rint(circle * (long + by, short + by)).astype(np.intp) @ stride
                for by in (-1.5, 1.5)
            )
            red, green, blue = (each[outer] - each[inner] for each in channels[:3])
            least, most = np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)
            is_seen = channels[3][inner] & channels[3][outer]
            darker = (is_seen & (least > 0.04) & (most < 0.9) & (most < 3 * least)).sum(axis=1)
            scores = np.where(darker >= _FULL * is_seen.sum(axis=1), darker, 0)
            if scores.max() > max(best, 0.4 * len(angles)):
                best, (across, down) = scores.max(), (centres[scores.argmax()].astype(int) + 0.5) / scale
                box = (float(across), float(down)), (float(2 * long / scale), float(2 * short / scale)), 0
                found = np.asarray(cv2.ellipse(np.zeros_like(found), box, (1,), -1), np.uint8)
    return np.asarray(found.astype(bool) & ~body)


def find_shadow(light: Colors, body: Mask, clear: Mask, unit: float) -> Mask:
    """The figure's shadow, which may be empty. Only `clear` pixels can be judged."""
    if unit > _FINEST:
        size = [max(1, round(side / unit)) for side in body.shape]
        small = find_shadow(resized(light, size), resized(body, size) > 0.5, resized(clear, size) > 0.9, 1)
        return (resized(small, body.shape) > 0.5) & ~body
    fading = fading_of(unit)
    for lightest in _SHADES:
        is_dark = (light < lightest) & clear
        if not (is_dark.any() and body.any()):
            break
        votes, best = np.where(is_dark, 1, -1.5 * clear).astype(np.float32), np.zeros_like(body)
        for shape in (*_shifted_figure(votes, body), *_ellipse_at_foot(votes, body)):
            distance, seen = distance_to(shape), shape & clear
            rim = clear & (distance > fading / 3) & (distance <= fading) & (distance_to(seen) <= fading)
            if seen.sum() < 0.01 * body.sum() or is_dark[seen].mean() < _FULL:
                continue
            if is_dark[rim].sum() <= _DARK_RIM * rim.sum() and seen.sum() > best.sum():
                best = shape & ~body
        if best.any():
            return best
    return np.zeros_like(body)


def shade_of(picture: Colors, ground: Colors, shadow: Mask, body: Mask, unit: float) -> tuple[Colors, Colors]:
    """The alpha and the one colour of a shadow that darkens this ground as the picture shows."""
    red, green, blue = cv2.split((picture + 1) / (ground + 1))
    darkening = (1 - np.minimum(np.minimum(red, green), blue)).clip(0, 0.8)
    is_clear = distance_to(body) > 1.5
    seen = shadow & is_clear if (shadow & is_clear).any() else shadow
    tints = ground[seen] + (picture - ground)[seen] / darkening[seen].clip(0.02)[:, None]
    # Rough ground is never guessed exactly, and the misses would speckle the shadow.
    softness = unit * min(0.6 + float(np.abs(ground - blurred(ground, 2 * unit))[seen].mean()), 4)
    darkening = darkening.clip(0, 1.2 * np.percentile(darkening[seen], 80))
    alpha = blurred(darkening * is_clear, softness) / blurred(is_clear, softness).clip(1e-3)
    fading = (1.5 - 1.5 * distance_to(shadow) / fading_of(unit)).clip(0, 1)
    return alpha * fading * (alpha > 0.012), np.median(tints, axis=0).clip(0, 255)
