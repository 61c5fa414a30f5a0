"""The contour of a picture that shows one figure."""

import numpy as np
import shapely
from PIL import Image

from arkadia.art.silhouette import SOLID_ALPHA, silhouette
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import contour_of

_DETAIL = 0.4


def contour_from_alpha(picture: Image.Image, width: float, height: float) -> Contour:
    """Without its shadow, for the picture at this size in units. All of it, if nothing in it is solid."""
    region = silhouette(np.asarray(picture.convert("RGBA").getchannel("A")), SOLID_ALPHA)
    scale = (width / picture.width, height / picture.height)
    contour = contour_of(shapely.transform(region, lambda points: points * scale), _DETAIL)
    return contour or Contour.from_rect(Rect(0, 0, width, height))
