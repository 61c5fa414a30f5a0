"""Mirroring or turning a whole board. Its text and its strip stay upright."""

from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from arkadia.compile import Compiled, compile_board
from arkadia.compile.layout import fixture_boxes, layout_unit
from arkadia.edits.arrange import with_box
from arkadia.edits.carrying import carried_box, carried_play
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import as_region
from arkadia.model.artwork import art_bounds
from arkadia.model.board import ON_THE_STRIP, STRIP_REF, Board, Box, Fixture, Layout, Level, Part, Placement, Ref
from arkadia.model.names import listed
from arkadia.pipeline.artwork import resizing
from arkadia.rules import score
from arkadia.storage.bundle.replay_file import read_replay, replays_in

_STEPS = 80
_CAPTION_BAND = 0.1


class Pose(Enum):
    MIRRORED = Affine.scaling(-1, 1)
    UPSIDE_DOWN = Affine.scaling(1, -1)
    TURNED_RIGHT = Affine.turning(90)
    TURNED_LEFT = Affine.turning(-90)
    TURNED_ROUND = Affine.turning(180)


class Turned(NamedTuple):
    board: Board
    notes: list[str]
    """What else had to change, a sentence each."""


def turned(compiled: Compiled, pose: Pose) -> Turned:
    old = compiled.source
    board = _mirrored(compiled) if pose is Pose.MIRRORED else _upright_elsewhere(compiled, pose.value)
    now = compile_board(board, compiled.sprites)
    lengthened = _walls_into_strip(now) if pose is not Pose.MIRRORED else []
    notes = {
        "The artwork's own lettering would read wrongly, so this is now drawn over or instead of it: {}.": [
            *dict.fromkeys(_name(ref) for ref in compiled.boxes if old.box(ref).painted)
        ],
        "These go on through the strip, so that no line gets round them: {}.": [
            item for item in lengthened if isinstance(board.item(item).figure, Contour)
        ],
        "These sprites end at the strip, through which a line may now get round them: {}.": [
            item for item in lengthened if isinstance(board.item(item).figure, Placement)
        ],
    }
    told = [note.format(listed(names)) for note, names in notes.items() if names]
    if isinstance(board, Level) and board.rect != old.rect:
        told.insert(0, f"The strip lies below the picture, on a board of {board.width:g} × {board.height:g} units.")
    return Turned(board, told)


def altered_replays(folder: Path, on_disk: Board, before: Compiled, after: Compiled) -> list[str]:
    """The names of the saved replays whose verdicts differ between two poses of a board."""

    def is_altered(path: Path) -> bool:
        try:
            replay = read_replay(path)
            old, new = (score(each.playable, carried_play(replay, on_disk, each.source)) for each in (before, after))
        except InputError:
            return True  # A replay that can't be read can't follow, and must not pass for one that has.
        return old.figures() != new.figures()

    return [path.stem for path in replays_in(folder) if is_altered(path)]


def _name(ref: Ref) -> str:
    return {Part.FIXTURE: ref.id, Part.BADGE: "coins"}.get(ref.part, f"{ref.part} boxes")


def _walls_into_strip(compiled: Compiled) -> list[str]:
    board, strip = compiled.source, compiled.boxes.get(STRIP_REF)
    walls = (item.id for item in board.items if resizing.is_wall(board, item))
    return [name for name in walls if strip and compiled.shapes[name].bounds.bottom >= strip.y - 1]


def _mirrored(compiled: Compiled) -> Board:
    """Captions change sides too, so that they hide no more than they did."""
    old = compiled.source
    move = Pose.MIRRORED.value.about(old.rect.centre)
    board = resizing.reframed(compiled, move, old.width, old.height)
    usual = fixture_boxes(replace(board, layout=Layout()))
    for name, rect in fixture_boxes(old).items():
        mirrored = carried_box(rect, move)
        board = with_box(board, Ref(Part.FIXTURE, name), Box(None if mirrored == usual[name] else mirrored))
    # The boxes on the strip keep their order, which is that of reading.
    for ref in (ref for ref in compiled.boxes if ref.part in ON_THE_STRIP):
        strip, placed = compiled.boxes[STRIP_REF], old.box(ref).rect
        board = with_box(board, ref, Box(placed and placed.moved(carried_box(strip, move).x - strip.x, 0).rounded()))
    return board


