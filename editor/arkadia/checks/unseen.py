"""The warning `unseen-item`: something scores, but the board shows no figure for it."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from arkadia.art.assets import asset_content, asset_state
from arkadia.art.dependencies import PictureStamp
from arkadia.art.patches import GroundPatch, patches_of, with_patches
from arkadia.art.placed import art_on_board, load_art, resolution_on
from arkadia.checks.figures import START, is_alike, is_drawn, region_of, scoring_items
from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.geometry.regions import Region, as_region
from arkadia.model.artwork import bare_board, is_placed, picture_to_board, shown_part
from arkadia.model.board import BOARD_SIDE, STRIP_REF, Board, Part, Placement, Ref, Stage
from arkadia.model.problem import Problem, warning
from arkadia.render.colors import BLANK_BOARD
from arkadia.work.cache import Cache, cache_folder, content_key

if TYPE_CHECKING:
    from arkadia.art.sighting import Artwork

UNSEEN_ITEM = "unseen-item"

_METHOD = 2
"""Raise this when `art/sighting.py` comes to judge differently, so that kept judgements are not used."""
_LEAST_SIDE = 300
_MOST_SEARCHES = 40
"""Figures are looked for only for so many of a board's contours, since each search covers the whole picture."""
_MOSTLY, _MOST_CUT = 0.5, 0.05
_lock = threading.Lock()


class Stray(NamedTuple):
    """A contour with no figure under it in the artwork."""

    is_blank: bool
    """There is nothing there that could be traced."""
    places: Sequence[Sequence[Any]] = ()
    """Where figures of its shape lie, the likeliest first. Each is a `sighting.Place` in board units."""


def check_unseen(compiled: Compiled, strays: dict[Ref, Stray]) -> Iterator[Problem]:
    board = compiled.source
    for ref, stray in strays.items():
        if ref == START:
            message = "The start is marked as painted, but the artwork shows nothing there."
        elif _outlines_a_sprite(compiled, ref):
            continue
        elif stray.places and free_place(compiled, ref, strays):
            message = f"{board.item(ref.id).name} has slid off its figure, so it scores where players see nothing."
        elif not board.item(ref.id).role.has_family:
            message = f"{board.item(ref.id).name} is marked as painted, but the artwork does not show it there."
        else:
            message = f"{board.item(ref.id).name} has no figure under it, so it scores where players see nothing."
        yield warning(UNSEEN_ITEM, message, board.id, ref)
    if board.art and is_placed(board) and not compiled.excess:
        yield from _cut_off(compiled, strays)


def _cut_off(compiled: Compiled, strays: dict[Ref, Stray]) -> Iterator[Problem]:
    """Painted figures that the picture's edge or its crop goes through, where the board goes on."""
    board, strip = compiled.source, compiled.boxes.get(STRIP_REF)
    shown = shapely.Polygon(map(picture_to_board(board).point, shown_part(board).corners))
    bare = shapely.difference(as_region(board.rect), shapely.union_all([shown, strip and as_region(strip)]))
    for item in scoring_items(board):
        if (ref := Ref(Part.ITEM, item.id)) in strays or is_drawn(board, item):
            continue
        region = region_of(compiled, ref)
        if shapely.intersection(region, bare).area > _MOST_CUT * region.area and not _outlines_a_sprite(compiled, ref):
            message = f"{item.name} reaches past the edge of the artwork, so it scores where players see nothing."
            yield warning(UNSEEN_ITEM, message, board.id, ref)


def strays_of(compiled: Compiled, assets: Path) -> dict[Ref, Stray]:
    """What scores, is left to the artwork to show, and is not shown. Only a board with such things is drawn."""
    board = compiled.source
    painted = [item for item in scoring_items(board) if not is_drawn(board, item)]
    refs = [Ref(Part.ITEM, item.id) for item in painted] + [START] * (isinstance(board, Stage) and board.start_painted)
    regions = {} if compiled.excess else {ref: region_of(compiled, ref) for ref in refs}
    regions = {ref: region for ref, region in regions.items() if _is_in_view(compiled, region)}
    if not (regions and board.art):
        return dict.fromkeys(regions, Stray(is_blank=True))
    if isinstance(stamp := asset_state(assets, board.art), InputError):
        return {}
    try:
        art = _Art(assets, stamp, bare_board(board), patches_of(board, compiled.sprites, assets))
        judged = _judged(art, [(region.wkb, ref == START) for ref, region in regions.items()])
    except InputError:
        return {}  # The file has changed this very moment, so the board will be checked again.
    return {ref: Stray(*found) for ref, found in zip(regions, judged, strict=True) if found}


