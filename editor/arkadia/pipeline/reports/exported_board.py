"""A picture of an exported level, which brings no project with it."""

from dataclasses import replace
from pathlib import Path

from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Board, Box, Fixture, Item, Layout, Level, Stage
from arkadia.model.playable import Playable, PlayLevel
from arkadia.storage.bundle.bundle_file import MANIFEST
from arkadia.storage.bundle.json_file import read_json


def bundled_picture(level_file: Path, level_id: str, locale: str = "") -> tuple[Path, str] | None:
    """Return the bundle that an exported level lies in, and the path of its finished picture there."""
    bundle = level_file.resolve().parent.parent
    try:
        manifest = read_json(bundle / MANIFEST, "manifest")
        pictures = manifest["boards"][level_id]["pictures"]
    except (InputError, KeyError):
        return None
    if locale and pictures and locale not in pictures:
        raise InputError(f"has no picture in {locale}, only in {', '.join(pictures)}", bundle)
    name = pictures.get(locale or manifest["languages"][0], "")
    return (bundle, name) if (bundle / name).is_file() and (bundle / name).resolve().is_relative_to(bundle) else None


def as_board(playable: Playable, finished_picture: str) -> Compiled:
    """Make a board that can be painted: on its finished picture, or without one as plain figures."""
    box = Box(painted=bool(finished_picture))
    items = tuple(
        Item(
            item.id,
            Contour.from_rings(item.shape.rings),
            item.role,
            item.family,
            item.color,
            item.points,
            item.deadly,
            painted=box.painted,
            badge=box,
        )
        for item in playable.items
    )
    board: Board
    if isinstance(playable, PlayLevel):
        missions = tuple(replace(each, box=replace(each.box, painted=box.painted)) for each in playable.missions)
        adventures = tuple(replace(each, box=replace(each.box, painted=box.painted)) for each in playable.adventures)
        board = Level(playable.id, pen=playable.pen, memory=playable.memory, missions=missions, adventures=adventures)
    else:
        board = Stage(playable.id, start=playable.start, start_painted=box.painted, token_radius=playable.token_radius)
    layout = Layout(*(box for _ in Fixture))
    board = replace(
        board, art=finished_picture, width=playable.width, height=playable.height, items=items, layout=layout
    )
    return replace(compile_board(board, {}), shapes={item.id: item.shape for item in playable.items})
