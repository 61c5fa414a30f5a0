"""Taking the next version of a board's picture so that each contour stays on its figure."""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, assert_never

import shapely
from PIL import Image

from arkadia.art.assets import load_asset
from arkadia.checks.figures import is_drawn
from arkadia.compile import Compiled, compile_board
from arkadia.edits.artwork import cropped, unstretched, with_art_named, with_next_picture, with_picture_at
from arkadia.errors import InputError
from arkadia.geometry.affine import IDENTITY, Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region, as_region
from arkadia.model.artwork import (
    WHOLE_PICTURE,
    art_bounds,
    art_rect,
    board_to_picture,
    fits_its_place,
    picture_to_board,
)
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.pipeline.artwork import resizing

COMPARED_SIDE = 900
"""An SVG is drawn at this size to be compared."""
UNMATCHED = "The picture may be another one, or too much repainted. Nothing is guessed, so check every contour."
_SAME_EDGE = 0.001
"""An edge that has moved by less than this share of the picture is taken to have stayed."""
_EXACTNESS = 0.25
_MOST_LOST = 0.1


class Way(Enum):
    KEEP_BOARD = auto()
    """The picture is laid so that its figures lie under their contours."""
    FIT_BOARD = auto()
    """The same, and the board is then grown or trimmed to the picture."""
    REPLACE = auto()
    """The picture takes the old one's place. If its proportions are other, the contours stretch."""
    CENTRE = auto()
    """The picture lies unstretched in the middle of the old one's place, and the contours stay."""


class Finding(NamedTuple):
    new_in_old: Rect | None = None
    """Where the new picture lies, in fractions of the old. It is None if there is no sure match."""
    repainted: tuple[str, ...] = ()
    """The items whose figures look different in the new picture."""

    @property
    def is_shifted(self) -> bool:
        return self.new_in_old not in (None, WHOLE_PICTURE)

    @property
    def change(self) -> str:
        """What has been done to the picture, in a word or three."""
        rect = self.new_in_old or WHOLE_PICTURE
        is_padded, is_cropped = not WHOLE_PICTURE.contains_rect(rect), not rect.contains_rect(WHOLE_PICTURE)
        if is_padded and is_cropped:
            return "shifted" if abs(rect.width - 1) + abs(rect.height - 1) < 0.01 else "padded and cropped"
        return "padded" if is_padded else "cropped" if is_cropped else "in the same place"


def has_something_to_keep(board: Board) -> bool:
    return bool(board.art and board.items)


def figures_of(board: Board) -> dict[str, Region]:
    """The regions of the items that the artwork shows, by their ids."""
    painted = (item for item in board.items if not is_drawn(board, item))
    return {item.id: item.figure.shape.painted.region for item in painted if isinstance(item.figure, Contour)}


def compare(assets: Path, board: Board, picture: Image.Image) -> Finding:
    """Find the board's artwork in a new picture. If the old one is gone or can't be read, its contours are sought."""
    from arkadia.art.matching import find_match

    try:
        old = load_asset(assets, board.art, COMPARED_SIDE)
    except InputError:
        old = None
    # A file that no longer has the proportions of its place is not the one that the contours were drawn on.
    if old is None or not fits_its_place(board, old.size):
        return compare_by_contours(board, picture)
    if (match := find_match(old, picture)) is None:
        return Finding()
    to_picture = board_to_picture(board).points
    figures = figures_of(board).items()
    repainted = (name for name, region in figures if match.is_repainted(shapely.transform(region, to_picture)))
    return Finding(_snapped(match.old_in_new), tuple(repainted))


def compare_by_contours(board: Board, picture: Image.Image) -> Finding:
    """Find the figures that the board's contours were drawn round."""
    from arkadia.art.matching_contours import find_contours

    _, _, width, height = art_rect(board)
    upright = board_to_picture(board).then(Affine.scaling(width, height)).points
    regions = [shapely.transform(region, upright) for region in figures_of(board).values()]
    old_in_new = find_contours(regions, (width, height), picture)
    return Finding(_snapped(old_in_new) if old_in_new else None)


def compare_asset(assets: Path, board: Board, art: str) -> Finding:
    """Compare the board's artwork with a picture under assets/, if the board has anything to keep on it."""
    if not has_something_to_keep(board):
        return Finding()
    return compare(assets, board, load_asset(assets, art, COMPARED_SIDE))