def _upright_elsewhere(compiled: Compiled, pose: Affine) -> Board:
    """Another edge becomes the foot. The strip is put below it, since items would otherwise come to lie under it."""
    old, strip = compiled.source, compiled.boxes.get(STRIP_REF)
    area = old.rect
    ends_early = art_bounds(old).bottom < old.height - 1
    if strip and strip.y > old.height / 2 and (old.layout.strip.painted or ends_early):
        # The picture does not fill the strip's place, which would show as a bare edge.
        area = area._replace(height=strip.y)
        compiled = compile_board(_without_legs(old, area), compiled.sprites)
    left, top, width, height = pose.bounds(area)
    total = resizing.height_with_strip(old, width, height)
    board = resizing.reframed(compiled, pose.then(Affine.shift(-left, -top)), width, total)
    if strip and (rect := board.layout.strip.rect) and rect.y != height:
        board = _with_strip_moved(board, height - rect.y, compiled)
    for name in Fixture:
        if name is not Fixture.STRIP and (width, height) != area[2:]:
            board = with_box(board, Ref(Part.FIXTURE, name), Box())
    return _with_captions_clear(compile_board(resizing.with_walls_through_strip(board, height), compiled.sprites))


def _with_strip_moved(board: Board, down: float, before: Compiled) -> Board:
    for ref in (ref for ref in before.boxes if ref == STRIP_REF or ref.part in ON_THE_STRIP):
        if rect := board.box(ref).rect:
            board = with_box(board, ref, Box(rect.moved(0, down).rounded()))
    return board


def _without_legs(board: Board, area: Rect) -> Board:
    """The board with its walls cut off where they run on through the strip."""
    items = (
        resizing.with_region(board, item, item.figure.shape.region & as_region(area))
        if isinstance(item.figure, Contour)
        and resizing.is_wall(board, item)
        and item.figure.shape.bounds.bottom >= board.height - 1
        else item
        for item in board.items
    )
    return replace(board, items=tuple(items))


def _with_captions_clear(compiled: Compiled) -> Board:
    """Move each caption to the nearest place at which it hides least of what is in play."""
    board, unit = compiled.source, layout_unit(compiled.source)
    things = [*(Ref(Part.ITEM, item.id) for item in board.items_in_play), Ref(Part.START)]
    things += [ref for ref in compiled.boxes if ref.part is Part.BADGE]
    obstacles = [rect for ref in things if (rect := compiled.bounds(ref)) and rect.width * rect.height]
    boxes = {ref: rect for ref, rect in compiled.boxes.items() if ref.part is Part.FIXTURE}
    area = board.rect._replace(height=boxes.pop(STRIP_REF).y) if STRIP_REF in boxes else board.rect
    for ref in sorted(boxes, key=lambda ref: -boxes[ref].width):
        rect, others = boxes[ref], [each for other, each in boxes.items() if other != ref]
        if (ref.id in (Fixture.TITLE, Fixture.BRIEF) and not getattr(board, ref.id)) or not obstacles:
            continue
        boxes[ref] = _clearest_place(rect, area.grown(-6 * unit), obstacles, others)
        if boxes[ref] != rect:
            board = with_box(board, ref, Box(boxes[ref]))
    return board


def _clearest_place(rect: Rect, area: Rect, obstacles: list[Rect], barred: list[Rect]) -> Rect:
    xs = np.append(np.linspace(area.x, area.right - rect.width, _STEPS).round(), rect.x)
    # A caption in the middle of the picture would be in the players' way, whatever it hides.
    inset = np.linspace(0, _CAPTION_BAND * area.height, _STEPS // 4)
    ys = np.append(np.concatenate([area.y + inset, area.bottom - rect.height - inset]).round(), rect.y)

    def hidden(things: list[Rect]) -> np.ndarray:
        """For each place, the sum of the squares of the shares that it hides, so that grazing costs little."""
        x, y, width, height = np.array(things, np.float64).reshape(-1, 4).T[:, :, None]
        wide = (np.minimum(xs + rect.width, x + width) - np.maximum(xs, x)).clip(0) / width
        high = (np.minimum(ys + rect.height, y + height) - np.maximum(ys, y)).clip(0) / height
        return np.asarray((high**2).T @ wide**2)

    # A caption looks best in the middle, so it would rather go up or down.
    distance = np.hypot(4 * (xs - rect.x), (ys - rect.y)[:, None]) / area.height
    cost = hidden(obstacles) + 100 * (hidden(barred) > 0) + 0.02 * np.sqrt(distance)
    row, column = np.unravel_index(cost.argmin(), cost.shape)
    return rect._replace(x=float(xs[column]), y=float(ys[row]))