def free_place(compiled: Compiled, ref: Ref, strays: dict[Ref, Stray]) -> Sequence[Any] | None:
    """The likeliest place of a stray's figure that no other contour has, as the original of a copy does."""
    from arkadia.art.sighting import Place

    board, region = compiled.source, region_of(compiled, ref)
    others = [Ref(Part.ITEM, item.id) for item in board.items if not is_drawn(board, item)]
    taken = [region_of(compiled, other) for other in others if other not in strays]
    for place in strays[ref].places:
        moved = Place(*place).of(region)
        if not any(is_alike(moved, other, _MOSTLY) for other in taken):
            return place
    return None


def pixels_of(assets: Path, board: Board, patches: tuple[GroundPatch, ...] = ()) -> NDArray[np.uint8]:
    """The artwork as the board shows it, in RGB, and no finer than a pixel for a thousandth of the board."""
    side = max(board.width, board.height)
    picture = load_art(assets, board, BOARD_SIDE / side)
    pixels = resolution_on(board, picture.size) * side if is_placed(board) else max(picture.size)
    scale = min(max(pixels, _LEAST_SIDE), BOARD_SIDE) / side
    size = max(8, round(board.width * scale)), max(8, round(board.height * scale))
    picture = with_patches(art_on_board(picture, board, size), board.rect, patches, assets).convert("RGBA")
    return np.asarray(Image.alpha_composite(Image.new("RGBA", size, BLANK_BOARD.name()), picture).convert("RGB"))


def _is_in_view(compiled: Compiled, region: Region) -> bool:
    """Other problems tell of what has no area, or lies off the board or under the strip."""
    if not (region.area and region.intersects(as_region(compiled.source.rect))):
        return False
    strip = compiled.boxes.get(STRIP_REF)
    return not (strip and shapely.intersection(region, as_region(strip)).area > _MOSTLY * region.area)


def _outlines_a_sprite(compiled: Compiled, ref: Ref) -> bool:
    """Whether the contour was drawn round a sprite of the scenery, which is then its figure."""
    board, region = compiled.source, region_of(compiled, ref)
    near = (item for item in compiled.items_near(compiled.shapes[ref.id].bounds) if isinstance(item.figure, Placement))
    alike = [item for item in near if is_alike(region, region_of(compiled, Ref(Part.ITEM, item.id)), _MOSTLY)]
    return any(item not in scoring_items(board) for item in alike)


class _Art(NamedTuple):
    assets: Path
    stamp: PictureStamp
    board: Board
    """The board with nothing on it but its artwork."""
    patches: tuple[GroundPatch, ...]


@cache
def _kept(folder: Path) -> Cache[list[Any]]:
    return Cache(1000, folder)


def _judged(art: _Art, regions: list[tuple[bytes, bool]]) -> list[Any]:
    """For each region, the fields of a `Stray`, or None if the artwork shows a figure there."""
    shapes = [(hashlib.sha256(region).hexdigest(), is_start) for region, is_start in regions]
    key = content_key(_METHOD, _digest(art), art.board.width, art.board.height, repr(art.board.art_place), shapes)
    kept = _kept(cache_folder("figures"))
    with _lock:
        judged = kept.get(key)
    if judged is None:
        judged = [_judgement(art, *each) for each in regions]
        lost = [number for number, (_, is_start) in enumerate(regions) if judged[number] and not is_start]
        for number in lost[:_MOST_SEARCHES]:
            judged[number] = judged[number]._replace(places=_places(art, regions[number][0]))
        with _lock:
            kept.put(key, judged)
    return judged


@lru_cache(maxsize=1024)
def _digest(art: _Art) -> str:
    names = (art.board.art, *(patch.art for patch in art.patches))
    digests = [hashlib.sha256(asset_content(art.assets, name)).hexdigest() for name in names]
    return content_key(*digests, art.stamp.fonts, *(repr(patch.place) for patch in art.patches))


@lru_cache(maxsize=1)
def _artwork(art: _Art) -> tuple["Artwork", NDArray[np.float64]]:
    """The artwork, with its pixels to a board unit."""
    from arkadia.art.sighting import Artwork

    pixels = pixels_of(art.assets, art.board, art.patches)
    return Artwork(pixels), np.divide(pixels.shape[1::-1], (art.board.width, art.board.height))


def _in_pixels(region: bytes, scale: NDArray[np.float64]) -> Region:
    return shapely.transform(shapely.from_wkb(region), lambda points: points * scale)


# These two are kept for each contour, so that an edit costs only the contours that it has changed.
@lru_cache(maxsize=2048)
def _judgement(art: _Art, region: bytes, is_start: bool) -> Stray | None:
    artwork, scale = _artwork(art)
    shown = _in_pixels(region, scale)
    if not is_start and artwork.shows(shown):
        return None
    # A painted start may be a cross or a line, so anything will do there.
    is_blank = artwork.is_blank(shown)
    return Stray(is_blank) if is_blank or not is_start else None


@lru_cache(maxsize=256)
def _places(art: _Art, region: bytes) -> list[Sequence[Any]]:
    artwork, scale = _artwork(art)
    return [(*(place[:2] / scale).round(2).tolist(), *place[2:]) for place in artwork.places(_in_pixels(region, scale))]
