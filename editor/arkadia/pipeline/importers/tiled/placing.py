"""Affine maps, as matrices that act on (x, y, 1). The rightmost acts first."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.geometry.regions import Region

Matrix = NDArray[np.float64]

SWAP_AXES = np.array([[0.0, 1, 0], [1, 0, 0], [0, 0, 1]])


def shift(dx: float, dy: float) -> Matrix:
    return np.array([[1.0, 0, dx], [0, 1, dy], [0, 0, 1]])


def stretch(sx: float, sy: float) -> Matrix:
    return np.array([[sx, 0, 0], [0, sy, 0], [0, 0, 1.0]])


def turn(degrees: float) -> Matrix:
    """The turn is clockwise, since y grows downward."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def isometric(width: float, height: float) -> Matrix:
    """The projection for cells of this size. Both of an isometric map's axes are measured in cell heights."""
    across = width / height / 2
    return np.array([[across, -across, 0], [0.5, 0.5, 0], [0, 0, 1]])


def placed(region: Region, matrix: Matrix) -> Region:
    return shapely.transform(region, lambda points: points @ matrix[:2, :2].T + matrix[:2, 2])
