"""arkadia import."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.edits import campaign
from arkadia.edits.imported import apply_import, as_mapped_before
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Stage
from arkadia.model.imported import ImportedFile
from arkadia.model.names import FILE_ID_RULE, is_new_file_id
from arkadia.model.project import Project
from arkadia.pipeline.importers import read_imported_file
from arkadia.pipeline.importers.artwork import store_picture
from arkadia.pipeline.project.locate import open_store

HELP = Help(
    "The picture becomes the artwork. Layers and outlines become items, with the roles that their names give: "
    "fish, trap:spikes, cage:3.",
    {
        "cave.psd --id 3-7 --dry-run": "See what each layer would become",
        "cave.psd --id 3-7 --world desert": "Add it to a world",
        "cave-v2.psd --id 3-7 --update": "Take the artist's next version",
        "beach.ora --id special-3 --stage": "Make a special stage",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    formats = "PSD, OpenRaster, SVG, labelme JSON, a Tiled map, PNG, JPEG, WebP or TIFF"
    parser.add_argument("file", type=Path, metavar="FILE", help=formats)
    parser.add_argument("--id", required=True, help="the level's id")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--world", metavar="ID", help="the world to add it to; default: the last")
    place.add_argument("--stage", action="store_true", help="make a special stage, whose figures are areas")
    parser.add_argument("--update", action="store_true", help="import again into the existing level, keeping changes")
    parser.add_argument("--dry-run", action="store_true", help="show the mapping, and write nothing")


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    project = store.saved
    if arguments.update:
        board = _board_to_update(project, arguments)
    else:
        project = _with_draft(project, arguments.id, arguments.world, is_stage=arguments.stage)
        board = project.boards[arguments.id]
    imported_file = as_mapped_before(board, read_imported_file(arguments.file))
    result = apply_import(board, imported_file, "")
    _print_mapping(imported_file, result.outcomes)
    for note in (*imported_file.notes, *result.notes):
        print(f"Note: {note}")
    if arguments.dry_run:
        print("Nothing was written.")
        return OK
    board = replace(result.board, art=store_picture(project.assets, imported_file) or board.art)
    project = campaign.with_board(project, board)
    store.save(project)
    outcome = "Updated" if arguments.update else "Made the draft"
    print(f"{outcome} {store.file_of(project, board.id)}, {board.width:g} by {board.height:g} units")
    return OK


def _board_to_update(project: Project, arguments: Namespace) -> Board:
    board = project.boards.get(arguments.id)
    if board is None:
        missing = InputError(f"the project has no level with the id {arguments.id!r}; leave out --update to make it")
        raise project.why_unreadable(arguments.id) or missing
    if arguments.stage and not isinstance(board, Stage):
        raise InputError(f"{board.id!r} is a level, and --update can't make it a special stage")
    world = project.campaign.world_of(board.id)
    if arguments.world not in (None, world and world.id):
        raise InputError(f"{board.id!r} is not in the world {arguments.world!r}, and --update does not move it")
    return board


def _with_draft(project: Project, board_id: str, world_id: str | None, *, is_stage: bool) -> Project:
    if not is_new_file_id(board_id):
        raise InputError(f"{board_id!r} can't be an id: {FILE_ID_RULE}")
    if board_id.casefold() in {name.casefold() for name in campaign.taken_ids(project)}:
        raise InputError(f"the project already has a level with the id {board_id!r}; add --update to import into it")
    if is_stage:
        return campaign.add_board(project, Stage(board_id, draft=True), None)
    if not project.campaign.worlds and world_id is None:
        project, _ = campaign.add_world(project, "First world")
    worlds = {world.id: world for world in project.campaign.worlds}
    if world_id is not None and world_id not in worlds:
        raise InputError(f"the campaign has no world {world_id!r}; it has {', '.join(worlds) or 'none'}")
    world = worlds[world_id] if world_id else project.campaign.worlds[-1]
    return campaign.add_board(project, Level(board_id, draft=True), world)


def _print_mapping(imported_file: ImportedFile, outcomes: Mapping[str, str]) -> None:
    if not imported_file.layers:
        return
    rows = [("Layer", "Becomes", "Outcome")]
    rows += [(layer.name, layer.mapping, outcomes[layer.id]) for layer in imported_file.layers]
    name_width, mapping_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, mapping, outcome in rows:
        print(f"{name:{name_width}}  {mapping:{mapping_width}}  {outcome}")
