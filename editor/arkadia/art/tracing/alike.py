"""Finding the rest of a figure's family."""

from collections.abc import Sequence

import cv2
import shapely

from arkadia.art.tracing.arrays import Picture
from arkadia.art.tracing.figure import trace
from arkadia.art.tracing.window import Window, extent, on_picture, opaque
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region


def find_alike(picture: Picture, figure: Region, taken: Sequence[Region] = ()) -> list[Region]:
    """The other members of the figure's family, best first."""
    if figure.is_empty or not (box := on_picture(picture, extent(figure))):
        return []
    scores = cv2.matchTemplate(opaque(picture), opaque(Window.onto(picture, box, 1).pixels), cv2.TM_CCOEFF_NORMED)
    found: list[Region] = []
    for _ in range(12):
        _, score, _, (x, y) = cv2.minMaxLoc(scores)
        place = Rect(x, y, box.width, box.height)
        cv2.circle(scores, (x, y), int(box.width / 2), 0, -1)
        if score > 0.6 and not shapely.intersects_xy([figure, *taken], *place.centre).any():
            found.append(trace(picture, place.grown(box.width / 8)))
    return [region for region in found if not region.is_empty]
