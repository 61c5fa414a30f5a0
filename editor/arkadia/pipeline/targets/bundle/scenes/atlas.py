"""Packing pictures into atlases, so that none bleeds into another when a game filters them."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Key = TypeVar("Key", bound=Hashable)

PAGE_SIDE = 2048
GUTTER = 4
"""Each frame has this many pixels of its own round it, and starts on a multiple of it. So a frame's texels at a half
and at a quarter of the size, and those next to them, hold nothing of another frame."""
LARGEST_FRAME = PAGE_SIDE - 2 * GUTTER
_SPREAD = 2 * GUTTER


class Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass
class Page(Generic[Key]):
    width: int = 0
    height: int = 0
    frames: dict[Key, Frame] = field(default_factory=dict)


@dataclass
class _Shelf(Generic[Key]):
    page: Page[Key]
    top: int
    filled: int = 0


def _cell_side(side: int) -> int:
    return math.ceil(side / GUTTER) * GUTTER + 2 * GUTTER


def pack(sizes: Mapping[Key, tuple[int, int]]) -> list[Page[Key]]:
    """Lay the frames on shelves, the tallest first. One that is too large for a page gets a picture to itself."""
    alone = [Page(*size, {key: Frame(0, 0, *size)}) for key, size in sizes.items() if max(size) > LARGEST_FRAME]
    cells = {
        key: (_cell_side(size[0]), _cell_side(size[1])) for key, size in sizes.items() if max(size) <= LARGEST_FRAME
    }
    square = math.sqrt(sum(width * height for width, height in cells.values()))
    room = min(PAGE_SIDE, max([1.2 * square, *(width for width, _ in cells.values())]))
    pages: list[Page[Key]] = []
    shelves: list[_Shelf[Key]] = []
    for key, (width, height) in sorted(cells.items(), key=lambda entry: -entry[1][1]):
        if not (shelf := next((each for each in shelves if each.filled + width <= room), None)):
            if not (page := next((each for each in pages if each.height + height <= PAGE_SIDE), None)):
                pages.append(page := Page())
            shelves.append(shelf := _Shelf(page, page.height))
            page.height += height
        shelf.page.frames[key] = Frame(shelf.filled + GUTTER, shelf.top + GUTTER, *sizes[key])
        shelf.filled += width
        shelf.page.width = max(shelf.page.width, shelf.filled)
    return pages + alone


def assemble(page: Page[Key], images: Iterable[Image.Image]) -> Image.Image:
    """The atlas, from an RGBA image for each of its frames. A frame's outermost pixels are repeated in its gutter."""
    atlas = Image.new("RGBA", (page.width, page.height))
    for frame, image in zip(page.frames.values(), images, strict=True):
        margins = [(GUTTER, _cell_side(side) - side - GUTTER) for side in (frame.height, frame.width)]
        cell = np.pad(np.asarray(image), [*margins, (0, 0)], mode="edge")
        atlas.paste(Image.fromarray(with_color_spread(cell)), (frame.x - GUTTER, frame.y - GUTTER))
    return atlas


def with_color_spread(rgba: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Give clear pixels the colour of the nearest that shows, or filtering would draw a dark fringe round a figure."""
    import cv2

    is_clear = rgba[..., 3] == 0
    if is_clear.all() or not is_clear.any():
        return rgba
    distances, nearest = cv2.distanceTransformWithLabels(
        is_clear.view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    # The pixels that show are numbered from 1, row by row.
    colors, spread, is_near = rgba[~is_clear][:, :3], rgba.copy(), is_clear & (distances <= _SPREAD)
    # Further out, one colour does as well, and takes no room in the file.
    spread[is_clear, :3] = colors.mean(axis=0).round()
    spread[is_near, :3] = colors[nearest[is_near] - 1]
    return spread
