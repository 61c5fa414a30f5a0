"""Assisted tracing: the contours of figures on a picture.

Pictures are RGB or RGBA arrays. Coordinates are pixels from the top left corner of the first pixel. The figure is
what is being traced, and the ground is everything else. A colour step is one level of 255.
"""

from arkadia.art.tracing.alike import find_alike
from arkadia.art.tracing.corrections import Correction
from arkadia.art.tracing.figure import trace
from arkadia.art.tracing.flood import wand

__all__ = ["Correction", "find_alike", "trace", "wand"]
