"""Making pages the artwork of boards, for the command and the window alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from arkadia.edits import campaign
from arkadia.edits.imported import apply_import
from arkadia.model.artwork import fits_its_place
from arkadia.model.board import Board, Level, Stage
from arkadia.model.imported import ImportedFile
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.pdf import Page
from arkadia.pipeline.importers.pdf.proofs import Proof


def name_pictures(new: NewAssets, source: str, pages: Iterable[Page]) -> dict[int, str]:
    """Add the pages' pictures to `new`, and give each one's name under assets/ by its page's number."""
    stem = Path(source).stem[:40]
    return {page.number: new.add("boards", f"{stem}-p{page.number}", ".png", page.picture) for page in pages}


def with_draft_among(project: Project, board_id: str, number: int, pages: Mapping[str, int]) -> Project:
    """Add a board for a proof's new page, beside the board of the nearest page. `pages` are the boards' numbers."""
    earlier = [name for name in pages if 0 < pages[name] < number]
    later = [name for name in pages if pages[name] > number]
    nearest = max(earlier, key=pages.__getitem__) if earlier else min(later or pages, key=pages.__getitem__)
    if isinstance(project.boards[nearest], Stage):
        project = campaign.add_board(project, Stage(board_id, draft=True), None)
        world_id, boss, siblings = "", "", project.campaign.stages
    elif world := project.campaign.world_of(nearest):
        project = campaign.add_board(project, Level(board_id, draft=True), world)
        world_id, boss, siblings = world.id, world.boss, world.levels
    else:
        return campaign.with_board(project, Level(board_id, draft=True))
    if nearest not in siblings:
        return project
    # A boss stays last.
    position = siblings.index(nearest) + (bool(earlier) and nearest != boss)
    return campaign.move_board(project, board_id, world_id, position)


def with_pages(
    project: Project, source: str, numbers: Mapping[str, int], pages: Sequence[Page], art: Mapping[int, str]
) -> Project:
    """Give each board the page that `numbers` has for its id. If that is not among `pages`, its artwork stays."""
    by_number = {page.number: page for page in pages}
    for board_id, number in numbers.items():
        board = project.boards[board_id]
        if page := by_number.get(number):
            imported = ImportedFile(source, page.board_size, page.picture, not_drawn=page.not_drawn)
            board = apply_import(board, imported, art[number]).board
        project = campaign.with_board(project, replace(board, source=source, page=number))
    return project


def still_in_its_set(before: Project, after: Project, board_id: str, *, keeps_page: bool) -> Project:
    """A board that has taken a correction alone stays with the others of its PDF, for their next proof."""
    old = before.boards[board_id]
    if not (old.page and any(each.source == old.source and each is not old for each in before.boards.values())):
        return after
    new = after.boards[board_id]
    return campaign.with_board(after, replace(new, source=old.source, page=old.page if keeps_page else new.page))


def notes_on_boards(
    boards: Mapping[str, Board], proof: Proof, pages: Sequence[Page], art: Mapping[int, str]
) -> list[str]:
    """What the designer should look at once these boards, as they are now, have taken their pages.

    `art` names the pages' pictures, as far as they are drawn. A board that has its picture already needs no look.
    """
    sizes = {page.number: page.board_size for page in pages}
    taking = {name: number for name, number in proof.pages.items() if number in sizes and name in boards}
    traced = [name for name in taking if boards[name].items and boards[name].art != art.get(taking[name])]
    notes = {
        "No page is left for {}. Nothing is deleted, and the old artwork stays.": [
            name for name, number in proof.pages.items() if not number
        ],
        "Known by their look, these follow their pages to new places: {}.": [
            f"{name} ({boards[name].page} to {number})"
            for name, number in taking.items()
            if name in proof.recognised and boards[name].page not in (0, number)
        ],
        "The new page has other proportions, so the board and its contours are stretched to fit: {}.": [
            name for name in traced if not fits_its_place(boards[name], sizes[taking[name]])
        ],
        "Contours stay where they were, so check them against the new artwork: {}.": traced,
    }
    return [note.format(listed(names, most=20)) for note, names in notes.items() if names]
