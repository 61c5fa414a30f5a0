"""Names for the kinds of array that tracing passes round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
"""Height by width by 3 or 4: RGB or RGBA."""
Flags = NDArray[np.bool_]
# OpenCV's annotations lose the type of an array's elements, so these two only tell the reader.
Values = NDArray[Any]
Indices = NDArray[Any]
