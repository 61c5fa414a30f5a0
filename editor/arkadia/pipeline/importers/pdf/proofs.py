"""Finding each board's page in the next proof, in which pages may have been added, removed or moved."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from arkadia.art.assets import load_asset
from arkadia.art.pictures.decoder import decode
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Project
from arkadia.pipeline.importers.pdf import PDF_ENDINGS, Page
from arkadia.work.progress import Progress, no_progress

_CELLS = 48
_OTHER_COLOR = 24
"""A cell differs if one of its channels does by more than this."""
_MOST_CHANGE = 0.35
"""A page with a greater share of differing cells is not recognised."""
_LEAD = 2
"""A page is recognised only if every rival differs this many times as much."""

_Look = NDArray[np.int16]


class Proof(NamedTuple):
    """Which page of a PDF each of some boards is to take."""

    pages: dict[str, int]
    """The page's number by the board's id. It is 0 if the board's page is gone."""
    recognised: frozenset[str] = frozenset()
    """The boards whose pages were known by their look. The others go by their place in the file."""
    left_out: frozenset[int] = frozenset()
    """The pages that stand where earlier ones had no board, as a cover does."""


def page_sets(project: Project) -> list[list[Board]]:
    """The boards that have come from each PDF. If two worlds have the same page of it, each world is a set."""
    by_source: dict[str, dict[object, list[Board]]] = defaultdict(lambda: defaultdict(list))
    for board in project.boards_in_order:
        if board.source.lower().endswith(PDF_ENDINGS) or board.page:
            by_source[board.source][project.campaign.world_of(board.id)].append(board)
    sets: list[list[Board]] = []
    for worlds in by_source.values():
        pages = [page for boards in worlds.values() for page in {board.page for board in boards} if page]
        is_one = len(pages) == len(set(pages))
        sets += [[board for boards in worlds.values() for board in boards]] if is_one else worlds.values()
    return sets


def match_pages(
    assets: Path, boards: Sequence[Board], previews: Sequence[Page], progress: Progress = no_progress
) -> Proof:
    """A board takes the page that looks like its artwork; failing that, the one in its place among the others."""
    # Copies of a board share their page.
    olds = sorted({(board.page, board.art) for board in boards})
    looks: list[_Look | None] = []
    for _, art in olds:
        progress(len(looks), len(olds))
        looks.append(_look_of_art(assets, art))
    by_look = _recognise(looks, [None if page.error else _look(decode(page.picture).image) for page in previews])
    found = {olds[old]: new + 1 for old, new in by_look.items()}
    recognised = frozenset(board.id for board in boards if (board.page, board.art) in found)
    moves = sorted((old, new) for (old, _), new in found.items() if old)
    free = set(range(1, len(previews) + 1)) - set(found.values())
    for page in sorted({old[0] for old in olds if old[0] and old not in found}):
        if (number := _in_step(page, moves)) in free:
            found |= {old: number for old in olds if old[0] == page and old not in found}
            free.remove(number)
    moves_back, had_boards = sorted((new, old) for old, new in moves), {page for page, _ in olds}
    gaps = set(range(1, max(had_boards))) - had_boards
    left_out = frozenset(number for number in free if _in_step(number, moves_back) in gaps)
    return Proof({board.id: found.get((board.page, board.art), 0) for board in boards}, recognised, left_out)


def _in_step(number: int, moves: list[tuple[int, int]]) -> int:
    """Where a page goes if it moves as far as the nearest known page before it."""
    return number + next((to - start for start, to in reversed(moves) if start < number), 0)


def _recognise(olds: list[_Look | None], news: list[_Look | None]) -> dict[int, int]:
    """The index of the new picture for each old one that is plainly more like it than like any other."""
    changes = np.array([[_change(old, new) for new in news] for old in olds])
    pairs = {}
    for old, row in enumerate(changes):
        new = int(row.argmin())
        rivals = np.concatenate([np.delete(row, new), np.delete(changes[:, new], old)])
        if row[new] <= _MOST_CHANGE and (rivals > _LEAD * row[new]).all():
            pairs[old] = new
    return pairs


def _change(old: _Look | None, new: _Look | None) -> float:
    return 1 if old is None or new is None else float((np.abs(old - new).max(axis=0) > _OTHER_COLOR).mean())


def _look(picture: Image.Image) -> _Look:
    small = picture.resize((_CELLS, _CELLS), Image.Resampling.BOX).convert("RGB")
    return np.array([np.asarray(channel) for channel in small.split()], np.int16)


def _look_of_art(assets: Path, art: str) -> _Look | None:
    try:
        return _look(load_asset(assets, art, 10 * _CELLS)) if art else None
    except InputError:
        # The board then goes by its page's number, and the new proof mends its artwork.
        return None