def _snapped(old_in_new: Affine) -> Rect:
    """An edge that has all but stayed is put where it was, or it would leave a hairline bare."""
    rect = old_in_new.inverse.bounds(WHOLE_PICTURE)
    edges = zip((rect.x, rect.y, rect.right, rect.bottom), (0, 0, 1, 1), strict=True)
    left, top, right, bottom = (was if abs(now - was) < _SAME_EDGE else now for now, was in edges)
    return Rect.between((left, top), (right, bottom))


def usual_way(board: Board, finding: Finding) -> Way:
    """The board stays as it is, unless the new picture would leave a part of it bare."""
    if not finding.is_shifted:
        return Way.REPLACE
    before, after = (as_region(art_bounds(each)) for each in (board, _matched(board, finding)))
    bare = (before & as_region(board.rect)) - after
    if (strip := resizing.strip_of(board)) and not board.layout.strip.painted:
        bare -= as_region(strip)
    return Way.FIT_BOARD if bare.area > 0.002 * board.width * board.height else Way.KEEP_BOARD


def _matched(board: Board, finding: Finding) -> Board:
    new_in_old = Affine.between(WHOLE_PICTURE, finding.new_in_old) if finding.new_in_old else IDENTITY
    placed = with_picture_at(board, new_in_old.then(picture_to_board(board)))
    if rect := placed.art_place.rect:
        # The match is not so exact that a board should come to be 1300.04 units wide.
        rect = Rect(*(round(each) if abs(each - round(each)) < _EXACTNESS else each for each in rect))
        placed = replace(placed, art_place=replace(placed.art_place, rect=rect))
    if (crop := board.art_place.crop) is None:
        return placed
    # Only the sides that the designer has cropped stay so.
    kept = new_in_old.inverse.bounds(crop)
    corner = kept.x if crop.x else 0, kept.y if crop.y else 0
    opposite = kept.right if crop.right < 0.9999 else 1, kept.bottom if crop.bottom < 0.9999 else 1
    return cropped(placed, Rect.between(corner, opposite))


def revised(compiled: Compiled, art: str, size: tuple[float, float], finding: Finding, way: Way) -> Board:
    """The board with the picture of this name under assets/, whose proportions are those of `size`."""
    board = compiled.source
    match way:
        case Way.KEEP_BOARD:
            return _matched(with_art_named(board, art), finding)
        case Way.FIT_BOARD:
            matched = compile_board(_matched(with_art_named(board, art), finding), compiled.sprites)
            return resizing.fitted_to_art(matched, is_strip_wanted_below=_needs_strip_below(compiled, matched.source))
        case Way.REPLACE:
            return with_next_picture(board, art, size)
        case Way.CENTRE:
            placed = unstretched(with_art_named(board, art), size)
            return replace(placed, art_place=replace(placed.art_place, crop=None))
    assert_never(way)


def _needs_strip_below(old: Compiled, matched: Board) -> bool:
    """Whether the strip lay below the old picture, or would hide more of the new one than it did of the old."""
    strip = resizing.strip_of(old.source)
    if strip is None or old.source.layout.strip.painted:
        return False
    return resizing.is_strip_below(old.source) or art_bounds(matched).bottom < old.source.height - 1


def cut_off(board: Board, finding: Finding) -> list[str]:
    """The items whose figures the new picture has lost, wholly or in part."""
    if not finding.is_shifted:
        return []
    shown = shapely.Polygon(map(picture_to_board(_matched(board, finding)).point, WHOLE_PICTURE.corners))
    figures = ((name, region & as_region(art_bounds(board))) for name, region in figures_of(board).items())
    return [name for name, region in figures if shapely.difference(region, shown).area > _MOST_LOST * region.area]


def notes_on(board: Board, finding: Finding) -> list[str]:
    """What the designer should look at after a sure match."""
    lost = cut_off(board, finding)
    notes = {
        "The new picture cuts off {}.": lost,
        "Repainted or moved, so check their contours: {}.": [name for name in finding.repainted if name not in lost],
    }
    return [note.format(listed(names)) for note, names in notes.items() if names]
