"""Problems in how a board looks."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from pathlib import Path

import numpy as np
import shapely

from arkadia.art.assets import asset_state, coarse_alpha, load_for_tracing, loaded_size, not_drawn, solid_pixels
from arkadia.art.dependencies import PictureStamp
from arkadia.art.patches import artwork_digest
from arkadia.art.pictures import is_vector
from arkadia.checks.figures import scoring_items
from arkadia.checks.themes import check_theme_on_board
from arkadia.checks.translations import lacking_message
from arkadia.checks.unseen import UNSEEN_ITEM
from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.model.artwork import art_rect, fits_its_place
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Fixture, Level, Part, Placement, Ref
from arkadia.model.problem import Problem, warning
from arkadia.model.project import Sprite
from arkadia.render.captions import captions_of
from arkadia.render.fonts import face_for_caption, lacking_characters
from arkadia.text.language import BoardText

_LEAST_AGREEMENT = 0.7
_MOST_STRETCH = 0.015
_FAINTEST_ALPHA = 20
_HOURGLASS = Ref(Part.FIXTURE, Fixture.HOURGLASS)


def check_appearance(compiled: Compiled, text: BoardText, assets: Path) -> Iterator[Problem]:
    board = compiled.source
    if not board.art:
        yield warning("no-art", "The board has no artwork.", board.id)
    elif isinstance(state := asset_state(assets, board.art), InputError):
        yield Problem("bad-art", f"The artwork can't be used. {state}", board.id)
    else:
        yield from _check_proportions(board, state)
        if notes := not_drawn(state):
            yield warning("not-drawn", f"Not all of assets/{board.art} is drawn. {' '.join(notes)}", board.id)
        if board.not_drawn:
            message = f"assets/{board.art} lacks part of the file that it was imported from."
            yield warning("not-drawn", " ".join((message, *board.not_drawn)), board.id)
    users = {item.figure.sprite: item.id for item in reversed(board.items) if isinstance(item.figure, Placement)}
    outlined = compiled.without_scenery.source.placed_sprites
    for name, item in users.items():
        if (sprite := compiled.sprites.get(name)) is None:
            continue
        ref, state = Ref(Part.ITEM, item), asset_state(assets, sprite.art)
        if isinstance(state, InputError):
            yield Problem("bad-art", f"The sprite of {item} can't be used. {state}", board.id, ref)
            continue
        if notes := not_drawn(state):
            yield warning("not-drawn", f"Not all of assets/{sprite.art} is drawn. {' '.join(notes)}", board.id, ref)
        if _is_clear(assets, sprite.art, state):
            yield from _unseen_users(board, name)
        if name in outlined and _strays_from_picture(sprite, state):
            message = f"The contour of the sprite {name} does not follow its picture."
            yield warning("sprite-contour", message, board.id, ref)
    yield from _stale_patches(board, assets)
    yield from _check_boxes(compiled, text)
    yield from check_theme_on_board(compiled, text, assets)


def _check_proportions(board: Board, stamp: PictureStamp) -> Iterator[Problem]:
    size: tuple[float, float] = loaded_size(stamp)
    if not fits_its_place(board, size) and is_vector(stamp.own[0]):
        size = _stated_size(stamp) or size
    (_, _, width, height), ratio = art_rect(board), size[0] / size[1]
    if (stretch := abs(math.log(width / height / ratio))) > _MOST_STRETCH:
        message = (
            f"assets/{board.art} is stretched by {math.expm1(stretch):.0%}: it is {size[0]:g} × {size[1]:g}, and its "
            f"place on the board {width:g} × {height:g}. If it was padded or cropped, contours have left their figures."
        )
        yield warning("stretched-art", message, board.id)


@lru_cache(maxsize=1024)
def _stated_size(stamp: PictureStamp) -> tuple[float, float] | None:
    """An SVG is checked in a small drawing, whose proportions are rounded."""
    from arkadia.art.svg import stated_size

    try:
        return stated_size(stamp.own[0])
    except InputError:
        return None  # The file has changed this very moment, so the board will be checked again.


def _stale_patches(board: Board, assets: Path) -> Iterator[Problem]:
    if not (board.patches and board.art) or isinstance(stamp := asset_state(assets, board.art), InputError):
        return
    try:
        digest = artwork_digest(assets, board.art, stamp)
    except InputError:
        return  # The file has changed this very moment, so the board will be checked again.
    for patch in board.patches:
        if patch.patch != digest:
            message = (
                f"{patch.id} hides a lifted figure with ground from earlier artwork. "
                "Select it to fill it again, keep it or remove it."
            )
            yield warning("stale-patch", message, board.id, Ref(Part.ITEM, patch.id))


def _unseen_users(board: Board, sprite: str) -> Iterator[Problem]:
    for item in scoring_items(board):
        if isinstance(item.figure, Placement) and item.figure.sprite == sprite:
            message = f"{item.name} can't be seen: the picture of the sprite {sprite} is transparent."
            yield warning(UNSEEN_ITEM, message, board.id, Ref(Part.ITEM, item.id))


@lru_cache(maxsize=4096)
def _is_clear(assets: Path, art: str, stamp: PictureStamp) -> bool:
    # The coarse alpha can miss a thin figure, so the whole picture has the last word.
    if (coarse := coarse_alpha(stamp)) is None or np.asarray(coarse).max() > _FAINTEST_ALPHA:
        return False
    return bool(np.asarray(load_for_tracing(assets, art).getchannel("A")).max() <= _FAINTEST_ALPHA)


@lru_cache(maxsize=4096)
def _strays_from_picture(sprite: Sprite, stamp: PictureStamp) -> bool:
    """Whether the contour no longer follows the picture, most likely because the artist has redrawn it."""
    solid = solid_pixels(stamp)
    if solid is None:
        return False
    rows, columns = np.indices(solid.shape) + 0.5
    xs, ys = columns * sprite.width / solid.shape[1], rows * sprite.height / solid.shape[0]
    inside = shapely.intersects_xy(sprite.contour.shape.painted.region, xs, ys)
    return bool((solid & inside).sum() < _LEAST_AGREEMENT * (solid | inside).sum())


def box_name(board: Board, ref: Ref) -> str:
    if ref.part is Part.MISSION and isinstance(board, Level):
        mission = board.mission(ref.id)
        families = f" ({' to '.join(mission.families)})" if all(mission.families) else ""
        return f"{mission.type} mission's box{families}"
    if ref.part is Part.ADVENTURE and isinstance(board, Level):
        adventure = board.adventure(ref.id)
        return f"{adventure.effect} box of {adventure.family}" if adventure.family else f"{adventure.effect} box"
    return f"coin of {ref.id}" if ref.part is Part.BADGE else f"{ref.id}'s box"


def _check_grounds(compiled: Compiled) -> Iterator[Problem]:
    """The strip is dark from its first adventure on."""
    board, strip = compiled.source, compiled.boxes.get(STRIP_REF)
    if strip and not board.box(STRIP_REF).painted:
        boxes = {ref: rect for ref, rect in compiled.boxes.items() if rect.overlaps(strip)}
        dark = min((rect.x for ref, rect in boxes.items() if ref.part is Part.ADVENTURE), default=strip.right)
        for ref in (ref for ref, rect in boxes.items() if ref.part is Part.MISSION and rect.x >= dark):
            message = (
                f"The {box_name(board, ref)} is on the adventures' dark ground, since an adventure is to its left."
            )
            yield warning("mission-on-dark", message, board.id, ref)


def _check_boxes(compiled: Compiled, text: BoardText) -> Iterator[Problem]:
    board, captions = compiled.source, captions_of(compiled, text)
    strip = compiled.boxes.get(STRIP_REF)
    # A text box with nothing in it is in nobody's way, and neither are the coins of a crowded stage.
    solid = {
        ref: rect.grown(-0.5)
        for ref, rect in compiled.boxes.items()
        if ref in captions or ref.part in ON_THE_STRIP or ref == _HOURGLASS
    }
    for (under, first), (over, second) in combinations(solid.items(), 2):
        if first.overlaps(second):
            top, bottom = box_name(board, over), box_name(board, under)
            message = f"The {top} overlaps {'another' if top == bottom else 'the'} {bottom}."
            yield warning("boxes-overlap", message, board.id, over)
    for ref, rect in compiled.boxes.items():
        if not board.rect.grown(0.5).contains_rect(rect):
            message = f"The {box_name(board, ref)} reaches off the board."
            yield warning("box-off-board", message, board.id, ref)
        elif ref.part in ON_THE_STRIP and strip and not strip.contains(rect.centre):
            message = f"The {box_name(board, ref)} is not on the challenge strip."
            yield warning("box-off-strip", message, board.id, ref)
        elif ref.part in ON_THE_STRIP and strip and rect.height < strip.height / 2:
            message = f"The {box_name(board, ref)} is too small to read."
            yield warning("box-too-small", message, board.id, ref)
    yield from _check_grounds(compiled)
    for ref, caption in captions.items():
        if caption.lettering.overflows:
            message = f"The {ref.id} is too long for its box, and is cut short."
            yield warning("text-overflow", message, board.id, ref)
        words = getattr(text, ref.id)
        if lacking := lacking_characters(words, face_for_caption(words, text.theme[ref.id], text.script)):
            message = f"In the {ref.id}: {lacking_message(lacking)}"
            yield warning("missing-characters", message, board.id, ref)
