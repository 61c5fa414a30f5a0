"""Names for the kinds of array that tracing passes round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
"""An array of height by width by 3 (RGB) or 4 (RGBA)."""
Mask = NDArray[np.bool_]
# OpenCV's annotations lose the type of an array's elements, so these two only tell the reader.
Values = NDArray[Any]
Indices = NDArray[Any]
