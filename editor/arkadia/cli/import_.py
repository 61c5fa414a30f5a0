"""arkadia import."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.matching import Matching
from arkadia.cli.shared.progress import show_progress
from arkadia.edits import campaign
from arkadia.edits.imported import apply_import, as_mapped_before
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Stage
from arkadia.model.imported import ImportedFile
from arkadia.model.names import FILE_ID_RULE, is_new_file_id, numbered, unique
from arkadia.model.project import Project
from arkadia.pipeline.artwork.revision import Way
from arkadia.pipeline.importers import read_imported_file
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.pdf import is_pdf, notes_on
from arkadia.pipeline.importers.pdf.boards import (
    name_pictures,
    notes_on_boards,
    still_in_its_set,
    with_draft_among,
    with_pages,
)
from arkadia.pipeline.importers.pdf.pdf_file import PdfFile
from arkadia.pipeline.importers.pdf.proofs import Proof, match_pages, page_sets
from arkadia.pipeline.importers.properties import import_properties
from arkadia.pipeline.project.locate import is_source_file, open_store
from arkadia.storage.project.store import ProjectStore

HELP = Help(
    "The picture becomes the artwork. Layers and outlines become items, with the roles that their names give: "
    "fish, trap:spikes, cage:3. Each page of a PDF becomes a level, cut to its TrimBox. A level's YAML file in "
    "another project comes with its art, sprites, families, translations and replays.",
    {
        "cave.psd --id 3-7 --dry-run": "See what each layer would become",
        "cave.psd --id 3-7 --world desert": "Add it to a world",
        "cave-v2.psd --id 3-7 --update": "Take the artist's next version",
        "cave-wide.png --id 3-7 --update --match": "Take a padded picture, with each contour on its figure",
        "beach.ora --id special-3 --stage": "Make a special stage",
        "boards.pdf --id sea --new-world Sea": "Make a world of sea-1, sea-2 and so on, a level for each page",
        "boards.pdf --id 3-7 --page 2": "Take one page",
        "proof-2.pdf --id sea --update": "Take the next proof of all those pages",
        "../other/levels/ice/2-6.yaml --id ship": "Bring a level from another project",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    formats = "PDF, Illustrator, PSD, OpenRaster, Krita, SVG, labelme JSON, a Tiled map, "
    formats += "PNG, JPEG, WebP, TIFF, AVIF, BMP or GIF; or the YAML of a level in another project"
    parser.add_argument("file", type=Path, metavar="FILE", help=formats)
    parser.add_argument("--id", required=True, help="the level's id; the pages of a PDF get ID-1, ID-2 and so on")
    parser.add_argument("--page", type=int, metavar="N", help="take only this page of a PDF, counted from 1")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--world", metavar="ID", help="the world to add it to; default: the last")
    place.add_argument("--stage", action="store_true", help="make a special stage, whose figures are areas")
    parser.add_argument("--new-world", metavar="NAME", help="add it to a new world of this name")
    parser.add_argument("--update", action="store_true", help="import again into the existing level, keeping changes")
    parser.add_argument(
        "--match",
        action="store_true",
        help="with --update: lay a padded, cropped or shifted picture under its contours",
    )
    parser.add_argument(
        "--fit-board", action="store_true", help="as --match, and grow or trim the board to the picture"
    )
    parser.add_argument(
        "--no-new-languages", action="store_true", help="leave out another project's languages that this one lacks"
    )
    parser.add_argument("--dry-run", action="store_true", help="show the mapping, and write nothing")


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    if arguments.new_world is not None and (arguments.update or arguments.stage or arguments.world is not None):
        raise InputError("--new-world can't go with --world, --stage or --update")
    if (arguments.match or arguments.fit_board) and not arguments.update:
        raise InputError("--match and --fit-board compare with a level's present artwork, so they need --update")
    matching = Matching(Way.FIT_BOARD if arguments.fit_board else Way.KEEP_BOARD if arguments.match else None)
    new = NewAssets(store.saved.assets)
    if is_source_file(arguments.file.name):
        return _import_level(store, arguments, new)
    if arguments.no_new_languages:
        raise InputError("is no level of another project, so --no-new-languages has no use", arguments.file)
    importer = _import_pdf if is_pdf(arguments.file) else _import_file
    project, board_ids = importer(store.saved, arguments, new, matching)
    status = PROBLEMS if matching.refused else OK
    if arguments.dry_run or (matching.refused and not board_ids):
        print("Nothing was written.")
        return status
    unused = new.files.keys() - {board.art for board in project.boards.values()} if matching.refused else set()
    new.files = {name: content for name, content in new.files.items() if name not in unused}
    known = store.saved.boards
    store.save(project, assets=new.files, before_losing_comments=_warn_of_comments)
    for board in (project.boards[name] for name in board_ids):
        outcome = "Updated" if board.id in known else "Made the draft"
        print(f"{outcome} {store.file_of(project, board.id)}, {board.width:g} by {board.height:g} units")
    return status


def _warn_of_comments(comments: list[str]) -> None:
    print("These comments can't stay in their places:", *comments, sep="\n  ", file=sys.stderr)


def _import_level(store: ProjectStore, arguments: Namespace, new: NewAssets) -> int:
    from arkadia.pipeline.importers.other_project.level import Choices, bring_level
    from arkadia.pipeline.importers.other_project.reading import read_other_level

    if arguments.update or arguments.page is not None:
        raise InputError("is a level of another project, which takes neither --update nor --page", arguments.file)
    other, project, world = read_other_level(arguments.file), store.saved, ""
    if isinstance(other.board, Level):
        if arguments.stage:
            raise InputError("is a level, and --stage can't make it a special stage", arguments.file)
        project, world = _with_world(project, arguments)
    elif arguments.world is not None or arguments.new_world is not None:
        raise InputError("is a special stage, which belongs to no world", arguments.file)
    arrival = bring_level(store, project, other, Choices(arguments.id, world, not arguments.no_new_languages), new)
    if not arrival.is_new:
        print(f"The project has this very level already, as {arrival.board_id}. Nothing was written.")
        return OK
    file = store.file_of(arrival.project, arrival.board_id)
    if not arguments.dry_run:
        store.save(arrival.project, assets=new.files, before_losing_comments=_warn_of_comments)
    for line in arrival.report.summary:
        print(line)
    _print_outcome((), (), arrival.report.notes)
    is_draft = arrival.project.boards[arrival.board_id].draft
    print("Nothing was written." if arguments.dry_run else f"Made {'the draft ' if is_draft else ''}{file}")
    return OK


def _import_file(
    project: Project, arguments: Namespace, new: NewAssets, matching: Matching
) -> tuple[Project, list[str]]:
    if arguments.page is not None and arguments.file.is_file():
        raise InputError("is not a PDF, so it has no pages for --page to choose from", arguments.file)
    if arguments.update:
        board = _board_to_update(project, arguments.id, arguments)
    else:
        project = _with_drafts(project, [arguments.id], arguments)
        board = project.boards[arguments.id]
    read = read_imported_file(arguments.file)
    art = new.add_picture(read)
    if (laid := matching.laid(project, board, read, art)) is None:
        _print_outcome((), (), matching.notes)
        return project, []
    board, imported_file = laid, as_mapped_before(laid, read)
    result = apply_import(board, imported_file, "")
    project, board, outcomes, notes = import_properties(project, laid, result, imported_file, new)
    rows = [(layer.name, layer.mapping, outcomes[layer.id]) for layer in imported_file.layers]
    _print_outcome(("Layer", "Becomes", "Outcome"), rows, (*imported_file.notes, *notes, *matching.notes))
    board = replace(board, art=art or laid.art)
    return campaign.with_board(project, board), [board.id]


def _import_pdf(saved: Project, arguments: Namespace, new: NewAssets, matching: Matching) -> tuple[Project, list[str]]:
    with PdfFile(arguments.file) as pdf:
        project, proof = (_plan_next_proof if arguments.update else _plan_new_boards)(saved, pdf, arguments)
        with show_progress("Drawing pages") as progress:
            pages = pdf.draw(sorted(set(proof.pages.values()) - {0}), progress)
    art = name_pictures(new, pdf.path.name, pages)
    before, by_number = dict(saved.boards), {page.number: page for page in pages}
    for name, number in proof.pages.items():
        if name in before and (page := by_number.get(number)):
            read = ImportedFile(pdf.path.name, page.board_size, page.picture)
            if laid := matching.laid(project, project.boards[name], read, art[number]):
                project, before[name] = campaign.with_board(project, laid), laid
            else:
                del before[name]
    taken = {name: number for name, number in proof.pages.items() if name not in matching.refused}
    project = with_pages(project, pdf.path.name, taken, pages, art)
    # A board that keeps its artwork stays with the others of its PDF, for their next proof.
    project = with_pages(project, pdf.path.name, {name: proof.pages[name] for name in matching.refused}, [], {})
    if arguments.id in saved.boards and (pdf.page_count == 1 or arguments.page is None) and arguments.id in proof.pages:
        project = still_in_its_set(saved, project, arguments.id, keeps_page=pdf.page_count == 1)

    def outcome(board_id: str, number: int) -> str:
        if board_id not in saved.boards:
            return "new"
        if board_id in matching.refused:
            return "no sure match"
        return "unchanged" if saved.boards[board_id].art == art[number] else "new artwork"

    taking = [(page, name) for page in pages for name, number in proof.pages.items() if number == page.number]
    rows = [(str(page.number), page.print_size, name, outcome(name, page.number)) for page, name in taking]
    notes = [*notes_on(pages), *notes_on_boards(before, proof, pages, art), *matching.notes]
    notes += [f"Page {n} had no level before, and is left out; --page {n} takes it." for n in sorted(proof.left_out)]
    _print_outcome(("Page", "Size", "Level", "Outcome"), rows, notes)
    return project, [name for _, name in taking if name in taken]


def _plan_new_boards(project: Project, pdf: PdfFile, arguments: Namespace) -> tuple[Project, Proof]:
    if arguments.page is not None or pdf.page_count == 1:
        pages = {arguments.id: pdf.require_page(1 if arguments.page is None else arguments.page)}
    else:
        pages = {f"{arguments.id}-{number}": number for number in pdf.all_numbers()}
    return _with_drafts(project, pages, arguments), Proof(pages)


def _plan_next_proof(project: Project, pdf: PdfFile, arguments: Namespace) -> tuple[Project, Proof]:
    boards = [] if arguments.id in project.boards or arguments.page is not None else _set_named(project, arguments)
    if not boards:
        return project, _proof_of_one(project, _board_to_update(project, arguments.id, arguments), pdf, arguments.page)
    proof = _matched(project, boards, pdf)
    pages = dict(proof.pages)
    for number in sorted(set(pdf.all_numbers()) - set(pages.values()) - proof.left_out):
        taken = campaign.taken_ids(project)
        wanted = f"{arguments.id}-{number}"
        board_id = wanted if unique(wanted, taken) == wanted else numbered(arguments.id, taken)
        _require_free(project, board_id)
        project = with_draft_among(project, board_id, number, pages)
        pages[board_id] = number
    return project, proof._replace(pages=pages)


def _set_named(project: Project, arguments: Namespace) -> list[Board]:
    """The boards ID-1, ID-2 and so on, with those of the same PDF that have been renamed since."""
    ids = [
        name for name in sorted(campaign.taken_ids(project)) if re.fullmatch(rf"{re.escape(arguments.id)}-\d+", name)
    ]
    for name in ids:
        if error := name not in project.boards and project.why_unreadable(name):
            raise error
    sets = [boards for boards in page_sets(project) if any(board.id in ids for board in boards)]
    if not sets:
        # These boards have had other artwork so far, so their ids say which pages are theirs.
        boards = [_board_to_update(project, name, arguments) for name in ids]
        return [replace(board, page=int(board.id.rpartition("-")[2])) for board in boards]
    named = [_board_to_update(project, board.id, arguments) for boards in sets for board in boards if board.id in ids]
    pages = {board.page for board in named}
    return named + [board for boards in sets for board in boards if board.page and board.page not in pages]


def _proof_of_one(project: Project, board: Board, pdf: PdfFile, number: int | None) -> Proof:
    if number is not None or pdf.page_count == 1:
        return Proof({board.id: pdf.require_page(1 if number is None else number)})
    # The others of its set show how the pages have moved.
    proof = _matched(project, next((each for each in page_sets(project) if board in each), [board]), pdf)
    if not proof.pages[board.id]:
        lost = f"no longer has the page of {board.id!r}" if board.page else f"has no page known to be {board.id!r}"
        raise InputError(f"{lost}; choose one of its {pdf.page_count} pages with --page", pdf.path)
    return Proof({board.id: proof.pages[board.id]}, proof.recognised)


def _matched(project: Project, boards: list[Board], pdf: PdfFile) -> Proof:
    with show_progress("Comparing pages") as progress:
        return match_pages(project.assets, boards, pdf.previews(progress))


def _board_to_update(project: Project, board_id: str, arguments: Namespace) -> Board:
    board = project.boards.get(board_id)
    if board is None:
        missing = InputError(f"the project has no level with the id {board_id!r}; leave out --update to make it")
        raise project.why_unreadable(board_id) or missing
    if arguments.stage and not isinstance(board, Stage):
        raise InputError(f"{board.id!r} is a level, and --update can't make it a special stage")
    world = project.campaign.world_of(board.id)
    if arguments.world not in (None, world and world.id):
        raise InputError(f"{board.id!r} is not in the world {arguments.world!r}, and --update does not move it")
    return board


def _require_free(project: Project, board_id: str) -> None:
    if not is_new_file_id(board_id):
        raise InputError(f"{board_id!r} can't be an id: {FILE_ID_RULE}")
    if board_id.casefold() in {name.casefold() for name in campaign.taken_ids(project)}:
        raise InputError(f"the project already has a level with the id {board_id!r}; add --update to import into it")


def _with_drafts(project: Project, board_ids: Collection[str], arguments: Namespace) -> Project:
    for board_id in board_ids:
        _require_free(project, board_id)
    if arguments.stage:
        for board_id in board_ids:
            project = campaign.add_board(project, Stage(board_id, draft=True), None)
        return project
    project, world = _with_world(project, arguments)
    for board_id in board_ids:
        project = campaign.add_board(project, Level(board_id, draft=True), project.campaign.world(world))
    return project


def _with_world(project: Project, arguments: Namespace) -> tuple[Project, str]:
    """The id of the world that new levels join, and the project with that world."""
    if arguments.new_world is not None or not (project.campaign.worlds or arguments.world is not None):
        project, _ = campaign.add_world(project, arguments.new_world or "First world")
    worlds = [world.id for world in project.campaign.worlds]
    if arguments.world is not None and arguments.world not in worlds:
        raise InputError(f"the campaign has no world {arguments.world!r}; it has {', '.join(worlds) or 'none'}")
    return project, arguments.world or worlds[-1]


def _print_outcome(headings: Sequence[str], rows: Sequence[Sequence[str]], notes: Iterable[str]) -> None:
    table = [headings, *rows] if rows else []
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for *cells, last in table:
        print(*map(str.ljust, cells, widths), last, sep="  ")
    for note in notes:
        print(f"Note: {note}")
