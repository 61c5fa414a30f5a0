"""Giving boards the next versions of their pictures, with a preview wherever there is something to choose."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arkadia.art.assets import load_asset
from arkadia.edits.campaign import with_board
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.importing.revision_form import NextPicture, RevisionForm
from arkadia.model.artwork import fits_its_place
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.artwork import revision
from arkadia.pipeline.importers.artwork import Artwork, board_size_of


def compared(assets: Path, board: Board, artwork: Artwork) -> NextPicture:
    return NextPicture(board.id, *artwork, revision.compare_asset(assets, board, artwork.name))


def found_by_contours(assets: Path, board: Board) -> NextPicture:
    """The board's own picture as if it were the next version, since its file has been replaced."""
    picture = load_asset(assets, board.art, revision.COMPARED_SIDE)
    finding = revision.compare_by_contours(board, picture)
    return NextPicture(board.id, board.art, board_size_of(assets / board.art, assets.parent), finding, is_asked=True)


class Taken(NamedTuple):
    project: Project
    notes: list[str]


def take_pictures(
    document: Document, pictures: PictureCache, dialogs: Dialogs, nexts: Sequence[NextPicture]
) -> Taken | None:
    """The project with these pictures, or None if the user cancels."""
    document.settling.emit()
    project = document.project
    boards = {each.board: project.boards[each.board] for each in nexts}
    doubtful = [
        each
        for each in nexts
        if revision.has_something_to_keep(boards[each.board])
        and (each.is_asked or each.finding.is_shifted or not fits_its_place(boards[each.board], each.size))
    ]
    ways = {}
    if doubtful:
        form = RevisionForm(project, pictures, doubtful)
        if not dialogs.confirm("The next version of the artwork", form, "Use it"):
            return None
        ways, project = form.ways, document.project
    if changed := [name for name, board in boards.items() if project.boards.get(name) != board]:
        raise InputError(f"The artwork was not replaced, because another program has just changed {listed(changed)}.")
    notes, unmatched = [], []
    for each in nexts:
        board = boards[each.board]
        project = with_board(project, each.taken_by(project, ways.get(each.board, revision.Way.REPLACE)))
        if each.finding.new_in_old:
            notes += revision.notes_on(board, each.finding)
        elif revision.has_something_to_keep(board) and (each.is_asked or board.art != each.art):
            unmatched.append(each.board)
    if unmatched:
        notes.insert(0, f"No sure match with the old artwork was found, so check the contours of {listed(unmatched)}.")
    return Taken(project, notes)
