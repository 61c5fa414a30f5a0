"""arkadia import."""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace

from arkadia.cli import OK
from arkadia.edits import campaign
from arkadia.edits.imported import apply_sheet, as_mapped_before
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Stage
from arkadia.model.imported import ImportedFile
from arkadia.model.names import FILE_ID_RULE, is_new_file_id
from arkadia.model.project import Project
from arkadia.pipeline.importers import read_sheet
from arkadia.pipeline.importers.artwork import store_picture
from arkadia.pipeline.project.locate import open_store


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    project = store.saved
    if arguments.update:
        board = _existing(project, arguments)
    else:
        project = _with_draft(project, arguments.id, arguments.world, is_stage=arguments.stage)
        board = project.boards[arguments.id]
    sheet = as_mapped_before(board, read_sheet(arguments.file))
    imported = apply_sheet(board, sheet, "")
    _print_mapping(sheet, imported.outcomes)
    for note in (*sheet.notes, *imported.notes):
        print(f"Note: {note}")
    if arguments.dry_run:
        print("Nothing was written.")
        return OK
    board = replace(imported.board, art=store_picture(project.assets, sheet) or board.art)
    project = campaign.with_board(project, board)
    store.save(project)
    done = "Updated" if arguments.update else "Made the draft"
    print(f"{done} {store.file_of(project, board.id)}, {board.width:g} by {board.height:g} units")
    return OK


def _existing(project: Project, arguments: Namespace) -> Board:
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


def _print_mapping(sheet: ImportedFile, outcomes: Mapping[str, str]) -> None:
    if not sheet.layers:
        return
    rows = [("Layer", "Becomes", "Outcome")]
    rows += [(layer.name, layer.mapping, outcomes[layer.id]) for layer in sheet.layers]
    name_width, mapping_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, mapping, outcome in rows:
        print(f"{name:{name_width}}  {mapping:{mapping_width}}  {outcome}")
